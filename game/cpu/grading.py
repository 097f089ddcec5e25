"""How bad a move is, on a scale that means the same at any score."""

from collections.abc import Sequence
from enum import StrEnum
from math import exp, log
from statistics import fmean

HOPELESS = 5e-4
"""A chance under this is as good as none: the network gives about as much to payouts that cannot happen."""

_FLOOR = 1e-4
"""Keeps the log-odds of a sure result finite."""
_LARGEST_ERROR = 0.7
"""So that one move cannot outweigh a whole match."""
_ERROR_SCALE = 0.135
"""Puts random play near an accuracy of 30."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    DECIDED = "decided"
    """The match no longer depends on the move."""


_LEAST_ERRORS = {
    Grade.BLUNDER: 0.08,
    Grade.MISTAKE: 0.03,
    Grade.SLIP: 0.01,
    Grade.GOOD: 0.0005,
    Grade.BEST: 0,
}
_SERIOUS = Grade.MISTAKE, Grade.BLUNDER


def log_odds(chance: float) -> float:
    return log((chance + _FLOOR) / (1 - chance + _FLOOR))


def from_log_odds(value: float) -> float:
    return min(max((1 + 2 * _FLOOR) / (1 + exp(-value)) - _FLOOR, 0), 1)


def graded(made: float, chances: Sequence[float]) -> tuple[float, Grade]:
    """The error and grade of a move, from its chance to win and those of all the legal moves."""
    if max(chances) < HOPELESS or min(chances) > 1 - HOPELESS:
        return 0.0, Grade.DECIDED
    return _graded(max(chances), max(chances) - made)


def _graded(best: float, loss: float) -> tuple[float, Grade]:
    # Log-odds rise four times as fast as an even chance does, so in a level match the error is the loss.
    error = (log_odds(best) - log_odds(best - min(max(loss, 0), best))) / 4
    return error, next(grade for grade, least in _LEAST_ERRORS.items() if error >= least)


def before_check(grade: Grade, loss: float, loss_error: float) -> tuple[Grade, bool]:
    """What may be said of a move on the first estimate, and whether that is final."""
    if not loss_error or grade not in (Grade.SLIP, *_SERIOUS):
        return grade, True
    said = Grade.SLIP if loss > 2 * loss_error else Grade.GOOD
    return said, grade is Grade.SLIP and not loss_error < loss <= 2 * loss_error


def is_settled(best: float, loss: float, loss_error: float) -> bool:
    """Whether more trials are unlikely to change the grade."""
    low, high = (_graded(best, loss + errors * loss_error)[1] for errors in (-2, 2))
    return low is high or high is Grade.GOOD


def after_check(best: float, made: float, least_loss: float) -> tuple[float, Grade]:
    """The error and grade of a move that surely loses `least_loss`. A doubt is in the player's favour."""
    (error, grade), sure = _graded(best, best - made), _graded(best, least_loss)[1]
    if least_loss <= 0 and grade is not Grade.BEST:
        return error, Grade.GOOD
    return error, Grade.SLIP if grade in _SERIOUS and sure in (Grade.BEST, Grade.GOOD) else grade


def accuracy(errors: Sequence[float]) -> float | None:
    """From 0 to 100, or None without any decision. Each error is given as a share of its round's stake."""
    return 100 * exp(-fmean(min(each, _LARGEST_ERROR) for each in errors) / _ERROR_SCALE) if errors else None
