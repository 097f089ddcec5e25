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


def log_odds(chance: float) -> float:
    return log((chance + _FLOOR) / (1 - chance + _FLOOR))


def from_log_odds(value: float) -> float:
    return min(max((1 + 2 * _FLOOR) / (1 + exp(-value)) - _FLOOR, 0), 1)


def graded(made: float, chances: Sequence[float]) -> tuple[float, Grade]:
    """The error and grade of a move, from its chance to win and those of all the legal moves."""
    if max(chances) < HOPELESS or min(chances) > 1 - HOPELESS:
        return 0.0, Grade.DECIDED
    # Log-odds rise four times as fast as an even chance does, so in a level match the error is the loss.
    error = (log_odds(max(chances)) - log_odds(made)) / 4
    return error, next(grade for grade, least in _LEAST_ERRORS.items() if error >= least)


def accuracy(errors: Sequence[float]) -> float | None:
    """From 0 to 100, or None without any decision. Each error is given as a share of its round's stake."""
    return 100 * exp(-fmean(min(each, _LARGEST_ERROR) for each in errors) / _ERROR_SCALE) if errors else None
