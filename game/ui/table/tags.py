"""Labels that point at something on the table."""

from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import FRAME, Box

_HEIGHT, _TIP = 26, 9
_SIGN: icons.Icon = (((0.5, 0.04), (1, 0.92), (0, 0.92)),)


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


def draw_threat(canvas: Canvas, card: Box, own: bool, theirs: bool) -> None:
    """A blossom for the player's yaku, and a warning sign for the other's."""
    scale = min(card.h / 120, 1)
    x = card.x + 14 * scale
    if own:
        for icon, size, colour in (
            (icons.DISC, 38, theme.INK),
            (icons.DISC, 34, theme.GOLD),
            (icons.BLOSSOM, 26, theme.INK),
        ):
            canvas.icon(icon, (x, card.bottom - 14 * scale), size * scale, colour)
    if theirs:
        y = card.y + 13 * scale
        for size, colour in ((54, theme.INK), (46, theme.PAPER), (37, theme.VERMILION)):
            canvas.icon(_SIGN, (x, y - size * scale / 9), size * scale * 0.82, colour)
        for top, height in ((-8, 10), (4.5, 3)):
            canvas.fill(Box(x - 1.5 * scale, y + top * scale, 3 * scale, height * scale), theme.ON_ACCENT)
