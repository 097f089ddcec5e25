"""Weighs every move of a position by deep analysis. Slow: call it through a thinker."""

from math import hypot
from typing import NamedTuple

from ...cpu.advice import picking
from ...cpu.deep import Gap, deep_analysis
from ...cpu.grading import Grade, graded
from ...engine import Card, View
from .puzzle import whole_moves

_TRIALS = 256, 512, 1024
CLEAR = 0.01, 3
"""A move is clearly worse once it is behind by that chance, and by so many errors more."""


class Weighed(NamedTuple):
    chance: float
    """To win the match with the best move."""
    gaps: dict[str, Gap]
    """How far each whole move is behind it, best first."""

    @property
    def chances(self) -> dict[str, float]:
        return {move: max(self.chance - gap.size, 0) for move, gap in self.gaps.items()}

    @property
    def right(self) -> tuple[str, ...]:
        """The best move, and those that a review would not call a slip."""
        return tuple(move for move, gap in self.gaps.items() if _is_right(self.chance, gap))


def _is_right(best: float, gap: Gap) -> bool:
    grade = graded(max(best - gap.size, 0), [best])[1]
    return grade in (Grade.BEST, Grade.GOOD) or not gap.exceeds()


def weigh(view: View, seed: int = 0) -> Weighed:
    from ...cpu.analysis import analyse

    (chance, gaps), moves = _race(view, seed), whole_moves(view)
    for card in [card for card in gaps if card not in moves]:
        gap, after = gaps.pop(card), picking(view, Card(card))
        if _is_right(chance, gap):
            picks = _race(after, seed).gaps
        else:  # Wrong with either pick.
            best, other = analyse(after)
            picks = {best.move: Gap(0, 0), other.move: Gap(best.win_chance - other.win_chance, 0)}
        for pick, more in picks.items():
            gaps[f"{card} {pick}"] = Gap(gap.size + more.size, hypot(gap.error, more.error))
    return Weighed(chance, dict(sorted(gaps.items(), key=lambda item: item[1].size)))


def _race(view: View, seed: int) -> Weighed:
    """Only the moves that are not yet clearly worse get more trials."""
    running, gaps = view.legal, dict[str, Gap]()
    for trials in _TRIALS:
        deep = deep_analysis(view, running, trials, seed)
        best = deep.moves[0]
        gaps |= {str(each.move): deep.gap(best.move, each.move) for each in deep.moves}
        running = tuple(move for move in running if not gaps[move].exceeds(*CLEAR))
        if not any(gaps[move].error for move in running):
            break
    return Weighed(best.win_chance, gaps)
