"""The yaku and the payout of many positions at once, each under rules of its own."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...engine.yaku import BOTH_VIEWINGS, YAKU, Family
from . import months as m
from .arrays import Array, from_each, library, rows, where

_NUMBERS = [
    *m.SETS,
    "five_brights",
    "four_brights",
    "rainy_four_brights",
    "three_brights",
    "rainy_three_brights",
    "any_month",
    "viewing_after_koikoi",
    "sets_grow",
    "sets_grow_stacks",
    "rain_spoils_viewing",
    "fog_spoils_viewing",
    "viewing_alone",
    "minimum_to_stop",
    "koikoi_limit",
    "koikoi_limit_shared",
    "double_from",
    "double_against_koikoi",
    "bright_multiplier",
    "exhausted_points",
]
_EXHAUSTED = ["no_winner", "higher_base", "last_caller", "caller_loses"]
_DERIVED = [
    "month_cards", "cup_is_chaff", "cup_is_either", "best_only", "multiply", "own_calls_only", "bonus",
    "multiplier", *_EXHAUSTED, "month",
]  # fmt: skip
TERMS = {name: index for index, name in enumerate(_NUMBERS + _DERIVED)}


def round_terms(rules: Mapping[str, Any], number: int, field_brights: int) -> Array:
    """All that the rules say about one round, as a column of numbers in the order of TERMS."""
    derived = [
        rules["month_cards"] if rules["rounds"] == 12 or rules["month_cards_always"] else 0,
        rules["sake_cup"] != "animal",
        rules["sake_cup"] == "either",
        rules["yaku_stack"] == "best",
        rules["koikoi_scoring"] in ("multiply", "multiply_own"),
        rules["koikoi_scoring"] == "multiply_own",
        rules["koikoi_scoring"] == "bonus",
        max((rules["bright_multiplier_from"] + field_brights) * rules["bright_multiplier"], 1),
        *(rules["exhausted_after_koikoi"] == value for value in _EXHAUSTED),
        (number - 1) % 12,
    ]
    return np.array([rules[name] for name in _NUMBERS] + derived, dtype=np.int32)


class Terms:
    """The terms of a batch of positions: `terms["birds"]` has one number for each."""

    def __init__(self, columns: Array) -> None:
        self.columns = columns

    def __getitem__(self, name: str) -> Array:
        row: Array = self.columns[TERMS[name]]
        return row

    @property
    def sets(self) -> Array:
        return self.columns[: len(m.SETS)]


_GROUPS = m.members(
    m.DRY_BRIGHTS, [m.RAIN_MAN], [m.PHOENIX], [m.SAKE_CUP], m.ANIMALS, m.RIBBONS, m.CHAFF, *m.SETS.values()
)
_CAPTURED = np.hstack(
    [
        table
        for pile in (m.MINE, m.THEIRS)
        for table in (
            np.tile(m.COUNT[pile] // 4, 12)[:, None],
            m.per_month(np.equal(m.PLACES, pile), _GROUPS),
        )
    ]
)
_SET_SIZES = np.array([YAKU[key].needed for key in m.SETS])[:, None]
_IS_VIEWING = np.array([YAKU[key].family is Family.VIEWING for key in m.SETS])[:, None]
_RAISED_BY_CALL = _IS_VIEWING & np.array([key != BOTH_VIEWINGS for key in m.SETS])[:, None]
_IS_REPLACED = np.array([bool(YAKU[key].replaced_by) for key in m.SETS])[:, None]
_REPLACEMENT = np.array([TERMS[YAKU[key].replaced_by or key] for key in m.SETS])


class Piles:
    """Both players' captures, counted. Every array is (2, positions), my side first."""

    def __init__(self, months: Array, terms: Terms) -> None:
        counts = m.add_up(_CAPTURED, months).reshape(2, _CAPTURED.shape[1] // 2, -1).swapaxes(0, 1)
        self._whole_months, self.dry, self.rain, self.fog, cup, self.animals, self.ribbons, chaff = counts[:8]
        self.chaff = chaff + cup * terms["cup_is_chaff"]
        self.month_code = from_each(months, terms["month"])
        self._either_cup = cup * terms["cup_is_either"]
        sets = (counts[8:].swapaxes(0, 1) >= _SET_SIZES) * terms.sets
        self._sets = sets * ~(_IS_REPLACED & (sets[:, _REPLACEMENT] > 0))
        self._terms = terms

    def bases(self, calls: Array) -> Array:
        """Each side's yaku, added up as the rules say."""
        xp, terms = library(calls), self._terms
        others = [
            self._brights(),
            (rows(m.COUNT[m.MINE :].T, self.month_code).T == 4) * terms["month_cards"],
            self._whole_months * terms["any_month"],
            self._count_points(self.ribbons, "ribbons"),
        ]
        fixed = xp.concatenate([self._sets * ~_IS_VIEWING, xp.stack(others, axis=1)], axis=1)
        spoiled = self.rain * terms["rain_spoils_viewing"] + self.fog * terms["fog_spoils_viewing"]
        viewings = self._sets * _IS_VIEWING * (spoiled == 0)[:, None]
        raised = (calls * terms["viewing_after_koikoi"] > 0)[:, None] & (viewings > 0) & _RAISED_BY_CALL
        viewings = where(raised, terms["viewing_after_koikoi"], viewings)

        # The first axis: the cup as an animal, and as a chaff. They differ only where it is either.
        animals = self._count_points(xp.stack([self.animals, self.animals - self._either_cup]), "animals")
        chaff = (xp.stack([self.chaff - self._either_cup, self.chaff]) - 9).clip(0)
        total = fixed.sum(axis=1) + animals + chaff
        best = xp.maximum(fixed.max(axis=1), xp.maximum(animals, chaff))
        allowed = total + terms["viewing_alone"] > 0
        total, best = total + viewings.sum(axis=1) * allowed, xp.maximum(best, viewings.max(axis=1) * allowed)
        bases: Array = where(terms["best_only"], best, total).max(axis=0)
        return bases

    def _count_points(self, count: Array, yaku: str) -> Array:
        """The points for many cards of a type, which may grow from some sets."""
        terms, usual = self._terms, (count - 4).clip(0)
        grown = sum((self._sets[:, TERMS[key]] > 0) * terms["sets_grow"] for key in YAKU[yaku].grows_from)
        points: Array = library(count).where(
            grown, count - 3 * grown + usual * terms["sets_grow_stacks"], usual
        )
        return points

    def _brights(self) -> Array:
        terms, three, four, rain = self._terms, self.dry >= 3, self.dry == 4, self.rain > 0
        points: Array = ((self.dry >= 2) & rain) * terms["rainy_three_brights"]
        for held, name in (
            (three, "three_brights"),
            (three & rain, "rainy_four_brights"),
            (four, "four_brights"),
            (four & rain, "five_brights"),
        ):
            points = where(held & (terms[name] > 0), terms[name], points)
        return points


def exhausted(bases: Array, calls: Array, called_last: Array, dealing: Array, terms: Terms) -> Array:
    """My result if the hands run out. `bases` and `calls` have my side first."""
    xp, points = library(calls), terms["exhausted_points"]
    paid = terms["higher_base"] * xp.sign(bases[0] - bases[1]) + terms["last_caller"] * called_last
    mine, theirs = payout(bases, calls, calls[::-1], terms) * (bases > 0)
    after_call = mine * (paid > 0) - theirs * (paid < 0) - terms["caller_loses"] * called_last * points
    special = (called_last != 0) & (sum(terms[name] for name in _EXHAUSTED) > 0)
    return where(special, after_call, points * (2 * dealing - 1))


def payout(base: Array, own_calls: Array, other_calls: Array, terms: Terms) -> Array:
    """What a stop pays."""
    bonus_calls = own_calls * terms["bonus"]
    counted_calls = own_calls + other_calls * (1 - terms["own_calls_only"])
    factor = (1 + counted_calls * terms["multiply"]) * (bonus_calls - 2).clip(1)
    factor = factor * terms["multiplier"] * (1 + (other_calls > 0) * terms["double_against_koikoi"])
    doubled = (terms["double_from"] > 0) & (base >= terms["double_from"])
    points: Array = (base + bonus_calls * (bonus_calls < 4)) * factor * (1 + doubled)
    return points
