"""A review, worked out in the background, and the words for its figures."""

import logging
from typing import NamedTuple

from .....cpu.review import Decision, Luck, Review, review
from .....engine import Record
from .....locale import N_, _, pgettext
from .....play.thinker import Thinker, ThinkerFailed
from .....play.timeline import Position
from ....core import theme


class Grade(NamedTuple):
    least_loss: float
    title: str
    colour: theme.Colour


BLUNDER = Grade(0.08, N_("Blunder"), theme.BAD)
MISTAKE = Grade(0.03, N_("Mistake"), theme.BAD)
SLIP = Grade(0.01, N_("Slip"), theme.WARNING)
GOOD = Grade(0.0005, N_("Good move"), theme.GOOD)
BEST = Grade(0, N_("Best move"), theme.GOOD)

NOTICEABLE = 0.02
"""Less luck than this, or a smaller lead, is called even."""


class Option(NamedTuple):
    move: str
    label: str
    better: bool
    win_chance: float | None


def grade_of(decision: Decision) -> Grade:
    return next((each for each in (BLUNDER, MISTAKE, SLIP, GOOD) if decision.loss >= each.least_loss), BEST)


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
        costliest = self.review.costliest if self.review else ()
        listed = [each for each in costliest if each.loss >= SLIP.least_loss]
        return [each for each in self.decisions if each.loss >= MISTAKE.least_loss or each in listed]

    def decision(self, round: int, index: int) -> Decision | None:
        return next((each for each in self.decisions if (each.round, each.index) == (round, index)), None)

    def options(self, position: Position) -> list[Option]:
        """The move made there, and the best one if that was better."""
        if not position.move:
            return []
        decision = self.decision(position.round, position.moves)
        # Rounded first, so that the figures shown add up.
        chance = round(decision.win_chance, 3) - round(decision.loss, 3) if decision else None
        played = Option(position.move, pgettext("the move that was made", "Played"), False, chance)
        if not decision or grade_of(decision) is BEST:
            return [played]
        return [played, Option(decision.best, _("Better"), True, decision.win_chance)]

    def luck(self, round: int, index: int | None) -> list[Luck]:
        """Of the draw after that move, or of each seat's deal."""
        rated = self.review.luck if self.review else ()
        return [each for each in rated if (each.round, each.index) == (round, index)]
