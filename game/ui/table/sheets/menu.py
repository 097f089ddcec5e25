"""The menu over a match."""

from collections.abc import Callable, Sequence

from ....locale import _
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, action_button
from ...core.widgets.surfaces import sheet


class Menu(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, actions: Callable[[], Sequence[Action]]) -> None:
        """The actions are made afresh, as the language can be changed from here."""
        super().__init__(stack)
        self._actions = actions

    def draw(self, canvas: Canvas) -> None:
        resume = Action("resume", _("Back to the table"), self.back, primary=True)
        actions = [resume, *self._actions()]
        room = sheet(canvas, 380, 108 + len(actions) * (44 + theme.S), _("Menu"))
        for action, place in zip(actions, room.rows(len(actions), theme.S), strict=True):
            action_button(canvas, place, action)
