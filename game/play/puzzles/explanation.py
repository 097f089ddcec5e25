"""Why a puzzle's answer is better than another move, worked out while the player thinks."""

import logging

from ...cpu.advice import picking
from ...cpu.contrast import Contrast, contrast
from ...cpu.deep import DeepAnalysis, DeepValue
from ...engine import Card
from ..thinker import Thinker, ThinkerFailed
from .puzzle import Puzzle


def explain(puzzle: Puzzle, move: str, other: str) -> Contrast:
    """Of a right whole move against a wrong one. The puzzle's own chances say how much better it is."""
    view, (first, second) = puzzle.view, (move.split(), other.split())
    picks = first[0] == second[0]
    view = picking(view, Card(first[0])) if picks else view
    values = (
        DeepValue(first[picks], puzzle.chances[move], 0),
        DeepValue(second[picks], puzzle.chances[other], 0),
    )
    return contrast(view, first[picks], second[picks], DeepAnalysis(values, {}, 0, 1))


class Explainer:
    def __init__(self) -> None:
        self.said: Contrast | None = None
        """Of the moves that were asked about last. None until it is ready, or if it failed."""
        self._thinker = Thinker()
        self._question: tuple[Puzzle, str, str] | None = None

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    def ask(self, puzzle: Puzzle, move: str, other: str) -> None:
        if (question := (puzzle, move, other)) != self._question:
            self._question, self.said = question, None
            self._thinker.ask(explain, *question)

    def poll(self) -> None:
        try:
            if answer := self._thinker.poll():
                self.said = answer.value
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("no explanation: %s", failure)
            self._question = None

    def close(self) -> None:
        self._thinker.close()
