"""What is to be played, and by whom."""

import random
from dataclasses import dataclass

from ..engine import Deal, Rules
from .players import Players


@dataclass(frozen=True)
class Aids:
    """The help that a player may use."""

    hints: bool = False
    take_backs: bool = False


@dataclass(frozen=True)
class MatchSetup:
    rules: Rules
    players: Players
    aids: Aids = Aids()
    seed: int | None = None
    """Without one, shuffles come from the system's randomness."""
    deals: tuple[Deal, ...] = ()
    """Fixed deals for the first rounds. Only lessons have them."""

    @property
    def names(self) -> tuple[str, str]:
        return self.players[0].name, self.players[1].name

    @property
    def kinds(self) -> tuple[str, str]:
        return self.players[0].kind, self.players[1].kind

    def randomness(self, purpose: str) -> random.Random:
        """Seeded by its purpose, so that a resumed match deals what an unbroken one would."""
        return random.SystemRandom() if self.seed is None else random.Random(f"{self.seed} {purpose}")
