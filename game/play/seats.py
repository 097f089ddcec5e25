"""Whoever answers for a seat."""

from collections.abc import Iterable
from typing import Protocol

from ..engine import View

PERSON = "person"
"""A seat's kind is this, `REMOTE` or a CPU level."""
REMOTE = "remote"


class Seat(Protocol):
    def answer(self, view: View) -> str | None:
        """The move, or None while there is none yet. Asked again and again; it must not block."""

    def close(self) -> None: ...


class Person:
    """Never answers: a person's moves arrive through a port."""

    def answer(self, view: View) -> str | None:
        return None

    def close(self) -> None:
        pass


class Script(Person):
    """Plays the given moves in order."""

    def __init__(self, moves: Iterable[str]) -> None:
        self._moves = iter(moves)

    def answer(self, view: View) -> str | None:
        return next(self._moves, None)
