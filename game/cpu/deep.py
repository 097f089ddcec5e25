"""Deep analysis: each move played out over the same deals of the unseen cards.

It needs only a view, and the same view always gets the same answer, as do views that a symmetry of the rules
turns into one another. The answers are plain data. Chances are from 0 to 1, and an error is a standard error.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..engine import IllegalMove, View
from ..engine.errors import quoted

VERSION = 2
"""Of the judge. It rises whenever a position would get other numbers, so that stored ones can be renewed."""

TRIALS = 2048
"""For each move, unless the caller asks for another number."""


class DeepValue(NamedTuple):
    move: str
    win_chance: float
    error: float | None
    """0 where the move is worked out exactly. None where it is only the network's estimate."""


class Gap(NamedTuple):
    """How much better one move is than another. Both met the same deals, so the error is its own."""

    size: float
    error: float

    def exceeds(self, least: float = 0, errors: float = 2) -> bool:
        """Whether it is above `least` by more than so many errors."""
        return self.size - errors * self.error > least


class DeepAnalysis(NamedTuple):
    moves: tuple[DeepValue, ...]
    """Best first."""
    gap_errors: dict[tuple[str, str], float]
    trials: int
    """For each move so far; 0 where none are needed."""
    share_done: float

    def value(self, move: str) -> DeepValue:
        return next(each for each in self.moves if each.move == move)

    def gap(self, move: str, other: str) -> Gap:
        return Gap(self.value(move).win_chance - self.value(other).win_chance, self.gap_errors[move, other])


def deepen(
    view: View, moves: Iterable[str] | None = None, trials: int = TRIALS, seed: int = 0
) -> Iterator[DeepAnalysis]:
    """Ever better answers for these moves, or for all, each after one more batch of trials. Stop at any time.

    The last two turns of each side are solved, and have one answer. Another `seed` gives fresh deals.
    With no `trials`, or a view that no real round has, the one answer is `master`'s own.
    """
    from .master.rollouts import roll_out  # Here, so that whoever reads an answer needs no numpy.

    asked = view.legal if moves is None else tuple(moves)
    if not asked:
        raise IllegalMove("there is no move to analyse")
    if illegal := [move for move in asked if move not in view.legal]:
        raise IllegalMove(f"{quoted(illegal[0])} is not a legal move")
    for rolled in roll_out(view, asked, trials, seed):
        values = map(DeepValue, rolled.moves, rolled.chances, rolled.errors)
        ranked = sorted(values, key=lambda each: -each.win_chance)
        yield DeepAnalysis(tuple(ranked), rolled.gap_errors, rolled.trials, rolled.share_done)


def deep_analysis(
    view: View,
    moves: Iterable[str] | None = None,
    trials: int = TRIALS,
    seed: int = 0,
    progress: Callable[[DeepAnalysis], object] | None = None,
) -> DeepAnalysis:
    """The last answer of `deepen`. `progress` is given each one."""
    for answer in deepen(view, moves, trials, seed):
        if progress:
            progress(answer)
    return answer
