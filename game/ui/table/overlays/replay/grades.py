"""A review, worked out in the background, and the words for its figures."""

import logging
from typing import NamedTuple

from .....cpu.grading import Grade
from .....cpu.review import Decision, Luck, Review, review
from .....engine import Record
from .....locale import N_, _, pgettext
from .....play.thinker import Thinker, ThinkerFailed
from .....play.timeline import Position
from ....core import theme


class Mark(NamedTuple):
    title: str
    colour: theme.Colour


MARKS = {
    Grade.BLUNDER: Mark(N_("Blunder"), theme.BAD),
    Grade.MISTAKE: Mark(N_("Mistake"), theme.BAD),
    Grade.SLIP: Mark(N_("Slip"), theme.WARNING),
    Grade.GOOD: Mark(N_("Good move"), theme.GOOD),
    Grade.BEST: Mark(N_("Best move"), theme.GOOD),
    Grade.DECIDED: Mark(N_("Already decided"), theme.MUTED),
}
SERIOUS = Grade.BLUNDER, Grade.MISTAKE
FAULTY = *SERIOUS, Grade.SLIP
IMPERFECT = *FAULTY, Grade.GOOD

NOTICEABLE = 0.02
"""Less luck than this is called average."""


class Option(NamedTuple):
    move: str
    label: str
    better: bool
    win_chance: str | None


def decimals(decision: Decision) -> int:
    """Of a percentage, so that a small loss shows where little chance was left."""
    return 1 if decision.grade not in IMPERFECT else 1 + (decision.loss < 0.002) + (decision.loss < 0.0002)


def cost(decision: Decision) -> str:
    return f"−{decision.loss:.{decimals(decision)}%}"


def luck_colour(luck: float) -> theme.Colour:
    return theme.MUTED if abs(luck) < NOTICEABLE else theme.GOOD if luck > 0 else theme.BAD


def luck_title(luck: float) -> str:
    return _("Average luck") if abs(luck) < NOTICEABLE else _("Lucky") if luck > 0 else _("Unlucky")


class Grader:
    """Until `review` is there, it knows of no decision and no luck."""

    def __init__(self, record: Record) -> None:
        self.review: Review | None = None if record.rounds else review(record)
        self.failed = False
        self.progress = 0.0
        self._thinker = Thinker()
        if record.rounds:
            self._thinker.ask(review, record, with_progress=True)

    def poll(self) -> bool:
        """True if there is news."""
        try:
            answer = self._thinker.poll()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("the review failed: %s", failure)
            self.failed = True
            self.close()
            return True
        if answer:
            self.review = answer.value
            self.close()
        before, self.progress = self.progress, round(self._thinker.progress or 0, 2)
        return answer is not None or self.progress != before

    def close(self) -> None:
        self._thinker.close()

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.review.decisions if self.review else ()

    @property
    def mistakes(self) -> list[Decision]:
        """Worth a mark on the graph. So is a slip that the summary names, but never a good move."""
        worst = self.review.worst_of(0, 1) if self.review else ()
        listed = [each for each in worst if each.grade is Grade.SLIP]
        return [each for each in self.decisions if each.grade in SERIOUS or each in listed]

    def decision(self, round: int, index: int) -> Decision | None:
        return next((each for each in self.decisions if (each.round, each.index) == (round, index)), None)

    def options(self, position: Position) -> list[Option]:
        """The move made there, and the best one if that was better."""
        if not position.move:
            return []
        decision = self.decision(position.round, position.moves)
        played = Option(position.move, pgettext("the move that was made", "Played"), False, None)
        if not decision:
            return [played]
        # Rounded first, so that the figures shown add up.
        digits = decimals(decision)
        best = round(decision.win_chance, digits + 2)
        made = max(best - round(decision.loss, digits + 2), 0)
        played = played._replace(win_chance=f"{made:.{digits}%}")
        if decision.grade not in IMPERFECT:
            return [played]
        return [played, Option(decision.best, _("Better"), True, f"{best:.{digits}%}")]

    def luck(self, round: int, index: int | None) -> list[Luck]:
        """Of the draw after that move, or of each seat's deal."""
        rated = self.review.luck if self.review else ()
        return [each for each in rated if (each.round, each.index) == (round, index)]
