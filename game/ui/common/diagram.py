"""Small pictures made of cards, signs and figures in a row, and the tiles that hold them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Card
from ...locale import ngettext
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, CORNER, Box
from ..core.layout import Column


class Heap(NamedTuple):
    cards: Sequence[Card | None]
    """None lies face down."""
    caption: str = ""
    lit: Sequence[Card] = ()
    fanned: bool = False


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


Part = Heap | Figure | Plate | Sign

ARROW = Sign((*icons.stroke((0.06, 0.5), (0.6, 0.5), width=0.12), ((0.54, 0.2), (0.54, 0.8), (1, 0.5))))
PLUS = Sign(icons.PLUS, theme.MUTED)
CROSS = Sign(icons.CLOSE, theme.BAD)
SPACE = Sign(())


class Tile(NamedTuple):
    title: str
    text: str
    diagram: Sequence[Part] = ()


_SIGN, _PLATE, _FACE, _CAPTION = 34, 130, 56, 22


def points_figure(points: int) -> Figure:
    return Figure(str(points), ngettext("point", "points", points))


def _step(heap: Heap, height: float) -> float:
    return height * (0.24 if heap.fanned else CARD_ASPECT + 0.06)


def _width(canvas: Canvas, part: Part, height: float) -> float:
    if isinstance(part, Sign):
        return _SIGN
    if isinstance(part, Heap):
        own = height * CARD_ASPECT + _step(part, height) * (len(part.cards) - 1)
    else:
        own = _PLATE if isinstance(part, Plate) else canvas.text_width(part.text, theme.DISPLAY) + theme.M
    return max(own, min(canvas.text_width(part.caption, theme.CAPTION), 140))


def draw_diagram(canvas: Canvas, box: Box, parts: Sequence[Part]) -> None:
    """Centred, with cards as large as the box allows."""
    captioned = any(not isinstance(part, Sign) and part.caption for part in parts)
    room = height = box.h - _CAPTION * captioned
    while sum(widths := [_width(canvas, part, height) for part in parts]) > box.w and height > 40:
        height -= 4
    x, top = box.cx - sum(widths) / 2, box.y + (room - height) / 2
    for part, width in zip(parts, widths, strict=True):
        place = Box(x, top, width, height)
        _draw_part(canvas, place, part)
        if not isinstance(part, Sign) and part.caption:
            foot = place.bottom if isinstance(part, Heap) else place.cy + _FACE / 2
            below = Box(x - theme.M, foot + theme.XS, width + 2 * theme.M, _CAPTION - theme.XS)
            canvas.text(part.caption, below, theme.CAPTION, theme.MUTED, "centre")
        x += width


def _draw_part(canvas: Canvas, box: Box, part: Part) -> None:
    if isinstance(part, Heap):
        step, count = _step(part, box.h), len(part.cards)
        # Right to left, so that the month numbers show.
        for index, card in reversed(list(enumerate(part.cards))):
            place = Box.card((box.cx + step * (index - (count - 1) / 2), box.cy), box.h)
            canvas.card(card, place)
            if card in part.lit:
                canvas.rounded(place.inset(-2), None, theme.ACCENT, place.w * CORNER + 2, line=2.5)
    elif isinstance(part, Plate):
        face = Box.around(box.centre, _PLATE, _FACE)
        canvas.rounded(face, part.fill, theme.faded(theme.ACCENT, 96), sheen=True)
        canvas.text(part.text, face.inset(theme.S, 0), theme.BUTTON, part.ink, "centre")
    elif isinstance(part, Figure):
        canvas.text(part.text, box, theme.DISPLAY, theme.ACCENT, "centre")
    elif part.icon:
        canvas.icon(part.icon, box.centre, 22, part.colour)


def draw_tiles(
    canvas: Canvas, column: Column, tiles: Sequence[Tile], picture: float = 118, numbered: bool = False
) -> None:
    """Three to a row, and each row as tall as its longest text needs."""
    width = Box(0, 0, column.w, 0).columns(3, 6)[0].w - 2 * theme.M
    for start in range(0, len(tiles), 3):
        row = tiles[start : start + 3]
        heights = [
            (picture + theme.S) * bool(tile.diagram) + canvas.paragraph_height(tile.text, width, theme.SMALL)
            for tile in row
        ]
        cells = column.take(max(heights) + 54, 6).columns(3, 6)
        for number, (tile, cell) in enumerate(zip(row, cells, strict=False), start + 1):
            canvas.rounded(cell, theme.STRIPE)
            heading, rest = cell.inset(theme.M, theme.S).cut_top(28, 6)
            if numbered:
                mark, heading = heading.cut_left(24, theme.S)
                canvas.icon(icons.DISC, mark.centre, 25, theme.ACCENT)
                canvas.text(str(number), mark, theme.BODY, theme.ON_ACCENT, "centre")
            canvas.text(tile.title, heading, theme.LABEL)
            if tile.diagram:
                above, rest = rest.cut_top(picture, theme.S)
                draw_diagram(canvas, above, tile.diagram)
            canvas.paragraph(tile.text, rest, theme.SMALL)
