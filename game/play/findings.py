"""What is kept of a match's review: each side's rating, and the review itself."""

from collections import defaultdict
from math import fsum
from typing import NamedTuple

from ..cpu.deep import VERSION
from ..cpu.grading import Grade
from ..cpu.review import Review
from ..engine import InvalidInput, Record
from ..engine.shapes import member
from .journal import Analysis
from .rows import from_rows, to_rows

JUDGE = str(VERSION)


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
    """The deep check has run. Until then the figures are close, but no move may be called a mistake."""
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
    accuracy = review.seats[seat].accuracy
    return Rating(not review.unchecked, accuracy, len(counted), fsum(themes.values()), dict(themes), costly)


def to_analysis(review: Review) -> Analysis:
    ratings = [rate(review, seat) for seat in (0, 1)]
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
