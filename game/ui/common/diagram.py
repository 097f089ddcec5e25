"""Small pictures made of cards, signs and figures in a row, and the tiles that hold them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine import Card
from ...engine.cards import Cards
from ...locale import ngettext
from ..core import theme
from ..core.controls import Look
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, CORNER, Box
from ..core.layout import Column, share
from ..core.widgets.buttons import button_face
from .cards import draw_seal
from .page import columns_for, grid


class Heap(NamedTuple):
    cards: tuple[Card | None, ...]
    """None lies face down."""
    caption: str = ""
    lit: Cards = ()
    fanned: bool = False
    seal: str = ""


class Drawing(NamedTuple):
    """Any other picture. `draw` is a plain function, as for `Canvas.memo`."""

    draw: Callable[[Canvas, Box], None]
    width: float
    height: float
    caption: str = ""


class Figure(NamedTuple):
    text: str
    caption: str = ""


class Plate(NamedTuple):
    """The picture of a button."""

    text: str
    caption: str
    fill: theme.Colour
    ink: theme.Colour


class Sign(NamedTuple):
    icon: icons.Icon
    colour: theme.Colour = theme.ACCENT


Part = Heap | Drawing | Figure | Plate | Sign

ARROW = Sign((*icons.stroke((0.06, 0.5), (0.6, 0.5), width=0.12), ((0.54, 0.2), (0.54, 0.8), (1, 0.5))))
PLUS = Sign(icons.PLUS, theme.MUTED)
CROSS = Sign(icons.CLOSE, theme.BAD)
SPACE = Sign(())


class Tile(NamedTuple):
    title: str
    text: str
    diagram: tuple[Part, ...] = ()
    number: int = 0


_SIGN, _FACE, _PICTURE, _LEAST_CARD = 28, 56, 96, 56


def points_figure(points: int) -> Figure:
    return Figure(str(points), ngettext("point", "points", points))


def _step(heap: Heap, height: float) -> float:
    return height * (0.24 if heap.fanned else CARD_ASPECT + 0.06)


def _plate_width(canvas: Canvas, plate: Plate) -> float:
    return max(canvas.text_width(plate.text, theme.BUTTON) + theme.XL, _FACE)


def _width(canvas: Canvas, part: Part, height: float) -> float:
    if isinstance(part, Sign):
        return _SIGN if part.icon else theme.M
    if isinstance(part, Heap):
        own = height * CARD_ASPECT + _step(part, height) * (len(part.cards) - 1) + theme.L * bool(part.seal)
    elif isinstance(part, Figure):
        own = canvas.text_width(part.text, theme.DISPLAY) + theme.M
    else:
        own = part.width if isinstance(part, Drawing) else _plate_width(canvas, part)
    return max(own, canvas.text_width(part.caption, theme.SMALL))


def _picture_height(parts: Sequence[Part]) -> float:
    return max((part.height if isinstance(part, Drawing) else _PICTURE for part in parts), default=0)


def diagram_height(parts: Sequence[Part]) -> float:
    captioned = any(not isinstance(part, Sign) and part.caption for part in parts)
    return _picture_height(parts) + (theme.SMALL.line + theme.XS) * captioned


def draw_diagram(canvas: Canvas, box: Box, parts: Sequence[Part]) -> None:
    """Centred in a box of `diagram_height`, with cards as large as its width allows."""
    height = tallest = _picture_height(parts)
    while sum(widths := [_width(canvas, part, height) for part in parts]) > box.w and height > _LEAST_CARD:
        height -= 4
    row = Box.around((box.cx, box.y + tallest / 2), min(sum(widths), box.w), height)
    for part, place in zip(parts, share(row, widths), strict=True):
        _draw_part(canvas, place, part)
        if not isinstance(part, Sign):
            foot = place.cy + _FACE / 2 if isinstance(part, Figure | Plate) else place.bottom
            below = Box(place.x, foot + theme.XS, place.w, theme.SMALL.line)
            canvas.text(part.caption, below, theme.SMALL, theme.MUTED, "centre")


def _draw_part(canvas: Canvas, box: Box, part: Part) -> None:
    if isinstance(part, Heap):
        step, middle = _step(part, box.h), (len(part.cards) - 1) / 2
        places = [Box.card((box.cx + step * (i - middle), box.cy), box.h) for i in range(len(part.cards))]
        # Right to left, so that the month numbers show.
        for card, place in reversed(list(zip(part.cards, places, strict=True))):
            canvas.card(card, place)
            if card in part.lit:
                canvas.rounded(place.inset(-2), None, theme.ACCENT, place.w * CORNER + 2, line=3)
        if part.seal:
            draw_seal(canvas, places[-1], part.seal)
    elif isinstance(part, Drawing):
        part.draw(canvas, box)
    elif isinstance(part, Plate):
        face = button_face(
            canvas, Box.around(box.centre, _plate_width(canvas, part), _FACE), Look(), part.fill
        )
        canvas.text(part.text, face, theme.BUTTON, part.ink, "centre")
    elif isinstance(part, Figure):
        canvas.text(part.text, box, theme.DISPLAY, theme.ACCENT, "centre")
    elif part.icon:
        canvas.icon(part.icon, box.centre, 20, part.colour)


def draw_tiles(canvas: Canvas, column: Column, tiles: Sequence[Tile]) -> None:
    for tile, cell in grid(canvas, column, columns_for(column.w, 380), tiles, tile_height):
        canvas.memo(draw_tile, cell, tile)


def _indent(tile: Tile) -> float:
    return (theme.LABEL.line + theme.S) * bool(tile.number)


def tile_height(canvas: Canvas, width: float, tile: Tile) -> float:
    title = canvas.paragraph_height(tile.title, width - _indent(tile), theme.LABEL)
    picture = diagram_height(tile.diagram) + theme.S * bool(tile.diagram)
    text = sum(canvas.paragraph_height(each, width, theme.SMALL) + 6 for each in tile.text.split("\n")) - 6
    return title + theme.S + picture + text


def draw_tile(canvas: Canvas, cell: Box, tile: Tile) -> None:
    title = Column(cell.cut_left(_indent(tile))[1])
    title.paragraph(canvas, tile.title, theme.LABEL, theme.ACCENT)
    if tile.number:
        seal = Box(cell.x, cell.y, theme.LABEL.line, theme.LABEL.line)
        canvas.rounded(seal, theme.VERMILION, theme.INK, line=1.5)
        canvas.text(str(tile.number), seal, theme.LABEL, theme.ON_ACCENT, "centre")
    column = Column(cell._replace(y=title.y))
    if tile.diagram:
        draw_diagram(canvas, column.take(diagram_height(tile.diagram), theme.S), tile.diagram)
    for each in tile.text.split("\n"):
        column.paragraph(canvas, each, theme.SMALL, gap=6)
