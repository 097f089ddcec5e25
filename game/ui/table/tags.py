"""Labels that point at something on the table."""

from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import FRAME, Box

_HEIGHT, _TIP = 24, 9


def draw_frame(canvas: Canvas, box: Box, colour: theme.Colour = theme.GOLD) -> None:
    canvas.rounded(box.inset(-5), None, theme.faded(colour, 70), theme.RADIUS + 3, line=6)
    canvas.rounded(box.inset(-3), None, colour, theme.RADIUS + 1, line=3)


def draw_tag(
    canvas: Canvas, box: Box, label: str, colour: theme.Colour = theme.GOLD, below: bool = False
) -> None:
    """At the top of the screen it always hangs below the box."""
    below |= box.y < _HEIGHT + _TIP
    edge, away = (box.bottom, 1) if below else (box.y, -1)
    width = canvas.text_width(label, theme.SMALL) + theme.L
    pill = Box.around((box.cx, edge + away * (_TIP + _HEIGHT / 2)), width, _HEIGHT)
    pill = pill.moved(min(FRAME.right - pill.right, 0), 0)
    canvas.halo(pill.inset(-2), (0, 0, 0, 220), 6, _HEIGHT / 2)
    canvas.icon(icons.UP if below else icons.DOWN, (box.cx, edge + away * 6), 20, colour)
    canvas.rounded(pill, colour, radius=_HEIGHT / 2)
    canvas.text(label, pill, theme.SMALL, theme.INK, "centre")
