"""What a round is played for: its rules, and what each of its results is worth to one seat."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np

from . import months as m
from .arrays import Array, library, rows
from .scoring import TERMS, Terms

# A round's result is its payout, negative when the other seat wins it. The tables end at this one.
LARGEST = 200
RESULTS = np.arange(-LARGEST, LARGEST + 1)

# The network gives a chance for each of these; a result between two is shared between them.
_SIZES = np.array([*range(1, 13), 14, 16, 18, 20, 24, 28, 32, 40, 50, 64, 90, 128, LARGEST])
BINS = np.concatenate([-_SIZES[::-1], [0], _SIZES])
SHARES = np.stack([np.interp(RESULTS, BINS, one) for one in np.eye(len(BINS))], axis=1).astype(np.float32)

_KNOTS = LARGEST + np.array(
    [-64, -32, -20, -14, -10, -7, -5, -3, -2, -1, 0, 1, 2, 3, 5, 7, 10, 14, 20, 32, 64]
)

# The weights store these terms in one block, so this list is fixed. Any other term is an input of its own.
_BLOCK_TERMS = (
    "five_brights", "four_brights", "rainy_four_brights", "three_brights", "viewing_after_koikoi",
    "sets_grow", "rain_spoils_viewing", "fog_spoils_viewing", "viewing_alone", "minimum_to_stop",
    "koikoi_limit", "double_from", "double_against_koikoi", "bright_multiplier", "exhausted_points",
    "month_cards", "cup_is_chaff", "best_only", "multiply", "bonus", "multiplier",
)  # fmt: skip
_BLOCK_ROWS = np.array([TERMS[name] for name in _BLOCK_TERMS])
STAKE_INPUTS = len(_BLOCK_TERMS) + len(_KNOTS)
# A set's points and the month have features of their own.
OTHER_TERMS = [name for name in TERMS if name not in (*_BLOCK_TERMS, *m.SETS, "month")]

_TYPICAL = 1 / (np.abs(BINS) + 6.0)
_TYPICAL /= _TYPICAL.sum()

# So that a match which is already won or lost is still played for points.
_WEIGHT_OF_POINTS = 1e-7


def _with_points(chances: Array, results: Array) -> Array:
    points = (1 + results / (np.abs(results) + 30)) / 2
    mixed: Array = chances * (1 - _WEIGHT_OF_POINTS) + points * _WEIGHT_OF_POINTS
    return mixed


class Stakes(NamedTuple):
    """A batch of stakes. Worth is the chance to win the match, rescaled to a mean of 0 and a spread of 1."""

    terms: Array  # (terms, stakes)
    worth: Array  # (stakes, results)
    bin_worth: Array  # (stakes, bins)
    mean: Array
    spread: Array
    outline: Array  # (stakes, knots): the worth of a few results

    @classmethod
    def of(cls, terms: Array, chances: Array) -> Self:
        """Stakes from the rounds' terms and the chance to win the match after each of RESULTS."""
        chances = _with_points(chances, RESULTS)
        in_bins = chances[:, BINS + LARGEST]
        mean = in_bins @ _TYPICAL
        spread = np.sqrt((in_bins - mean[:, None]) ** 2 @ _TYPICAL)
        worth = ((chances - mean[:, None]) / spread[:, None]).astype(np.float32)
        return cls(terms, worth, worth[:, BINS + LARGEST], mean, spread, worth[:, _KNOTS].clip(-3, 3) / 2)

    def terms_of(self, stake: Array) -> Terms:
        return Terms(self.terms[:, stake])

    def inputs_of(self, stake: Array) -> Array:
        """The network's inputs for these stakes, as (inputs, positions)."""
        xp, terms = library(stake), self.terms[_BLOCK_ROWS][:, stake]
        inputs: Array = xp.vstack([xp.log1p(terms) / 2, self.outline[stake].T])
        return inputs

    def worth_of(self, stake: Array, result: Array) -> Array:
        worth: Array = self.worth[stake, result.clip(-LARGEST, LARGEST) + LARGEST]
        return worth

    def certain(self, stake: Array, result: Array) -> Array:
        """The forecasts of rounds that are over. A forecast is a chance for each bin, then the mean worth."""
        shares = rows(SHARES, result.clip(-LARGEST, LARGEST) + LARGEST)
        forecasts: Array = library(stake).column_stack([shares, self.worth_of(stake, result)])
        return forecasts

    def chance(self, stake: Array | int, worth: Array) -> Array:
        """The chance to win the match that a worth stands for."""
        chance: Array = self.mean[stake] + self.spread[stake] * worth
        return chance.clip(0, 1)


class ExactStakes(Stakes):
    """The stakes of one real round, in which a result beyond the tables has its own worth too."""

    chances_after: Callable[[Array], Array]

    @classmethod
    def of_round(cls, terms: Array, chances_after: Callable[[Array], Array]) -> Self:
        stakes = cls.of(terms[:, None], chances_after(RESULTS)[None])
        stakes.chances_after = chances_after
        return stakes

    def worth_of(self, stake: Array, result: Array) -> Array:
        worth, beyond = super().worth_of(stake, result), np.abs(result) > LARGEST
        if beyond.any():
            chances = _with_points(self.chances_after(result[beyond]), result[beyond])
            worth[beyond] = (chances - self.mean) / self.spread
        return worth
