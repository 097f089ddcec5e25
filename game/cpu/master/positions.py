"""Batches of positions, each as one seat sees it, and the moves between them."""

from typing import NamedTuple

import numpy as np

from . import months as m
from .months import Array

# A position's clock is one of these plus the number of the turn, from 0; the dealer has the even turns.
UNDEALT, MY_DRAW, THEIR_TURN = 0, 1, 17
CLOCKS = THEIR_TURN + 17

# What the opponent's plays tell of each month in their hand. 1 to 3 count how often, or for how poor a
# capture, they left the month on the field.
NO_TELL, LEFT_TO_DISCARD, DISCARDED = 0, 4, 5

_APPEAL = np.ones(48, dtype=np.int8)
_APPEAL[m.ANIMALS + m.RIBBONS] = 2
_APPEAL[m.SETS["red_ribbons"] + m.SETS["blue_ribbons"] + m.SETS["boar_deer_butterfly"] + [m.RAIN_MAN]] = 3
_APPEAL[[*m.DRY_BRIGHTS, m.SAKE_CUP]] = 4
_FIELD_APPEAL = ((m.PLACES == m.FIELD) * _APPEAL.reshape(12, 1, 4)).max(axis=2).ravel()


class Positions(NamedTuple):
    """The first axis of every array runs over the positions."""

    months: Array  # twelve codes
    tells: Array  # twelve tells
    calls: Array  # mine and theirs
    old_base: Array  # my base when my turn began
    clock: Array
    stake: Array  # an index into a Stakes

    @classmethod
    def fresh(cls, months: Array, clock: int, stake: Array) -> "Positions":
        count = len(months)
        tells, calls = np.zeros((count, 12), np.int8), np.zeros((count, 2), np.int32)
        return cls(months, tells, calls, np.zeros(count, np.int32), np.full(count, clock), stake)

    def take(self, which: Array) -> "Positions":
        return Positions(*(array.take(which, axis=0) for array in self))

    def laying(self, which: Array, card: Array, option: Array) -> "Positions":
        """Copies of the positions `which`, after I lay a card in each."""
        after = self.take(which)
        lay(after.months, 0, card, option)
        return after

    def plays(self) -> tuple[Array, Array, Array]:
        """Every distinct play from the hand: its position, in rising order, its card and its option."""
        plays = m.PLAYS.take(self.months + m.MONTH_START, axis=0)
        which, play = np.divmod(np.flatnonzero(plays), 96)
        return which, play >> 1, play & 1

    def options(self, card: Array) -> tuple[Array, Array]:
        """The one or two ways to lay a card in each position: the position, rising, and the option."""
        two = m.TWO_MATCH[self.months[np.arange(len(card)), card >> 2]]
        which, option = np.nonzero(np.column_stack([np.ones_like(two), two]))
        return which, option


def lay(months: Array, side: int, card: Array, option: Array) -> None:
    """I (side 0) or they (1) lay one card in each position."""
    at = np.arange(len(months)), card >> 2
    months[at] = m.LAID[side, months[at], card & 3, option]


def read_play(tells: Array, months: Array, card: Array) -> Array:
    """The tells after the opponent plays a card from the hand onto these tables."""
    at = np.arange(len(months)), card >> 2
    appeal = _FIELD_APPEAL.take(months + m.MONTH_START)
    captures = appeal[at] > 0
    chosen = np.maximum(appeal[at], _APPEAL[card])[:, None]
    counted = np.minimum(tells % DISCARDED + 1 + (appeal >= chosen) + (appeal > chosen), 3)
    left = np.where(captures[:, None] & (tells != LEFT_TO_DISCARD), counted, LEFT_TO_DISCARD)
    after = np.where(appeal > 0, left, tells).astype(np.int8)
    after[at] = np.where(captures, NO_TELL, DISCARDED)
    return after


def best_of_each(which: Array, worth: Array) -> Array:
    """For candidates grouped by a rising `which`, the index of each group's best; the first, among equals."""
    first = np.diff(which, prepend=-1) != 0
    group = np.cumsum(first) - 1
    best = np.flatnonzero(worth == np.maximum.reduceat(worth, np.flatnonzero(first))[group])
    return best.compress(np.diff(group[best], prepend=-1) != 0)
