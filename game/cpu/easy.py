"""Captures whatever it can, and always stops."""

import random

from ..engine import Phase, View
from ..engine.cards import matches
from ..engine.view import STOP


def choose(view: View, rng: random.Random) -> str:
    if view.phase is Phase.DECIDE:
        return STOP
    capturing = [card for card in view.legal_cards if matches(card, view.field)]
    return rng.choice(capturing or view.legal_cards)
