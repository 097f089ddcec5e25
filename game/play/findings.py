"""What is kept of a match's review: each side's rating, and the review itself."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, fsum, hypot, log
from typing import NamedTuple

from ..cpu.deep import VERSION
from ..cpu.grading import Grade, accuracy, graded
from ..cpu.review import Decision, Review
from ..engine import InvalidInput, Record
from ..engine.shapes import member
from .journal import Analysis
from .rows import from_rows, to_rows

JUDGE = str(VERSION)
_DOUBT = 3
"""Standard errors by which a check may find a move worse."""


class Costly(NamedTuple):
    """A mistake or a blunder. `record.until(round, index)` ends just before it."""

    round: int
    index: int  # type: ignore[assignment]
    move: str
    best: str
    error: float
    grade: Grade
    theme: str


class Rating(NamedTuple):
    """How one side played a match."""

    checked: bool
    """Its own moves are checked. Until then the figures are close, but none may be called a mistake."""
    accuracy: float | None
    """From 0 to 100; None if no decision counted."""
    decisions: int
    """Those that counted."""
    error: float
    """Their sum. Each is a share of its round's stake, up to 1, so that matches of any length add up."""
    themes: dict[str, float]
    """The same sum, by theme."""
    costly: tuple[Costly, ...]
    """Worst first."""
    assured: float = 0
    """The accuracy that was beyond doubt at some time before the check had finished."""


def rate(review: Review, seat: int) -> Rating:
    counted = [each for each in review.decisions if each.seat == seat and each.grade is not Grade.DECIDED]
    themes: dict[str, float] = defaultdict(float)
    for each in counted:
        if each.theme:
            themes[each.theme] += min(each.error / each.stake, 1)
    costly = tuple(
        Costly(each.round, each.index, each.move, each.best, each.error, each.grade, each.theme or "")
        for each in sorted(counted, key=lambda each: -each.error)
        if each.grade in (Grade.MISTAKE, Grade.BLUNDER)
    )
    found, doubts = review.seats[seat].accuracy, [_doubt(each) for each in counted if not each.checked]
    assured = found * exp(-hypot(*doubts) / len(counted)) if found and doubts else 0.0
    return Rating(not doubts, found, len(counted), fsum(themes.values()), dict(themes), costly, assured)


def _doubt(decision: Decision) -> float:
    """How far its check could lower the log of the decision's own accuracy."""
    best = decision.win_chance
    worst = max(best - decision.loss - _DOUBT * decision.loss_error, 0)
    errors = decision.error, graded(worst, [best, worst])[0]
    now, least = (accuracy([each / decision.stake]) or 1 for each in errors)
    return log(now / least)


def to_analysis(review: Review, ratings: Sequence[Rating] = ()) -> Analysis:
    ratings = list(ratings) or [rate(review, seat) for seat in (0, 1)]
    return Analysis(JUDGE, {"seats": to_rows(ratings), "review": to_rows(review)})


def stored_rating(analysis: Analysis | None, seat: int) -> Rating | None:
    """None if there is none, or it is another judge's, or damaged: the match is then graded again."""
    if not analysis or analysis.judge != JUDGE:
        return None
    try:
        return from_rows(tuple[Rating, Rating], member(analysis.findings, "seats", list))[seat]
    except InvalidInput:
        return None


def stored_review(analysis: Analysis | None, record: Record) -> Review | None:
    """As `stored_rating`, and None too if it is not of that record's moves."""
    if not analysis or not stored_rating(analysis, 0):
        return None
    try:
        review = from_rows(Review, member(analysis.findings, "review", list))
    except InvalidInput:
        return None
    moves = {
        (number, index): move
        for number, each in enumerate(record.rounds, 1)
        for index, move in enumerate((*each.moves, None))
    }
    fits = [(each.round, each.moves) for each in review.graph] == list(moves) and all(
        moves.get((each.round, each.index)) == each.move for each in review.decisions
    )
    return review if fits and review.rounds else None
