"""A record as the positions at which a viewer can stand, and a port that seeks among them."""

from dataclasses import replace
from typing import NamedTuple

from ..engine import Match, Record, View
from ..engine.events import Event
from ..engine.result import RoundResult
from .journal import Save
from .players import Cpu, Person, seated
from .port import Port, Rewound
from .setup import Aids, MatchSetup, Mode


class Position(NamedTuple):
    round: int
    moves: int
    """Made so far in this round."""
    events: int
    """How many lead to it."""
    seat: int | None = None
    move: str | None = None
    """What `seat` did next, if the record says."""
    result: RoundResult | None = None
    """If the round ends here."""
    view: View | None = None
    """Of the seat that is to move."""


class Timeline:
    """A position after every deal and every move, like a review's graph. An empty record has just one."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.positions = [] if record.rounds else [Position(0, 0, 0)]
        self.match, events = Match(record.rules, record.first_dealer, record.players), 0
        for match, index, move in Match.replay(record):
            self.match, events = match, events + len(match.events(start=events))
            result = match.result.rounds[-1] if match.to_move is None else None
            seat = match.to_move if move else None
            view = None if match.to_move is None else match.view(match.to_move)
            self.positions.append(Position(match.round, index, events, seat, move, result, view))
        self.last = len(self.positions) - 1
        self.round_starts = [at for at, position in enumerate(self.positions) if not position.moves]

    def find(self, round: int, moves: int) -> int:
        return self.round_starts[round - 1] + moves

    def turn(self, round: int, moves: int) -> int:
        """The number of the turn under way there, from 1, as in the move log."""
        view = self.positions[self.find(round, moves)].view
        return len(view.history) + 1 if view else 0

    def record_until(self, at: int) -> Record:
        position = self.positions[at]
        return self.record.until(position.round, position.moves) if position.round else self.record


class ReplayPort(Port):
    def __init__(self, record: Record, setup: MatchSetup, seat: int) -> None:
        """Of the `setup` it takes the players, and the host's table and month for a match of the year."""
        mode = Mode.YEAR if setup.visited_host else Mode.ORDINARY
        self.setup, self.seat = MatchSetup(record.rules, setup.players, mode=mode), seat
        self.timeline = Timeline(record)
        self.at = 0
        self.show_hands(both=True)

    @property
    def record(self) -> Record:
        return self.timeline.record

    def show_hands(self, both: bool) -> None:
        self.both_hands = both
        self._log = self.timeline.match.events(None if both else self.seat)
        self.seek(self.at)

    def seek(self, at: int) -> None:
        self.at = min(max(at, 0), self.timeline.last)
        self._unread: list[Event | Rewound] = [Rewound(tuple(self._log[: self._event_count]))]

    def step(self) -> None:
        """To the next position, by events that are acted out."""
        start, self.at = self._event_count, min(self.at + 1, self.timeline.last)
        self._unread += self._log[start : self._event_count]

    @property
    def _event_count(self) -> int:
        return self.timeline.positions[self.at].events

    def read(self) -> list[Event | Rewound]:
        unread, self._unread = self._unread, []
        return unread

    def play_on(self, person: Person, level: str, seed: int | None) -> Save:
        """A study from this position, against the same CPU or else one of that level."""
        opponent = self.setup.players[1 - self.seat]
        players = seated(person, self.seat, opponent if isinstance(opponent, Cpu) else Cpu(level))
        setup = MatchSetup(
            self.setup.rules, players, Aids(hints=True, take_backs=True), seed, mode=Mode.STUDY
        )
        record = replace(self.timeline.record_until(self.at), players=setup.names)
        return Save(setup, Match.from_record(record))
