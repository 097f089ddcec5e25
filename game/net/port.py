"""One match of a client, as a port for a flow."""

from dataclasses import replace

from ..engine import Match, Record, View
from ..engine.events import Event
from ..play.journal import HINT, TAKE_BACK, Save
from ..play.players import Person, Remote, seated
from ..play.port import Port, Rewound
from ..play.setup import TEACHING, Aids, MatchSetup, Mode
from .client import Client, Stage
from .protocol import Presence, Reason


class RemotePort(Port):
    """Closing it leaves the client open, for a rematch."""

    def __init__(self, client: Client, aids_used: frozenset[str] = frozenset()) -> None:
        """`aids_used` are those of the match's earlier sittings."""
        assert client.match
        self.client, self.match, self.seat = client, client.match, client.seat
        terms, names = self.match.terms, self.match.record.players
        self.allows = TEACHING if terms.teaching else Aids()
        self.setup = MatchSetup(
            terms.rules,
            seated(Person(names[self.seat]), self.seat, Remote(names[1 - self.seat])),
            self.allows,
            mode=Mode.RATED if client.ticket.public else Mode.ORDINARY,
            rule_set=terms.rule_set,
        )
        self._aids_used = aids_used
        self._position = self.match.past
        self._unread: list[Event | Rewound] = []
        if self._position:
            self._unread.append(Rewound(tuple(self.match.events[: self._position])))
        self._rewinds = self.match.rewinds
        self._stored: object = None
        self._closed = self._handed_over = False

    def read(self) -> list[Event | Rewound]:
        match, unread = self.match, self._unread
        if self._rewinds != match.rewinds:
            unread = [Rewound(tuple(match.events), taken_back=bool(self._position))]
        else:
            unread += match.events[self._position :]
        self._unread, self._position, self._rewinds = [], len(match.events), match.rewinds
        return unread

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def view(self) -> View | None:
        return self.match.view

    @property
    def broken_off(self) -> bool:
        """It is not played out, and cannot go on at this table."""
        return not self.match.finished and bool(self.match.early_ending or self.client.stage is Stage.CLOSED)

    @property
    def connected(self) -> bool:
        return self.client.connected and self.client.presence is Presence.HERE and not self.broken_off

    @property
    def can_take_back(self) -> bool:
        return self.match.can_take_back and not (self.client.moving or self.broken_off)

    def allowed_moves(self) -> tuple[str, ...]:
        # A host who ended the match alone, and then quit, would take its result along.
        alone = self.client.hosting and not self.connected
        return () if alone or self.client.moving or self.broken_off else super().allowed_moves()

    def unsaved(self) -> Save | None:
        """At the start, after each round and on closing. The server has the moves in between."""
        client, match = self.client, self.match
        # Another window may have the seat now, and the save with it.
        if self._handed_over or client.reason is Reason.REPLACED:
            return None
        if self.seat in match.take_backs:
            self._aids_used |= {TAKE_BACK}
        record = match.record
        # Between friends an early ending is not filed while the CPU may still take over.
        ending = match.early_ending if self._closed or client.ticket.public else None
        state = match.finished or ending or (len(record.rounds), self._aids_used, client.ticket, self._closed)
        if state == self._stored:
            return None
        self._stored = state
        whole = Match.from_record(record)
        return Save(self.setup, whole, self._aids_used, match.id, ending, ticket=client.ticket.to_json())

    def poll(self, caught_up: bool) -> None:
        self.client.poll()

    def submit(self, move: str, pick: str | None = None) -> None:
        self.client.submit(move, pick)

    def next_round(self) -> None:
        if not self.match.finished:
            self.client.next_round()

    def note_hint(self) -> None:
        self._aids_used |= {HINT}

    def take_back(self) -> None:
        self.client.take_back()

    def hand_over(self) -> Save:
        """Gives up the seat. Returns the match for the CPU to finish, with the unseen cards dealt afresh."""
        self.client.leave()
        if self.client.ticket.public and self.match.early_ending:
            # The server has decided it, and that result is filed. What follows counts for nothing.
            return Save(replace(self.setup, mode=Mode.STUDY), self.match.completed())
        self._handed_over = True
        return Save(self.setup, self.match.completed(), self._aids_used, self.match.id)

    def close(self) -> None:
        self._closed = True
