"""Where each card of a board rests."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Card, Kind
from ..assets.zones import Zones
from ..core import theme
from ..core.geometry import CARD_ASPECT, Box

Key = Card | tuple[int, int]
"""A card, or the seat and position of a face-down one."""


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    face: float = 1
    """0 is face down, 1 face up."""
    angle: float = 0
    lift: float = 0

    @staticmethod
    def filling(box: Box, face: float = 1) -> "Pose":
        return Pose(box.cx, box.cy, box.h, face)

    @property
    def box(self) -> Box:
        return Box.card((self.x, self.y), self.height)


def hand_order(hand: Sequence[Card | None], seat: int, order: str) -> list[Key]:
    known = [card for card in hand if card]
    if order != "dealt":
        known.sort(key=lambda card: (list(Kind).index(card.kind) if order == "type" else 0, card.number))
    return [*known, *((seat, index) for index in range(len(hand) - len(known)))]


def hand_poses(zone: Box, keys: Sequence[Key]) -> dict[Key, Pose]:
    width = zone.h * CARD_ASPECT
    step = min(width + theme.S, (zone.w - width) / max(len(keys) - 1, 1))
    return {
        key: Pose(zone.cx + (index - (len(keys) - 1) / 2) * step, zone.cy, zone.h, isinstance(key, Card))
        # Right to left, so that the month numbers of a fan show.
        for index, key in reversed(list(enumerate(keys)))
    }


def waiting_pose(zones: Zones, side: int, drawn: bool) -> Pose:
    """A card that has been shown and has not landed: over the stock, or at the end of its hand."""
    if drawn:
        return Pose(zones.stock.cx + 4, zones.stock.cy - 8, zones.stock.h * 1.14, lift=0.7)
    hand = zones.hands[side]
    return Pose(hand.right - hand.h * CARD_ASPECT / 2 - theme.S, hand.cy, hand.h, lift=0.7)


def landing_pose(match: Pose) -> Pose:
    """Askew on its match, so that both can be seen."""
    return match._replace(x=match.x + match.height * 0.15, y=match.y + match.height * 0.08, angle=-7)
