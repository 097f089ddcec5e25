"""The words, colours and seals for a review's figures, and the decisions that it points out."""

from typing import NamedTuple

from .....cpu.grading import Grade
from .....cpu.review import Decision, Review
from .....locale import N_, _
from .....play.grader import Grading
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box, Point


class Mark(NamedTuple):
    title: str
    colour: theme.Colour
    sign: str | icons.Icon = ""
    """On its seal. The faults have those of chess."""


MARKS = {
    Grade.BLUNDER: Mark(N_("Blunder"), theme.LACQUER, "??"),
    Grade.MISTAKE: Mark(N_("Mistake"), theme.BAD, "?"),
    Grade.SLIP: Mark(N_("Slip"), theme.WARNING, "?!"),
    Grade.GOOD: Mark(N_("Good move"), theme.GOOD, icons.CHECK),
    Grade.BEST: Mark(N_("Best move"), theme.GOOD, icons.BLOSSOM),
    Grade.DECIDED: Mark(N_("Already decided"), theme.MUTED),
}
UNCHECKED = Mark(N_("Being checked"), theme.MUTED, "…")
SERIOUS = Grade.BLUNDER, Grade.MISTAKE
FAULTY = *SERIOUS, Grade.SLIP
IMPERFECT = *FAULTY, Grade.GOOD

NOTICEABLE = 0.02
"""Less luck than this is called average."""
SEAL = 26


def mark_of(grading: Grading, decision: Decision) -> Mark:
    if decision.checked:
        return MARKS[decision.grade]
    return UNCHECKED._replace(title=N_("Not checked")) if grading.failed else UNCHECKED


def draw_seal(canvas: Canvas, centre: Point, mark: Mark, size: float = SEAL) -> None:
    if not mark.sign:
        return
    box = Box.around(centre, size, size)
    canvas.rounded(box.inset(-1), mark.colour, theme.PAPER, 6, 1.5)
    if isinstance(mark.sign, str):
        canvas.text(
            mark.sign,
            box,
            theme.Type(max(size * 0.74, theme.SMALLEST_TEXT), scales=False),
            theme.ON_ACCENT,
            "centre",
        )
    else:
        canvas.icon(mark.sign, centre, size * 0.64, theme.ON_ACCENT)


def decimals(decision: Decision | None) -> int:
    """Of a percentage, so that a small loss shows where little chance was left."""
    if not decision or decision.grade not in IMPERFECT:
        return 1
    return 1 + (decision.loss < 0.002) + (decision.loss < 0.0002 and decision.grade in FAULTY)


def cost(decision: Decision) -> str:
    return f"−{decision.loss:.{decimals(decision)}%}"


def luck_colour(luck: float) -> theme.Colour:
    return theme.MUTED if abs(luck) < NOTICEABLE else theme.GOOD if luck > 0 else theme.BAD


def luck_title(luck: float) -> str:
    return _("Average luck") if abs(luck) < NOTICEABLE else _("Lucky") if luck > 0 else _("Unlucky")


def costliest(review: Review, *seats: int) -> list[Decision]:
    """Up to three faults, the worst first. One that awaits its check may turn out to be none."""
    faults = (each for each in review.decisions if each.seat in seats and each.grade in FAULTY)
    return sorted(faults, key=lambda each: -each.error)[:3]


def mistakes(review: Review | None, *seats: int) -> list[Decision]:
    """In the order of play: those seats' mistakes and blunders, and any slip among their costliest."""
    if not review:
        return []
    listed = costliest(review, *seats)
    checked = (each for each in review.decisions if each.seat in seats and each.checked)
    return [each for each in checked if each.grade in SERIOUS or each in listed]
