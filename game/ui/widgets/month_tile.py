"""A month's tile, for the pages that lay out all 48 cards."""

from .. import theme, words
from ..draw.canvas import Canvas
from ..geometry import Box


def month_tile(canvas: Canvas, cell: Box, heading_height: float) -> tuple[Box, list[Box]]:
    """Returns the room for its heading, and for each of the four cards."""
    canvas.rounded(cell, theme.STRIPE)
    heading, rest = cell.inset(theme.S, theme.XS).cut_top(heading_height, 2)
    return heading, rest.columns(4, 2)


def month_heading(canvas: Canvas, box: Box, month: int) -> None:
    name, plant = box.cut_right(90, theme.XS)
    canvas.text(words.plant(month), plant, theme.LABEL)
    canvas.text(words.month(month), name, theme.SMALL, theme.MUTED, "right")
