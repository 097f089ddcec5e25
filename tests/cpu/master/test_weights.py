import numpy as np
import pytest

from game.cpu.master.features import INPUTS
from game.cpu.master.weights import WEIGHTS, load_weights, save_weights


def test_the_shipped_weights_are_small():
    assert WEIGHTS.stat().st_size < 5_000_000


def test_saving_rounds_each_weight_by_under_a_hundredth_of_the_largest(tmp_path):
    rng = np.random.default_rng(0)
    shapes = {
        "first": (sum(INPUTS.values()), 8),
        "up": (2, 8, 6),
        "down": (2, 3, 8),
        "last": (8, 5),
        "bias": 5,
    }
    weights = {name: rng.uniform(-1, 1, shape).astype(np.float32) for name, shape in shapes.items()}
    save_weights(weights, tmp_path / "weights.npz")
    for name, loaded in load_weights(tmp_path / "weights.npz").items():
        assert loaded.dtype == np.float32
        assert np.abs(loaded - weights[name]).max() < 0.01


def test_a_yaku_that_is_newer_than_the_weights_leaves_the_others_in_place(tmp_path):
    with np.load(WEIGHTS) as stored:
        older = {name: stored[name] for name in stored if not name.startswith("birds")}
    np.savez(tmp_path / "older.npz", **older)
    inputs = np.repeat(list(INPUTS), list(INPUTS.values()))
    unknown = np.char.startswith(inputs, "birds")
    loaded = load_weights(tmp_path / "older.npz")["first"]
    assert unknown.any()
    assert np.array_equal(loaded, load_weights()["first"] * ~unknown[:, None])


def test_weights_of_another_version_are_refused(tmp_path):
    np.savez(tmp_path / "weights.npz", version=0)
    with pytest.raises(ValueError, match="version 0"):
        load_weights(tmp_path / "weights.npz")
