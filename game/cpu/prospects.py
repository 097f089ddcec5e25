"""A rough forecast for `hard`: who will get each card, and what yaku that promises."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, prod, sqrt
from typing import NamedTuple

from ..engine.cards import bits
from ..engine.scoring import Scorer
from ..engine.yaku import YAKU, Family

P = dict(
    steal=0.35,
    keep=0.9,
    grab=0.7,
    luck=0.8,
    wait=0.5,
    pair=0.2,
    dump=0.25,
    meet=0.45,
    stray=0.25,
    hidden=0.4,
    lure=0.15,
    late=1.5,
    tempo=1.5,
    count=2.0,
    deny=1.0,
    now=1.0,
    risk=1.0,
    hope=1.0,
    spread=0.3,
    step=0.5,
)


class Layout(NamedTuple):
    """Where the cards are, as `bits`. The rest are unseen."""

    hand: int
    field: int
    mine: int
    theirs: int


class Forecast(NamedTuple):
    """By card number, the chance that each player holds the card before the round is over."""

    mine: list[float]
    theirs: list[float]


def forecast(layout: Layout, their_turns: int, unseen: int) -> Forecast:
    turns = layout.hand.bit_count()
    hand, field, mine, theirs = layout
    found = Forecast([], [])
    for at in range(0, 48, 4):
        own, other = _month(
            hand >> at & 15, field >> at & 15, mine >> at & 15, theirs >> at & 15, turns, their_turns, unseen
        )
        found.mine.extend(own)
        found.theirs.extend(other)
    return found


@lru_cache(maxsize=1 << 14)
def _month(
    hand: int, field: int, mine: int, theirs: int, turns: int, their_turns: int, unseen: int
) -> tuple[tuple[float, ...], ...]:
    """The forecast for the four cards of a month, from where they are."""
    held, lying = hand.bit_count(), field.bit_count()
    hidden = 4 - (hand | field | mine | theirs).bit_count()
    they_hold = 1 - (1 - their_turns / unseen) ** hidden
    drawn = P["luck"] * (1 - (1 - turns / unseen) ** hidden)
    if held:
        stolen = P["steal"] * they_hold / max(lying, 1)
        on_field = (P["keep"] * (1 - stolen), stolen)
    else:
        taken = P["grab"] * they_hold
        on_field = ((1 - taken) * drawn * 0.7, taken + (1 - taken) * drawn * 0.7)
    if lying:
        in_hand = (P["keep"] * (1 - P["steal"] * they_hold / lying**2), 0.1 * they_hold)
    elif hidden:
        in_hand = (P["wait"] * (0.5 + 0.17 * hidden) + P["pair"] * (held > 1), P["dump"] * they_hold)
    else:
        in_hand = (P["keep"] * 0.8, 0.0)
    seen = (their_turns + turns + their_turns) / unseen / 0.75
    out = (
        seen * (P["meet"] if held > lying else P["stray"]) * 0.7,
        seen * (P["hidden"] + P["lure"] * ((lying > held) - (held > lying))) * 0.7,
    )
    my_time, their_time = turns / (turns + P["late"]), their_turns / (their_turns + P["late"])

    def chances(bit: int) -> tuple[float, float]:
        if bit & (mine | theirs):
            return (1.0, 0.0) if bit & mine else (0.0, 1.0)
        own, other = in_hand if bit & hand else on_field if bit & field else out
        return own * my_time, other * their_time

    return tuple(zip(*map(chances, (1, 2, 4, 8)), strict=True))


@dataclass(frozen=True, slots=True)
class _Goal:
    numbers: tuple[int, ...]
    mask: int
    needed: int
    points: float
    family: Family


class Promise(NamedTuple):
    worth: float
    """Of the yaku held and those that may come."""
    chance: float
    """That the base rises."""
    rise: float
    """By how much, if it does."""


def promise(scorer: Scorer, held: int, chances: Sequence[float]) -> Promise:
    worth, miss, rise, total = 0.0, 1.0, 0.0, 1e-9
    for goal in _goals(scorer):
        if goal.family is Family.VIEWING and held & scorer.spoilers:
            continue
        each = [chances[number] for number in goal.numbers]
        have = (held & goal.mask).bit_count()
        if goal.family is Family.COUNT:
            mean = sum(each)
            spread = sqrt(mean - have + 1e-9) * 0.8 + P["spread"]
            chance = _reaches(mean - max(goal.needed, have + 1), spread)
            worth += P["count"] * _reaches(mean - goal.needed, spread) + P["step"] * spread * _soft(
                (mean - goal.needed) / spread
            )
        else:
            chance = prod(each) if goal.needed == len(each) else _all_but_one(each)
            worth += goal.points * chance + P["tempo"] * chance
            chance *= have < goal.needed
        miss *= 1 - chance
        rise += chance * goal.points
        total += chance
    return Promise(worth, 1 - miss, rise / total)


def _soft(x: float) -> float:
    return (x + sqrt(x * x + 1)) / 2


def _reaches(surplus: float, spread: float) -> float:
    return 1 / (1 + exp(-1.7 * (surplus + 0.5) / spread))


def _all_but_one(chances: Sequence[float]) -> float:
    """The chance that at most one of these fails."""
    all_, all_but_one = 1.0, 0.0
    for chance in chances:
        all_, all_but_one = all_ * chance, all_but_one * chance + all_ * (1 - chance)
    return all_ + all_but_one


@lru_cache(maxsize=256)
def _goals(scorer: Scorer) -> list[_Goal]:
    goals = []
    for key, points in scorer.points.items():
        yaku, cards = YAKU[key], scorer.cards(key)
        if yaku.family is Family.DEALT:
            continue
        goals.append(
            _Goal(
                tuple(card.number for card in cards),
                bits(cards),
                yaku.needed,
                points * (0.4 if yaku.family is Family.BRIGHTS and yaku.needed > 3 else 1),
                yaku.family,
            )
        )
    return goals
