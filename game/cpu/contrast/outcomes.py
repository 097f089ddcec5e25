"""How often each thing happens after each of two moves, over the same deals."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from ...engine import Card, View
from ...engine.scoring import grown_sets
from ...engine.yaku import YAKU, Family
from ..master import months as m
from ..master.arrays import Array
from ..master.playouts import TRIALS, play_out
from ..master.seat import stakes_of

YOU, THEY = 1, -1

_BITS = 1 << np.arange(48, dtype=np.int64)
_BRIGHTS = [key for key, yaku in YAKU.items() if yaku.family is Family.BRIGHTS]
_LEAST_ERRORS, _LEAST_DIFFERENCE = 3, 0.03


class Outcomes:
    """Playouts of two moves of a canonical view. An event is a table of truths by (move, trial)."""

    def __init__(self, view: View, moves: tuple[str, str], batches: int, seed: int = 0) -> None:
        self._scorer = view.scorer
        played = [[play_out(view, move, batch, seed) for batch in range(batches)] for move in moves]
        self.steady_worth, self.result, months = (
            np.array([np.concatenate([batch[part] for batch in each]) for each in played])
            for part in range(3)
        )
        self._places = m.decode(months).reshape(2, -1, 48)
        worth = stakes_of(view).worth_of(np.zeros_like(self.result), self.result)
        self._surprise = worth - worth.mean()
        self.scores = defaultdict[tuple[int, str], Array](lambda: np.zeros(self.result.shape, bool))
        """By side and yaku. One that the side holds already counts only if it grows."""
        for row, move in enumerate(moves):
            for batch in range(batches):
                for trial, side, key in _new_yaku(view, move, batch, seed):
                    self.scores[side, key][row, batch * TRIALS + trial] = True

    def gets(self, side: int, card: Card) -> Array:
        got: Array = self._places[..., card.number] == (m.MINE if side == YOU else m.THEIRS)
        return got

    def gets_each(self, side: int, first: Card, second: Card) -> Array:
        """One card after the first move, and another after the second."""
        return np.stack([self.gets(side, first)[0], self.gets(side, second)[1]])

    def wins_with(self, side: int, card: Card) -> Array:
        """The side stops with a yaku that has the card in it."""
        scored = [self.scores[side, key] for key in self._scorer.points if card in self._scorer.cards(key)]
        won: Array = self.gets(side, card) & np.any(scored, axis=0)
        return won

    def wins(self, side: int, least: int = 1) -> Array:
        won: Array = self.result * side >= least
        return won

    def stake(self, event: Array) -> float:
        """How far the event moves the chance to win the match, as a worth, when it happens."""
        return abs(float(self._surprise[event].mean())) if event.any() else 0


def chances(event: Array) -> tuple[float, float]:
    first, second = event.mean(axis=1).tolist()
    return first, second


def clear_gain(event: Array, side: int, errors: float = _LEAST_ERRORS) -> float:
    """How much likelier the first move makes my event, or rarer theirs; 0 if luck could explain it."""
    gains = (event[0].astype(int) - event[1]) * side
    gain, error = float(gains.mean()), float(gains.std()) / len(gains) ** 0.5
    return gain if gain >= max(errors * error, _LEAST_DIFFERENCE) else 0


@lru_cache(maxsize=16)
def _new_yaku(view: View, move: str, batch: int, seed: int) -> list[tuple[int, int, str]]:
    """Each yaku that a stop was paid for: the trial, the side, and the key."""
    played, scorer = play_out(view, move, batch, seed), view.scorer
    places, found = m.decode(played.months), []
    for side, seat, pile in (YOU, view.seat, m.MINE), (THEY, 1 - view.seat, m.THEIRS):
        old, held = _with_lower_brights(view, view.yaku(seat)), ((places == pile) @ _BITS).tolist()
        for trial in np.flatnonzero(played.stopped & (played.result * side > 0)).tolist():
            made = _with_lower_brights(view, scorer.yaku(held[trial]))
            new = (
                key for key in made if made[key] > old.get(key, 0) and not grown_sets(view.rules, key, made)
            )
            found += [(trial, side, key) for key in new]
    return found


def _with_lower_brights(view: View, made: dict[str, int]) -> dict[str, int]:
    """A yaku of brights hides the lower ones. Those that need the rain man lead to no other."""
    lower = [key for held in made if held in _BRIGHTS for key in _BRIGHTS[_BRIGHTS.index(held) + 1 :]]
    return made | {key: 1 for key in lower if key in view.scorer.points and not YAKU[key].required}
