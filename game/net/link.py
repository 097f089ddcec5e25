"""What the two ends of a match have in common."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto

from ..engine import Match, Rules, View
from ..engine.events import Event
from ..play.players import Person, Players, Remote, seated
from .messages import Reason, encode
from .wire import Line

GRACE = 60.0
"""Seconds for which a dropped match waits."""


class Status(Enum):
    WAITING = auto()
    """For a guest to call, or for the host to answer."""
    CONNECTED = auto()
    DROPPED = auto()
    ENDED = auto()


def refuse(line: Line, reason: Reason) -> None:
    line.send(encode("refused", reason=reason))
    line.hang_up()


class Link(ABC):
    """One end of a connection, for as many matches as the two care to play. `RemotePort` adapts one match."""

    seat: int

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.status = Status.WAITING
        self.reason: Reason | None = None
        """Why it dropped or ended."""
        self.matches = 0
        """How many have been started."""
        self.ready = self.friend_ready = False
        """For the next deal or match."""
        self.rule_set = ""
        """The name of the host's own rule set. Empty for a preset."""
        self._line: Line | None = None
        self._dropped_at = 0.0

    @property
    def seated(self) -> Players:
        return seated(Person(self.players[self.seat]), self.seat, Remote(self.players[1 - self.seat]))

    @property
    def moving(self) -> bool:
        """Its move is on the way to the host."""
        return False

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def players(self) -> tuple[str, str]: ...

    @property
    @abstractmethod
    def events(self) -> list[Event]:
        """Of the latest match, as this seat saw them."""

    @property
    @abstractmethod
    def view(self) -> View | None: ...

    @abstractmethod
    def poll(self) -> None: ...

    @abstractmethod
    def submit(self, move: str) -> None: ...

    @abstractmethod
    def next_round(self) -> None:
        """Agrees to the next deal, or the next match."""

    @property
    def seconds_left(self) -> int:
        """Of a dropped match's wait."""
        return max(math.ceil(self._dropped_at + GRACE - self.clock()), 0)

    @property
    @abstractmethod
    def finished(self) -> bool:
        """The latest match has been played to its end."""

    @abstractmethod
    def whole_match(self) -> Match:
        """With every card: for the record of a finished match, or for the CPU to take over."""

    def close(self) -> None:
        self._say("leave")
        self._end(Reason.LEFT)

    def _say(self, kind: str, /, **fields: object) -> None:
        if self._line:
            self._line.send(encode(kind, **fields))

    def _hang_up(self) -> None:
        if self._line:
            self._line.hang_up()
        self._line = None

    def _drop(self, reason: Reason) -> None:
        self._hang_up()
        if self.status is Status.CONNECTED:
            self.status, self.reason, self._dropped_at = Status.DROPPED, reason, self.clock()

    def _give_up_if_due(self) -> None:
        if self.status is Status.DROPPED and not self.seconds_left:
            self._end(Reason.LOST)

    def _end(self, reason: Reason) -> None:
        self._hang_up()
        if self.status is not Status.ENDED:
            self.status, self.reason = Status.ENDED, reason
