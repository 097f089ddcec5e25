"""What the network is told of a position: some weighted rows of a table of patterns, and some numbers."""

from typing import NamedTuple

import numpy as np

from . import months as m
from .months import Array
from .positions import CLOCKS, DISCARDED, MY_DRAW, THEIR_TURN, Positions
from .scoring import Piles, payout
from .stakes import STAKE_INPUTS, Stakes

# A card's status is its place, and how near it is to being captured.
_STATUSES = 9
_READY, _TAKEABLE, _AWAITED, _LURKING = range(5, _STATUSES)
_ON_FIELD, _IN_HAND = m.COUNT[m.FIELD, :, None] > 0, m.COUNT[m.HAND, :, None] > 0
_STATUS = np.select(
    [
        (m.PLACES == m.HAND) & _ON_FIELD,
        (m.PLACES == m.FIELD) & _IN_HAND,
        (m.PLACES == m.UNSEEN) & _IN_HAND,
        (m.PLACES == m.UNSEEN) & _ON_FIELD,
    ],
    [_READY, _TAKEABLE, _AWAITED, _LURKING],
    m.PLACES,
)


def _numbered(keys: Array) -> Array:
    return np.unique(keys, axis=0, return_inverse=True)[1].ravel()


def _set_patterns(size: int) -> Array:
    """A number for each way that a set's cards can stand: the order is ignored, and dead sets are alike."""
    statuses = np.sort(np.arange(_STATUSES**size)[:, None] // _STATUSES ** np.arange(size) % _STATUSES)
    if size < 4:
        statuses[(statuses == m.MINE).any(axis=1) & (statuses == m.THEIRS).any(axis=1)] = -1
    return _numbered(statuses) if size > 2 else np.arange(_STATUSES**size)


def _status_digits(groups: list[list[int]]) -> Array:
    digits = np.zeros((48, len(groups)), dtype=int)
    for column, group in enumerate(groups):
        digits[group, column] = _STATUSES ** np.arange(len(group))
    return digits


def _month_patterns() -> Array:
    possible = (m.COUNT[m.MINE] % 2 == 0) & (m.COUNT[m.THEIRS] % 2 == 0)
    return _numbered(np.where(possible, m.CANONICAL + m.MONTH_START[:, None], -1).ravel())


def _hand_shapes() -> Array:
    """Counts of months by how their cards lie, the same for every month."""
    hand, field, unseen = m.COUNT[m.HAND], m.COUNT[m.FIELD], m.COUNT[m.UNSEEN]
    shapes = [
        (hand > 0) & (field > 0) & (unseen > 0),
        (hand > 0) & (field > 0) & (unseen == 0),
        (hand > 1) & (field == 0) & (unseen == 0),
        hand * (field == 0) * (unseen > 0),
        (field > 0) * unseen / 2,
    ]
    return np.tile(np.stack(shapes, axis=1) * 2, (12, 1)).astype(np.int16)


_GROUPS = [*m.SETS.values(), m.DRY_BRIGHTS, [m.RAIN_MAN]]
_TYPES = m.members(m.ANIMALS, m.RIBBONS, m.CHAFF)
_SUMS = np.hstack(
    [
        m.per_month(_STATUS, _status_digits(_GROUPS)),
        *(m.per_month(np.equal(_STATUS, status), _TYPES) for status in (m.HAND, m.FIELD, _READY, _TAKEABLE)),
        _hand_shapes(),
    ]
)
_MONTHS, _TRIPLES, _DRY = _month_patterns(), _set_patterns(3), _set_patterns(4)
_MONTH_CARDS = _numbered(m.COUNT.T)
_TELL_SHAPES = (np.minimum(m.COUNT[m.UNSEEN], 3) - 1).clip(0) * 4 + _ON_FIELD[:, 0] * 2 + _IN_HAND[:, 0]

# How many patterns each feature has, in the order of `describe`. The twelve months share the first block.
_SIZES = [
    *[0] * 11,
    _MONTHS.max() + 1,
    *[_TRIPLES.max() + 1] * 7,
    *[_STATUSES**2] * 2,
    _DRY.max() + 1,
    _MONTH_CARDS.max() + 1,
    12,
    *[(DISCARDED + 1) * 12] * 12,
    *(5 * 5 * _STATUSES, 8 * 8, 9 * 9, 14 * 14, CLOCKS, 4 * 4 * 2, 13, 13),
]
_STARTS = (np.cumsum(_SIZES) - _SIZES).astype(np.int32)[:, None]
PATTERNS = int(sum(_SIZES))

# Stops that may come: with so many more points, after so many more calls.
_MORE_POINTS = np.array([0, 1, 2, 3, 5, 8, 1, 5], dtype=np.int32)[:, None, None]
_MORE_CALLS = np.array([0, 0, 0, 0, 0, 0, 1, 1], dtype=np.int32)[:, None, None]
_SIGNS = np.array([[1], [-1]], dtype=np.int32)
NUMBERS = STAKE_INPUTS + 2 * len(_MORE_POINTS) + 2 + _SUMS.shape[1] - len(_GROUPS)


class Features(NamedTuple):
    """The first axis of every array runs over the positions."""

    patterns: Array
    weights: Array
    numbers: Array
    bin_worth: Array

    def take(self, which: Array) -> "Features":
        return Features(*(array.take(which, axis=0) for array in self))


def dealing(clock: Array) -> Array:
    """Whether the seat is the dealer, which it is taken to be before the deal."""
    is_dealer: Array = np.where(
        clock < THEIR_TURN, (clock - MY_DRAW).clip(0) % 2 == 0, (clock - THEIR_TURN) % 2
    )
    return is_dealer


def describe(positions: Positions, stakes: Stakes) -> Features:
    months, stake = positions.months, positions.stake
    codes, calls, tells = months.T.copy(), positions.calls.T.copy(), positions.tells.T.copy()
    terms = stakes.terms_of(stake)
    piles = Piles(months, terms)
    bases = piles.bases(calls)
    sums = m.add_up(_SUMS, months)
    rose = (
        (positions.clock < THEIR_TURN)
        & (bases[0] > positions.old_base)
        & (bases[0] >= terms["minimum_to_stop"])
    )

    def pair(counts: Array, size: int) -> Array:
        mine, theirs = np.minimum(counts, size - 1)
        both: Array = mine * size + theirs
        return both

    patterns = _STARTS + np.vstack(
        [
            _MONTHS.take(codes + m.MONTH_START[:, None]),
            _TRIPLES.take(sums[:7]),
            sums[7:9],
            _DRY.take(sums[9]),
            _MONTH_CARDS.take(piles.month_code),
            terms["month"],
            tells * 12 + _TELL_SHAPES.take(codes),
            pair(piles.dry, 5) * _STATUSES + sums[10],
            pair(piles.animals, 8),
            pair(piles.ribbons, 9),
            pair(piles.chaff, 14),
            positions.clock,
            pair(calls, 4) * 2 + rose,
            np.minimum(bases, 12),
        ],
        dtype=np.int32,
    )
    weights = np.ones(patterns.shape, dtype=np.float32)
    weights[12:21] = np.log1p(terms.sets, dtype=np.float32) / 2
    weights[22] = np.log1p(terms["month_cards"], dtype=np.float32) / 2
    weights[23] = terms["month_cards"] > 0
    weights[24:36] = (tells > 0) & (m.COUNT[m.UNSEEN].take(codes) > 0)

    stops = payout(
        np.maximum(bases + _MORE_POINTS, terms["minimum_to_stop"]), calls + _MORE_CALLS, calls[::-1], terms
    )
    exhausted = terms["exhausted_points"] * (2 * dealing(positions.clock) - 1)
    prospects = stakes.worth_of(stake, np.vstack([*(stops * _SIGNS), exhausted])).clip(-3, 3)
    own = np.vstack([prospects / 2, prospects[0] * rose, sums[len(_GROUPS) :] * np.float32(0.25)])
    numbers = np.hstack([stakes.inputs.take(stake, axis=0), own.T])
    return Features(patterns.T.copy(), weights.T.copy(), numbers, stakes.bin_worth.take(stake, axis=0))
