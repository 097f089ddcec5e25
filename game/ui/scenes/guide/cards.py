"""The 48 cards by month."""

from ....engine import Card, Kind
from ....engine.cards import Cards, of_month
from ....engine.scoring import Scorer
from ....store.settings import Settings
from ...assets.kind_icons import KIND_ICONS
from ...common.page import columns_for, grid
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.layout import Column
from ...core.widgets.buttons import focus_ring
from ...text import words

_TALLEST, _SYMBOL = 150, 16


def draw_cards(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    """A month's heading gives way to the name of a card that is pointed at."""
    chaff = scorer.cards("chaff")

    def height(_canvas: Canvas, width: float, month: int) -> float:
        twofold = any(len(_kinds(card, chaff)) > 1 for card in of_month(month))
        return (
            _faces(Box(0, 0, width, 0))[0].bottom
            + theme.XS
            + (theme.SMALL.line if twofold else _SYMBOL)
            + theme.SMALL.line
        )

    across = columns_for(column.w, 300)
    for month, cell in grid(canvas, column, across, range(1, 13), height, theme.M):
        pointed = None
        for card, face in zip(of_month(month), _faces(cell), strict=True):
            look = canvas.control(Control(f"card:{card}", face))
            canvas.memo(_draw_card, face, cell.w / 4, card, _kinds(card, chaff))
            focus_ring(canvas, face, look, 4)
            pointed = card if look.hovered or look.focused else pointed
        canvas.memo(_draw_heading, cell._replace(h=theme.LABEL.line), month, pointed)


def _kinds(card: Card, chaff: Cards) -> tuple[Kind, ...]:
    return (card.kind, Kind.CHAFF) if card.kind is not Kind.CHAFF and card in chaff else (card.kind,)


def _faces(cell: Box) -> list[Box]:
    height = min((cell.w / 4 - theme.S) / CARD_ASPECT, _TALLEST)
    row = Box(cell.x, cell.y + theme.LABEL.line + theme.XS, cell.w, height)
    return [Box.card(place.centre, height) for place in row.columns(4)]


def _draw_heading(canvas: Canvas, box: Box, month: int, pointed: Card | None) -> None:
    if pointed:
        canvas.text(words.card(pointed), box, theme.LABEL, theme.ACCENT)
        return
    name, plant = box.cut_right(canvas.text_width(words.month(month), theme.SMALL), theme.S)
    canvas.text(words.plant(month), plant, theme.LABEL)
    canvas.text(words.month(month), name, theme.SMALL, theme.MUTED, "right")


def _draw_card(canvas: Canvas, face: Box, width: float, card: Card, kinds: tuple[Kind, ...]) -> None:
    """One type goes under its symbol, and two take its place."""
    canvas.card(card, face)
    column = Column(Box(face.cx - width / 2, face.bottom + theme.XS, width, 0))
    colours = [theme.MUTED if kind is Kind.CHAFF else theme.ACCENT for kind in kinds]
    if len(kinds) == 1:
        canvas.icon(KIND_ICONS[card.kind], column.take(_SYMBOL).centre, 15, colours[0])
    for kind, colour in zip(kinds, colours, strict=True):
        column.line(canvas, words.kind(kind), theme.SMALL, colour, align="centre")
