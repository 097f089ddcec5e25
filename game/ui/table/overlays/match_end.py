"""The last score sheet, and the ways on from it: the title, the review or a rematch."""

from collections.abc import Callable

from ....locale import _
from ....play.flow import Over, State
from ...common.navigator import Navigator
from ...core.widgets.buttons import Action
from ..overlay import Overlay
from ..scene import Table
from ..sheets.score_sheet import ScoreSheet


class MatchEnd(Overlay):
    def __init__(self, table: Table, nav: Navigator, rematch: Callable[[], object]) -> None:
        self._table, self._nav, self._rematch = table, nav, rematch

    def entered(self, state: State) -> None:
        if isinstance(state, Over):
            stage, winner = self._table.stage, state.result.winner
            lost = winner is not None and stage.names.is_you(1 - winner)
            stage.audio.play("loss" if lost else "win")
            actions = [Action("title", _("Title screen"), self._table.leave), *self.display_actions([])]
            stage.stack.push(ScoreSheet(stage, actions, won=winner is not None and not lost))

    def display_actions(self, usual: list[Action]) -> list[Action]:
        if not isinstance(self._table.flow.state, Over):
            return usual
        return [
            Action("review", _("Review"), self._review),
            Action("new_game", _("New game"), self._rematch, True),
        ]

    def _review(self) -> None:
        port = self._table.flow.port
        self._nav.open_review(port.record, port.setup.players)
