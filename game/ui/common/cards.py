"""Widgets of cards: a row, a month's tile, and the icon of each type."""

from collections.abc import Container, Sequence

from ...engine import Card, Kind
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.draw.icons import Icon, curve, disc, polar, stroke
from ..core.geometry import CARD_ASPECT, Box
from ..text import words

KIND_ICONS: dict[Kind, Icon] = {
    Kind.BRIGHT: (
        disc(0.25),
        *((polar(i / 8 - 0.04, 0.32), polar(i / 8, 0.52), polar(i / 8 + 0.04, 0.32)) for i in range(8)),
    ),
    Kind.ANIMAL: (
        curve((0, 0.36), (0.08, 0.33), (0.13, 0.27), (0.24, 0.1), (0.4, 0.22), (0.52, 0.42), (0.74, 0.44),
              (0.88, 0.42), (1, 0.3), (0.96, 0.82), (0.5, 0.86), (0.16, 0.82), (0.14, 0.44)),
    ),
    Kind.RIBBON: (
        curve((0.4, 0.02), (0.22, 0.55), (0.36, 0.98), (0.5, 0.95), (0.72, 0.88), (0.58, 0.5), (0.76, 0.08)),
    ),
    Kind.CHAFF: (
        curve((0.2, 0.8), (0.04, 0.2), (0.92, 0.08), (0.84, 0.94), (0.2, 0.8)),
        *stroke((0.08, 0.93), (0.3, 0.7), width=0.08),
    ),
}  # fmt: skip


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
