"""The network with its optimisers: Muon for the dense layers, RMSProp for the patterns and biases."""

from itertools import pairwise

import numpy as np

from game.cpu.master.features import NUMBERS, PATTERNS, Features
from game.cpu.master.months import Array
from game.cpu.master.network import LAYERS, Network
from game.cpu.master.stakes import BINS

from . import kernels

WIDTHS = (256, 128, 64)
# The loss is the squared error of the mean worth, plus this much of the cross-entropy of the bins.
SHAPE_WEIGHT = 0.5
WEIGHT_DECAY = 0.02
MOMENTUM = 0.9


class FastNetwork(Network):
    def add_patterns(self, signal: Array, features: Features) -> None:
        kernels.gather(signal, self.weights["patterns"], features.patterns, features.weights)


class Learner(FastNetwork):
    def __init__(self, weights: dict[str, Array], memory: dict[str, Array]) -> None:
        super().__init__(weights)
        self.memory = memory
        self._pattern_gradient = np.zeros_like(self.weights["patterns"])

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> "Learner":
        weights: dict[str, Array] = {"patterns": np.zeros((PATTERNS, WIDTHS[0]))}
        for layer, (inputs, outputs) in enumerate(pairwise((NUMBERS, *WIDTHS, len(BINS)))):
            weights[f"w{layer}"] = rng.normal(
                0, (1 if layer < LAYERS else 0.1) / inputs**0.5, (inputs, outputs)
            )
            if layer:
                weights[f"b{layer}"] = np.zeros(outputs)
        weights[f"b{LAYERS}"] -= np.abs(BINS) ** 0.5 / 2
        memory: dict[str, Array] = {
            name: np.zeros(array.shape, np.float32) for name, array in weights.items()
        }
        memory |= {name: np.ones(1, np.float32) for name in weights if name[0] == "b"}
        return cls(weights, memory | {"patterns": np.full(PATTERNS, 0.01, np.float32)})

    def learn(self, features: Features, targets: Array, rate: float) -> float:
        """One step towards the target forecasts. Returns the mean squared error of the worth."""
        *hidden, chances = self.activations(features)
        worth = np.einsum("ij,ij->i", chances, features.bin_worth)[:, None]
        miss = worth - targets[:, -1:]
        error = chances * (miss.clip(-3, 3) * (features.bin_worth - worth) + SHAPE_WEIGHT)
        error -= SHAPE_WEIGHT * targets[:, :-1]
        for layer in range(LAYERS, 0, -1):
            below, weights = hidden[layer - 1], self.weights[f"w{layer}"]
            gradient = below.T @ error
            bias = f"b{layer}"
            kernels.rmsprop(
                self.weights[bias][None], error.sum(axis=0)[None], self.memory[bias], rate, 0, 1e-3
            )
            error = error @ weights.T
            error *= below > 0
            self._muon(f"w{layer}", gradient, rate)
        self._muon("w0", features.numbers.T @ error, rate)
        table, gradient = self.weights["patterns"], self._pattern_gradient
        kernels.scatter(gradient, error, features.patterns, features.weights)
        kernels.rmsprop(table, gradient, self.memory["patterns"], rate, rate * WEIGHT_DECAY, 0.01)
        return float(np.mean(miss**2))

    def _muon(self, name: str, gradient: Array, rate: float) -> None:
        momentum, weights = self.memory[name], self.weights[name]
        momentum *= MOMENTUM
        momentum += gradient
        weights *= 1 - rate * WEIGHT_DECAY
        weights -= rate * 0.2 * max(weights.shape) ** 0.5 * _orthogonal(gradient + MOMENTUM * momentum)


def _orthogonal(matrix: Array) -> Array:
    """Roughly the nearest orthogonal matrix, by Newton-Schulz steps."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + np.float32(1e-12))
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return np.asarray(matrix)
