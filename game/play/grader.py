"""Reviews matches in processes that give way to everything else, and that end when the work does."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine import Record
from .findings import Rating, rate, stored_review, to_analysis
from .journal import Analysis
from .thinker import Thinker, ThinkerFailed

if TYPE_CHECKING:
    pass

_REMEMBERED = 4


class Grading:
    """One record's review, as far as it has come."""

    def __init__(self, record: Record, stored: Analysis | None) -> None:
        self.record = record
        self.review = stored_review(stored, record)
        self.failed = False
        self.progress = 0.0
        """Of the step under way."""
        self.keep: Callable[[Analysis], None] | None = None
        """Called whenever there is more to store."""

    @property
    def done(self) -> bool:
        return self.failed or self.review is not None

    def rating(self, seat: int) -> Rating | None:
        """None until the quick grades are in."""
        return rate(self.review, seat) if self.review else None


class Grader:
    """Works on the record that was asked for last, whenever it is polled."""

    def __init__(self) -> None:
        self._gradings: list[Grading] = []
        self._at_work: Grading | None = None
        self._thinker = Thinker(low_priority=True)

    @property
    def busy(self) -> bool:
        return not all(each.done for each in self._gradings)

    def grade(self, record: Record, stored: Analysis | None = None) -> Grading:
        """Asked again for the same record, it gives the same grading."""
        known = (each for each in self._gradings if each.record == record and not each.failed)
        grading = next(known, None) or Grading(record, stored)
        others = [each for each in self._gradings if each is not grading]
        recent = others[-_REMEMBERED:]
        self._gradings = [each for each in others if each in recent or not each.done] + [grading]
        return grading

    def poll(self) -> None:
        self._collect()
        wanted = next((each for each in reversed(self._gradings) if not each.done), None)
        if wanted and wanted is not self._at_work:
            self._thinker.ask(_review, wanted.record, with_progress=True)
        self._at_work = wanted

    def close(self) -> None:
        """Ends the processes. Any work that is left starts again at the next poll."""
        self._at_work = None
        self._thinker.close()

    def _collect(self) -> None:
        if not (grading := self._at_work):
            return
        try:
            answer = self._thinker.poll()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("the review failed: %s", failure)
            grading.failed = True
            return
        grading.progress = round(self._thinker.progress or 0, 2)
        if answer:
            grading.review = stored_review(answer.value, grading.record)
            grading.failed = grading.review is None
            if grading.keep:
                grading.keep(answer.value)


def _review(record: Record, progress: Callable[[float], object]) -> Analysis:
    from ..cpu.review import review

    return to_analysis(review(record, progress))
