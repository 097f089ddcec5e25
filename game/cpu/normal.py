"""Takes the most valuable cards, and calls while its points are low."""

import random
from functools import lru_cache

from ..engine import DECK, Card, Kind, Phase, View
from ..engine.cards import matches
from ..engine.scoring import Scorer
from ..engine.view import KOIKOI, STOP
from .goals import in_play

_FACE_VALUE = {Kind.BRIGHT: 20, Kind.ANIMAL: 10, Kind.RIBBON: 5, Kind.CHAFF: 1}
_ENOUGH_POINTS = 5
_CARDS_TO_GO_ON = 2


def choose(view: View, rng: random.Random) -> str:
    worths = move_worths(view)
    if view.phase is Phase.DECIDE:
        return next(iter(worths))
    return max(worths, key=lambda move: (worths[move], rng.random()))


def move_worths(view: View) -> dict[str, float]:
    if view.phase is Phase.DECIDE:
        low = view.payout(view.seat).base < _ENOUGH_POINTS
        return {KOIKOI if low and len(view.hand) >= _CARDS_TO_GO_ON else STOP: 0}
    return {move: gain(view, move) for move in view.legal_cards}


def gain(view: View, move: Card) -> int:
    """The face value that a move captures, or gives up."""
    value = _values(view.scorer)
    if view.pending:
        return value[move]
    found = [value[other] for other in matches(move, view.field)]
    if not found:
        return -value[move]
    return value[move] + (sum(found) if len(found) == 3 else max(found))


@lru_cache(maxsize=256)
def _values(scorer: Scorer) -> dict[Card, int]:
    """A card's face value, or nothing if no yaku in force has a use for it."""
    useful = {card for key in in_play(scorer) for card in scorer.cards(key)}
    return {card: _FACE_VALUE[card.kind] * (card in useful) for card in DECK}
