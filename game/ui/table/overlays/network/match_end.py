"""The ways on from a network match that was played out."""

from functools import partial

from .....locale import _, pgettext
from .....net.client import Client, Stage
from .....net.protocol import Presence
from .....play.flow import Over
from ....common.navigator import Navigator
from ....core.scene import Scene
from ....core.widgets.buttons import Action, Press
from ...scene import Table
from ...sheets.score_sheet import ScoreSheet
from ..match_end import MatchEnd


class NetworkMatchEnd(MatchEnd):
    def __init__(self, table: Table, nav: Navigator, client: Client, new_game: Press) -> None:
        """`new_game` looks for another opponent, after a rated match."""
        super().__init__(table, nav, partial(_ask_rematch, table, client))
        self._client, self._new_game = client, new_game

    def _sheet(self) -> Scene:
        ways = self._ways_on()
        return ScoreSheet(self._table.stage, [self._way_out(), *self._looks()[: 3 - len(ways)], *ways])

    def display_actions(self, usual: list[Action]) -> list[Action]:
        """Two at most, since Leave game joins them."""
        return (
            [self._looks()[0], *self._ways_on()][-2:] if isinstance(self._table.flow.state, Over) else usual
        )

    def _ways_on(self) -> list[Action]:
        actions, rated = [], self._new_game is not None
        if self._client.ready and not _gone(self._client):
            actions.append(Action("offered", _("Rematch offered"), None))
        elif not _gone(self._client):
            actions.append(Action("rematch", _("Rematch"), self._rematch, not rated))
        return actions + new_game_action(self._new_game)


def new_game_action(find_another: Press) -> list[Action]:
    """Nothing after a match between friends."""
    label = pgettext("against another opponent", "New game")
    return [Action("new_game", label, find_another, True)] if find_another else []


def _gone(client: Client) -> bool:
    return client.presence is Presence.LEFT or client.stage is Stage.CLOSED


def _ask_rematch(table: Table, client: Client) -> None:
    table.stack.pop_to(table)
    if _gone(client):
        table.stack.notify(_("{name} has left the game.", name=table.stage.names.name(1 - client.seat)))
    else:
        client.next_round()
