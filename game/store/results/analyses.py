"""Has the matches in the results graded, and stores what is found."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from ...engine import Record
from ...play.grader import Grader, Grading
from ...play.journal import Analysis, Save
from ...play.players import own_seat
from ...play.setup import Mode
from ...play.thinker import end_idle_processes
from .archive import Archive
from .figures import Scope

T = TypeVar("T")

CAUGHT_UP = 60
"""How many of the latest matches are graded unasked. An older one is graded when it is reviewed."""
_LINGER = 3.0
"""Seconds for which the process waits for more work."""


class Results(Protocol):
    def results(self, use: Callable[[Archive], T]) -> T | None: ...

    def change_results(self, change: Callable[[Archive], object]) -> None: ...


class Analyses:
    """Nothing is graded unasked until `automatic` is set, as a real run does after its first frame."""

    def __init__(self, store: Results) -> None:
        self.automatic = False
        self.stored = 0
        """Rises with each analysis that is stored: the time to read the summaries again."""
        self._store, self._grader = store, Grader()
        self._behind: list[str] | None = None
        self._idle_for = _LINGER

    def of(self, save: Save) -> Grading:
        """The grading of a match that has ended, which goes before any other work, and is stored."""
        grading = self._grader.grade(save.match.record, save.analysis)
        grading.keep, grading.seat = partial(self._keep, save.id), own_seat(save.setup.players)
        return grading

    def of_record(self, record: Record) -> Grading:
        """As `of`, but stored only if it is the record of a match that has just ended."""
        return self._grader.grade(record)

    def ended(self, save: Save) -> None:
        if self.automatic and own_seat(save.setup.players) is not None and save.setup.mode is not Mode.STUDY:
            end_idle_processes()
            self.of(save)

    @property
    def behind(self) -> int:
        """How many matches `catch_up` has yet to grade."""
        return len(self._behind or ()) + self._grader.busy

    def catch_up(self) -> None:
        """Starts on the quick grades of the newest match that has none, if nothing else is being graded.

        Call it again and again while the player is in the menus or waits for the figures.
        """
        if not self.automatic or self._grader.busy:
            return
        if self._behind is None:
            self._behind = self._store.results(_ungraded) or []
        if self._behind:
            match_id = self._behind.pop()
            if save := self._store.results(lambda archive: archive.match(match_id)):
                self.of(save).in_depth = False

    def update(self, seconds: float) -> None:
        if self._grader.busy:
            self._idle_for = 0
            self._grader.poll()
        elif self._idle_for < _LINGER:
            self._idle_for += seconds
            if self._idle_for >= _LINGER:
                self._grader.close()

    def close(self) -> None:
        self._grader.close()

    def _keep(self, match_id: str, analysis: Analysis) -> None:
        self._store.change_results(lambda archive: archive.set_analysis(match_id, analysis))
        self.stored += 1


def _ungraded(archive: Archive) -> list[str]:
    """Oldest first. The rank rests on the unaided matches, however many others have followed them."""
    latest = (
        each for scope in (Scope(unaided=True), Scope()) for each in archive.summaries(scope, CAUGHT_UP)
    )
    times = {each.id: each.time for each in latest if each.outcome is not None and not each.rating}
    return sorted(times, key=times.__getitem__)
