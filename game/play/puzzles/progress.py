"""A player's rating, the puzzles that they have tried, and the mistakes that are to come back."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Protocol

from .puzzle import MOST_RATING, Listed, Puzzle

FIRST_RATING = 1000
_FIRST_STEP, _LEAST_STEP, _HALVED_AFTER = 160, 32, 8
"""Elo's K: large at first, so that a dozen puzzles find the player's level."""
_RATINGS_KEPT = 60


class Tried(NamedTuple):
    solved: bool
    """At the first try of some day."""
    day: date
    """Of the latest try."""


class Missed(NamedTuple):
    puzzle: Puzzle
    day: date
    """Of the latest miss."""


@dataclass
class Progress:
    ratings: list[int] = field(default_factory=lambda: [FIRST_RATING])
    """The latest, oldest first."""
    tried: dict[str, Tried] = field(default_factory=dict)
    mistakes: dict[str, Missed] = field(default_factory=dict)
    """Both by the puzzle's id."""

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    def solved(self, puzzle: Puzzle | Listed) -> bool:
        return puzzle.id in self.tried and self.tried[puzzle.id].solved

    def due(self, today: date) -> list[Puzzle]:
        """The longest waiting first. A clock that was once set ahead must not hide one for years."""
        waiting = sorted(self.mistakes.values(), key=lambda each: each.day)
        return [each.puzzle for each in waiting if each.day != today]

    def note_puzzle(self, puzzle: Puzzle, right: bool, today: date) -> None:
        """Only the first try ever is rated, and an answer that was seen today solves nothing."""
        if earlier := self.tried.get(puzzle.id):
            right = earlier.solved or (right and earlier.day != today)
        else:
            expected = 1 / (1 + 10 ** ((puzzle.rating - self.rating) / 400))
            step = max(_FIRST_STEP / (1 + len(self.tried) / _HALVED_AFTER), _LEAST_STEP)
            change = max(round(step * abs(right - expected)), 1) * (1 if right else -1)
            self.ratings = [*self.ratings, min(max(self.rating + change, 0), MOST_RATING)][-_RATINGS_KEPT:]
        self.tried[puzzle.id] = Tried(right, today)

    def note_mistake(self, puzzle: Puzzle, right: bool, today: date) -> None:
        if not right:
            self.mistakes[puzzle.id] = Missed(puzzle, today)
        elif puzzle.id in self.mistakes and self.mistakes[puzzle.id].day != today:
            del self.mistakes[puzzle.id]


class ProgressStore(Protocol):
    progress: Progress
    """As of the latest `reload` or `change`."""

    @abstractmethod
    def reload(self) -> None: ...

    @abstractmethod
    def change(self, edit: Callable[[Progress], None]) -> None:
        """Edits what is stored now, which another window may have changed."""
