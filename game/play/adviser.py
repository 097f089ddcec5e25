"""What `master` says of a position, for hints and reviews, worked out in the background and remembered."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from ..cpu.advice import Gamble, rated_moves
from ..cpu.contrast import Contrast, contrast
from ..cpu.deep import DeepAnalysis, deep_analysis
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

    def reason(self, view: View, move: str, other: str) -> Contrast | None:
        return self._answers.get(self._why(view, move, other))

    def _why(self, view: View, move: str, other: str) -> _Question:
        """Once a deep analysis is complete, the reason is asked for again, to agree with it."""
        return contrast, view, move, other, self._complete(view) is not None

    def _complete(self, view: View) -> DeepAnalysis | None:
        deep = self.deep(view)
        return deep if deep and deep.share_done == 1 else None

    def gamble(self, view: View) -> Gamble | None:
        return self._answers.get((_gamble, view))

    def deep(self, view: View) -> DeepAnalysis | None:
        """As far as it has come."""
        return self._deep.get(view)

    def ask(self, view: View, moves: tuple[str, str] | None = None, gamble: bool = False) -> bool:
        """For the lines, any gamble, and the reason between two moves. True if all have come."""
        calls: dict[_Question, _Question] = {(rated_moves, view): (rated_moves, view)}
        if gamble and view.phase is Phase.DECIDE:
            calls[_gamble, view] = _gamble, view
        if moves:
            calls[self._why(view, *moves)] = contrast, view, *moves, self._complete(view)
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
