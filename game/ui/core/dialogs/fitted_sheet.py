"""A sheet as tall as its content, with a row of buttons at its foot."""

from collections.abc import Callable, Sequence

from .. import theme
from ..draw.canvas import Canvas
from ..geometry import FRAME
from ..layout import Column, height_of
from ..widgets.buttons import Action, Press, button_row
from ..widgets.scroll import Scroll, bar_beside
from ..widgets.surfaces import sheet

_LARGEST = FRAME.inset(theme.L, 10)


def control_height() -> float:
    """Of a button or a field with a line of body text."""
    return theme.BODY.line + theme.L


def widened(width: float) -> float:
    """With the text size, as far as the frame allows."""
    return min(width * theme.BODY.size / theme.BODY.base, _LARGEST.w)


class FittedSheet:
    """Kept by a scene. Content that is too tall for the frame scrolls."""

    def __init__(self, width: float, close: Press = None) -> None:
        self._width, self._close = width, close
        self._scroll = Scroll("sheet")

    def draw(
        self, canvas: Canvas, title: str, content: Callable[[Column], None], actions: Sequence[Action] = ()
    ) -> None:
        width, foot = widened(self._width), (control_height() + theme.L) * bool(actions)
        needed = height_of(canvas, width - 2 * theme.XL, content)
        room = sheet(canvas, width, min(108 + needed + foot + theme.XS, _LARGEST.h), title, self._close)
        buttons, room = room.cut_bottom(foot)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            content(column)
        if actions:
            button_row(canvas, buttons.moved(0, -theme.XS).cut_bottom(control_height())[0], actions)
