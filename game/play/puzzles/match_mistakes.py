"""One side's mistakes in a match, made into puzzles in the background."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...cpu.themes import theme
from ...engine import Record
from ..findings import Costly
from ..grader import Grading
from ..thinker import Thinker, ThinkerFailed
from .answers import weigh
from .progress import ProgressStore
from .puzzle import Puzzle, view_at
from .series import Mistakes

MOST = 10
"""Of a match with more, the worst are tried."""


def worth_trying(costly: Sequence[Costly]) -> list[Costly]:
    """From the worst first into the order of play. A card that was overlooked turn after turn counts once."""
    lessons: dict[tuple[int, str], Costly] = {}
    for each in costly:
        lessons.setdefault((each.round, each.best), each)
    return sorted(list(lessons.values())[:MOST])


def as_puzzle(record: Record, costly: Costly, opponent: str) -> Puzzle | None:
    """None if, with every move weighed, the one that was played is about as good as the best after all."""
    position = replace(record.until(costly.round, costly.index), players=("", ""))
    weighed = weigh(view := view_at(position))
    ways = [move for move in weighed.gaps if move.split()[0] == costly.move]
    if ways[0] in weighed.right:
        return None
    as_played = " ".join(record.rounds[costly.round - 1].moves[costly.index : costly.index + 2])
    about = theme(view, weighed.right[0].split()[0])
    played = as_played if as_played in ways else ways[0]
    return Puzzle(position, about, weighed.chances, weighed.right, played, opponent=opponent)


def _as_puzzles(
    record: Record, costly: Sequence[Costly], opponent: str, progress: Callable[[list[Puzzle | None]], object]
) -> list[Puzzle | None]:
    made: list[Puzzle | None] = []
    for each in costly:
        made.append(as_puzzle(record, each, opponent))
        progress(made)
    return made


class MatchMistakes(Mistakes):
    """In the order of play. The first can be tried while the others are being weighed."""

    def __init__(self, store: ProgressStore, grading: Grading, seat: int, opponent: str) -> None:
        super().__init__(store)
        self.grading, self._seat, self._opponent = grading, seat, opponent
        self.failed = False
        self._costly: list[Costly] | None = None
        self._thinker = Thinker()

    @property
    def at_work(self) -> bool:
        return not self.failed and (self._costly is None or self._thinker.busy)

    @property
    def share_done(self) -> float:
        """Roughly, of the wait for the first position."""
        grading = self.grading
        if self._costly is not None:
            return 0.9
        return 0.3 + 0.6 * grading.progress if grading.review else 0.3 * grading.progress

    def poll(self) -> None:
        if self._costly is None:
            self._begin()
        try:
            answer = self._thinker.poll()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("the mistakes could not be weighed: %s", failure)
            self.failed, self.total = True, len(self.puzzles)
            return
        if self._costly and (answer or self._thinker.busy):
            made = answer.value if answer else self._thinker.progress or []
            self.puzzles, self.total = list(filter(None, made)), len(self._costly) - made.count(None)

    def _begin(self) -> None:
        """Once this side's moves are checked; the other's need not be."""
        rating = self.grading.rating(self._seat)
        if not rating or any(each.seat == self._seat for each in self.grading.unchecked):
            self.failed = self.grading.done
            return
        self._costly = worth_trying(rating.costly)
        if self._costly:
            self._thinker.ask(
                _as_puzzles, self.grading.record, self._costly, self._opponent, with_progress=True
            )

    def close(self) -> None:
        self._thinker.close()
