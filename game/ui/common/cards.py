"""Widgets of cards: a row, a seal of points, and a medallion."""

from collections.abc import Container, Sequence

import pygame

from ...engine import Card
from ..assets.deck import Deck
from ..core import theme
from ..core.draw import shapes
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, Box


def card_row(
    canvas: Canvas, box: Box, cards: Sequence[Card], dimmed: Container[Card] = (), centred: bool = False
) -> list[Box]:
    """Cards as tall as the box, side by side, or fanned if there are too many. Returns their boxes."""
    width = box.h * CARD_ASPECT
    step = min(width + max(box.h / 20, 2), (box.w - width) / max(len(cards) - 1, 1))
    left = box.cx - (width + step * (len(cards) - 1)) / 2 if centred else box.x
    places = [Box(left + index * step, box.y, width, box.h) for index in range(len(cards))]
    # Right to left, so that the month numbers show.
    for card, place in reversed(list(zip(cards, places, strict=True))):
        canvas.card(card, place)
        if card in dimmed:
            canvas.rounded(place, theme.faded(theme.INK, 150), radius=box.h / 28)
    return places


def draw_seal(canvas: Canvas, card: Box, figure: str) -> None:
    """A yaku's points, stamped on the corner of its last card."""
    seal = Box.around((card.right - 8, card.bottom - 18), 40, 40)
    canvas.rounded(seal, theme.VERMILION, theme.INK, 6, 2)
    canvas.text(figure, seal.inset(2), theme.HEADING._replace(scales=False), theme.ON_ACCENT, "centre")


_OUR_DECK = Deck("red", month_numbers=False)
_SUBJECT_HEIGHTS = {
    "1-1": 0.36,
    "2-1": 0.42,
    "10-1": 0.5,
    "7-1": 0.56,
    "11-1": 0.42,
    "12-1": 0.4,
    "8-1": 0.36,
    "3-1": 0.66,
    "9-1": 0.64,
}
"""How far down a card its subject lies, where that is not the middle."""


def _round_crop(subject: Card, side: int) -> pygame.Surface:
    card, middle = _OUR_DECK.original(subject, side / CARD_ASPECT), _SUBJECT_HEIGHTS.get(subject, 0.5)
    width = round(card.get_width() * 0.92)
    crop = pygame.Rect(0, 0, width, width)
    crop.center = card.get_width() // 2, round(card.get_height() * middle)
    picture = pygame.transform.smoothscale(card.subsurface(crop.clamp(card.get_rect())), (side, side))
    disc = shapes.rounded((side, side), side / 2, (255, 255, 255), None, 0, False)
    picture.blit(disc, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def medallion(canvas: Canvas, box: Box, card: Card | None) -> None:
    """A card's subject in a gold ring; without a card, bare paper."""
    inside = box.inset(box.w / 19)
    canvas.rounded(box, theme.GOLD, theme.INK, box.w / 2, 2)
    canvas.rounded(inside, theme.PAPER, radius=inside.w / 2)
    if card:
        canvas.centred(canvas.pictures.get(_round_crop, card, canvas.pixels(inside.w)), box.centre)
    canvas.rounded(inside, None, theme.INK, inside.w / 2, 1.5)
