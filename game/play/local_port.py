"""Ports to a session in this process: for one person, or for two at one screen."""

from dataclasses import replace

from ..engine import Record, View, events
from ..engine.events import Event
from .journal import HINT, Save
from .players import near_seat, own_seat
from .port import Port, Rewound
from .session import Session
from .setup import MatchSetup


def open_port(source: MatchSetup | Save) -> "LocalPort":
    """A new match from its setup, or a saved one as it stands."""
    session = Session(source) if isinstance(source, Save) else Session.begin(source)
    for_two = OpenHandsPort if session.setup.aids.open_hands else SharedPort
    port = for_two if own_seat(session.setup.players) is None else LocalPort
    return port(session, resumed=session.match.round > 0)


class LocalPort(Port):
    def __init__(self, session: Session, resumed: bool = False) -> None:
        """A `resumed` match is shown as it stands; any other is acted out from its first event."""
        self.session, self.setup, self.allows = session, session.setup, session.setup.aids
        self.seat = near_seat(self.setup.players)
        self._unread: list[Event | Rewound] = [session.cut] if session.cut else []
        self._position = 0
        """The number of the match's events that have been read."""
        if not session.match.round:
            session.deal()
        if resumed:
            self._rewind()

    def _events(self, start: int = 0) -> list[Event]:
        return self.session.match.events(self.seat, start)

    def _rewind(self, count: int | None = None, taken_back: bool = False) -> None:
        """To after the first `count` events, or all."""
        past = tuple(self._events()[:count])
        self._unread, self._position = [Rewound(past, taken_back)], len(past)

    def read(self) -> list[Event | Rewound]:
        fresh = self._events(self._position)
        unread, self._unread = [*self._unread, *fresh], []
        self._position += len(fresh)
        return unread

    @property
    def record(self) -> Record:
        return self.session.match.record

    @property
    def view(self) -> View:
        return self.session.match.view(self.seat)

    @property
    def can_take_back(self) -> bool:
        played = (event for event in self.session.match.events() if isinstance(event, events.Played))
        return self.allows.take_backs and any(event.seat == self.seat for event in played)

    def unsaved(self) -> Save | None:
        return self.session.snapshot() if self.session.changed else None

    def poll(self, caught_up: bool) -> None:
        # The CPU waits for the table, so that a save is never ahead of what the player has seen.
        if caught_up:
            self.session.ask()

    def submit(self, move: str, pick: str | None = None) -> None:
        for each in filter(None, (move, pick)):
            self.session.play(self.seat, each)

    def next_round(self) -> None:
        self.session.deal()

    def note_hint(self) -> None:
        self.session.note_aid(HINT)

    def take_back(self) -> None:
        self.session.take_back(self.seat)
        self._rewind(taken_back=True)

    def close(self) -> None:
        self.session.close()


class StudyPort(LocalPort):
    """A new study. It is stored from the player's first move on, so a mere look leaves nothing behind."""

    _moved = False

    def submit(self, move: str, pick: str | None = None) -> None:
        super().submit(move, pick)
        self._moved = True

    def unsaved(self) -> Save | None:
        return super().unsaved() if self._moved else None


class OpenHandsPort(LocalPort):
    """Two people at one screen, who see both hands. The table turns to whoever is to move."""

    def _events(self, start: int = 0) -> list[Event]:
        return self.session.match.events(None, start)

    def poll(self, caught_up: bool) -> None:
        if caught_up and self.session.match.to_move == 1 - self.seat:
            self.seat = 1 - self.seat
            self._unread = [Rewound(tuple(self._events()), turned=True)]

    @property
    def can_take_back(self) -> bool:
        return any(isinstance(event, events.Played) for event in self._events())

    def take_back(self) -> None:
        """The latest move, whoever made it."""
        self.session.take_back(None)
        self.seat = self.session.match.to_move or 0
        self._rewind(taken_back=True)


class SharedPort(LocalPort):
    """Two people take turns at one screen. While both may be looking, it tells of neither hand."""

    viewer: int | None = None
    """The seat that is looking alone."""
    hidden = False
    """Between `hide` and `reveal` nobody is looking, and no event is told."""

    @property
    def next_viewer(self) -> int | None:
        """The seat to move. Both watch a deal and the end of a round."""
        return self.session.match.to_move

    def hide(self) -> None:
        self.viewer, self.hidden = None, True
        self._rewind(self._last_turn_start())

    def reveal(self) -> None:
        """To the next viewer, who is told again of the turn that they have not seen."""
        self.viewer, self.hidden = self.next_viewer, False
        self.seat = self.seat if self.viewer is None else self.viewer
        self._rewind(self._last_turn_start())

    def _last_turn_start(self) -> int | None:
        start = None
        for index, event in enumerate(self.session.match.events()):
            if isinstance(event, events.Dealt):
                start = None
            elif isinstance(event, events.TurnBegan) and event.seat != self.next_viewer:
                start = index + 1
        return start

    def _events(self, start: int = 0) -> list[Event]:
        seen = super()._events(start)
        if self.viewer is not None:
            return seen
        return [
            replace(each, hands=(None, None)) if isinstance(each, events.Dealt) else each for each in seen
        ]

    def read(self) -> list[Event | Rewound]:
        if not self.hidden:
            return super().read()
        unread, self._unread = self._unread, []
        return unread

    @property
    def view(self) -> View:
        view = super().view
        return replace(view, hand=(), legal=()) if self.viewer is None else view
