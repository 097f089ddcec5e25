"""Which picture lies in which place, and the ways in which a player may change that."""

from dataclasses import dataclass, replace

from ...engine import DECK, Card

BACK = len(DECK)
"""The place of the back. The cards' places are their numbers, and spare pictures follow the back."""

Order = dict[int, int]
"""For each place that changes, the place from which its picture comes."""

KOREAN: Order = {place: place + (4 if place < 44 else -4) for place in range(40, BACK)}
BACK_FIRST: Order = {place: (place + 1) % (BACK + 1) for place in range(BACK + 1)}


def reversed_months(cards: set[Card]) -> Order:
    """Of these cards alone, since the others' names tell where they belong."""
    order: Order = {}
    for month in range(1, 13):
        places = sorted(card.number for card in cards if card.month == month)
        order.update(zip(places, reversed(places), strict=True))
    return order


def down_columns(columns: int) -> Order:
    rows = BACK // columns
    return {place: place % rows * columns + place // rows for place in range(BACK)}


@dataclass(frozen=True)
class Arrangement:
    pictures: tuple[str | None, ...]
    """By place: a path within the folder, which for a part of a sheet ends in # and its number."""
    orders: frozenset[str] = frozenset()
    """The names of those that have been applied."""

    @property
    def cards(self) -> dict[Card, str]:
        return {card: picture for card, picture in zip(DECK, self.pictures, strict=False) if picture}

    @property
    def back(self) -> str | None:
        return self.pictures[BACK]

    @property
    def spare(self) -> list[str]:
        return [picture for picture in self.pictures[BACK + 1 :] if picture]

    def swapped(self, one: int, other: int) -> "Arrangement":
        """Either may be the empty place after the last."""
        pictures = [*self.pictures, None]
        pictures[one], pictures[other] = pictures[other], pictures[one]
        return replace(self, pictures=(*pictures[: BACK + 1], *filter(None, pictures[BACK + 1 :])))

    def switched(self, name: str, offered: dict[str, Order]) -> "Arrangement":
        """With that order on if it was off, or off if it was on. Orders apply as they are listed."""
        pictures, orders = dict(enumerate(self.pictures)), self.orders ^ {name}
        for each in reversed(offered):
            if each in self.orders:
                pictures |= {source: pictures[place] for place, source in offered[each].items()}
        for each in offered:
            if each in orders:
                pictures |= {place: pictures[source] for place, source in offered[each].items()}
        return Arrangement(tuple(pictures.values()), orders)

    def updated(self, found: "Arrangement") -> "Arrangement":
        """Without the pictures that have left the folder, and with those that are new in it."""
        pictures = [picture if picture in found.pictures else None for picture in self.pictures]
        for place, picture in enumerate(found.pictures):
            if picture and picture not in pictures:
                if place <= BACK and not pictures[place]:
                    pictures[place] = picture
                else:
                    pictures.append(picture)
        return replace(self, pictures=tuple(pictures)).swapped(0, 0)
