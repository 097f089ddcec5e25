"""Which position comes next: puzzles at the player's level, or the player's own mistakes."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date

from .progress import Progress, ProgressStore
from .puzzle import Listed, Puzzle

_BELOW, _SPREAD = 100, 80
"""A puzzle that far under the player's rating is solved two times in three."""


def today() -> date:
    return date.today()


def pick(puzzles: Sequence[Listed], progress: Progress, day: date, rng: random.Random) -> Listed:
    """Near the player's level: one that is new, or was missed on another day. Failing those, the stalest."""
    tried = progress.tried
    fresh = [e for e in puzzles if e.id not in tried or not (tried[e.id].solved or tried[e.id].day == day)]
    if not fresh:
        return min(puzzles, key=lambda each: (tried[each.id].day, rng.random()))
    aim = rng.gauss(progress.rating - _BELOW, _SPREAD)
    # The theme is drawn first, so that the one with most puzzles near this level does not crowd out the rest.
    theme = rng.choice(sorted({each.theme for each in fresh}))
    return min(fresh, key=lambda each: (abs(each.rating - aim) + _BELOW * 2 * (each.theme != theme), each.id))


class Series(ABC):
    def __init__(self, store: ProgressStore) -> None:
        self.store = store
        self.results: list[bool] = []
        """Of each first try so far."""
        self.gain = 0
        """What the present puzzle did to the rating."""

    @property
    @abstractmethod
    def ready(self) -> bool:
        """`advance` may be called."""

    @abstractmethod
    def advance(self) -> Puzzle: ...

    @abstractmethod
    def note(self, puzzle: Puzzle, right: bool) -> None:
        """The first try at the position that `advance` gave."""

    def poll(self) -> None:
        return

    def close(self) -> None:
        return


class Puzzles(Series):
    """It never ends."""

    def __init__(self, store: ProgressStore, puzzles: Sequence[Listed], seed: int | None = None) -> None:
        super().__init__(store)
        self._puzzles, self._rng = puzzles, random.Random(seed)
        self._last: Listed | None = None

    @property
    def ready(self) -> bool:
        return True

    def advance(self) -> Puzzle:
        others = [each for each in self._puzzles if each is not self._last]
        self._last, self.gain = pick(others or self._puzzles, self.store.progress, today(), self._rng), 0
        return self._last.puzzle()

    def note(self, puzzle: Puzzle, right: bool) -> None:
        day = today()
        self.store.reload()
        before = self.store.progress.rating
        self.store.change(lambda progress: progress.note_puzzle(puzzle, right, day))
        self.gain = self.store.progress.rating - before
        self.results.append(right)


class Mistakes(Series):
    def __init__(self, store: ProgressStore, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(store)
        self.puzzles, self.total = puzzles, len(puzzles)
        """There may be more to come than are ready."""
        self.number = 0
        """Of the present one, from 1."""

    @property
    def ready(self) -> bool:
        return self.number < len(self.puzzles)

    def advance(self) -> Puzzle:
        self.number += 1
        return self.puzzles[self.number - 1]

    def note(self, puzzle: Puzzle, right: bool) -> None:
        day = today()
        self.store.change(lambda progress: progress.note_mistake(puzzle, right, day))
        self.results.append(right)

    def comes_back(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.store.progress.mistakes
