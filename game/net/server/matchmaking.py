"""The queue: pairs players who want the same preset, and waits for both to accept."""

import itertools
import math
from dataclasses import dataclass, field

from ..protocol import Reason, encode
from .connection import Connection
from .table import Seat

_arrivals = itertools.count()


@dataclass(eq=False)
class Entry:
    seat: Seat
    connection: Connection
    preset: str
    takes_bots: bool
    arrival: int = field(default_factory=lambda: next(_arrivals))
    offered: "Entry | None" = None
    accepted: bool = False
    deadline: float = math.inf

    def suits(self, other: "Entry") -> bool:
        return self.preset == other.preset and (self.seat.bot or self.takes_bots or not other.seat.bot)


class Queue:
    def __init__(self, seconds_to_accept: float) -> None:
        self.entries: dict[Connection, Entry] = {}
        self._seconds = seconds_to_accept
        self._unpaired: list[Entry] = []
        """A few: no two of them suit each other."""
        self._by_seat: dict[tuple[str, str], Entry] = {}

    def add(self, entry: Entry, now: float) -> None:
        if earlier := self._by_seat.get((entry.seat.player, entry.seat.id)):
            # It has called again, before its old connection was found dead.
            entry.arrival = earlier.arrival
            earlier.connection.refuse(Reason.REPLACED)
            self.remove(earlier.connection, now)
        self.entries[entry.connection] = self._by_seat[entry.seat.player, entry.seat.id] = entry
        self._offer(entry, now)

    def remove(self, connection: Connection, now: float) -> None:
        if entry := self.entries.get(connection):
            self._forget(entry)
            if entry.offered:
                self._offer(entry.offered, now)
            else:
                self._unpaired.remove(entry)

    def accept(self, entry: Entry) -> list[Entry] | None:
        """Both, in order of arrival and out of the queue, once both have accepted."""
        entry.accepted = entry.offered is not None
        if not (entry.offered and entry.offered.accepted):
            return None
        both = sorted((entry, entry.offered), key=lambda each: each.arrival)
        for each in both:
            self._forget(each)
        return both

    def tick(self, now: float) -> None:
        for entry in self.entries.values():
            if now > entry.deadline and not entry.accepted:
                entry.connection.refuse(Reason.NOT_ACCEPTED)

    def _forget(self, entry: Entry) -> None:
        del self.entries[entry.connection], self._by_seat[entry.seat.player, entry.seat.id]

    def _offer(self, entry: Entry, now: float) -> None:
        suitable = [each for each in self._unpaired if each.suits(entry) and entry.suits(each)]
        if other := min(suitable, key=lambda each: each.arrival, default=None):
            self._unpaired.remove(other)
            self._tell(other, entry, now)
        else:
            self._unpaired.append(entry)
        self._tell(entry, other, now)

    def _tell(self, entry: Entry, other: Entry | None, now: float) -> None:
        entry.offered, entry.accepted, entry.deadline = (
            other,
            False,
            now + self._seconds if other else math.inf,
        )
        opponent = other.seat.profile.to_json() if other and other.seat.profile else None
        entry.connection.send(
            encode("queued", opponent=opponent, seconds=math.ceil(self._seconds) if other else None)
        )
