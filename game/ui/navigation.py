"""Which screen leads to which, and what each is handed. Those that are slow to load are imported late."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..cpu import LEVELS
from ..engine import Record, Rules
from ..engine.scoring import Scorer
from ..locale import _
from ..play.flow import Flow
from ..play.journal import Save
from ..play.local_port import LocalPort, SharedPort, StudyPort, open_port
from ..play.players import Cpu, Person, Players, near_seat
from ..play.port import Port
from ..play.session import Session
from ..play.setup import Aids, MatchSetup, Mode
from ..store import save_file
from ..store.files import FileError
from ..store.match_store import MatchStore
from ..store.record_file import read_matches
from ..store.rule_choice import RuleChoice
from ..store.settings import Settings
from .assets.appearance import Appearance
from .assets.audio import Audio
from .core.scene import SceneStack
from .core.widgets.buttons import Action, Press
from .core.window import Window
from .scenes.guide import Guide
from .scenes.rule_editor import RuleEditor
from .scenes.settings import SettingsSheet
from .scenes.settings.importer import Importer
from .scenes.title import Title
from .table.overlays.coach.coach import Coach
from .table.overlays.controls import MatchControls
from .table.overlays.curtain import CurtainOverlay
from .table.overlays.match_end import MatchEnd
from .table.overlays.study import StudyOverlay
from .table.scene import Table
from .table.stage import Stage

if TYPE_CHECKING:
    from ..net.address import Address
    from ..net.host import Host
    from ..net.link import Link

_RECORD_SUFFIXES = (".json", ".jsonl")


class Navigation:
    """Screens know it as a `Navigator`, where its methods are described."""

    def __init__(
        self,
        stack: SceneStack,
        settings: Settings,
        window: Window,
        audio: Audio,
        appearance: Appearance,
        matches: MatchStore,
        seed: int | None,
    ) -> None:
        self.stack = stack
        self.rule_choice = RuleChoice(settings, stack.notify)
        self._settings, self._window, self._audio = settings, window, audio
        self._appearance, self._matches, self._seed = appearance, matches, seed
        self._importer = Importer(stack, settings, appearance)

    def next_seed(self) -> int | None:
        seed, self._seed = self._seed, None if self._seed is None else self._seed + 1
        return seed

    def rule_set_name(self, rules: Rules) -> str:
        own, chosen = self.rule_choice.own_set, self.rule_choice.rules
        return own.name if own and rules.differences(chosen).keys() <= {"rounds"} else ""

    # Each kind of match is the one table, with a port and its overlays.

    def _table(self, port: Port) -> Table:
        flow = Flow(port, self._matches)
        return Table(Stage(self.stack, flow, self._settings, self._audio, self._appearance))

    def _add_match_overlays(self, table: Table, rematch: Press, leave: Action | None = None) -> MatchControls:
        """Those of every match that is played to its end."""
        controls = MatchControls(table, self)
        table.overlays += [controls, Coach(table), MatchEnd(table, self, rematch, leave)]
        return controls

    def open_local_table(self, port: LocalPort) -> None:
        self.stack.pop_to()
        table = self._table(port)
        rematch = None if port.setup.mode is Mode.STUDY else partial(self._begin, port.setup)
        controls = self._add_match_overlays(table, rematch)
        if isinstance(port, SharedPort):
            table.overlays.append(CurtainOverlay(table, port, controls.open_menu))
        self.stack.push(table)

    def study(self, save: Save) -> None:
        review = self.stack.top
        table = self._table(StudyPort(Session(save), resumed=save.match.round > 0))
        study = StudyOverlay(table, review)
        self._add_match_overlays(table, None, study.leave)
        table.overlays.append(study)
        self.stack.push(table)

    def open_network_table(self, link: "Link", resumed: bool = False) -> None:
        from ..net.port import RemotePort
        from .table.overlays.network import NetworkOverlay

        table = self._table(port := RemotePort(link, resumed))
        network = NetworkOverlay(table, self, port)
        self._add_match_overlays(table, network.ask_rematch)
        table.overlays.append(network)
        self.stack.push(table)

    def open_tutorial(self) -> None:
        from ..play.lesson_port import LessonPort
        from .table.overlays.tutorial import TutorialOverlay

        self._settings.tutorial_offered = True
        table = self._table(port := LessonPort(Person(self._settings.name)))
        coach = Coach(table)
        table.overlays += [MatchControls(table, self), coach, TutorialOverlay(table, self, port, coach)]
        self.stack.push(table)

    def open_review(self, record: Record, players: Players | None = None, round: int | None = None) -> None:
        from ..play.timeline import ReplayPort
        from .table.overlays.replay import ReplayOverlay

        first, second = (Cpu(name) if name in LEVELS else Person(name) for name in record.players)
        if round:
            # The match may have gone on meanwhile, and a later round's cards are secret.
            record = replace(record, rounds=record.rounds[:round])
        port = ReplayPort(record, players or (first, second), near_seat(players) if players else 0)
        port.seek(port.timeline.find(round or 1, 0))
        table = self._table(port)
        table.overlays.append(ReplayOverlay(table, self, port, "round" if round else "match"))
        self.stack.push(table)

    def start_match(self, rules: Rules, level: str) -> None:
        aids = Aids(hints=True, take_backs=self._settings.practice)
        self.start(MatchSetup(rules, (Person(self._settings.name), Cpu(level)), aids))

    def start(self, setup: MatchSetup) -> None:
        self._begin(replace(setup, rule_set=self.rule_set_name(setup.rules)))

    def _begin(self, setup: MatchSetup) -> None:
        self.open_local_table(open_port(replace(setup, seed=self.next_seed(), mode=Mode.ORDINARY)))

    def resume(self, match_id: str) -> None:
        if save := self._matches.claim(match_id):
            self.open_local_table(open_port(save))
        else:
            self.stack.notify(_("That match has been taken up in another window."))
            self.stack.top.enter()

    def take_over(self, save: Save) -> None:
        self.open_local_table(open_port(save))

    # The other screens.

    def open_title(self) -> None:
        self.stack.push(Title(self, self._settings, self.rule_choice, self._matches))
        self.rule_choice.follow_default()

    def open_guide(self, scorer: Scorer, page: str) -> None:
        self.stack.push(Guide(self.stack, self._settings, scorer, page))

    def open_settings(self) -> None:
        parts = self._settings, self._window, self._audio, self._appearance, self._importer
        self.stack.push(SettingsSheet(self.stack, *parts))

    def open_rule_editor(self) -> None:
        self.stack.push(RuleEditor(self.stack, self._settings, self.rule_choice))

    def open_results(self) -> None:
        from .scenes.results import Results

        self.stack.push(Results(self, self._settings, self._matches))

    def open_unfinished(self) -> None:
        from .scenes.unfinished import UnfinishedMatches

        self.stack.push(UnfinishedMatches(self, self._matches))

    def open_friend_menu(self) -> None:
        from .scenes.friend.menu import FriendMenu

        self.rule_choice.reload()
        self.stack.push(FriendMenu(self, self._settings, self.rule_choice.rules))

    def open_lobby(self, host: "Host") -> None:
        from .scenes.friend.lobby import Lobby

        self.stack.push(Lobby(self, self._settings, host))

    def open_join(self, address: "Address", code: str | None) -> None:
        from .scenes.friend.join import Join

        self.stack.push(join := Join(self, self._settings))
        join.fill_in(address, code)

    def open_file(self, path: Path) -> None:
        if self._importer.take(path):
            return
        if path.suffix.lower() not in _RECORD_SUFFIXES:
            self.rule_choice.take_file(path)
            return
        if save := save_file.read_if_save(path):
            taken = self._matches.take_in(save)
            self.stack.notify(
                _("The match is back among yours.") if taken else _("You have that match already.")
            )
            self.stack.scenes[0].enter()
            return
        try:
            record = next(read_matches(path)).record
        except FileError as error:
            error.name = path.name
            self.stack.notify(_("This record cannot be opened. {problem}", problem=error.translated()))
        else:
            self.open_review(record)
