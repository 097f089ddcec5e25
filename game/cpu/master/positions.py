"""Batches of positions, each as one seat sees it, and the moves between them."""

from typing import NamedTuple

import numpy as np

from . import months as m
from .arrays import Array, from_each, library, rows, where

# A position's clock is one of these plus the number of the turn, from 0; the dealer has the even turns.
UNDEALT, MY_DRAW, THEIR_TURN = 0, 1, 17
CLOCKS = THEIR_TURN + 17

# What the opponent's plays tell of each month in their hand. 1 to 3 count how often, or for how poor a
# capture, they left the month on the field. Who holds a month's better card seldom captures with its chaff.
NO_TELL, LEFT_TO_DISCARD, DISCARDED, TOOK_WITH_CHAFF, TOOK_WITH_BETTER, TELLS = 0, *range(4, 9)

_CARD_RANK = np.ones(48, dtype=np.int8)
_CARD_RANK[m.ANIMALS + m.RIBBONS] = 2
_CARD_RANK[m.SETS["red_ribbons"] + m.SETS["blue_ribbons"] + m.SETS["boar_deer_butterfly"] + [m.RAIN_MAN]] = 3
_CARD_RANK[[*m.DRY_BRIGHTS, m.SAKE_CUP]] = 4
_BEST_FIELD_RANK = ((m.PLACES == m.FIELD) * _CARD_RANK.reshape(12, 1, 4)).max(axis=2).ravel()


class Positions(NamedTuple):
    """A batch of positions. The first axis of every array runs over the positions."""

    months: Array  # twelve codes
    tells: Array  # twelve tells
    calls: Array  # mine and theirs
    called_last: Array  # 1 if I did, -1 if they did, or 0
    old_base: Array  # my base when my turn began
    clock: Array
    stake: Array  # an index into a Stakes

    @classmethod
    def fresh(cls, months: Array, clock: int, stake: Array) -> "Positions":
        xp, count = library(months), len(months)
        tells, calls, zeros = (xp.zeros(shape, np.int32) for shape in ((count, 12), (count, 2), count))
        return cls(months, tells, calls, zeros, zeros.copy(), zeros + clock, stake)

    def take(self, which: Array) -> "Positions":
        return Positions(*(rows(array, which) for array in self))

    def laying(self, card: Array, option: Array, side: int = 0) -> "Positions":
        """The positions after I (side 0) or they (1) lay one card in each position."""
        code = rows(m.LAID[side].ravel(), from_each(self.months, card >> 2) * 8 + (card & 3) * 2 + option)
        return self._replace(months=_with_month(self.months, card, code))

    def two_match(self, card: Array) -> Array:
        return rows(m.TWO_MATCH, from_each(self.months, card >> 2))

    def plays(self) -> tuple[Array, Array, Array]:
        """Every distinct play from the hand: its position, in rising order, its card and its option."""
        plays = m.PLAYS.take(self.months + m.MONTH_START, axis=0)
        which, play = np.divmod(np.flatnonzero(plays), 96)
        return which, play >> 1, play & 1

    def options(self, card: Array) -> tuple[Array, Array]:
        """The one or two ways to lay a card in each position: the position, rising, and the option."""
        two = self.two_match(card)
        which, option = np.nonzero(np.column_stack([np.ones_like(two), two]))
        return which, option


def _with_month(by_month: Array, card: Array, new: Array) -> Array:
    return where((card >> 2)[:, None] == np.arange(12), new[:, None], by_month)


def read_play(tells: Array, months: Array, card: Array) -> Array:
    """The tells after the opponent plays a card from the hand onto these tables."""
    ranks, played = rows(_BEST_FIELD_RANK, months + m.MONTH_START), rows(_CARD_RANK, card)
    taken = from_each(ranks, card >> 2)
    chosen = taken.clip(played)[:, None]
    counted = (tells * (tells < DISCARDED) + 1 + (ranks >= chosen) + (ranks > chosen)).clip(max=3)
    left = where((taken > 0)[:, None] & (tells != LEFT_TO_DISCARD), counted, LEFT_TO_DISCARD)
    own = where(taken > 0, TOOK_WITH_CHAFF + (played > 1), DISCARDED)
    return _with_month(where(ranks > 0, left, tells), card, own).astype(np.int32)


def best_of_each(which: Array, worth: Array) -> Array:
    """For candidates grouped by a rising `which`, the index of each group's best; the first, among equals."""
    first = np.diff(which, prepend=-1) != 0
    group = np.cumsum(first) - 1
    best = np.flatnonzero(worth == np.maximum.reduceat(worth, np.flatnonzero(first))[group])
    return best.compress(np.diff(group[best], prepend=-1) != 0)
