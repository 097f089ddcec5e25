"""What `master` says of a position, for hints and reviews, worked out in the background and remembered."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from ..cpu.advice import Gamble, rated_moves
from ..cpu.contrast import Contrast, contrast
from ..cpu.deep import DeepAnalysis, DeepValue, deep_analysis
from ..cpu.grading import graded
from ..engine import Phase, View
from ..engine.cards import Cards
from .thinker import Thinker, ThinkerFailed

_Question = tuple[Callable[..., object], *tuple[object, ...]]


class Line(NamedTuple):
    """A legal move with its value."""

    move: str
    takes: Cards
    win_chance: float
    error: float | None = None
    """The standard error of a deep analysis."""


def _gamble(view: View) -> Gamble:
    from ..cpu.analysis import stop_or_call

    odds = stop_or_call(view)
    return Gamble(odds.stop_points, odds.gain_chance, odds.gain_points, odds.loss_chance, odds.loss_points)


def _why(view: View, best: Line, other: Line) -> _Question:
    """A reason agrees with the chances that are shown, so it is asked for again when their grade changes."""
    grade = graded(other.win_chance, [best.win_chance, other.win_chance])[1]
    return contrast, view, best.move, other.move, grade


class Adviser:
    """Each reading is None until it has been asked for and has come. Call `poll` every tick."""

    def __init__(self) -> None:
        self.deepening: View | None = None
        self._answers: dict[_Question, Any] = {}
        self._deep: dict[View, DeepAnalysis] = {}
        self._asked: _Question | None = None
        self._thinker, self._deep_thinker = Thinker(), Thinker(low_priority=True)

    def lines(self, view: View) -> list[Line] | None:
        """Best first; with the figures of a deep analysis, once it has any."""
        if not (rated := self._answers.get((rated_moves, view))):
            return None
        if not (deep := self.deep(view)):
            return [Line(move, takes, chance) for move, takes, chance in rated]
        taken = {move: takes for move, takes, _chance in rated}
        return [Line(each.move, taken[each.move], each.win_chance, each.error) for each in deep.moves]

    def reason(self, view: View, best: Line, other: Line) -> Contrast | None:
        return self._answers.get(_why(view, best, other))

    def gamble(self, view: View) -> Gamble | None:
        return self._answers.get((_gamble, view))

    def deep(self, view: View) -> DeepAnalysis | None:
        """As far as it has come."""
        return self._deep.get(view)

    def ask(self, view: View, compared: tuple[Line, Line] | None = None, gamble: bool = False) -> bool:
        """For the lines, any gamble, and the reason between two moves. True if all have come."""
        calls: dict[_Question, _Question] = {(rated_moves, view): (rated_moves, view)}
        if gamble and view.phase is Phase.DECIDE:
            calls[_gamble, view] = _gamble, view
        if compared:
            shown = DeepAnalysis(
                tuple(DeepValue(each.move, each.win_chance, 0) for each in compared), {}, 0, 1
            )
            calls[_why(view, *compared)] = contrast, view, compared[0].move, compared[1].move, shown
        question = next((each for each in calls if each not in self._answers), None)
        if question and not self._asked:
            self._asked = question
            self._thinker.ask(*calls[question])
        return question is None

    def deepen(self, view: View) -> None:
        """In place of any that is under way."""
        self.deepening = view
        self._deep_thinker.ask(deep_analysis, view, with_progress=True)

    def stop(self) -> None:
        """The deep analysis keeps the figures that it has reached."""
        self.deepening = None
        self._deep_thinker.close()

    def poll(self) -> bool:
        """False if something could not be worked out."""
        return self._collect() & self._collect_deep()

    def forget(self) -> None:
        """All that it knows or is working out."""
        self.stop()
        self._thinker.cancel()
        self._answers, self._deep, self._asked = {}, {}, None

    def close(self) -> None:
        self.stop()
        self._asked = None
        self._thinker.close()

    def _collect(self) -> bool:
        if not self._asked:
            return True
        try:
            if answer := self._thinker.poll():
                self._answers[self._asked], self._asked = answer.value, None
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("no advice: %s", failure)
            assert self._asked
            self._answers[self._asked], self._asked = None, None
            return False
        return True

    def _collect_deep(self) -> bool:
        if not (view := self.deepening):
            return True
        try:
            answer = self._deep_thinker.poll()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("no deep analysis: %s", failure)
            self.stop()
            return False
        if latest := answer.value if answer else self._deep_thinker.progress:
            self._deep[view] = latest
        if answer:
            self.stop()
        return True
