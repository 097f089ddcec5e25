"""Deals: shuffling, cutting for the first dealer, and when to deal again."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from .cards import DECK, Card, Cards, Kind, bits, cards
from .errors import InvalidInput
from .events import Cut
from .rules import Rules
from .scoring import Outcome

HAND_SIZE = 8
_WHOLE_DECK = bits(DECK)


@dataclass(frozen=True, slots=True)
class Deal:
    """Where the 48 cards lie as a round begins."""

    hands: tuple[Cards, Cards]
    """By seat."""
    field: Cards
    stock: Cards
    """Top card first."""

    def __post_init__(self) -> None:
        piles = (*self.hands, self.field, self.stock)
        sizes = [len(pile) for pile in piles]
        if sizes != [8, 8, 8, 24]:
            raise InvalidInput(f"the deal is split {', '.join(map(str, sizes))}, not 8, 8, 8, 24")
        dealt = [card for pile in piles for card in pile]
        if bits(dealt) != _WHOLE_DECK:
            twice = next(card for card in dealt if dealt.count(card) > 1)
            missing = next(card for card in DECK if card not in dealt)
            raise InvalidInput(f"the deal has {twice} twice and lacks {missing}")

    @staticmethod
    def of(order: Sequence[Card]) -> "Deal":
        """A deal from 48 cards: seat 0's hand, seat 1's hand, the field and the stock, in that order."""
        return Deal((tuple(order[:8]), tuple(order[8:16])), tuple(order[16:24]), tuple(order[24:]))

    @staticmethod
    def stacked(hand: str, other_hand: str, field: str, stock: str = "") -> "Deal":
        """A deal from card ids. The rest of the stock follows in the deck's order."""
        named = cards(f"{hand} {other_hand} {field} {stock}")
        return Deal.of([*named, *(card for card in DECK if card not in named)])

    @staticmethod
    def shuffled(rules: Rules, rng: random.Random | None = None) -> "Deal":
        """A uniformly random deal that the rules accept. Without `rng` it uses the system's randomness."""
        rng, order = rng or random.SystemRandom(), list(DECK)
        while True:
            rng.shuffle(order)
            deal = Deal.of(order)
            if not deal.redeal_reason(rules):
                return deal

    def redeal_reason(self, rules: Rules) -> str | None:
        if (key := pattern(self.field, "field")) and getattr(rules, key) == "redeal":
            shape = "four of a month" if key == "field_four" else "four pairs"
            return f"{shape} on the field ({key} = redeal)"
        for seat, hand in enumerate(self.hands):
            if (key := pattern(hand)) and getattr(rules, key) == "redeal":
                return f"seat {seat}'s hand ({key} = redeal)"
        return None

    def outcome(self, rules: Rules, dealer: int) -> Outcome | None:
        """How the round ends if the deal itself ends it."""
        keys = [dealt_yaku(hand, rules) for hand in self.hands]
        if all(keys) and rules.both_dealt == "no_winner":
            return Outcome(None, {}, 0)
        wins = [(dealer, keys[dealer]), (1 - dealer, keys[1 - dealer])]
        if all(keys) and rules.both_dealt == "play":
            wins = []
        for seat, key in (*wins, (dealer, dealt_yaku(self.field, rules, "field"))):
            if key:
                return Outcome(seat, {key: rules.dealt_hand_points}, rules.dealt_hand_points)
        return None


def pattern(eight: Cards, place: str = "hand") -> str | None:
    """The pattern that eight dealt cards form in a `hand` or on the `field`, such as `hand_four`."""
    months = [card.month for card in eight]
    distinct = set(months)
    if len(distinct) > 5:
        return None
    counts = {months.count(month) for month in distinct}
    return f"{place}_four" if 4 in counts else f"{place}_pairs" if counts == {2} else None


def dealt_yaku(eight: Cards, rules: Rules, place: str = "hand") -> str | None:
    key = pattern(eight, place)
    return key if key and getattr(rules, key) in ("score", "dealer") else None


def choose_first_dealer(rules: Rules, rng: random.Random | None = None) -> tuple[int, Cut | None]:
    """The seat that deals round 1, and the cut if the rules ask for one."""
    if rules.first_dealer != "cut":
        return int(rules.first_dealer == "opponent"), None
    rng, turned = rng or random.SystemRandom(), []
    while True:
        first, second = rng.sample(DECK, 2)
        turned.append((first, second))
        ranks = [(card.month, list(Kind).index(card.kind)) for card in (first, second)]
        if ranks[0] != ranks[1]:
            dealer = int(ranks[1] < ranks[0])
            return dealer, Cut(tuple(turned), dealer)
