"""What every part of the navigation shares: each kind of match is the one table, with a port and overlays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...engine import Rules
from ...locale import _
from ...play.flow import Flow
from ...play.journal import Save
from ...play.local_port import LocalPort, SharedPort, open_port
from ...play.players import Cpu, Person
from ...play.port import Port
from ...play.session import Session
from ...play.setup import Aids, MatchSetup, Mode
from ...store.household import Household
from ...store.match_store import MatchStore
from ...store.rule_choice import RuleChoice
from ...store.settings import Settings
from ..assets.appearance import Appearance
from ..assets.audio import Audio
from ..common.navigator import Navigator
from ..core.scene import SceneStack
from ..core.widgets.buttons import Action, Press
from ..core.window import Window
from ..scenes.settings.importer import Importer
from ..table.overlays.coach.coach import Coach
from ..table.overlays.controls import MatchControls
from ..table.overlays.curtain import CurtainOverlay
from ..table.overlays.match_end import MatchEnd
from ..table.scene import Table
from ..table.stage import Stage


class TableNavigation(Navigator):
    def __init__(
        self,
        stack: SceneStack,
        settings: Settings,
        window: Window,
        audio: Audio,
        appearance: Appearance,
        matches: MatchStore,
        household: Household,
        switch_player: Callable[[int], None],
        seed: int | None,
    ) -> None:
        self.stack = stack
        self.rule_choice = RuleChoice(settings, stack.notify)
        self._settings, self._window, self._audio = settings, window, audio
        self._appearance, self._matches, self._seed = appearance, matches, seed
        self._household, self._switch_player = household, switch_player
        self._importer = Importer(stack, settings, appearance)

    def next_seed(self) -> int | None:
        seed, self._seed = self._seed, None if self._seed is None else self._seed + 1
        return seed

    def rule_set_name(self, rules: Rules) -> str:
        own, chosen = self.rule_choice.own_set, self.rule_choice.rules
        return own.name if own and rules.differences(chosen).keys() <= {"rounds"} else ""

    def _table(self, port: Port) -> Table:
        flow = Flow(port, self._matches)
        return Table(Stage(self.stack, flow, self._settings, self._audio, self._appearance))

    def _add_match_overlays(self, table: Table, rematch: Press, leave: Action | None = None) -> MatchControls:
        """Those of every match that is played to its end."""
        controls = MatchControls(table, self)
        table.overlays += [controls, Coach(table), self._match_end(table, rematch, leave)]
        return controls

    def _match_end(self, table: Table, rematch: Press, leave: Action | None) -> MatchEnd:
        return MatchEnd(table, self, rematch, leave)

    def open_local_table(self, port: LocalPort) -> None:
        self.stack.pop_to(enter=False)
        table = self._table(port)
        rematch = None if port.setup.mode is Mode.STUDY else partial(self._begin, port.setup)
        controls = self._add_match_overlays(table, rematch)
        if isinstance(port, SharedPort):
            table.overlays.append(CurtainOverlay(table, port, controls.open_menu))
        self.stack.push(table)

    def sample_table(self) -> Table | None:
        """One that is never shown or stored, for drawing ahead. None while a real one is open."""
        if any(isinstance(scene, Table) for scene in self.stack.scenes):
            return None
        port = LocalPort(Session.begin(self._against_cpu(Rules(), "normal")))
        table = Table(Stage(self.stack, Flow(port), self._settings, self._audio, self._appearance))
        self._add_match_overlays(table, None)
        return table

    def start_match(self, rules: Rules, level: str) -> None:
        self._begin(self._against_cpu(rules, level))

    def _against_cpu(self, rules: Rules, level: str) -> MatchSetup:
        players = Person(self._settings.name), Cpu(level)
        aids = Aids(hints=True, take_backs=self._settings.practice)
        return MatchSetup(rules, players, aids, rule_set=self.rule_set_name(rules))

    def start(self, setup: MatchSetup) -> None:
        self._begin(replace(setup, rule_set=self.rule_set_name(setup.rules)))

    def _begin(self, setup: MatchSetup) -> None:
        self.open_local_table(open_port(replace(setup, seed=self.next_seed(), mode=Mode.ORDINARY)))

    def resume(self, match_id: str) -> None:
        self.with_claimed(match_id, self._go_on_with)

    def _go_on_with(self, save: Save) -> None:
        self.open_local_table(open_port(save))

    def with_claimed(self, match_id: str, then: Callable[[Save], object]) -> None:
        if save := self._matches.claim(match_id):
            then(save)
        else:
            self.stack.notify(_("That match has been taken up in another window."))
            self.stack.top.enter()
