"""The puzzles, and trying one's own mistakes again."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from ...engine import Record
from ...play.players import Person, Players
from ...store.folders import player_folder
from ..table.overlays.controls import MatchControls
from .tables import TableNavigation

if TYPE_CHECKING:
    from ...cpu.themes import Theme
    from ...play.puzzles.progress import ProgressStore
    from ...play.puzzles.puzzle import Difficulty
    from ...play.puzzles.series import Series


class PuzzleNavigation(TableNavigation):
    @cached_property
    def puzzle_store(self) -> "ProgressStore":
        from ...store.puzzle_file import PuzzleFile

        return PuzzleFile(player_folder(), self.stack.notify)

    def mistakes_due(self) -> int:
        from ...play.puzzles.series import today

        self.puzzle_store.reload()
        return len(self.puzzle_store.progress.due(today()))

    def open_puzzles(self, theme: str | None = None) -> None:
        from ...cpu.themes import Theme
        from ..scenes.puzzles import PuzzleHome

        self.stack.push(PuzzleHome(self.stack, self.puzzle_store, self._solve, self._retry_due))
        if theme:
            self._solve(Theme(theme), None)

    def open_mistakes(self, record: Record, players: Players, seat: int) -> None:
        from ...play.puzzles.match_mistakes import MatchMistakes
        from ..scenes.puzzles.finding import FindingMistakes

        grading = self._matches.analyses.of_record(record)
        mistakes = MatchMistakes(self.puzzle_store, grading, seat, players[1 - seat].name)
        self.stack.push(FindingMistakes(self.stack, mistakes, partial(self.open_series, mistakes)))

    def _solve(self, theme: "Theme | None", difficulty: "Difficulty | None") -> None:
        from ...play.puzzles.puzzle import collection
        from ...play.puzzles.series import Puzzles

        puzzles = [e for e in collection() if theme in (None, e.theme) and difficulty in (None, e.difficulty)]
        self.open_series(Puzzles(self.puzzle_store, puzzles, self.next_seed()))

    def _retry_due(self) -> None:
        from ...play.puzzles.series import Mistakes, today

        self.open_series(Mistakes(self.puzzle_store, self.puzzle_store.progress.due(today())))

    def open_series(self, series: "Series") -> None:
        from ...play.puzzles.port import PuzzlePort
        from ..table.overlays.puzzle import PuzzleOverlay

        table = self._table(port := PuzzlePort(series.advance(), Person(self._settings.name)))
        table.overlays += [MatchControls(table, self), PuzzleOverlay(table, port, series)]
        self.stack.push(table)
