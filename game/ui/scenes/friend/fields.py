"""Fields side by side, each under its caption."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core import theme
from ...core.dialogs.fitted_sheet import control_height
from ...core.draw.canvas import Canvas
from ...core.layout import Column, share
from ...core.widgets.text_field import TextField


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
