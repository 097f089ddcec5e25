"""How near a seat is to each yaku, and what a capture would give it."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engine import DECK, Card
from ..engine.cards import Cards, bits, matches, of_month
from ..engine.scoring import Scorer
from ..engine.yaku import ANY_MONTH, YAKU, Family
from .goals import goals, in_play
from .reach import Reach


class Status(IntEnum):
    MADE = 0
    ONE_AWAY = 1
    POSSIBLE = 2
    DEAD = 3


class Progress(NamedTuple):
    key: str
    status: Status
    have: int
    needed: int
    cards: Cards
    """Those that count towards it; of a yaku that any month makes, those of the nearest month."""
    wanted: Cards = ()
    """The cards that would each make it, when one is missing. Empty if any card of a count would."""


class Threat(NamedTuple):
    """A yaku that the opponent could raise by taking a discard with a hidden card."""

    key: str
    partner: Card
    second: int = 0
    """As bits, the cards of another capture that it would take in the same turn, if any."""


def progress(reach: Reach, seat: int, only: str | None = None) -> list[Progress]:
    """A seat's progress towards every yaku in force, in the rules' order, or `only` towards one."""
    scorer, held, called = reach.scorer, reach.held[seat], reach.called[seat]
    made, taken = scorer.yaku(held, called), held | reach.held[1 - seat]
    with_one_more = {
        card: yaku for card, yaku in _with_one_more(scorer, held, called) if not taken & card.bit
    }
    found = []
    for key in [only] if only else in_play(scorer):
        cards, needed, counted = scorer.cards(key), YAKU[key].needed, scorer.counted(key, held, called)
        if key == ANY_MONTH:
            cards = counted if key in made else _nearest_month(reach, seat)
        have = len(set(cards) & set(counted))
        if key in made or not reach.can_make(seat, key):
            found.append(Progress(key, Status.MADE if key in made else Status.DEAD, have, needed, cards))
            continue
        makers = [card for card, yaku in with_one_more.items() if key in yaku]
        if YAKU[key].family is Family.COUNT:
            if set(makers) == with_one_more.keys() & cards:
                found.append(Progress(key, Status.ONE_AWAY, have, have + 1, cards))
                continue
            needed = min(goal.needed for goal in goals(scorer, key, held) if not goal.required & ~held)
        if lacking := sum(not held & card.bit for card in YAKU[key].required):
            have = min(have, needed - lacking)
        wanted = tuple(card for card in makers if reach.can_make(seat, key, card))
        status = Status.ONE_AWAY if wanted else Status.POSSIBLE
        found.append(Progress(key, status, have, needed, cards, wanted))
    return found


def _nearest_month(reach: Reach, seat: int) -> Cards:
    """The month of which the seat holds most, among those that it can still have whole."""

    def nearness(month: Cards) -> tuple[bool, int]:
        return not bits(month) & reach.held[1 - seat], (bits(month) & reach.held[seat]).bit_count()

    return max(map(of_month, range(1, 13)), key=nearness)


@lru_cache(maxsize=8)
def _with_one_more(scorer: Scorer, held: int, called: bool) -> list[tuple[Card, dict[str, int]]]:
    return [(card, scorer.yaku(held | card.bit, called)) for card in DECK]


def raised_yaku(scorer: Scorer, held: int, won: int, called: bool) -> str | None:
    """The yaku that gains most by the cards `won`, or None if they do not earn a stop."""
    before, after = scorer.yaku(held, called), scorer.yaku(held | won, called)
    if scorer.total(after) < max(scorer.total(before) + 1, scorer.rules.minimum_to_stop):
        return None
    return max(after, key=lambda key: after[key] - before.get(key, 0))


def threat(scorer: Scorer, held: int, called: bool, discard: Card, hidden: Iterable[Card]) -> Threat | None:
    """The most that an opponent who holds `held` could make by taking the discard with a hidden card."""
    partners = matches(discard, hidden)
    partner = max(partners, key=lambda card: scorer.base(held | discard.bit | card.bit, called), default=None)
    key = partner and raised_yaku(scorer, held, discard.bit | partner.bit, called)
    return Threat(key, partner) if key and partner else None


def turn_threat(
    scorer: Scorer, held: int, called: bool, discard: Card, hidden: Cards, field: Cards
) -> Threat | None:
    """As `threat`, or else what the discard would add to a second capture of the same turn."""
    if direct := threat(scorer, held, called, discard, hidden):
        return direct
    before = scorer.base(held, called)
    for second in _captures([card for card in hidden if card.month != discard.month], field):
        for partner in matches(discard, hidden):
            won = discard.bit | partner.bit
            key = raised_yaku(scorer, held | second, won, called)
            if key and scorer.base(held | second | won, called) > before:
                return Threat(key, partner, second)
    return None


def _captures(hidden: list[Card], field: Cards) -> Iterator[int]:
    """What a hidden card could win: from this field, then with a card that the discarder's draw leaves."""
    for card in hidden:
        found = matches(card, field)
        yield from [card.bit | bits(found)] if len(found) == 3 else (card.bit | each.bit for each in found)
    for card, drawn in combinations(hidden, 2):
        if card.month == drawn.month and not matches(card, field):
            yield card.bit | drawn.bit
