"""The yaku and the payout of many positions at once, each under rules of its own."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from . import months as m
from .months import Array

_NUMBERS = [
    *m.SETS,
    "red_blue_bonus",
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
_SET_SIZES = np.array([len(cards) for cards in m.SETS.values()], dtype=np.int16)[:, None]


class Piles:
    """Both players' captures, counted. Every array is (2, positions), my side first."""

    def __init__(self, months: Array, terms: Terms) -> None:
        counts = m.add_up(_CAPTURED, months).reshape(2, _GROUPS.shape[1], -1)
        self.dry, self.rain, self.fog, cup, self.animals, self.ribbons, chaff = counts[:, :7].swapaxes(0, 1)
        self.chaff = chaff + cup * terms["cup_is_chaff"]
        self.month_code = months[np.arange(len(months)), terms["month"]]
        self._complete = counts[:, 7:] == _SET_SIZES
        self._terms = terms

    def bases(self, calls: Array) -> Array:
        """Each side's yaku, added up as the rules say."""
        terms = self._terms
        sets = self._complete * terms.sets
        animals = np.where((sets[:, 0] > 0) & terms["sets_grow"], self.animals - 3, self.animals - 4)
        ribbon_sets = (sets[:, 1:3] > 0).sum(axis=1, dtype=np.int32) * terms["sets_grow"]
        ribbons = self.ribbons - np.where(ribbon_sets, 3 * ribbon_sets, 4)
        others = [
            self._brights(),
            self._complete[:, 1:3].all(axis=1) * terms["red_blue_bonus"],
            (m.COUNT[m.MINE :, self.month_code] == 4) * terms["month_cards"],
            animals,
            ribbons,
            self.chaff - 9,
        ]
        yaku = np.concatenate([sets[:, :-2], np.stack(others, axis=1).clip(0)], axis=1)
        total, viewings = yaku.sum(axis=1, dtype=np.int32), sets[:, -2:]
        spoiled = self.rain * terms["rain_spoils_viewing"] + self.fog * terms["fog_spoils_viewing"]
        viewings = viewings * ((spoiled == 0) & (total + terms["viewing_alone"] > 0))[:, None]
        raised = (calls * terms["viewing_after_koikoi"] > 0)[:, None] & (viewings > 0)
        viewings = np.where(raised, terms["viewing_after_koikoi"], viewings)
        best = np.maximum(yaku.max(axis=1), viewings.max(axis=1))
        total += viewings.sum(axis=1, dtype=np.int32)
        bases: Array = np.where(terms["best_only"], best, total)
        return bases

    def _brights(self) -> Array:
        terms, three, four, rain = self._terms, self.dry >= 3, self.dry == 4, self.rain > 0
        points: Array = three * terms["three_brights"]
        for held, name in (
            (three & rain, "rainy_four_brights"),
            (four, "four_brights"),
            (four & rain, "five_brights"),
        ):
            points = np.where(held & (terms[name] > 0), terms[name], points)
        return points


def payout(base: Array, own_calls: Array, other_calls: Array, terms: Terms) -> Array:
    """What a stop pays."""
    bonus_calls = own_calls * terms["bonus"]
    factor = (1 + (own_calls + other_calls) * terms["multiply"]) * np.maximum(bonus_calls - 2, 1)
    factor = factor * terms["multiplier"] * (1 + (other_calls > 0) * terms["double_against_koikoi"])
    doubled = (terms["double_from"] > 0) & (base >= terms["double_from"])
    points: Array = (base + bonus_calls * (bonus_calls < 4)) * factor << doubled
    return points
