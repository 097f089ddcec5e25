"""The network: from a position and its stakes to the chance of each result, and to the opponent's hand."""

from collections.abc import Mapping

import numpy as np

from .arrays import Array, library
from .features import PATTERNS, Features, describe
from .positions import Positions
from .stakes import BINS, Stakes

OUTPUTS = len(BINS) + 48


class Network:
    """A first layer that adds up the inputs, gated residual blocks (`up`, `down`), and a last layer."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def forecast(self, positions: Positions, stakes: Stakes) -> Array:
        """For each position the chance of each bin of results, then the mean worth."""
        xp = library(positions.months)
        odds = xp.exp(self.logits(positions, stakes)[:, : len(BINS)].clip(-60, 60))
        chances = odds / odds.sum(axis=1, keepdims=True)
        worth = (chances * stakes.bin_worth[positions.stake]).sum(axis=1)
        forecasts: Array = xp.column_stack([chances, worth])
        return forecasts

    def held_odds(self, positions: Positions, stakes: Stakes) -> Array:
        """For each unseen card, the odds that the opponent holds it."""
        odds: Array = library(positions.months).exp(
            self.logits(positions, stakes)[:, len(BINS) :].clip(-9, 9)
        )
        return odds

    def logits(self, positions: Positions, stakes: Stakes) -> Array:
        features, weights = describe(positions, stakes), self.weights
        signal = self.add_patterns(features)
        signal += self.product(features.numbers, weights["first"][PATTERNS:])
        for up, down in zip(weights["up"], weights["down"], strict=True):
            gate, value = library(signal).split(self.product(_normalised(signal), up), 2, axis=1)
            signal += self.product(gate.clip(0) * value, down)
        logits: Array = _normalised(signal) @ weights["last"] + weights["bias"]
        return logits

    def product(self, signal: Array, weights: Array) -> Array:
        result: Array = signal @ weights
        return result

    def add_patterns(self, features: Features) -> Array:
        # Positions that are judged together share most patterns, so a small dense product is the fastest sum.
        used = np.zeros(PATTERNS, dtype=bool)
        used[features.patterns] = True
        mix = np.zeros((len(features.patterns), used.sum()), dtype=np.float32)
        np.put_along_axis(mix, (used.cumsum() - 1)[features.patterns], features.weights, axis=1)
        signal: Array = mix @ self.weights["first"][:PATTERNS][used]
        return signal


def _normalised(signal: Array) -> Array:
    scaled: Array = signal * ((signal * signal).mean(axis=1, keepdims=True) + 1e-6) ** -0.5
    return scaled
