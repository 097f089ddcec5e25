"""Reviews matches in a process that gives way to everything else: first quickly, then checked in depth."""

import logging
from collections.abc import Callable

from ..cpu.review import Decision, Review, check, quick_review
from ..engine import Record
from .findings import Rating, rate, stored_rating, stored_review, to_analysis
from .journal import Analysis
from .thinker import Thinker, ThinkerFailed

_REMEMBERED = 4


class Grading:
    """One record's review, as far as it has come."""

    def __init__(self, record: Record, stored: Analysis | None = None) -> None:
        self.record = record
        self.review: Review | None = None
        self.unchecked: tuple[Decision, ...] = ()
        self.failed = False
        self.progress = 0.0
        """Of the quick grades, and then of the check."""
        self.in_depth = True
        """Without it, the quick grades will do."""
        self.dropped = False
        self.watched: tuple[int, int] | None = None
        """The round and move that a player is looking at. Those are checked first."""
        self.seat: int | None = None
        """The player's. Its decisions are checked before the opponent's."""
        self.keep: Callable[[Analysis], None] | None = None
        """Called whenever there is more to store."""
        self._ratings = {seat: rating for seat in (0, 1) if (rating := stored_rating(stored, seat))}
        self._suspects = 0
        if review := stored_review(stored, record) if record.rounds else quick_review(record):
            self.set_review(review)

    @property
    def checked(self) -> bool:
        return self.review is not None and not self.unchecked

    @property
    def done(self) -> bool:
        return self.failed or self.dropped or self.checked or (self.review is not None and not self.in_depth)

    def rating(self, seat: int) -> Rating | None:
        """None until the quick grades are in."""
        return self._ratings[seat] if self.review else None

    def leave(self) -> None:
        """Nobody is looking any more. What will not be stored is not worked on any further."""
        self.watched, self.dropped = None, not self.keep

    def set_review(self, review: Review) -> None:
        first, self.review = self.review is None, review
        own = self.seat is not None and not first and not self._ratings[self.seat].checked
        for seat in (0, 1):
            rating, before = rate(review, seat), self._ratings.get(seat)
            # A seal may rest on what was assured, so that never falls.
            self._ratings[seat] = rating._replace(
                assured=max(rating.assured, before.assured if before else 0)
            )
        self.unchecked = tuple(review.unchecked)
        self._suspects = max(self._suspects, len(self.unchecked))
        self.progress = 1 - len(self.unchecked) / (self._suspects or 1)
        if self.keep and (first or own or self.checked):
            self.keep(to_analysis(review, [self._ratings[0], self._ratings[1]]))


class Grader:
    """Works on the record that was asked for last, whenever it is polled."""

    def __init__(self) -> None:
        self._gradings: list[Grading] = []
        self._thinker = Thinker(low_priority=True)
        self._at_work: Grading | None = None

    @property
    def busy(self) -> bool:
        return not all(each.done for each in self._gradings)

    def grade(self, record: Record, stored: Analysis | None = None) -> Grading:
        """Asked again for the same record, it gives the same grading."""
        known = (each for each in self._gradings if each.record == record and not each.failed)
        grading = next(known, None) or Grading(record, stored)
        grading.in_depth, grading.dropped = True, False
        others = [each for each in self._gradings if each is not grading]
        recent = others[-_REMEMBERED:]
        self._gradings = [each for each in others if each in recent or not each.done] + [grading]
        return grading

    def poll(self) -> None:
        self._collect()
        wanted = next((each for each in reversed(self._gradings) if not each.done), None)
        # A check is short, and may finish. Another match's quick grades are dropped.
        if self._at_work and (not wanted or self._at_work is wanted or self._at_work.review):
            return
        self._at_work = wanted
        if not wanted:
            self._thinker.close()
        elif wanted.review:
            self._thinker.ask(check, wanted.record, _most_wanted(wanted))
        else:
            self._thinker.ask(quick_review, wanted.record, with_progress=True)

    def close(self) -> None:
        """Ends the process. Any work that is left starts again at the next poll."""
        self._at_work = None
        self._thinker.close()

    def _collect(self) -> None:
        if not (grading := self._at_work):
            return
        try:
            answer = self._thinker.poll()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("the review failed: %s", failure)
            grading.failed, self._at_work = True, None
            return
        if answer:
            self._at_work = None
            grading.set_review(grading.review.with_checked(answer.value) if grading.review else answer.value)
        elif not grading.review:
            grading.progress = max(round(self._thinker.progress or 0, 2), grading.progress)


def _most_wanted(grading: Grading) -> Decision:
    round, index = grading.watched or (0, 0)
    return max(
        grading.unchecked,
        key=lambda each: ((each.round == round) * (1 + (each.index == index)), each.seat == grading.seat),
    )
