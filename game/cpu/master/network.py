"""The value network: from a position and its stakes to the chance of each result of the round."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from .features import Features, describe
from .months import Array
from .positions import Positions
from .stakes import Stakes

WEIGHTS = Path(__file__).with_name("weights.npz")
VERSION = 1
LAYERS = 3  # after the first, which adds up patterns and numbers
_CHUNK = 512  # positions at a time: their activations fit a core's cache


class Network:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = {name: np.asarray(array, dtype=np.float32) for name, array in weights.items()}

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Network":
        with np.load(path, allow_pickle=False) as stored:
            if stored["version"] != VERSION:
                raise ValueError(f"{path} holds weights of version {stored['version']}, not {VERSION}")
            return cls({name: stored[name] for name in stored.files if name != "version"})

    def save(self, path: Path) -> None:
        halved: dict[str, Array] = {name: array.astype(np.float16) for name, array in self.weights.items()}
        np.savez_compressed(path, allow_pickle=False, version=VERSION, **halved)

    def forecast(self, positions: Positions, stakes: Stakes) -> Array:
        """For each position the chance of each bin of results, then the mean worth."""
        return self.judge(describe(positions, stakes))

    def judge(self, features: Features) -> Array:
        count, bins = features.bin_worth.shape
        forecasts = np.empty((count, bins + 1), dtype=np.float32)
        for start in range(0, count, _CHUNK):
            chunk = slice(start, start + _CHUNK)
            forecasts[chunk, :-1] = self.activations(Features(*(array[chunk] for array in features)))[-1]
        forecasts[:, -1] = np.einsum("ij,ij->i", forecasts[:, :-1], features.bin_worth)
        return forecasts

    def activations(self, features: Features) -> list[Array]:
        """Every layer's output; the last holds the chances."""
        signal = features.numbers @ self.weights["w0"]
        self.add_patterns(signal, features)
        outputs = []
        for layer in range(1, LAYERS + 1):
            # Against a row of zeros, numpy takes a much faster loop than against the number.
            outputs.append(np.maximum(signal, np.zeros_like(signal[0]), out=signal))
            signal = signal @ self.weights[f"w{layer}"]
            signal += self.weights[f"b{layer}"]
        chances = np.exp(signal.clip(-30, 30, out=signal), out=signal)
        chances /= chances.sum(axis=1, keepdims=True)
        return [*outputs, chances]

    def add_patterns(self, signal: Array, features: Features) -> None:
        # Positions that are judged together share most patterns, so a small dense product is the fastest sum.
        table = self.weights["patterns"]
        used = np.zeros(len(table), dtype=bool)
        used[features.patterns] = True
        rows = np.flatnonzero(used)
        column = np.empty(len(table), dtype=np.intp)
        column[rows] = np.arange(len(rows))
        mix = np.zeros((len(signal), len(rows)), dtype=np.float32)
        np.put_along_axis(mix, column.take(features.patterns), features.weights, axis=1)
        signal += mix @ table[rows]
