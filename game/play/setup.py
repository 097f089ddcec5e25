"""What is to be played, and by whom."""

import random
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from ..cpu import HOSTS
from ..engine import Deal, Rules
from ..engine.cards import month_of_round
from ..engine.scoring import scorer
from .players import Players
from .stable_random import StableRandom


class Mode(StrEnum):
    """The kind of match, beyond what its players tell."""

    ORDINARY = "ordinary"
    STUDY = "study"
    """Played on from a review, or after a forfeit. It counts in none of the player's figures."""
    RATED = "rated"
    """Against an opponent from a server's queue."""
    TAKEN_OVER = "taken_over"
    """Begun over the network, and handed to the CPU."""
    INVITATION = "invitation"
    """A table on a server whose link has been made, with no deal seen yet. It is never filed."""
    YEAR = "year"
    """A month of the year, against its host."""
    DAILY = "daily"
    """A day's deal. Its seed is the date, as 20261230."""


@dataclass(frozen=True)
class Aids:
    """The help that a player may use."""

    hints: bool = False
    take_backs: bool = False
    open_hands: bool = False


TEACHING = Aids(hints=True, take_backs=True, open_hands=True)
"""Of a teaching game between two people."""


@dataclass(frozen=True)
class MatchSetup:
    rules: Rules
    players: Players
    aids: Aids = Aids()
    seed: int | None = None
    """Without one, shuffles come from the system's randomness."""
    deals: tuple[Deal, ...] = ()
    """Fixed deals for the first rounds. Only lessons have them."""
    mode: Mode = Mode.ORDINARY
    rule_set: str = ""
    """The name of the player's own set that the rules came from. Empty for a preset."""

    @property
    def names(self) -> tuple[str, str]:
        return self.players[0].name, self.players[1].name

    @property
    def kinds(self) -> tuple[str, str]:
        return self.players[0].kind, self.players[1].kind

    @cached_property
    def visited_host(self) -> str | None:
        """In the year, the one at whose table it is played."""
        return self.kinds[1] if self.mode is Mode.YEAR and self.kinds[1] in HOSTS else None

    @cached_property
    def _visited_month(self) -> int | None:
        host = self.visited_host
        return HOSTS[host].month if host and not scorer(self.rules).points.get("month_cards") else None

    def month_of(self, round: int) -> int:
        """What a round is shown as. A visit stays in its host's month, unless a yaku needs the round's."""
        return self._visited_month or month_of_round(max(round, 1))

    def randomness(self, purpose: str) -> random.Random:
        """Seeded by its purpose, so that a resumed match deals what an unbroken one would."""
        if self.mode is Mode.DAILY:
            return StableRandom(f"koikoi {self.seed} {purpose}")
        return random.SystemRandom() if self.seed is None else random.Random(f"{self.seed} {purpose}")
