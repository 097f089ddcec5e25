"""Buttons. One without an action is disabled."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import theme
from ..controls import Control, Look
from ..draw.canvas import Canvas
from ..draw.icons import Icon
from ..geometry import Box
from ..theme import Colour, Type

Press = Callable[[], object] | None

_WIDEST = 200


class Action(NamedTuple):
    key: str
    label: str
    press: Press
    primary: bool = False


def focus_ring(canvas: Canvas, box: Box, look: Look, radius: float = theme.RADIUS) -> None:
    if look.focused:
        canvas.rounded(box.inset(-3), None, theme.TEXT, radius + 3, line=2)


def button_face(canvas: Canvas, box: Box, look: Look | None, fill: Colour) -> Box:
    """Draws a button without its label, disabled if it has no look. Returns the box for the label."""
    if look is None:
        canvas.rounded(box, theme.STRIPE, theme.faded(theme.FAINT, 60))
        return box
    if look.pressed:
        box = box.moved(0, 1)
    else:
        canvas.halo(box.moved(0, 2), (0, 0, 0, 130), 4)
    fill = theme.lighter(fill, -0.18 if look.pressed else 0.14 if look.hovered else 0)
    canvas.rounded(box, fill, theme.ACCENT if look.hovered else theme.faded(theme.ACCENT, 96), sheen=True)
    focus_ring(canvas, box, look)
    return box


def button(
    canvas: Canvas,
    key: str,
    box: Box,
    label: str,
    press: Press,
    primary: bool = False,
    style: Type = theme.BODY,
) -> None:
    """A scene's primary button is gold and has the first focus."""
    look = canvas.control(Control(key, box, press, default=primary, primary=primary)) if press else None
    face = button_face(canvas, box, look, theme.ACCENT if primary else theme.RAISED)
    colour = theme.FAINT if look is None else theme.ON_ACCENT if primary else theme.TEXT
    canvas.text(label, face.inset(theme.S, 0), style, colour, "centre")


def icon_button(canvas: Canvas, key: str, box: Box, icon: Icon, press: Press, focusable: bool = True) -> None:
    look = canvas.control(Control(key, box, press, focusable=focusable)) if press else None
    face = button_face(canvas, box, look, theme.RAISED)
    canvas.icon(icon, face.centre, min(box.w, box.h) * 0.48, theme.TEXT if press else theme.FAINT)


def action_button(canvas: Canvas, box: Box, action: Action, style: Type = theme.BODY) -> None:
    button(canvas, action.key, box, action.label, action.press, action.primary, style)


def button_bar(
    canvas: Canvas, box: Box, actions: Sequence[Action], gap: float = theme.S, style: Type = theme.BODY
) -> None:
    """Equal buttons that fill the box."""
    for action, place in zip(actions, box.columns(len(actions), gap), strict=True):
        action_button(canvas, place, action, style)


def button_row(canvas: Canvas, box: Box, actions: Sequence[Action]) -> None:
    """Equal buttons, centred in the box."""
    width = min(box.w, len(actions) * (_WIDEST + theme.M) - theme.M)
    button_bar(canvas, Box.around(box.centre, width, box.h), actions, theme.M)
