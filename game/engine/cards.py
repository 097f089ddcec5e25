"""The 48 cards."""

from collections.abc import Iterable
from enum import StrEnum

from .errors import InvalidInput, quoted


class Kind(StrEnum):
    """The four types of card, highest first."""

    BRIGHT = "bright"
    ANIMAL = "animal"
    RIBBON = "ribbon"
    CHAFF = "chaff"


_KIND_BY_LETTER = {kind[0]: kind for kind in Kind}
_MONTHS = ("brcc", "arcc", "brcc", "arcc", "arcc", "arcc", "arcc", "bacc", "arcc", "arcc", "barc", "bccc")


class Card(str):
    """A card is its id, such as `Card("8-1")`, and sorts in deck order. There is one object for each card."""

    month: int
    kind: Kind
    number: int
    """Its place in the deck, 0 to 47."""
    bit: int

    def __new__(cls, card_id: object) -> "Card":
        if isinstance(card_id, str) and card_id in _BY_ID:
            return _BY_ID[card_id]
        raise InvalidInput(f"{quoted(card_id)} is not a card (ids run from 1-1 to 12-4)")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __lt__(self, other: str) -> bool:
        return self.number < other.number if isinstance(other, Card) else NotImplemented

    def __le__(self, other: str) -> bool:
        return self.number <= other.number if isinstance(other, Card) else NotImplemented

    def __ge__(self, other: str) -> bool:
        return self.number >= other.number if isinstance(other, Card) else NotImplemented

    def __gt__(self, other: str) -> bool:
        return self.number > other.number if isinstance(other, Card) else NotImplemented


def _make(number: int) -> Card:
    month, index = divmod(number, 4)
    card = str.__new__(Card, f"{month + 1}-{index + 1}")
    card.month, card.kind = month + 1, _KIND_BY_LETTER[_MONTHS[month][index]]
    card.number, card.bit = number, 1 << number
    return card


DECK = tuple(_make(number) for number in range(48))
_BY_ID: dict[str, Card] = {card: card for card in DECK}

Cards = tuple[Card, ...]


def cards(ids: str) -> Cards:
    """`cards("1-1 3-1")`"""
    return tuple(map(Card, ids.split()))


def of_kind(kind: Kind) -> Cards:
    return tuple(card for card in DECK if card.kind is kind)


def of_month(month: int) -> Cards:
    return DECK[4 * month - 4 : 4 * month]


def month_of_round(number: int) -> int:
    return (number - 1) % 12 + 1


def matches(card: Card, field: Iterable[Card]) -> Cards:
    month = card.month
    return tuple([other for other in field if other.month == month])


def pick_options(card: Card, field: Iterable[Card]) -> Cards:
    """The two field cards between which `card` must pick, or () if it has no pick."""
    found = matches(card, field)
    return found if len(found) == 2 else ()


def bits(some: Iterable[Card]) -> int:
    """Cards as a 48-bit set."""
    found = 0
    for card in some:
        found |= card.bit
    return found


SAKE_CUP, RAIN_MAN, PHOENIX = cards("9-1 11-1 12-1")
