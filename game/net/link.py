"""What the two ends of a match have in common."""

import math
import time
from abc import abstractmethod
from collections.abc import Callable
from enum import Enum, auto

from ..engine import Match
from ..play.port import Port
from ..play.seats import PERSON, REMOTE
from .messages import HOST, Reason, encode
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


class Link(Port):
    """A port that lasts for as many matches as the two care to play. `next_round` also agrees to one."""

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.status = Status.WAITING
        self.reason: Reason | None = None
        """Why it dropped or ended."""
        self.matches = 0
        """How many have been started."""
        self.ready = self.friend_ready = False
        """For the next deal or match."""
        self._line: Line | None = None
        self._dropped_at = 0.0

    @property
    def kinds(self) -> tuple[str, str]:
        return (PERSON, REMOTE) if self.seat == HOST else (REMOTE, PERSON)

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
