"""Widgets of cards: a row, and a month's tile."""

from collections.abc import Container, Sequence

from ...engine import Card
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, Box
from ..text import words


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


def month_tile(canvas: Canvas, cell: Box, heading_height: float) -> tuple[Box, list[Box]]:
    """Returns the room for its heading, and for each of the four cards."""
    canvas.rounded(cell, theme.STRIPE)
    heading, rest = cell.inset(theme.S, theme.XS).cut_top(heading_height, 2)
    return heading, rest.columns(4, 2)


def month_heading(canvas: Canvas, box: Box, month: int) -> None:
    name, plant = box.cut_right(90, theme.XS)
    canvas.text(words.plant(month), plant, theme.LABEL)
    canvas.text(words.month(month), name, theme.SMALL, theme.MUTED, "right")
