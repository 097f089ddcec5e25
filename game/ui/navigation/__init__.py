"""Which screen leads to which, and what each is handed. Those that are slow to load are imported late."""

from pathlib import Path

from ...engine.scoring import Scorer
from ...locale import _
from ...play.players import Person
from ...store import save_file
from ...store.files import FileError
from ...store.record_file import read_matches
from ..core.widgets.buttons import Press
from ..scenes.guide import Guide
from ..scenes.rule_editor import RuleEditor
from ..scenes.settings import SettingsSheet
from ..table.overlays.coach.coach import Coach
from ..table.overlays.controls import MatchControls
from .network import NetworkNavigation
from .puzzles import PuzzleNavigation
from .review import ReviewNavigation
from .year import YearNavigation

_RECORD_SUFFIXES = (".json", ".jsonl")


class Navigation(NetworkNavigation, PuzzleNavigation, ReviewNavigation, YearNavigation):
    """Screens know it as a `Navigator`, where its methods are described."""

    def open_tutorial(self, to_invitation: Press = None) -> None:
        from ...play.lesson_port import LessonPort
        from ..table.overlays.tutorial import TutorialOverlay

        self._settings.tutorial_offered = True
        table = self._table(port := LessonPort(Person(self._settings.name)))
        coach = Coach(table)
        lessons = TutorialOverlay(table, self, port, coach, to_invitation)
        table.overlays += [MatchControls(table, self), coach, lessons]
        self.stack.push(table)

    def open_guide(self, scorer: Scorer, page: str) -> None:
        self.stack.push(Guide(self.stack, self._settings, scorer, page))

    def open_settings(self) -> None:
        parts = self._settings, self._window, self._audio, self._appearance, self._importer
        # A change of player would close the table.
        household = self.open_household if len(self.stack.scenes) == 1 else None
        self.stack.push(SettingsSheet(self.stack, *parts, household, self.progress.year().beaten))

    def open_rule_editor(self) -> None:
        self.stack.push(RuleEditor(self.stack, self._settings, self.rule_choice))

    def open_unfinished(self) -> None:
        from ..scenes.unfinished import UnfinishedMatches

        self.stack.push(UnfinishedMatches(self, self._matches))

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
