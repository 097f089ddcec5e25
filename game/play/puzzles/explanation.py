"""Why a puzzle's answer is better than another move, worked out while the player thinks."""

import logging
from typing import NamedTuple

from ...cpu.reasons import Reason, reason
from ...engine import Card, Record
from ...engine.cards import Cards
from ..thinker import Thinker, ThinkerFailed
from .puzzle import Puzzle, view_at


class Explanation(NamedTuple):
    reason: Reason
    cards: Cards


def explain(record: Record, move: str, other: str) -> Explanation:
    card, *pick = move.split()
    said = reason(view_at(record), card, Card(pick[0]) if pick else None)
    return Explanation(said, (said.card,) if said.card else ())


class Explainer:
    def __init__(self) -> None:
        self.said: Explanation | None = None
        """Of the moves that were asked about last. None until it is ready, or if it failed."""
        self._thinker = Thinker()
        self._question: tuple[Record, str, str] | None = None

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    def ask(self, puzzle: Puzzle, move: str, other: str) -> None:
        if (question := (puzzle.record, move, other)) != self._question:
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
