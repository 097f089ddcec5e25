"""All that a flow knows of a match: one seat's view and events in, its moves out."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Protocol

from ..engine import IllegalMove, Record, View
from ..engine.events import Event
from .journal import Save
from .setup import Aids, MatchSetup


@dataclass(frozen=True)
class Rewound:
    """The event of a jump to another position: a resume, a take-back, a seek, or a change of viewer."""

    past: tuple[Event, ...]
    """All that leads there. It replaces the events read before, and is not acted out."""
    taken_back: bool = False
    turned: bool = False
    """The position is the same, with the other seat near."""


class Port(Protocol):
    """By default a port can only be watched: it takes no move, allows no aid and stores nothing."""

    setup: MatchSetup
    seat: int
    """Whose side of the table is near."""
    allows: Aids = Aids()

    @abstractmethod
    def read(self) -> list[Event | Rewound]:
        """What has happened since the last call, as this seat may see it."""

    @property
    @abstractmethod
    def record(self) -> Record:
        """For the review of a match that is over."""

    @property
    def view(self) -> View | None:
        return None

    @property
    def connected(self) -> bool:
        return True

    @property
    def can_take_back(self) -> bool:
        return False

    def allowed_moves(self) -> tuple[str, ...]:
        """The legal moves, and the field cards that a hand card may pick. Empty unless it is to move."""
        view = self.view
        return (*view.legal, *view.field) if view and view.legal else ()

    def unsaved(self) -> Save | None:
        """The match, if it must be stored. Each change is returned once."""
        return None

    def poll(self, caught_up: bool) -> None:
        """Lets the other side move, without blocking. `caught_up`: the player has seen every event."""
        return

    def submit(self, move: str, pick: str | None = None) -> None:
        """`pick` is the field card for a hand card that matches two."""
        raise IllegalMove("this match can only be watched")

    def next_round(self) -> None:
        """This seat is ready for the next deal."""
        return

    def note_hint(self) -> None:
        raise IllegalMove("this match has no hints")

    def take_back(self) -> None:
        raise IllegalMove("this match has no take-backs")

    def close(self) -> None:
        """Ends whatever works for this match in the background."""
        return
