"""Room for the graph, and for a far hand that is face up."""

from dataclasses import replace
from functools import lru_cache

from ....assets.zones import Zones
from ....core import theme
from ....core.geometry import CARD_ASPECT, Box
from ...layout import above_strip

_FAR_CARD = 92


def with_graph(zones: Zones) -> tuple[Zones, Box]:
    return above_strip(zones, 66)


@lru_cache(maxsize=2)
def with_open_hand(zones: Zones, cards: int) -> Zones:
    """A far hand that shares its row with the captures spreads out, and they grow as it shrinks."""
    hand, captures = zones.hands[1], zones.captures[1]
    if not (hand.y < captures.cy < hand.bottom and hand.right <= captures.x):
        return zones
    height = min(hand.h, _FAR_CARD)
    hand = hand._replace(w=max(cards, 2) * (height * CARD_ASPECT + 2), h=height)
    left = min(hand.right + theme.M, captures.cx)
    captures = captures._replace(x=left, w=captures.right - left)
    hand = hand._replace(w=left - theme.M - hand.x)
    return replace(zones, hands=(zones.hands[0], hand), captures=(zones.captures[0], captures))
