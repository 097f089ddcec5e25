"""The menu over a match."""

from collections.abc import Callable, Sequence

from ...locale import _
from .. import theme
from ..app import App
from ..draw.canvas import Canvas
from ..scene import Scene
from ..widgets.buttons import Action, action_button
from ..widgets.surfaces import sheet
from .settings import settings_action


class Menu(Scene):
    overlay = True

    def __init__(self, app: App, actions: Callable[[], Sequence[Action]]) -> None:
        """The actions are made afresh, as the language can be changed from here."""
        super().__init__(app)
        self._actions = actions

    def draw(self, canvas: Canvas) -> None:
        resume = Action("resume", _("Back to the table"), self.back, primary=True)
        actions = [resume, settings_action(self.app), *self._actions()]
        room = sheet(canvas, 380, 108 + len(actions) * (44 + theme.S), _("Menu"))
        for action, place in zip(actions, room.rows(len(actions), theme.S), strict=True):
            action_button(canvas, place, action)
