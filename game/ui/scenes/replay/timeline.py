"""A record as the positions at which a viewer can stand."""

from typing import NamedTuple

from ....engine import Match, Record
from ....engine.result import RoundResult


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


class Timeline:
    """A position after every deal and every move, like a review's graph. An empty record has just one."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.match = match = Match(record.rules, record.first_dealer, record.players)
        self.positions = [] if record.rounds else [Position(0, 0, 0)]
        events = 0
        for recorded in record.rounds:
            events += len(match.deal(recorded.deal))
            for index, move in enumerate(recorded.moves):
                self.positions.append(Position(match.round, index, events, match.to_move, move))
                events += len(match.play(move))
            result = match.result.rounds[-1] if match.to_move is None else None
            self.positions.append(Position(match.round, len(recorded.moves), events, result=result))
        self.last = len(self.positions) - 1
        self.round_starts = [at for at, position in enumerate(self.positions) if not position.moves]

    def find(self, round: int, moves: int) -> int:
        return self.round_starts[round - 1] + moves

    def record_until(self, at: int) -> Record:
        position = self.positions[at]
        return self.record.until(position.round, position.moves) if position.round else self.record
