"""The events of a match. Only `Dealt` holds anything hidden: see `seen_by`."""

from dataclasses import dataclass, replace

from .cards import Card, Cards
from .result import Result, RoundResult


@dataclass(frozen=True, slots=True)
class Cut:
    turned: tuple[tuple[Card, Card], ...]
    """The cards turned, by seat; all but the last pair were ties."""
    dealer: int


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    dealer: int
    hands: tuple[Cards | None, Cards | None]
    field: Cards


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class Played:
    """A hand card is shown. `Laid` or `Captured` follows, after a pick if two field cards match."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Drew:
    """The stock's top card is shown, and is then laid or captured like a played one."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Captured:
    seat: int
    card: Card
    taken: Cards


@dataclass(frozen=True, slots=True)
class YakuMade:
    """The base rose in this turn."""

    seat: int
    yaku: dict[str, int]
    """The yaku that are new or worth more."""


@dataclass(frozen=True, slots=True)
class Asked:
    """The seat must stop or call."""

    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    seat: int


@dataclass(frozen=True, slots=True)
class RoundOver:
    result: RoundResult
    scores: tuple[int, int]
    """The totals with this round, before any shutout penalty."""
    shown_hands: tuple[Cards, Cards]
    """Where the deal ends the round, each hand that is a dealt yaku; otherwise empty."""


@dataclass(frozen=True, slots=True)
class MatchOver:
    result: Result


Event = (
    Cut
    | Dealt
    | TurnBegan
    | Played
    | Drew
    | Laid
    | Captured
    | YakuMade
    | Asked
    | Called
    | RoundOver
    | MatchOver
)


def seen_by(event: Event, seat: int) -> Event:
    """The event without what that seat may not see."""
    if isinstance(event, Dealt):
        return replace(event, hands=(None, event.hands[1]) if seat else (event.hands[0], None))
    return event
