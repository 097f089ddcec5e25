"""A choice on the title screen or in the menu."""

from typing import NamedTuple

from ...engine import Card
from ..core import theme
from ..core.controls import Control, Look
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.widgets.buttons import Action, button_face
from .cards import medallion


class Entry(NamedTuple):
    action: Action
    card: Card
    note: str = ""
    beside: Action | None = None


def draw_entry(canvas: Canvas, box: Box, entry: Entry) -> None:
    """A poem slip with a medallion at its end; the first choice is red."""
    action = entry.action
    side, box = box.cut_right(112, theme.S) if entry.beside else (box, box)
    control = Control(action.key, box, action.press, default=action.primary, primary=action.primary)
    look = canvas.control(control) if action.press else Look()
    red = action.primary and action.press is not None
    face = button_face(canvas, box, look, theme.VERMILION if red else theme.SHEET)
    canvas.memo(_draw_face, face, entry.card, action.label, entry.note, red, action.press is not None)
    if entry.beside:
        look = canvas.control(Control(entry.beside.key, side, entry.beside.press))
        face = button_face(canvas, side, look, theme.SHEET)
        canvas.outline(face.inset(5), theme.faded(theme.ACCENT, 110))
        canvas.middle_paragraph(entry.beside.label, face.inset(10), theme.LABEL, align="centre")


def _draw_face(
    canvas: Canvas, face: Box, card: Card, label: str, about: str, red: bool, enabled: bool
) -> None:
    canvas.outline(face.inset(5), theme.GOLD if red else theme.faded(theme.ACCENT, 110))
    picture, text = face.inset(theme.M, 7).cut_left(36, theme.L)
    medallion(canvas, Box.around((picture.x + 4, picture.cy), face.h + 6, face.h + 6), card)
    ink = theme.ON_ACCENT if red else theme.TEXT if enabled else theme.FAINT
    if about:
        note, text = text.cut_bottom(26)
        canvas.text(about, note, theme.SMALL, ink)
    canvas.text(label, text, theme.FIGURE if about else theme.HEADING, ink)
