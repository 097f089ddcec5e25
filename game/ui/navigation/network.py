"""The ways in to matches between two people. What needs the network is in `people.py`, and is loaded late."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ...engine import Rules
from ...play.journal import Save
from ...play.local_port import StudyPort
from ...play.session import Session
from ..core.scene import Scene
from ..core.widgets.buttons import Press
from ..table.overlays.coach.coach import Coach
from ..table.overlays.controls import MatchControls
from ..table.overlays.waiting import WaitingOverlay
from .tables import TableNavigation

if TYPE_CHECKING:
    from ...net.port import RemotePort
    from .people import PeopleScreens


class NetworkNavigation(TableNavigation):
    @cached_property
    def people(self) -> "PeopleScreens":
        from .people import PeopleScreens

        return PeopleScreens(self, self._settings, self._matches, self._audio)

    def open_friend_menu(self) -> None:
        self.people.open_menu()

    def _go_on_with(self, save: Save) -> None:
        if save.over_network:
            self.people.rejoin(save)
        else:
            super()._go_on_with(save)

    def give_up(self, match_id: str) -> bool:
        if (save := self._matches.give_up(match_id)) and save.ticket:
            self.people.give_up_seat(save)
        return save is not None

    def open_remote_table(self, port: "RemotePort", take_over: Callable[[], object], new_game: Press) -> None:
        from ..table.overlays.network import NetworkOverlay
        from ..table.overlays.network.clock import Clock
        from ..table.overlays.network.match_end import NetworkMatchEnd
        from ..table.overlays.network.phrases import Phrases

        table = self._table(port)
        table.overlays += [
            MatchControls(table, self),
            Coach(table),
            NetworkMatchEnd(table, self, port.client, new_game),
            NetworkOverlay(table, port, take_over, new_game),
            Phrases(table, port.client),
            Clock(table, port),
        ]
        self.stack.push(table)

    def play_while_waiting(self, rules: Rules, waiting: Scene) -> None:
        """The match is stored from the player's first move on, so an early opponent leaves nothing behind."""
        setup = replace(self._against_cpu(rules, self._settings.level), seed=self.next_seed())
        self.stack.pop_to(waiting)
        table = self._table(StudyPort(Session.begin(setup)))
        overlay = WaitingOverlay(table, waiting)
        self._add_match_overlays(
            table, partial(self.play_while_waiting, rules, waiting), overlay.leave_action()
        )
        table.overlays.append(overlay)
        self.stack.push(table)
