"""A message, or a question with a few answers."""

from collections.abc import Sequence
from functools import partial

from ....locale import _
from .. import theme
from ..draw.canvas import Canvas
from ..scene import Scene, SceneStack
from ..widgets.buttons import Action, Press, button_row
from ..widgets.surfaces import sheet

_WIDTH = 600


class Question(Scene):
    """Any answer closes it and then acts; one without an action only closes it, as Escape does."""

    is_sheet = True

    def __init__(self, stack: SceneStack, title: str, message: str, answers: Sequence[Action] = ()) -> None:
        super().__init__(stack)
        self.title, self.message = title, message
        self._answers = answers or [Action("ok", _("OK"), None, primary=True)]

    def draw(self, canvas: Canvas) -> None:
        height = min(canvas.paragraph_height(self.message, _WIDTH - 2 * theme.XL), 400)
        room = sheet(canvas, _WIDTH, 108 + height + theme.XL + theme.BUTTON_HEIGHT, self.title)
        buttons, room = room.cut_bottom(theme.BUTTON_HEIGHT, theme.L)
        canvas.paragraph(self.message, room.moved(0, theme.XS), align="centre")
        button_row(
            canvas,
            buttons,
            [each._replace(press=partial(self._answer, each.press)) for each in self._answers],
        )

    def _answer(self, press: Press) -> None:
        self.stack.pop()
        if press:
            press()
