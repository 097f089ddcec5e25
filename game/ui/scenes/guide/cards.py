"""The 48 cards by month."""

from ....engine import Kind
from ....engine.cards import of_month
from ....engine.scoring import Scorer
from ....store.settings import Settings
from ...assets.kind_icons import KIND_ICONS
from ...common.cards import month_heading, month_tile
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets.buttons import focus_ring
from ...text import words


def draw_cards(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    for row in range(3):
        for index, cell in enumerate(column.take(178, 6).columns(4, 6)):
            _draw_month(canvas, cell, row * 4 + index + 1, scorer)


def _draw_month(canvas: Canvas, cell: Box, month: int, scorer: Scorer) -> None:
    """The heading gives way to the name of a card that is pointed at."""
    heading, places = month_tile(canvas, cell, 30)
    pointed = None
    for card, place in zip(of_month(month), places, strict=True):
        picture, below = place.cut_top(102, theme.XS)
        face = Box.card(picture.centre, picture.h)
        look = canvas.control(Control(f"card:{card}", face))
        canvas.card(card, face)
        focus_ring(canvas, face, look, 4)
        pointed = card if look.hovered or look.focused else pointed
        also_chaff = card.kind is not Kind.CHAFF and card in scorer.cards("chaff")
        _draw_kinds(canvas, below, [card.kind, Kind.CHAFF] if also_chaff else [card.kind])
    if pointed:
        canvas.text(words.card(pointed), heading, theme.LABEL, theme.ACCENT)
    else:
        month_heading(canvas, heading, month)


def _draw_kinds(canvas: Canvas, box: Box, kinds: list[Kind]) -> None:
    """One type under its symbol, or two in its place."""
    rows = box.rows(2)
    for kind, label in zip(kinds, rows[-len(kinds) :], strict=True):
        colour = theme.MUTED if kind is Kind.CHAFF else theme.ACCENT
        canvas.text(words.kind(kind), label, theme.CAPTION, colour, "centre")
        if len(kinds) == 1:
            canvas.icon(KIND_ICONS[kind], rows[0].centre, 14, colour)
