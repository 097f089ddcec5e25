"""How good a deal is, against the deals that could have come."""

import random

import numpy as np

from ...engine import Deal, Kind, View
from ...engine.cards import Cards, bits
from ...engine.deal import dealt_yaku
from . import months as m
from .arrays import Array
from .positions import MY_DRAW, THEIR_TURN, Positions, best_of_each
from .scoring import round_terms
from .seat import chances_after, network, standing_of
from .stakes import LARGEST, Stakes

_OTHER_DEALS = 128


def deal_luck(view: View) -> float:
    """The chance to win that a seat's own hand and the field gave it, from its view of a round just dealt."""
    rng = random.Random(bits(view.hand))
    others = [Deal.shuffled(view.rules, rng) for _ in range(_OTHER_DEALS)]
    dealt = [(view.hand, view.opening_field), *((deal.hands[0], deal.field) for deal in others)]
    chances = _opening_chances(view, dealt)
    return float(chances[0] - chances[1:].mean())


def _opening_chances(view: View, dealt: list[tuple[Cards, Cards]]) -> Array:
    rules, dealing = view.rules, view.seat == view.dealer
    after = chances_after(rules, standing_of(view), dealing)
    terms = [round_terms(rules.as_dict(), view.round, brights) for brights in range(6)]
    stakes = Stakes.of(np.column_stack(terms), np.tile(after, (len(terms), 1)))

    places = np.full((len(dealt), 48), m.UNSEEN)
    for row, (hand, field) in zip(places, dealt, strict=True):
        row[[card.number for card in hand]] = m.HAND
        row[[card.number for card in field]] = m.FIELD
    stake = np.array([sum(card.kind is Kind.BRIGHT for card in field) for _, field in dealt])
    openings = Positions.fresh(m.encode(places), MY_DRAW if dealing else THEIR_TURN, stake)
    if dealing:
        which, card, option = openings.plays()
        worth = network().forecast(openings.take(which).laying(card, option), stakes)[:, -1]
        worth = worth[best_of_each(which, worth)]
    else:
        worth = network().forecast(openings, stakes)[:, -1]
    wins_at_once = [dealt_yaku(hand, rules) is not None for hand, _ in dealt]
    dealer_wins = [dealt_yaku(field, rules, "field") is not None for _, field in dealt]
    points = rules.dealt_hand_points
    at_once = [after[LARGEST + points], after[LARGEST + (points if dealing else -points)]]
    chances: Array = np.select([wins_at_once, dealer_wins], at_once, stakes.chance(stake, worth))
    return chances
