"""The Koi-Koi! and Stop! buttons, under sliding doors that open when the choice is due."""

from collections.abc import Callable, Container
from functools import partial

from ...engine.view import KOIKOI, STOP
from ...locale import _
from ..core import theme
from ..core.controls import Control, Look
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.tween import Glide
from ..core.widgets.buttons import button_face
from ..core.widgets.surfaces import panel
from ..text import words

_LACQUER: theme.Colour = (74, 22, 18)


class Lid:
    def __init__(self) -> None:
        self.opening = Glide(0, 0.35)

    def draw(
        self, canvas: Canvas, box: Box, pays: int, allowed: Container[str], choose: Callable[[str], None]
    ) -> None:
        opened = self.opening.value
        panel(canvas, box)
        if opened:
            call, stop = box.inset(theme.S).rows(2, 6)
            choices = (
                (KOIKOI, call, _("Koi-Koi!"), _("Play on"), theme.VERMILION, theme.PAPER),
                (STOP, stop, _("Stop!"), words.points(pays), theme.GOLD, theme.INK),
            )
            for move, place, label, note, fill, ink in choices:
                control = Control(
                    move, place, partial(choose, move), default=move == STOP, silent=True, animates=True
                )
                look = None if move not in allowed else canvas.control(control) if opened == 1 else Look()
                left, right = button_face(canvas, place, look, fill).inset(theme.M, 0).cut_left(place.w * 0.5)
                canvas.text(label, left, theme.BUTTON, ink if look else theme.FAINT)
                canvas.text(note, right, theme.BODY, ink if look else theme.FAINT, "right")
        if opened < 1:
            for half, away in zip(box.columns(2), (-1, 1), strict=True):
                slid = away * half.w * opened
                with canvas.clipped(Box(max(half.x + slid, box.x), box.y, half.w - abs(slid), box.h)):
                    _draw_doors(canvas, box.moved(slid, 0))


def _draw_doors(canvas: Canvas, box: Box) -> None:
    inlay = theme.lighter(theme.GOLD, -0.22)
    canvas.rounded(box, _LACQUER, theme.faded(theme.GOLD, 150), sheen=True)
    canvas.rounded(box.inset(6), None, theme.faded(theme.GOLD, 80), 4)
    canvas.fill(Box.around(box.centre, 1.5, box.h - 2), (0, 0, 0, 150))
    canvas.rounded(Box.around(box.centre, 54, 54), theme.INK, inlay, 27, 1.5)
    canvas.icon(icons.BLOSSOM, (box.cx, box.cy + 1), 36, inlay)
    for door in box.inset(theme.S).columns(2, 54):
        canvas.text("こい", door, theme.HEADING, inlay, "centre")
