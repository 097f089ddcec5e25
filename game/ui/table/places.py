"""Where each card of a board rests."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine import Card, Kind
from ...engine.cards import SAKE_CUP, Cards
from ...play.board import Board
from ..assets.zones import Zones
from ..core import theme
from ..core.geometry import CARD_ASPECT, Box

Key = Card | tuple[int, int]
"""A card, or the seat and position of a face-down one."""

TRAY_LABEL = 20
_TRAY_PADDING = 5
_SMALLER = 0.8
_USUAL_COUNT = {Kind.BRIGHT: 3, Kind.ANIMAL: 4, Kind.RIBBON: 4, Kind.CHAFF: 8}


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


class Tray(NamedTuple):
    """One type of a player's captured cards."""

    kind: Kind
    box: Box
    cards: dict[Card, Pose]
    """In the chaff's tray, the sake cup stands for a card that lies among the animals."""


def _captured_height(row: Box, chosen: bool) -> float:
    return (row.h - TRAY_LABEL - _TRAY_PADDING) * (1 if chosen else _SMALLER)


def resting_heights(zones: Zones) -> set[float]:
    captured = {_captured_height(row, chosen) for row in zones.captures for chosen in (True, False)}
    return {zones.hands[0].h, *(place.h for place in zones.field), *captured}


def hand_order(hand: Sequence[Card | None], seat: int, order: str) -> list[Key]:
    known = [card for card in hand if card]
    if order != "dealt":
        known.sort(key=lambda card: (list(Kind).index(card.kind) if order == "type" else 0, card.number))
    return [*known, *((seat, index) for index in range(len(hand) - len(known)))]


def hand_poses(zone: Box, keys: Sequence[Key]) -> dict[Key, Pose]:
    width = zone.h * CARD_ASPECT
    step = min(width + theme.S, (zone.w - width) / 7)
    return {
        key: Pose(zone.cx + (index - (len(keys) - 1) / 2) * step, zone.cy, zone.h, isinstance(key, Card))
        for index, key in enumerate(keys)
    }


def trays(board: Board, seat: int, row: Box, chosen: Kind) -> list[Tray]:
    return _trays(tuple(board.captured[seat]), board.rules.sake_cup == "both", row, chosen)


@lru_cache(maxsize=4)
def _trays(captured: Cards, cup_is_chaff: bool, row: Box, chosen: Kind) -> list[Tray]:
    """Each tray has its usual width while there is room; in a full row the fans close up."""
    groups = {kind: [card for card in captured if card.kind is kind] for kind in Kind}
    if cup_is_chaff and SAKE_CUP in captured:
        groups[Kind.CHAFF].append(SAKE_CUP)
    heights = {kind: _captured_height(row, kind is chosen) for kind in Kind}
    room = row.w - 3 * theme.XS

    def needs(spread: float) -> dict[Kind, float]:
        def need(kind: Kind) -> float:
            count = max(len(groups[kind]), _USUAL_COUNT[kind] * spread)
            step = (1.05 if kind is chosen else 0.8) * spread * (0.7 if kind is Kind.CHAFF else 1)
            fan = heights[kind] * CARD_ASPECT * (1 + (count - 1) * max(step, 0.42 * min(spread * 4, 1)))
            return max(fan + 2 * _TRAY_PADDING, room / 7.5)

        return {kind: need(kind) for kind in Kind}

    widths = next((w for n in range(20, 0, -1) if sum((w := needs(n / 20)).values()) <= room), needs(0))
    laid_out, x = [], row.x
    for kind, cards in groups.items():
        box = Box(x, row.y, widths[kind] * room / sum(widths.values()), row.h)
        width = heights[kind] * CARD_ASPECT
        step = min(width + 2, (box.w - 2 * _TRAY_PADDING - width) / max(len(cards) - 1, 1))
        left, y = box.x + _TRAY_PADDING + width / 2, box.y + (box.h + TRAY_LABEL - _TRAY_PADDING) / 2
        poses = {card: Pose(left + index * step, y, heights[kind]) for index, card in enumerate(cards)}
        laid_out.append(Tray(kind, box, poses))
        x = box.right + theme.XS
    return laid_out


def waiting_pose(zones: Zones, side: int, drawn: bool) -> Pose:
    """A card that has been shown and has not landed: over the stock, or at the end of its hand."""
    if drawn:
        return Pose(zones.stock.cx + 4, zones.stock.cy - 8, zones.stock.h * 1.14, lift=0.7)
    hand = zones.hands[side]
    return Pose(hand.right - hand.h * CARD_ASPECT / 2 - theme.S, hand.cy, hand.h, lift=0.7)


def landing_pose(match: Pose) -> Pose:
    """Askew on its match, so that both can be seen."""
    return match._replace(x=match.x + match.height * 0.15, y=match.y + match.height * 0.08, angle=-7)
