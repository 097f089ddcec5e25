"""A rank from 10 kyu to 5 dan, from the accuracy of recent matches."""

from collections.abc import Sequence
from math import exp, fsum, log, sqrt
from typing import NamedTuple

KYU, DAN = 10, 5
"""How many steps there are of each. Step 0 is 10 kyu, and step 10 is 1 dan."""
FEWEST_MATCHES, MOST_MATCHES = 3, 40
FULL_DECISIONS = 200
"""With fewer, those that are lacking count as a 10 kyu's, so that a new rank starts low."""

_SECOND_STEP, _STEP = 58, 3
"""In accuracy: where 9 kyu begins, and the width of a step."""
_USUAL_SPREAD, _USUAL_WEIGHT = 0.16, 3
"""How far a match's log accuracy usually strays. It counts as so many matches: a few may agree by luck."""


class Rank(NamedTuple):
    accuracy: float
    error: float
    """A standard error."""
    matches: int
    decisions: int

    @property
    def new(self) -> bool:
        return self.decisions < FULL_DECISIONS

    @property
    def step(self) -> int:
        lowest, share = _SECOND_STEP - _STEP, min(self.decisions / FULL_DECISIONS, 1)
        return step_of(self.accuracy**share * lowest ** (1 - share))

    @property
    def span(self) -> tuple[int, int]:
        """The steps one error down and up. A new rank may be lower still."""
        return min(step_of(self.accuracy - self.error), self.step), step_of(self.accuracy + self.error)

    @property
    def settled(self) -> bool:
        return self.error <= _STEP and not self.new


def step_of(accuracy: float) -> int:
    return min(max(int((accuracy - _SECOND_STEP) // _STEP) + 1, 0), KYU + DAN - 1)


def rank_of(matches: Sequence[tuple[float, int]]) -> Rank | None:
    """From each match's accuracy and number of decisions, oldest first. None with too few."""
    recent = [(log(max(accuracy, 0.01)), count) for accuracy, count in matches if count > 0][-MOST_MATCHES:]
    if len(recent) < FEWEST_MATCHES:
        return None
    # Accuracy is the exponential of a mean error, so this is the accuracy of all the decisions together.
    total = sum(count for _, count in recent)
    mean = fsum(value * count for value, count in recent) / total
    squares = fsum((value - mean) ** 2 * count for value, count in recent) * len(recent) / total
    variance = (squares + _USUAL_WEIGHT * _USUAL_SPREAD**2) / (len(recent) - 1 + _USUAL_WEIGHT)
    return Rank(exp(mean), exp(mean) * sqrt(variance / len(recent)), len(recent), total)
