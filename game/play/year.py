"""The year's terms: how a month is played, what earns its seals, and what opens the next."""

from enum import StrEnum
from typing import NamedTuple

from ..cpu.hosts import Host
from ..engine import Rules
from .players import Cpu, Person
from .setup import Aids, MatchSetup, Mode

GOOD_LOSSES = 2
"""So many well-played losses open the next month, as a win does."""
_FEWEST_ROUNDS = 3
"""Fewer have too few decisions for an accuracy to mean much."""


class Seal(StrEnum):
    WIN = "win"
    ACCURACY = "accuracy"
    FEAT = "feat"


def seal_accuracy(host: Host) -> int:
    """What a win needs for the accuracy seal. It rises every third month."""
    return 75 + 5 * ((host.month - 1) // 3)


def good_loss_accuracy(host: Host) -> int:
    return seal_accuracy(host) - 10


def month_rules(host: Host, own: Rules | None) -> Rules:
    return own.replace(rounds=max(own.rounds, _FEWEST_ROUNDS)) if own else host.rules


def month_setup(host: Host, name: str, own: Rules | None) -> MatchSetup:
    """There are no take-backs, which would show the stock and so buy any win."""
    players = Person(name), Cpu(host.key)
    return MatchSetup(month_rules(host, own), players, Aids(hints=True), mode=Mode.YEAR)


class Month(NamedTuple):
    """How far the player has come with one host."""

    host: Host
    open: bool
    seals: frozenset[Seal] = frozenset()
    good_losses: int = 0
    matches: int = 0
    ungraded: tuple[str, ...] = ()
    """The ids of matches whose accuracy may yet earn something."""

    @property
    def passed(self) -> bool:
        return Seal.WIN in self.seals or self.good_losses >= GOOD_LOSSES


class Year(NamedTuple):
    months: tuple[Month, ...]

    @property
    def finished(self) -> bool:
        return self.months[-1].passed

    @property
    def reached(self) -> Month:
        return next(month for month in reversed(self.months) if month.open)

    @property
    def beaten(self) -> list[Host]:
        """Each has brought itself, its table and its card back into free play."""
        return [month.host for month in self.months if Seal.WIN in month.seals]

    @property
    def seals(self) -> int:
        return sum(len(month.seals) for month in self.months)
