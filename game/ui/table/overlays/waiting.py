"""The way back from a match against the CPU to the screen that waits for a person."""

from functools import partial

from ....locale import _
from ....play.flow import Over
from ...core.scene import Scene
from ...core.widgets.buttons import Action
from ..overlay import Overlay
from ..scene import Table


class WaitingOverlay(Overlay):
    def __init__(self, table: Table, waiting: Scene) -> None:
        self._table, self._back = table, partial(table.stack.pop_to, waiting)

    def leave_action(self, usual: Action | None = None) -> Action:
        return Action("to_waiting", _("Back to waiting"), self._back)

    def display_actions(self, usual: list[Action]) -> list[Action]:
        return usual if isinstance(self._table.flow.state, Over) else [*usual, self.leave_action()]
