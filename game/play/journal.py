"""What is stored of a match, and what a flow needs of whoever stores it."""

import time
import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from ..engine import Match
from .players import Remote
from .setup import MatchSetup

HINT, TAKE_BACK = "hint", "take_back"


class Cause(StrEnum):
    PLAYED_OUT = "played_out"
    LEFT = "left"
    OUT_OF_TIME = "out_of_time"
    DISCONNECTED = "disconnected"


class Ending(NamedTuple):
    cause: Cause
    seat: int | None = None
    """Who left or ran out of time. None if both did, or if it is not known."""


class Analysis(NamedTuple):
    judge: str
    """The version of the judge that made it. Another judge's is out of date."""
    findings: dict[str, Any]
    """JSON, in that judge's own form."""


@dataclass(frozen=True)
class Save:
    setup: MatchSetup
    match: Match
    aids_used: frozenset[str] = frozenset()
    """Of `HINT` and `TAKE_BACK`."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    early_ending: Ending | None = None
    """Of a match that will never be played out."""
    time: int = field(default_factory=lambda: int(time.time()))
    """When it was last played, in seconds since 1970."""
    analysis: Analysis | None = None
    ticket: dict[str, Any] | None = None
    """The way back to a seat over the network, as JSON. It is not stored once the match has ended."""

    @property
    def over_network(self) -> bool:
        """Then `match` has only the finished rounds, since the server holds the hidden cards."""
        return Remote.kind in self.setup.kinds

    @property
    def round(self) -> int:
        """The round that it would be continued in, from 1."""
        return max(self.match.round + (self.over_network and not self.ending), 1)

    @property
    def ending(self) -> Ending | None:
        """None while it can be continued. With one, it belongs in the results."""
        return Ending(Cause.PLAYED_OUT) if self.match.finished else self.early_ending


class Journal(Protocol):
    def write(self, save: Save) -> None:
        """Starts to store the match as it is now."""

    @property
    def pending(self) -> bool:
        """True until all that was written is stored."""

    def flush(self) -> None:
        """Waits until nothing is pending."""

    def release(self, match_id: str) -> None:
        """The match has left the table, so another window may continue it."""
