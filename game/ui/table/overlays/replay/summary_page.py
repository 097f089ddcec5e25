"""The side panel's pages for the match and for a round: the costliest decisions, and skill against luck."""

from collections.abc import Callable, Sequence
from functools import partial

from .....cpu.review import Decision, Review
from .....locale import N_, _
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column
from ....core.widgets.buttons import button_face
from ....text import words
from ...stage import Stage
from .grades import GOOD, NOTICEABLE, SLIP, grade_of, luck_colour
from .move_page import draw_move

_SKILL = N_("You played better"), N_("{name} played better"), N_("Evenly played")
_LUCK = N_("You were luckier"), N_("{name} was luckier"), N_("Even luck")
_CARD = 56


def of_round(review: Review, round: int, near: int) -> tuple[Review, list[Decision]]:
    """That round's part of a review, and each side's costliest decisions, the near seat's first."""
    part = Review(
        tuple(each for each in review.decisions if each.round == round),
        tuple(each for each in review.luck if each.round == round),
        (),
    )
    costliest = (*part.costliest_of(near), *part.costliest_of(1 - near))
    return part, [each for each in costliest if each.loss >= GOOD.least_loss]


def draw_summary_page(
    canvas: Canvas,
    column: Column,
    stage: Stage,
    review: Review,
    costliest: Sequence[Decision],
    go_to: Callable[[Decision], None],
) -> None:
    column.paragraph(canvas, _("Costliest decisions"), theme.SMALL, theme.MUTED, theme.XS)
    if not costliest:
        column.paragraph(canvas, _("No move gave anything up."), theme.SMALL)
    for number, decision in enumerate(costliest, 1):
        _draw_costly(canvas, column, stage, decision, f"costly:{number}", partial(go_to, decision))
    skill, luck = [-seat.total_loss for seat in review.seats], [seat.luck for seat in review.seats]
    reach = max(0.1, *map(abs, skill + luck))
    _compare(canvas, column, stage, _SKILL, _("Chance given up by decisions"), skill, reach)
    _compare(canvas, column, stage, _LUCK, _("Chance from deals and draws"), luck, reach)


def _compare(
    canvas: Canvas,
    column: Column,
    stage: Stage,
    verdicts: tuple[str, str, str],
    caption: str,
    amounts: list[float],
    reach: float,
) -> None:
    """Skill and luck share one scale, `reach`, so that the bars show which decided the match."""
    lead = amounts[0] - amounts[1]
    even = abs(lead) < NOTICEABLE
    verdict = _(verdicts[2]) if even else stage.names.say(int(lead < 0), *verdicts[:2])
    column.take(theme.XS)
    column.paragraph(canvas, verdict, theme.BODY, theme.ACCENT, 0)
    column.paragraph(canvas, caption, theme.SMALL, theme.MUTED, 0)
    for seat in stage.seats:
        amount, colour = amounts[seat], luck_colour(amounts[seat])
        column.pair(canvas, stage.names.name(seat), words.signed_percent(amount), theme.SMALL, colour)
        track = column.take(6, theme.XS)
        length = max(abs(amount) / reach * track.w / 2, 1)
        canvas.rounded(track, theme.faded(theme.TEXT, 24), radius=3)
        canvas.fill(Box(track.cx - length * (amount < 0), track.y, length, track.h), colour)
        canvas.fill(Box.around(track.centre, 1, 10), theme.TEXT)


def _draw_costly(
    canvas: Canvas, column: Column, stage: Stage, decision: Decision, key: str, press: Callable[[], None]
) -> None:
    indent = _CARD * CARD_ASPECT + theme.M
    width = column.w - indent - 6
    name, cost = stage.names.name(decision.seat), words.signed_percent(-decision.loss)
    when = _("Round {round}, move {move}", round=decision.round, move=decision.index + 1)
    beside = canvas.text_width(name + cost, theme.SMALL) + theme.S <= width
    height = theme.SMALL.line * (2 - beside) + canvas.paragraph_height(when, width, theme.SMALL)
    row = column.take(max(height, _CARD) + theme.S, 6)
    face = button_face(canvas, row, canvas.control(Control(key, row, press)), theme.RAISED)
    picture, rest = face.cut_left(indent)
    draw_move(canvas, Box.card(picture.centre, _CARD), decision.move)
    lines = Column(Box(rest.x, rest.cy - height / 2, width, height))
    # Even a good move's cost is a loss, and would mislead in green.
    colour = grade_of(decision).colour if decision.loss >= SLIP.least_loss else theme.MUTED
    if not beside:
        lines.line(canvas, name, theme.SMALL)
        lines.line(canvas, cost, theme.SMALL, colour)
    else:
        lines.pair(canvas, name, cost, theme.SMALL, colour)
    lines.paragraph(canvas, when, theme.SMALL, theme.MUTED)
