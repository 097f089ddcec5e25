"""Buttons. One without an action is disabled."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import theme
from ..controls import Control, Look
from ..draw.canvas import Canvas
from ..draw.icons import Icon
from ..geometry import Box
from ..layout import share
from ..theme import Colour, Type

Press = Callable[[], object] | None

_WIDEST = 200


class Action(NamedTuple):
    key: str
    label: str
    press: Press
    primary: bool = False


def focus_ring(canvas: Canvas, box: Box, look: Look, radius: float = theme.RADIUS) -> None:
    """In two inks, to show on paper and on cloth."""
    if look.focused:
        canvas.rounded(box.inset(-5), None, theme.INK, radius + 5, line=5)
        canvas.rounded(box.inset(-4), None, theme.GOLD, radius + 4, line=3)


def button_face(canvas: Canvas, box: Box, look: Look | None, fill: Colour) -> Box:
    """Draws a button without its label, disabled if it has no look. Returns the box for the label."""
    if look is None:
        canvas.rounded(box, theme.STRIPE, theme.faded(theme.FAINT, 130))
        return box
    canvas.rounded(box.moved(0, 2.5), theme.INK)
    box = box.moved(0, 2 if look.pressed else -1 if look.hovered else 0)
    lit = theme.lighter(fill, 0.14) if sum(fill[:3]) < 600 else theme.lighter(theme.GOLD, 0.55)
    canvas.rounded(box, lit if look.hovered else fill, theme.INK, line=1.5)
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
    """A scene's primary button is vermilion and has the first focus."""
    look = canvas.control(Control(key, box, press, default=primary, primary=primary)) if press else None
    canvas.memo(_draw_button, box, label, look, primary, style)


def _draw_button(canvas: Canvas, box: Box, label: str, look: Look | None, primary: bool, style: Type) -> None:
    face = button_face(canvas, box, look, theme.ACCENT if primary else theme.RAISED)
    if look is not None and box.h >= 32:
        canvas.outline(face.inset(4), theme.faded(theme.GOLD if primary else theme.ACCENT, 90))
    colour = theme.FAINT if look is None else theme.ON_ACCENT if primary else theme.TEXT
    canvas.text(label, face.inset(6, 0), style, colour, "centre")


def icon_button(canvas: Canvas, key: str, box: Box, icon: Icon, press: Press, focusable: bool = True) -> None:
    look = canvas.control(Control(key, box, press, focusable=focusable)) if press else None
    if not canvas.shows(box.inset(-theme.S)):
        return
    canvas.memo(_draw_icon_button, box, icon, look)


def _draw_icon_button(canvas: Canvas, box: Box, icon: Icon, look: Look | None) -> None:
    face = button_face(canvas, box, look, theme.RAISED)
    canvas.icon(icon, face.centre, min(box.w, box.h) * 0.48, theme.FAINT if look is None else theme.TEXT)


def action_button(canvas: Canvas, box: Box, action: Action, style: Type = theme.BODY) -> None:
    button(canvas, action.key, box, action.label, action.press, action.primary, style)


def button_bar(
    canvas: Canvas, box: Box, actions: Sequence[Action], gap: float = theme.S, style: Type = theme.BODY
) -> None:
    """Buttons that fill the box: equal, unless a label needs more."""
    needs = [canvas.text_width(action.label, style) + theme.M + 2 for action in actions]
    equal = box.columns(len(actions), gap)
    places = equal if max(needs) <= equal[0].w else share(box, needs, gap)
    for action, place in zip(actions, places, strict=True):
        action_button(canvas, place, action, style)


def button_row(canvas: Canvas, box: Box, actions: Sequence[Action]) -> None:
    """Equal buttons, centred in the box."""
    widest = max(_WIDEST, *(canvas.text_width(action.label) + theme.XL for action in actions))
    width = min(box.w, len(actions) * (widest + theme.M) - theme.M)
    button_bar(canvas, Box.around(box.centre, width, box.h), actions, theme.M)
