"""The yaku and the payout of many positions at once, each under rules of its own."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...engine.yaku import YAKU, Family
from . import months as m
from .arrays import Array, from_each, library, rows, where

_NUMBERS = [
    *m.SETS,
    "five_brights",
    "four_brights",
    "rainy_four_brights",
    "three_brights",
    "viewing_after_koikoi",
    "sets_grow",
    "rain_spoils_viewing",
    "fog_spoils_viewing",
    "viewing_alone",
    "minimum_to_stop",
    "koikoi_limit",
    "double_from",
    "double_against_koikoi",
    "bright_multiplier",
    "exhausted_points",
]
_DERIVED = ["month_cards", "cup_is_chaff", "best_only", "multiply", "bonus", "multiplier", "month"]
TERMS = {name: index for index, name in enumerate(_NUMBERS + _DERIVED)}


def round_terms(rules: Mapping[str, Any], number: int, field_brights: int) -> Array:
    """All that the rules say about one round, as a column of numbers in the order of TERMS."""
    derived = [
        rules["month_cards"] if rules["rounds"] == 12 or rules["month_cards_always"] else 0,
        rules["sake_cup"] == "both",
        rules["yaku_stack"] == "best",
        rules["koikoi_scoring"] == "multiply",
        rules["koikoi_scoring"] == "bonus",
        1 + field_brights * rules["bright_multiplier"],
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
_CAPTURED = np.hstack([m.per_month(np.equal(m.PLACES, pile), _GROUPS) for pile in (m.MINE, m.THEIRS)])
_SET_SIZES = np.array([len(cards) for cards in m.SETS.values()])[:, None]
_IS_VIEWING = np.array([YAKU[key].family is Family.VIEWING for key in m.SETS])[:, None]


class Piles:
    """Both players' captures, counted. Every array is (2, positions), my side first."""

    def __init__(self, months: Array, terms: Terms) -> None:
        counts = m.add_up(_CAPTURED, months).reshape(2, _GROUPS.shape[1], -1)
        self.dry, self.rain, self.fog, cup, self.animals, self.ribbons, chaff = counts[:, :7].swapaxes(0, 1)
        self.chaff = chaff + cup * terms["cup_is_chaff"]
        self.month_code = from_each(months, terms["month"])
        self._sets = (counts[:, 7:] == _SET_SIZES) * terms.sets
        self._terms = terms

    def bases(self, calls: Array) -> Array:
        """Each side's yaku, added up as the rules say."""
        xp, terms = library(calls), self._terms
        others = [
            self._brights(),
            (rows(m.COUNT[m.MINE :].T, self.month_code).T == 4) * terms["month_cards"],
            self._count_points(self.animals, "animals"),
            self._count_points(self.ribbons, "ribbons"),
            self.chaff - 9,
        ]
        yaku = xp.concatenate([self._sets * ~_IS_VIEWING, xp.stack(others, axis=1).clip(0)], axis=1)
        spoiled = self.rain * terms["rain_spoils_viewing"] + self.fog * terms["fog_spoils_viewing"]
        allowed = (spoiled == 0) & (yaku.sum(axis=1) + terms["viewing_alone"] > 0)
        viewings = self._sets * _IS_VIEWING * allowed[:, None]
        raised = (calls * terms["viewing_after_koikoi"] > 0)[:, None] & (viewings > 0)
        yaku = xp.concatenate([yaku, where(raised, terms["viewing_after_koikoi"], viewings)], axis=1)
        return where(terms["best_only"], yaku.max(axis=1), yaku.sum(axis=1))

    def _count_points(self, count: Array, yaku: str) -> Array:
        """The points for many cards of a type, which may grow from some sets."""
        sets = YAKU[yaku].grows_from
        grown = sum((self._sets[:, TERMS[key]] > 0) * self._terms["sets_grow"] for key in sets)
        points: Array = count - library(count).where(grown, 3 * grown, 4)
        return points

    def _brights(self) -> Array:
        terms, three, four, rain = self._terms, self.dry >= 3, self.dry == 4, self.rain > 0
        points: Array = three * terms["three_brights"]
        for held, name in (
            (three & rain, "rainy_four_brights"),
            (four, "four_brights"),
            (four & rain, "five_brights"),
        ):
            points = where(held & (terms[name] > 0), terms[name], points)
        return points


def payout(base: Array, own_calls: Array, other_calls: Array, terms: Terms) -> Array:
    """What a stop pays."""
    bonus_calls = own_calls * terms["bonus"]
    factor = (1 + (own_calls + other_calls) * terms["multiply"]) * (bonus_calls - 2).clip(1)
    factor = factor * terms["multiplier"] * (1 + (other_calls > 0) * terms["double_against_koikoi"])
    doubled = (terms["double_from"] > 0) & (base >= terms["double_from"])
    points: Array = (base + bonus_calls * (bonus_calls < 4)) * factor * (1 + doubled)
    return points
