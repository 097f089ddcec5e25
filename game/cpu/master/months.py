"""A month as one number, and tables of all that follows from it.

A seat sees each of a month's four cards in one of five places, so a month is a number below 5⁴ and a table is
twelve such codes. A move changes one code. A card is its number in the deck.
"""

import numpy as np

from ...engine import DECK, Card, Kind
from ...engine.yaku import YAKU, Family
from .arrays import Array, rows

UNSEEN, HAND, FIELD, MINE, THEIRS = range(5)
CODES = 5**4
DIGITS = 5 ** np.arange(4)
PLACES: Array = np.arange(CODES)[:, None] // DIGITS % 5
MONTH_START = np.arange(12) * CODES


def cards(ids: str) -> list[int]:
    return [Card(card).number for card in ids.split()]


DRY_BRIGHTS = cards("1-1 3-1 8-1 12-1")
RAIN_MAN, PHOENIX, SAKE_CUP = cards("11-1 12-1 9-1")
BRIGHTS, ANIMALS, RIBBONS, CHAFF = ([card.number for card in DECK if card.kind is kind] for kind in Kind)
SETS = {
    key: [card.number for card in yaku.cards]
    for key, yaku in YAKU.items()
    if yaku.family in (Family.SET, Family.VIEWING)
}


def encode(places: Array) -> Array:
    """The twelve codes of each row of 48 places."""
    codes: Array = (places.reshape(-1, 12, 4) * DIGITS).sum(axis=2, dtype=np.int32)
    return codes


def decode(months: Array) -> Array:
    return rows(PLACES, months).reshape(-1, 48)


def per_month(of_card: Array, weights: Array) -> Array:
    """What each month adds to some sums: `of_card` is (code, 4) and `weights` is (48, sums)."""
    return (of_card @ weights.reshape(12, 4, -1)).reshape(12 * CODES, -1).astype(np.int16)


def add_up(table: Array, months: Array) -> Array:
    """The sums of a `per_month` table, as (sums, positions)."""
    sums: Array = rows(table, months.T + MONTH_START[:, None]).sum(axis=0, dtype=np.int32)
    return sums.T.copy()


def members(*groups: list[int]) -> Array:
    return np.array([[card in group for group in groups] for card in range(48)], dtype=int)


def _laying_tables() -> tuple[Array, Array]:
    after = np.zeros((2, CODES, 4, 2), dtype=np.int32)
    taken = np.full((CODES, 2), -1)
    for code, places in enumerate(PLACES):
        matches = np.flatnonzero(places == FIELD).tolist()
        for option in range(2):
            takes = matches[option : option + 1] if len(matches) == 2 else matches
            taken[code, option] = takes[0] if takes else -1
            for card in range(4):
                for side, pile in enumerate((MINE, THEIRS)):
                    moved = places.copy()
                    moved[[card, *takes]] = pile if takes else FIELD
                    after[side, code, card, option] = moved @ DIGITS
    return after, taken


# LAID[side, code, card, option] is the code after I (side 0) or they (1) lay a card of the month. The option
# says which of two matches is taken, and TAKEN[code, option] names that card.
LAID, TAKEN = _laying_tables()
COUNT = np.stack([np.sum(place == PLACES, axis=1) for place in range(5)]).astype(np.int16)
TWO_MATCH = COUNT[FIELD] == 2


def _canonical_codes() -> Array:
    canonical = np.empty((12, CODES), dtype=np.int16)
    for month in range(12):
        chaff = [index for index in range(4) if month * 4 + index in CHAFF]
        places = PLACES.copy()
        places[:, chaff] = np.sort(places[:, chaff], axis=1)
        canonical[month] = places @ DIGITS
    return canonical


# A month's chaff cards are interchangeable; CANONICAL[month, code] is one code for all their orders.
CANONICAL = _canonical_codes()


def _distinct_plays() -> Array:
    results = CANONICAL[:, LAID[0].reshape(CODES, 8)]
    in_hand = np.repeat(PLACES == HAND, 2, axis=1)
    same = (results[..., :, None] == results[..., None, :]) & in_hand[:, None, :]
    distinct: Array = in_hand & ~np.tril(same, -1).any(axis=-1)
    return distinct.reshape(12 * CODES, 8)


# PLAYS[month's start + code, card × 2 + option] marks the plays from the hand that differ in effect.
PLAYS = _distinct_plays()
