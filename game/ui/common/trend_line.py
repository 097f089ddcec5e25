"""A figure over time: a line with a wash beneath it, and a blossom on the latest value."""

from collections.abc import Sequence

from ..core import theme
from ..core.draw import icons, shapes
from ..core.draw.canvas import Canvas
from ..core.geometry import Box, Point


def draw_trend_line(canvas: Canvas, plot: Box, xs: list[float], heights: list[float]) -> None:
    """`heights` are shares of the plot's."""
    line = [(x, plot.bottom - plot.h * height) for x, height in zip(xs, heights, strict=True)]
    beneath = ((xs[0], plot.bottom), *line, (xs[-1], plot.bottom))
    box, get = plot.inset(-theme.XS), canvas.pictures.get
    size = canvas.extent(box)
    canvas.centred(
        get(shapes.polygons, size, (_within(box, beneath),), theme.faded(theme.ACCENT, 34)), box.centre
    )
    canvas.centred(get(shapes.polyline, size, _within(box, line), canvas.pixels(2), theme.ACCENT), box.centre)
    canvas.icon(icons.BLOSSOM, line[-1], 18, theme.TEXT)


def _within(box: Box, points: Sequence[Point]) -> shapes.Outline:
    return tuple(((x - box.x) / box.w, (y - box.y) / box.h) for x, y in points)
