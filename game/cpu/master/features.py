"""The network's inputs for a position: weighted rows of a table of patterns, and some numbers."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from . import months as m
from .arrays import Array, library, rows, where
from .positions import CLOCKS, MY_DRAW, TELLS, THEIR_TURN, Positions
from .scoring import Piles, exhausted, payout
from .stakes import OTHER_TERMS, STAKE_INPUTS, Stakes

# A card's status is its place, and how near it is to being captured.
_STATUSES = 9
_HAND_MATCHES_FIELD, _FIELD_MATCHES_HAND, _UNSEEN_MATCHES_HAND, _UNSEEN_MATCHES_FIELD = range(5, _STATUSES)
_ON_FIELD, _IN_HAND = m.COUNT[m.FIELD, :, None] > 0, m.COUNT[m.HAND, :, None] > 0
_STATUS = np.select(
    [
        (m.PLACES == m.HAND) & _ON_FIELD,
        (m.PLACES == m.FIELD) & _IN_HAND,
        (m.PLACES == m.UNSEEN) & _IN_HAND,
        (m.PLACES == m.UNSEEN) & _ON_FIELD,
    ],
    [_HAND_MATCHES_FIELD, _FIELD_MATCHES_HAND, _UNSEEN_MATCHES_HAND, _UNSEEN_MATCHES_FIELD],
    m.PLACES,
)


def _numbered(keys: Array) -> Array:
    return np.unique(keys, axis=0, return_inverse=True)[1].ravel()


class _Group(NamedTuple):
    """Cards that score together."""

    key: Array  # a `per_month` table whose sum says how they stand
    patterns: Array  # by that sum

    @classmethod
    def of(cls, cards: list[int]) -> "_Group":
        size, digits = len(cards), m.members(cards)
        if size > 4:  # too many for statuses: only each side's captures are counted
            captures = (m.PLACES == m.MINE) + (m.PLACES == m.THEIRS) * (size + 1)
            return cls(m.per_month(captures, digits), np.arange((size + 1) ** 2))
        digits[cards, 0] = _STATUSES ** np.arange(size)
        statuses = np.arange(_STATUSES**size)[:, None] // _STATUSES ** np.arange(size) % _STATUSES
        if size > 2:  # the order is ignored
            statuses.sort()
        if size == 3:  # and dead sets are alike
            statuses[(statuses == m.MINE).any(axis=1) & (statuses == m.THEIRS).any(axis=1)] = -1
        return cls(m.per_month(_STATUS, digits), _numbered(statuses))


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


_GROUPS = {
    key: _Group.of(cards) for key, cards in (m.SETS | {"dry": m.DRY_BRIGHTS, "rain": [m.RAIN_MAN]}).items()
}
_TYPES = m.members(m.ANIMALS, m.RIBBONS, m.CHAFF)
_SUMS = np.hstack(
    [
        *(group.key for group in _GROUPS.values()),
        *(
            m.per_month(np.equal(_STATUS, status), _TYPES)
            for status in (m.HAND, m.FIELD, _HAND_MATCHES_FIELD, _FIELD_MATCHES_HAND)
        ),
        _hand_shapes(),
    ]
)
_MONTHS, _MONTH_CARDS = _month_patterns(), _numbered(m.COUNT.T)
_TELL_SHAPES = (np.minimum(m.COUNT[m.UNSEEN], 3) - 1).clip(0) * 4 + _ON_FIELD[:, 0] * 2 + _IN_HAND[:, 0]

# Stops that may come: with so many more points, after so many more calls.
_MORE_POINTS = np.array([0, 1, 2, 3, 5, 7, 10, 1, 2, 5], dtype=np.int32)[:, None, None]
_MORE_CALLS = np.array([0, 0, 0, 0, 0, 0, 0, 1, 1, 1], dtype=np.int32)[:, None, None]
_SIGNS = np.array([[1], [-1]], dtype=np.int32)

# The inputs by name and size. The weights are stored by name, so a new yaku or rule leaves them valid.
_PATTERNS = {
    "months": int(_MONTHS.max()) + 1,
    "tells": 12 * TELLS * 12,
    "dry": int(_GROUPS["dry"].patterns.max()) + 1,
    "brights": 5 * 5 * _STATUSES,
    "animals": 8 * 8,
    "ribbons": 9 * 9,
    "chaff": 14 * 14,
    "clock": CLOCKS,
    "calls": 4 * 4 * 2,
    "bases": 2 * 13,
    "month": 12,
    "month_cards": int(_MONTH_CARDS.max()) + 1,
    **{key: int(_GROUPS[key].patterns.max()) + 1 for key in m.SETS},
}
INPUTS = {
    **_PATTERNS,
    "numbers": STAKE_INPUTS + 2 * len(_MORE_POINTS) + 2 + _SUMS.shape[1] - len(_GROUPS),
    **{f"{key}_numbers": 3 for key in m.SETS},
    **{f"{name}_term": 1 for name in OTHER_TERMS},
}
PATTERNS = sum(_PATTERNS.values())
_STARTS = dict(zip(_PATTERNS, accumulate(_PATTERNS.values(), initial=0), strict=False))


class Features(NamedTuple):
    """The inputs for a batch. The first axis of every array runs over the positions."""

    patterns: Array
    weights: Array
    numbers: Array


def dealing(clock: Array) -> Array:
    """Whether the seat is the dealer, which it is taken to be before the deal."""
    return where(clock < THEIR_TURN, (clock - MY_DRAW).clip(0) % 2 == 0, (clock - THEIR_TURN) % 2 == 1)


def describe(positions: Positions, stakes: Stakes) -> Features:
    xp, stake, calls = library(positions.months), positions.stake, positions.calls.T
    terms = stakes.terms_of(stake)
    piles = Piles(positions.months, terms)
    bases, least = piles.bases(calls), terms["minimum_to_stop"]
    rose = (positions.clock < THEIR_TURN) & (bases[0] > positions.old_base) & (bases[0] >= least)
    sums = m.add_up(_SUMS, positions.months)
    groups = {key: rows(group.patterns, sums[row]) for row, (key, group) in enumerate(_GROUPS.items())}
    codes, tells, month = positions.months.T, positions.tells.T, np.arange(12)[:, None]
    set_weights = xp.log1p(terms.sets) / 2

    found = {  # a pattern or several, and the weight
        "months": (rows(_MONTHS, codes + month * m.CODES), 1),
        "tells": (
            (month * TELLS + tells) * 12 + rows(_TELL_SHAPES, codes),
            (tells > 0) & (rows(m.COUNT[m.UNSEEN], codes) > 0),
        ),
        "dry": (groups["dry"], 1),
        "brights": (_pair(piles.dry, 5) * _STATUSES + groups["rain"], 1),
        "animals": (_pair(piles.animals, 8), 1),
        "ribbons": (_pair(piles.ribbons, 9), 1),
        "chaff": (_pair(piles.chaff, 14), 1),
        "clock": (positions.clock, 1),
        "calls": (_pair(calls, 4) * 2 + rose, 1),
        "bases": (bases.clip(max=12) + np.array([[0], [13]]), 1),
        "month": (terms["month"], terms["month_cards"] > 0),
        "month_cards": (rows(_MONTH_CARDS, piles.month_code), xp.log1p(terms["month_cards"]) / 2),
        **{key: (groups[key], weight) for key, weight in zip(m.SETS, set_weights, strict=True)},
    }
    patterns = xp.vstack([pattern + _STARTS[name] for name, (pattern, _) in found.items()])
    weights = xp.vstack([xp.full(pattern.shape, weight, np.float32) for pattern, weight in found.values()])

    def worth_of_stops(more_points: Array, more_calls: Array | int) -> Array:
        stops = payout((bases + more_points).clip(least), calls + more_calls, calls[::-1], terms)
        worth: Array = stakes.worth_of(stake, stops * _SIGNS).clip(-3, 3) / 2
        return worth

    stops = worth_of_stops(_MORE_POINTS, _MORE_CALLS)
    run_out = exhausted(bases, calls, positions.called_last, dealing(positions.clock), terms)
    completed = worth_of_stops(terms.sets[:, None], 0) * (terms.sets[:, None] > 0)
    numbers = xp.vstack(
        [
            stakes.inputs_of(stake),
            stops.reshape(-1, len(stake)),
            stops[0, 0] * rose,
            stakes.worth_of(stake, run_out).clip(-3, 3) / 2,
            sums[len(_GROUPS) :] / 4,
            xp.concatenate([set_weights[:, None], completed], axis=1).reshape(-1, len(stake)),
            *(xp.arcsinh(terms[name]) / 2 for name in OTHER_TERMS),  # Like log1p, but a term may be negative.
        ],
        dtype=np.float32,
    )
    return Features(patterns.T, weights.T, numbers.T)


def _pair(counts: Array, size: int) -> Array:
    mine, theirs = counts.clip(max=size - 1)
    both: Array = mine * size + theirs
    return both
