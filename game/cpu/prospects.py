"""For `hard`: a player's expected yaku, given the chance of getting each card."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, hypot, prod, sqrt
from typing import NamedTuple

from ..engine.cards import bits, of_month
from ..engine.scoring import Scorer
from ..engine.yaku import ANY_MONTH, YAKU, Family
from .goals import in_play

_WORTH_OF_STOPPING = 1.5
"""Beyond its points, any yaku is a chance to end the round before the opponent scores."""
_WORTH_OF_A_COUNT = 2.0
_WORTH_OF_A_FURTHER_CARD = 0.5
_PART = 0.4
"""The share counted of a yaku that replaces a lower one, or that needs another beside it."""


class Prospects(NamedTuple):
    worth: float
    """The worth of the yaku held and of those that may come."""
    chance: float
    """The chance that the base rises."""
    rise: float
    """The expected rise of the base, if it rises."""


class _Goal(NamedTuple):
    numbers: tuple[int, ...]
    mask: int
    needed: int
    points: float
    is_count: bool
    spoilers: int


def prospects(scorer: Scorer, held: int, card_chances: Sequence[float]) -> Prospects:
    worth, no_rise, rise, rises = 0.0, 1.0, 0.0, 0.0
    for numbers, mask, needed, points, is_count, spoilers in _goals(scorer):
        if held & spoilers:
            continue
        chances, have = [card_chances[number] for number in numbers], (held & mask).bit_count()
        if is_count:
            value, chance = _count(sum(chances), have, needed)
        else:
            made = prod(chances) if needed == len(chances) else _at_least(needed, chances)
            value, chance = made * (points + _WORTH_OF_STOPPING), made * (have < needed)
        worth += value
        no_rise *= 1 - chance
        rise += chance * points
        rises += chance
    return Prospects(worth, 1 - no_rise, rise / rises if rises else 0)


def _count(expected: float, have: int, needed: int) -> tuple[float, float]:
    """The worth of a count such as ten chaff, and the chance that it rises."""
    spread = 0.3 + 0.8 * sqrt(max(expected - have, 0))

    def reaches(count: int) -> float:
        # The logistic curve, scaled to stand in for a normal distribution.
        return 1 / (1 + exp(1.7 * (count - 0.5 - expected) / spread))

    surplus = expected - needed
    further_cards = (surplus + hypot(surplus, spread)) / 2
    worth = _WORTH_OF_A_COUNT * reaches(needed) + _WORTH_OF_A_FURTHER_CARD * further_cards
    return worth, reaches(max(needed, have + 1))


def _at_least(needed: int, chances: Sequence[float]) -> float:
    """The chance that so many of these come true."""
    by_failures = [1.0] + [0.0] * (len(chances) - needed)
    for chance in chances:
        for failures in range(len(by_failures) - 1, 0, -1):
            by_failures[failures] = by_failures[failures] * chance + by_failures[failures - 1] * (1 - chance)
        by_failures[0] *= chance
    return sum(by_failures)


@lru_cache(maxsize=256)
def _goals(scorer: Scorer) -> list[_Goal]:
    goals = []
    for key in in_play(scorer):
        family, needed = YAKU[key].family, YAKU[key].needed
        points = scorer.points[key] * (_PART if _counts_in_part(scorer, key) else 1)
        is_count, spoilers = family is Family.COUNT, scorer.spoilers * (family is Family.VIEWING)
        for cards in map(of_month, range(1, 13)) if key == ANY_MONTH else [scorer.cards(key)]:
            numbers = tuple(card.number for card in cards)
            goals.append(_Goal(numbers, bits(cards), needed, points, is_count, spoilers))
    return goals


def _counts_in_part(scorer: Scorer, key: str) -> bool:
    match YAKU[key].family:
        case Family.BRIGHTS:
            return key != "three_brights"
        case Family.VIEWING:
            return not scorer.rules.viewing_alone
    return any(YAKU[other].replaced_by == key for other in scorer.points)
