"""The line that says what a screen is waiting for."""

from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.layout import Column


def draw_status(canvas: Canvas, column: Column, text: str, seconds: float, good: bool = False) -> None:
    """Its blossom turns a step each second, which costs an idle window next to nothing."""
    height = canvas.paragraph_height(text, column.w - theme.XL, theme.LABEL)
    mark, words = column.take(height, theme.XS).cut_left(theme.XL)
    centre = mark.x + 11, mark.y + theme.LABEL.line / 2
    if good:
        canvas.icon(icons.CHECK, centre, 20, theme.GOOD)
    else:
        canvas.icon(icons.BLOSSOM, centre, 22, theme.ACCENT, int(seconds) % 4 * 18)
    canvas.paragraph(text, words, theme.LABEL)
