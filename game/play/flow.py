"""The state machine of a match. A table draws its state, and calls one method for each thing that is done."""

from collections import deque
from dataclasses import dataclass

from ..engine import IllegalMove, Result, View, events
from ..engine.events import Event
from ..engine.result import RoundResult
from .journal import Journal
from .port import Port, Rewound


@dataclass(frozen=True)
class Showing:
    """The table acts out the event, and then calls `shown`."""

    event: Event | Rewound


@dataclass(frozen=True)
class Choosing:
    """The player's click becomes `choose`."""

    view: View
    allowed: tuple[str, ...]
    """Moves, and the field cards that a hand card may pick."""


@dataclass(frozen=True)
class Saving:
    """The next event waits until the journal has stored it."""


@dataclass(frozen=True)
class Waiting:
    """For the other player, or for the port to go on."""


@dataclass(frozen=True)
class Disconnected:
    """For the other player, who cannot be reached."""


@dataclass(frozen=True)
class RoundOver:
    """The summary's button calls `next_round`, after the last round too."""

    result: RoundResult


@dataclass(frozen=True)
class Over:
    result: Result


State = Showing | Choosing | Saving | Waiting | Disconnected | RoundOver | Over


class Flow:
    """`state` stays the same object until something changes. Without a journal nothing is stored."""

    def __init__(self, port: Port, journal: Journal | None = None) -> None:
        self.port = port
        self.state: State = Waiting()
        self._journal = journal
        self._stored_id: str | None = None
        self._queue: deque[Event] = deque()
        self._round_over: RoundOver | None = None
        self._over: Over | None = None
        self._advance()

    @property
    def upcoming(self) -> Event | None:
        """The event after the one that is being shown, if it has happened yet."""
        return self._queue[0] if self._queue else None

    @property
    def caught_up(self) -> bool:
        return not isinstance(self.state, Showing | Saving)

    @property
    def allowed(self) -> tuple[str, ...]:
        return self.state.allowed if isinstance(self.state, Choosing) else ()

    def poll(self, paused: bool = False) -> None:
        """Called every tick. While it is `paused`, a connection is kept up but the CPU does not move."""
        self.port.poll(isinstance(self.state, Waiting) and not paused)
        self._advance()

    def shown(self) -> None:
        assert isinstance(self.state, Showing)
        event, self.state = self.state.event, Waiting()
        for each in event.past[-2:] if isinstance(event, Rewound) else (event,):
            if isinstance(each, events.MatchOver):
                self._over = Over(each.result)
            else:
                self._round_over = RoundOver(each.result) if isinstance(each, events.RoundOver) else None
        self._advance()

    def choose(self, move: str, pick: str | None = None) -> None:
        """`pick` is the field card for a hand card that matches two."""
        if move not in self.allowed or (pick and pick not in self.allowed):
            raise IllegalMove(f"{pick or move} cannot be played now")
        self.port.submit(move, pick)
        self._advance()

    def next_round(self) -> None:
        if not isinstance(self.state, RoundOver):
            raise IllegalMove("the round is not over")
        self._round_over = None
        if not self._over:
            self.port.next_round()
        self._advance()

    def view_for_hint(self) -> View:
        """The view that a hint may use. The match is stored as one with a hint."""
        state = self.state
        if not (self.port.allows.hints and isinstance(state, Choosing)):
            raise IllegalMove("there is no hint now")
        self.port.note_hint()
        self._advance()
        return state.view

    def take_back(self) -> None:
        if not self.port.can_take_back:
            raise IllegalMove("there is no move to take back")
        self.port.take_back()
        self._advance()

    def close(self) -> None:
        self.port.close()
        self._store()
        if self._journal and self._stored_id:
            self._journal.release(self._stored_id)

    def _store(self) -> None:
        if self._journal and (save := self.port.unsaved()):
            self._stored_id = save.id
            self._journal.write(save)

    def _advance(self) -> None:
        """Stores what has changed, reads the port's events, and works out the state."""
        self._store()
        for event in self.port.read():
            if isinstance(event, Rewound):
                # Until it is shown the table has no true picture, so it cannot wait in `Saving`.
                if self._journal:
                    self._journal.flush()
                self._queue.clear()
                self.state, self._round_over, self._over = Showing(event), None, None
            else:
                self._queue.append(event)
        if not isinstance(self.state, Showing) and (state := self._next_state()) != self.state:
            self.state = state

    def _next_state(self) -> State:
        if self._round_over and not isinstance(self.upcoming, events.MatchOver):
            return self._round_over
        if self._queue:
            return Saving() if self._journal and self._journal.pending else Showing(self._queue.popleft())
        if self._over:
            return self._over
        if (allowed := self.port.allowed_moves()) and (view := self.port.view):
            return Choosing(view, allowed)
        return Waiting() if self.port.connected else Disconnected()
