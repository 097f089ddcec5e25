"""A duel's figures with their standard errors, and its progress line."""

import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from math import sqrt

from ..terminal import tell
from .pairs import Outcome


@dataclass(frozen=True)
class Summary:
    matches: int
    points_per_round: float
    points_error: float
    win_rate: float
    win_error: float


class _Ratio:
    """Σy / Σx over the pairs. The sums are whole numbers, so the order of the pairs cannot matter."""

    def __init__(self) -> None:
        self.n = self.x = self.y = self.xx = self.xy = self.yy = 0

    def add(self, y: int, x: int) -> None:
        self.n, self.x, self.y = self.n + 1, self.x + x, self.y + y
        self.xx, self.xy, self.yy = self.xx + x * x, self.xy + x * y, self.yy + y * y

    @property
    def value(self) -> float:
        return self.y / self.x

    @property
    def error(self) -> float:
        """The standard error, by the delta method since pairs differ in length; 0 for a single pair."""
        if self.n < 2:
            return 0.0
        residuals = self.yy * self.x**2 - 2 * self.xy * self.x * self.y + self.xx * self.y**2
        return sqrt(residuals * self.n / (self.n - 1)) / self.x**2


class Score:
    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self._points, self._wins = _Ratio(), _Ratio()
        for outcome in outcomes:
            self.add(outcome)

    def add(self, outcome: Outcome) -> None:
        self._points.add(outcome.points, outcome.rounds)
        self._wins.add(outcome.half_wins, 4)

    @property
    def pairs(self) -> int:
        return self._wins.n

    def summary(self) -> Summary:
        points, wins = self._points, self._wins
        return Summary(2 * self.pairs, points.value, points.error, wins.value, wins.error)

    def __str__(self) -> str:
        points, wins = self._points, self._wins
        if self.pairs < 2:
            return f"{points.value:+.2f} points a round, {wins.value:.0%} won" if self.pairs else "no result"
        return (
            f"{points.value:+.2f} ± {points.error:.2f} points a round, "
            f"{100 * wins.value:.1f} ± {wins.error:.1%} won"
        )


class Progress:
    """The progress line: rewritten in place on a terminal, and otherwise printed now and then."""

    def __init__(self, score: Score, pairs: int) -> None:
        self._score, self._pairs = score, pairs
        self._live = sys.stderr.isatty()
        self._began = self._shown = time.monotonic()
        self._resumed = score.pairs
        self._width = 0

    def show(self) -> None:
        now, done = time.monotonic(), self._score.pairs
        if now - self._shown < (0.2 if self._live else 10) and done < self._pairs:
            return
        self._shown = now
        left = timedelta(seconds=round((now - self._began) * (self._pairs - done) / (done - self._resumed)))
        line = f"{2 * done}/{2 * self._pairs}: {self._score}, {left} left"
        if self._live:
            self._rewrite(line)
        else:
            tell(line)

    def close(self) -> None:
        if self._width:
            self._rewrite("")

    def _rewrite(self, line: str) -> None:
        tell("", end="\r")
        tell(f"{line:<{self._width}}", end="\r")
        self._width = len(line)
