"""The parts of these sheets' forms."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ....locale import _
from ....store.files import printable
from ...core import clipboard, theme
from ...core.dialogs.fitted_sheet import control_height
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, share
from ...core.widgets.buttons import Action
from ...core.widgets.text_field import TextField

LONGEST_PASTE = 1000
"""Room for a message with a link in it."""


class Captioned(NamedTuple):
    field: TextField
    caption: str
    example: str
    width: float = 1
    """Beside the others'."""


def draw_fields(canvas: Canvas, column: Column, fields: Sequence[Captioned]) -> None:
    row = column.take(theme.LABEL.line + theme.XS + control_height(), theme.M)
    for each, box in zip(fields, share(row, [each.width * row.w for each in fields], theme.M), strict=True):
        above, below = box.cut_top(theme.LABEL.line, theme.XS)
        canvas.text(each.caption, above, theme.LABEL)
        each.field.draw(canvas, below, each.example)


def paste_action(field: TextField, changed: Callable[[str], object]) -> Action:
    """A button that puts the clipboard in place of the field's text."""

    def paste() -> None:
        field.text = printable(" ".join(clipboard.paste()[:LONGEST_PASTE].split()))
        changed(field.text)

    return Action("paste", _("Paste"), paste)


def option_row(canvas: Canvas, column: Column, label: str, explanation: str | None = None) -> Box:
    """Draws a label and an explanation, and gives the room for the control."""
    name, place = column.take(theme.BODY.line + 16, theme.XS).cut_left(theme.LABEL.size * 5.5, theme.S)
    canvas.text(label, name, theme.LABEL)
    if explanation is not None:
        below = column.take(max(canvas.paragraph_height(explanation, place.w, theme.SMALL), 26))
        canvas.paragraph(explanation, below._replace(x=place.x, w=place.w), theme.SMALL, theme.MUTED)
    column.take(theme.M)
    return place
