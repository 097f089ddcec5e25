"""What is stored of a match, and what a flow needs of whoever stores it."""

import time
import uuid
from dataclasses import dataclass, field
from typing import Protocol

from ..engine import Match
from .setup import MatchSetup

HINT, TAKE_BACK = "hint", "take_back"


@dataclass(frozen=True)
class Save:
    setup: MatchSetup
    match: Match
    aids_used: frozenset[str] = frozenset()
    """Of `HINT` and `TAKE_BACK`."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    abandoned: bool = False
    time: int = field(default_factory=lambda: int(time.time()))
    """Of the last move, in seconds since 1970."""

    @property
    def over(self) -> bool:
        """It belongs in the results, and cannot be continued."""
        return self.match.finished or self.abandoned


class Journal(Protocol):
    def write(self, save: Save) -> None:
        """Starts to store the match as it is now."""

    @property
    def pending(self) -> bool:
        """True until all that was written is stored."""

    def flush(self) -> None:
        """Waits until nothing is pending."""
