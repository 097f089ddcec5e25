"""Panels, sheets and ornaments: the same look on every screen."""

from collections.abc import Callable

from .. import theme
from ..controls import Look
from ..draw import icons
from ..draw.canvas import Canvas
from ..geometry import FRAME, Box
from .buttons import icon_button


def board(canvas: Canvas, box: Box, material: str, shadow: float = 8) -> None:
    """A piece of paper, wood or brocade with a key line, lying on whatever is under it."""
    canvas.halo(box.moved(0, shadow / 3), (0, 0, 0, 170), shadow, hidden=shadow / 3 + 1)
    canvas.material(box, material)
    canvas.outline(box, theme.INK, 2)


def panel(canvas: Canvas, box: Box, edge: theme.Colour = theme.HAIRLINE) -> None:
    board(canvas, box, "paper")
    canvas.outline(box.inset(4), edge)


def ornament(canvas: Canvas, box: Box) -> None:
    """A rule with a blossom at its middle."""
    clear, line = theme.faded(theme.INK, 0), theme.faded(theme.INK, 170)
    left, right = Box.around(box.centre, box.w, 1).columns(2, theme.XL)
    canvas.gradient(left, clear, line)
    canvas.gradient(right, line, clear)
    canvas.icon(icons.BLOSSOM, box.centre, 15, theme.ACCENT)


def draw_paper(canvas: Canvas, box: Box) -> None:
    """A large sheet of paper, with clouds at its head and waves at its foot."""
    board(canvas, box, "paper", 24)
    inside = box.inset(2)
    with canvas.clipped(inside):
        for index in range(int(box.w // 108) + 1):
            canvas.ornament(Box(box.x + index * 108, inside.bottom - 20, 108.6, 28), "waves")
    if box.w > 500:
        canvas.ornament(Box(inside.x, inside.y, 124, 42), "cloud")
        canvas.ornament(Box(inside.right - 124, inside.y, 124, 42), "cloud", mirrored=True)
    canvas.outline(box, theme.INK, 3)


def sheet(
    canvas: Canvas,
    width: float,
    height: float,
    title: str,
    close: Callable[[], object] | None = None,
    grand: bool = False,
) -> Box:
    """Lays a titled sheet on the dimmed scene. Returns the room inside, which is 108 less in height."""
    box = Box.around(FRAME.centre, width, height)
    canvas.dim()
    canvas.sheet = box, len(canvas.frame)
    canvas.memo(_draw_titled, box, title, grand)
    if close:
        icon_button(canvas, "close", Box(box.right - 54, box.y + 20, 34, 34), icons.CLOSE, close)
    return Box(box.x + theme.XL, box.y + 84, box.w - 2 * theme.XL, box.h - 108)


def _draw_titled(canvas: Canvas, box: Box, title: str, grand: bool) -> None:
    draw_paper(canvas, box)
    style, colour = (theme.FIGURE, theme.ACCENT) if grand else (theme.HEADING, theme.TEXT)
    canvas.text(
        title, Box(box.x, box.y + 18, box.w, 40).inset(110 if box.w > 500 else 60, 0), style, colour, "centre"
    )
    ornament(canvas, Box.around((box.cx, box.y + 68), min(box.w - 128, 420), 0))


def badge(
    canvas: Canvas, right: float, middle: float, label: str, fill: theme.Colour, colour: theme.Colour
) -> Box:
    """A small label in a pill that ends at `right`."""
    width = canvas.text_width(label, theme.SMALL) + 14
    box = Box(right - width, middle - theme.SMALL.line / 2, width, theme.SMALL.line)
    canvas.rounded(box, fill, radius=10)
    canvas.text(label, box, theme.SMALL, colour, "centre")
    return box


def meter(
    canvas: Canvas,
    track: Box,
    share: float,
    colour: theme.Colour | None = theme.ACCENT,
    ground: theme.Colour = theme.WELL,
) -> None:
    """A bar filled from the left. Even a share of 0 shows as a dot, unless it has no colour."""
    canvas.rounded(track, ground, radius=track.h / 2)
    canvas.rounded(track._replace(w=max(track.w * min(share, 1), track.h)), colour, radius=track.h / 2)


def field_ground(canvas: Canvas, box: Box, look: Look, refused: bool = False) -> None:
    """The recess of a field that is typed in."""
    edge = theme.BAD if refused else theme.ACCENT if look.focused or look.hovered else theme.HAIRLINE
    canvas.rounded(box, theme.RAISED, edge, line=2 if look.focused else 1)
