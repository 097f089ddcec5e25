"""One match of a link, as a port for a flow."""

from dataclasses import replace

from ..engine import Match, Record, View
from ..engine.events import Event
from ..play.journal import Cause, Ending, Save
from ..play.players import Cpu, Person, seated
from ..play.port import Port, Rewound
from ..play.session import Session
from ..play.setup import Aids, MatchSetup, Mode
from .link import Link, Status
from .messages import Reason


class RemotePort(Port):
    """Closing it leaves the link open, for a rematch."""

    def __init__(self, link: Link, resumed: bool = False) -> None:
        self.link, self.seat = link, link.seat
        self.setup = MatchSetup(link.rules, link.seated, rule_set=link.rule_set)
        self._number = link.matches
        self._unread: list[Event | Rewound] = [Rewound(tuple(link.events))] if resumed else []
        self._position = len(link.events) if resumed else 0
        self._pick: str | None = None
        self._closed = self._stored = False

    @property
    def superseded(self) -> bool:
        """The link has gone on to a rematch, which needs a port of its own."""
        return self.link.matches != self._number

    def read(self) -> list[Event | Rewound]:
        fresh = [] if self.superseded else self.link.events[self._position :]
        unread, self._unread = [*self._unread, *fresh], []
        self._position += len(fresh)
        return unread

    @property
    def record(self) -> Record:
        return self.link.whole_match().record

    @property
    def view(self) -> View | None:
        return None if self.superseded else self.link.view

    @property
    def connected(self) -> bool:
        return self.link.status is Status.CONNECTED

    def allowed_moves(self) -> tuple[str, ...]:
        return () if self.link.moving else super().allowed_moves()

    def unsaved(self) -> Save | None:
        """Once, when the match ends or is left. Only the finished rounds: both players know those whole."""
        if self._stored or not self.link.matches or not (self.link.finished or self._closed):
            return None
        self._stored, match = True, self.link.whole_match()
        record = replace(match.record, rounds=match.record.rounds[: len(match.result.rounds)])
        return Save(self.setup, Match.from_record(record), early_ending=self._early_ending())

    def _early_ending(self) -> Ending | None:
        """A table closes before its link does, so if the link is still up it is this player who leaves."""
        if self.link.finished:
            return None
        if self.connected:
            return Ending(Cause.LEFT, self.seat)
        return (
            Ending(Cause.LEFT, 1 - self.seat)
            if self.link.reason is Reason.LEFT
            else Ending(Cause.DISCONNECTED)
        )

    def poll(self, caught_up: bool) -> None:
        self.link.poll()
        self._submit_pick()

    def submit(self, move: str, pick: str | None = None) -> None:
        self.link.submit(move)
        self._pick = pick
        self._submit_pick()

    def _submit_pick(self) -> None:
        """A guest sends it once the host has answered the hand card."""
        if self._pick and not self.link.moving:
            pick, self._pick = self._pick, None
            self.link.submit(pick)

    def next_round(self) -> None:
        self.link.next_round()

    def hand_over(self, cpu: Cpu) -> Save:
        """The match with the CPU in the other seat, to be finished and stored as a local one."""
        self._stored = True
        players = seated(Person(self.link.players[self.seat]), self.seat, cpu)
        setup = replace(self.setup, players=players, aids=Aids(hints=True), mode=Mode.TAKEN_OVER)
        session = Session(Save(setup, self.link.whole_match()))
        if self.link.ready:
            session.deal()
        return session.snapshot()

    def close(self) -> None:
        self._closed = True
