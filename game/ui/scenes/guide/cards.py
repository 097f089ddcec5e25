"""The 48 cards by month."""

from ....engine import Kind
from ....engine.cards import of_month
from ....engine.scoring import Scorer
from ....store.settings import Settings
from ... import theme, words
from ...draw import icons
from ...draw.canvas import Canvas
from ...geometry import Box
from ...widgets.scroll import Column


def draw_cards(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    for row in range(3):
        for index, cell in enumerate(column.take(178, 6).columns(4, 6)):
            _draw_month(canvas, cell, row * 4 + index + 1)


def _draw_month(canvas: Canvas, cell: Box, month: int) -> None:
    canvas.rounded(cell, theme.STRIPE)
    heading, rest = cell.inset(theme.S, theme.XS).cut_top(30, 2)
    name, plant = heading.cut_right(90, theme.XS)
    canvas.text(words.plant(month), plant, theme.LABEL)
    canvas.text(words.month(month), name, theme.SMALL, theme.MUTED, "right")
    for card, place in zip(of_month(month), rest.columns(4, 2), strict=True):
        picture, below = place.cut_top(102, theme.XS)
        canvas.card(card, Box.card(picture.centre, picture.h))
        symbol, label = below.rows(2)
        colour = theme.MUTED if card.kind is Kind.CHAFF else theme.GOLD
        canvas.icon(icons.KINDS[card.kind], symbol.centre, 14, colour)
        canvas.text(words.kind(card.kind), label, theme.CAPTION, colour, "centre")
