"""The menu over a match."""

from collections.abc import Callable, Sequence

from ....engine import Card
from ....locale import _
from ...common.entry import Entry, draw_entry
from ...core import theme
from ...core.dialogs.fitted_sheet import widened
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action
from ...core.widgets.surfaces import sheet

_ENTRY = 62
_CARDS = {"resume": "8-1", "settings": "3-1", "guide": "11-1", "rules": "1-2"}
"""For the medallions. Any other choice is a way out, and has the geese."""


class Menu(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, actions: Callable[[], Sequence[Action]]) -> None:
        """The actions are made afresh, as the language can be changed from here."""
        super().__init__(stack)
        self._actions = actions

    def draw(self, canvas: Canvas) -> None:
        resume = Action("resume", _("Back to the table"), self.back, primary=True)
        actions = [resume, *self._actions()]
        room = sheet(canvas, widened(420), 116 + len(actions) * (_ENTRY + theme.M), _("Menu"))
        column = Column(room.inset(theme.S, theme.S))
        for action in actions:
            draw_entry(
                canvas, column.take(_ENTRY, theme.M), Entry(action, Card(_CARDS.get(action.key, "8-2")))
            )
