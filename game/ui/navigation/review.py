"""The results, a match's review, and playing on from it."""

from dataclasses import replace

from ...cpu import OPPONENTS
from ...engine import Record
from ...play.journal import Save
from ...play.local_port import LocalPort, StudyPort
from ...play.players import Cpu, Person, near_seat
from ...play.session import Session
from ...play.setup import MatchSetup
from ..core.scene import Scene
from ..table.overlays.study import StudyOverlay
from ..table.scene import Table
from .tables import TableNavigation

_SETTLING = 10.0
"""Seconds after the start in which no older match is graded."""


class ReviewNavigation(TableNavigation):
    _running_for = 0.0

    def update_analyses(self, seconds: float, awake: bool) -> None:
        """Older matches are graded only while the player is busy in the menus: never in play, nor at rest."""
        analyses = self._matches.analyses
        self._running_for += seconds
        at_table = any(isinstance(scene, Table) for scene in self.stack.scenes)
        if awake and not at_table and self._running_for > _SETTLING:
            analyses.catch_up()
        if _opponent_thinks(self.stack.base):
            analyses.close()  # One thinking process at a time; it goes on when this match ends.
        else:
            analyses.update(seconds)

    def open_results(self) -> None:
        from ..scenes.results import Results

        self.stack.push(Results(self, self._settings, self._matches))

    def open_review(self, record: Record, setup: MatchSetup | None = None, round: int | None = None) -> None:
        from ...play.timeline import ReplayPort
        from ..table.overlays.replay import ReplayOverlay

        first, second = (Cpu(name) if name in OPPONENTS else Person(name) for name in record.players)
        if round:
            # The match may have gone on meanwhile, and a later round's cards are secret.
            record = replace(record, rounds=record.rounds[:round])
        seat = near_seat(setup.players) if setup else 0
        port = ReplayPort(record, setup or MatchSetup(record.rules, (first, second)), seat)
        port.seek(port.timeline.find(round or 1, 0))
        table = self._table(port)
        grading = self._matches.analyses.of_record(record)
        table.overlays.append(ReplayOverlay(table, self, port, grading, "round" if round else "match"))
        self.stack.push(table)

    def study(self, save: Save) -> None:
        review = self.stack.top
        table = self._table(StudyPort(Session(save), resumed=save.match.round > 0))
        study = StudyOverlay(table, review)
        self._add_match_overlays(table, None, study.leave)
        table.overlays.append(study)
        self.stack.push(table)


def _opponent_thinks(scene: Scene) -> bool:
    """It is a match in play against a CPU that has a process of its own."""
    if not (isinstance(scene, Table) and isinstance(port := scene.flow.port, LocalPort)):
        return False
    slow = (OPPONENTS[each.kind].slow for each in port.setup.players if isinstance(each, Cpu))
    return any(slow) and not port.session.match.finished
