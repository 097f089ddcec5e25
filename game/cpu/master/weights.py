"""The file of the network's weights: a byte each, with a scale for each row."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from .arrays import Array
from .features import INPUTS

WEIGHTS = Path(__file__).with_name("weights.npz")
VERSION = 2


def load_weights(path: Path = WEIGHTS) -> dict[str, Array]:
    with np.load(path, allow_pickle=False) as stored:
        if stored["version"] != VERSION:
            raise ValueError(f"{path} holds weights of version {stored['version']}, not {VERSION}")

        def matrix(name: str) -> Array:
            scaled: Array = stored[name] * stored[f"{name}.scale"]
            return scaled

        last = stored["last"]
        # A yaku or rule that is newer than the weights scores, but is not planned for until retraining.
        first = [
            matrix(name) if name in stored else np.zeros((size, len(last)), np.float32)
            for name, size in INPUTS.items()
        ]
        blocks = {name: matrix(name) for name in ("up", "down")}
        return {"first": np.vstack(first), **blocks, "last": last, "bias": stored["bias"]}


def save_weights(weights: Mapping[str, Array], path: Path) -> None:
    first = np.split(weights["first"], np.cumsum(list(INPUTS.values()))[:-1])
    stored = {name: weights[name] for name in ("last", "bias")}
    for name, matrix in (*zip(INPUTS, first, strict=True), ("up", weights["up"]), ("down", weights["down"])):
        scale = np.abs(matrix).max(axis=-1, keepdims=True).clip(1e-9) / 127
        stored |= {name: np.round(matrix / scale).astype(np.int8), f"{name}.scale": scale}
    np.savez_compressed(path, allow_pickle=False, version=VERSION, **stored)
