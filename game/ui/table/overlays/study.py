"""The way back from a study to the review that it began in."""

from functools import partial

from ....locale import _
from ...core.scene import Scene
from ...core.widgets.buttons import Action
from ..overlay import Overlay
from ..scene import Table


class StudyOverlay(Overlay):
    def __init__(self, table: Table, review: Scene) -> None:
        self.leave = Action("to_review", _("Back to the review"), partial(table.stack.pop_to, review))

    def leave_action(self, usual: Action) -> Action:
        return self.leave
