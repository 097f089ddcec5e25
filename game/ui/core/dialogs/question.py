"""A message, or a question with a few answers."""

from collections.abc import Sequence
from functools import partial

from ....locale import _
from ..draw.canvas import Canvas
from ..scene import Scene, SceneStack
from ..widgets.buttons import Action, Press
from .fitted_sheet import FittedSheet


class Question(Scene):
    """Any answer closes it and then acts; one without an action only closes it, as Escape does."""

    is_sheet = True
    width = 600

    def __init__(self, stack: SceneStack, title: str, message: str, answers: Sequence[Action] = ()) -> None:
        super().__init__(stack)
        self.title, self.message = title, message
        self._answers = answers or [Action("ok", _("OK"), None, primary=True)]
        self._sheet = FittedSheet(self.width)

    def draw(self, canvas: Canvas) -> None:
        answers = [each._replace(press=partial(self._answer, each.press)) for each in self._answers]
        self._sheet.draw(
            canvas, self.title, lambda column: column.paragraph(canvas, self.message, align="centre"), answers
        )

    def _answer(self, press: Press) -> None:
        self.stack.pop()
        if press:
            press()
