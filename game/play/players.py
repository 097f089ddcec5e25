"""Who sits in a seat. A player is a value with a name and a way to choose moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Protocol

from ..engine import View
from .cpu_chooser import CpuChooser


class Chooser(Protocol):
    def answer(self, view: View) -> str | None:
        """The move, or None while there is none yet. Asked again and again; it must not block."""

    def close(self) -> None: ...


class ListChooser:
    """Answers with the given moves in order, and then with None."""

    def __init__(self, moves: Iterable[str] = ()) -> None:
        self._moves = iter(moves)

    def answer(self, view: View) -> str | None:
        return next(self._moves, None)

    def close(self) -> None:
        pass


@dataclass(frozen=True)
class Person:
    """At this computer. Their moves come through `Flow.choose`."""

    name: str = ""
    kind: ClassVar[str] = "person"
    """How saves and results spell this type of player."""

    def chooser(self, seed: int | None) -> Chooser:
        return ListChooser()


@dataclass(frozen=True)
class Remote:
    """At another computer. Their moves come over the network."""

    name: str = ""
    kind: ClassVar[str] = "remote"

    def chooser(self, seed: int | None) -> Chooser:
        return ListChooser()


@dataclass(frozen=True)
class Cpu:
    level: str
    """A key of `cpu.OPPONENTS`: a level or a host."""

    @property
    def name(self) -> str:
        return self.level

    @property
    def kind(self) -> str:
        return self.level

    def chooser(self, seed: int | None) -> Chooser:
        return CpuChooser(self.level, seed)


@dataclass(frozen=True)
class Scripted:
    """Plays fixed moves. Its name is a message of the catalogues."""

    name: str
    moves: tuple[str, ...]
    kind: ClassVar[str] = "script"

    def chooser(self, seed: int | None) -> Chooser:
        return ListChooser(self.moves)


Player = Person | Remote | Cpu | Scripted
Players = tuple[Player, Player]
"""By seat."""


def player_of(kind: str, name: str = "") -> Player:
    """The player that a stored `kind` stands for."""
    return Person(name) if kind == Person.kind else Remote(name) if kind == Remote.kind else Cpu(kind)


def seated(player: Player, seat: int, opponent: Player) -> Players:
    return (opponent, player) if seat else (player, opponent)


def own_seat(players: Players) -> int | None:
    """The seat of the one person at this computer; None if there are two, or none."""
    seats = [seat for seat, player in enumerate(players) if isinstance(player, Person)]
    return seats[0] if len(seats) == 1 else None


def near_seat(players: Players) -> int:
    """The seat that a table shows at the bottom."""
    return own_seat(players) or 0
