"""Elo ratings by a Bradley-Terry fit, with errors that take each swapped pair as one observation."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from game.cpu.master.arrays import Array

_ELO = 400 / log(10)


class Pair(NamedTuple):
    first: int
    second: int
    score: float
    """The first player's share of the two matches, a tie counting half."""


class Ratings(NamedTuple):
    values: Array
    """With a mean of 0."""
    covariance: Array

    def lead(self, player: int, other: int) -> tuple[float, float]:
        """The difference, and its standard error."""
        spread = self.covariance
        variance = spread[player, player] + spread[other, other] - 2 * spread[player, other]
        return float(self.values[player] - self.values[other]), float(np.sqrt(variance))


def fit(pairs: Sequence[Pair], players: int) -> Ratings:
    first, second, scores = map(np.array, zip(*pairs, strict=True))
    sides, values = np.eye(players)[first] - np.eye(players)[second], np.zeros(players)
    for _ in range(20):
        expected = 1 / (1 + np.exp(-sides @ values))
        inverse = np.linalg.pinv(sides.T * (expected * (1 - expected)) @ sides, rcond=1e-9)
        values += inverse @ sides.T @ (scores - expected)
    scatter = sides.T * (scores - expected) ** 2 @ sides
    return Ratings(values * _ELO, inverse @ scatter @ inverse * _ELO**2)
