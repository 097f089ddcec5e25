"""All that a table knows of a match: one seat's view and events in, a move out."""

from typing import Protocol

from ..engine import Rules, View
from ..engine.events import Event
from .session import Session


class Port(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def players(self) -> tuple[str, str]: ...

    @property
    def kinds(self) -> tuple[str, str]: ...

    @property
    def events(self) -> list[Event]:
        """The match so far. It only grows; if the past changes, this becomes a new list."""

    @property
    def view(self) -> View | None:
        """As of the last event; None before the first deal."""

    def poll(self, caught_up: bool) -> None:
        """Lets the other side move, without blocking. `caught_up`: the table has shown every event."""

    def submit(self, move: str) -> None: ...

    def next_round(self) -> None:
        """This seat is ready for the next deal."""

    def close(self) -> None: ...


class LocalPort:
    """A seat at a session in this process."""

    def __init__(self, session: Session, seat: int = 0) -> None:
        self.session = session
        self.sit(seat)

    def sit(self, seat: int) -> None:
        """Looks from that seat from now on."""
        self.seat = seat
        self._match, self._read = self.session.match, 0
        self._events: list[Event] = [self.session.cut] if self.session.cut else []

    @property
    def rules(self) -> Rules:
        return self.session.match.rules

    @property
    def players(self) -> tuple[str, str]:
        return self.session.match.players

    @property
    def kinds(self) -> tuple[str, str]:
        return self.session.sitting.kinds

    @property
    def events(self) -> list[Event]:
        if self._match is not self.session.match:
            self.sit(self.seat)
        fresh = self._match.events(self.seat, self._read)
        self._read += len(fresh)
        self._events += fresh
        return self._events

    @property
    def view(self) -> View | None:
        return self.session.match.view(self.seat) if self.session.match.round else None

    def poll(self, caught_up: bool) -> None:
        # The CPU waits for the table, so that a save is never ahead of what the player has seen.
        if caught_up and self.session.match.to_move != self.seat:
            self.session.ask()

    def submit(self, move: str) -> None:
        self.session.play(self.seat, move)

    def next_round(self) -> None:
        self.session.deal()

    def close(self) -> None:
        self.session.close()
