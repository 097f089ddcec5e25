"""Reference pages: entries in ruled columns, under headings with a medallion."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ...engine import Card
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.layout import Column, grown
from .cards import medallion

T = TypeVar("T")

_GUTTER, _REACH = 24, 80
_FINE = theme.faded(theme.HAIRLINE, 60)


def columns_for(width: float, narrowest: float) -> int:
    """`narrowest` is a column's least width at the usual text size."""
    return max(round(width / grown(narrowest) - 0.25), 1)


def draw_divider(canvas: Canvas, box: Box) -> None:
    """A fine line along the top of the box."""
    canvas.fill(box._replace(h=1), _FINE)


def grid(
    canvas: Canvas,
    column: Column,
    across: int,
    entries: Sequence[T],
    height: Callable[[Canvas, float, T], float],
    gap: float = theme.L,
) -> Iterator[tuple[T, Box]]:
    """Rules the columns, and gives each entry that is in or next to the scroll's window with its box."""
    width = (column.w - _GUTTER * (across - 1)) / across
    for start in range(0, len(entries), across):
        row = entries[start : start + across]
        column.take(gap * bool(start))
        box = column.take(max(height(canvas, width, entry) for entry in row))
        # A row just out of sight counts too, so that the keyboard can step on to it.
        if not canvas.shows(box.inset(0, -_REACH)):
            continue
        if start:
            draw_divider(canvas, box.moved(0, -gap / 2))
        for index, (entry, cell) in enumerate(zip(row, box.columns(across, _GUTTER), strict=False)):
            if index:
                canvas.fill(Box(cell.x - _GUTTER / 2, cell.y, 1, cell.h), _FINE)
            yield entry, cell


def section(canvas: Canvas, column: Column, title: str, card: Card) -> None:
    box = column.take(theme.HEADING.line + theme.M, theme.S)
    if canvas.shows(box):
        canvas.memo(_draw_section, box, title, card)


def _draw_section(canvas: Canvas, box: Box, title: str, card: Card) -> None:
    crest, rest = box.cut_left(box.h, theme.M)
    medallion(canvas, crest, card)
    name, rest = rest.cut_left(min(canvas.text_width(title, theme.HEADING), rest.w), theme.M)
    canvas.text(title, name, theme.HEADING)
    if rest.w > 0:
        canvas.fill(Box(rest.x, rest.cy, rest.w, 2), theme.ACCENT)
