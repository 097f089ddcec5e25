"""The training loop and its checkpoints."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import jax
import numpy as np

from game.cpu.master.arrays import Array
from game.cpu.master.network import Network
from game.cpu.master.stakes import Stakes

from .compiled import CompiledNetwork, Tensor, Weights, deal
from .learner import Learner
from .selfplay import Examples, play_rounds
from .situations import Curriculum

WARM_UP_BATCHES = 4
CHECKPOINT_SECONDS = 15
CHECKPOINT_VERSION = 2
STEP = 2048  # examples for one step of the optimiser
POOL = 2048  # different stakes in a batch


def train(
    weights: dict[str, Array], rounds: int, batch: int, peak_rate: float, seed: int, checkpoint: Path
) -> dict[str, Array]:
    """Starts from the checkpoint if there is one, and otherwise from `weights`."""
    weights, done = _load(checkpoint) if checkpoint.exists() else (weights, 0)
    rng = np.random.default_rng([seed, done])
    learner, curriculum = Learner.of(weights), Curriculum(Network(weights), rng.spawn(1)[0])
    saved_at, saved, errors = time.monotonic(), done, []

    def play(weights: Weights, key: Tensor) -> tuple[Examples, Stakes]:
        curriculum.network = Network(jax.device_get(weights))
        examples, stakes = _play(weights, curriculum.stakes(min(POOL, batch)), key, batch)
        examples.real.block_until_ready()
        return examples, stakes

    def new_key() -> Tensor:
        return jax.random.key(rng.integers(2**31))

    # Each batch is played while the one before it is learnt.
    with ThreadPoolExecutor(1) as beside:
        playing = beside.submit(play, learner.weights, new_key())
        for number, played in enumerate(range(done + batch, rounds + batch, batch), 1):
            examples, stakes = playing.result()
            if played < rounds:
                playing = beside.submit(play, learner.weights, new_key())
            rate = peak_rate * min(number / WARM_UP_BATCHES, 1) * (1 - (played - batch) / rounds)
            learner, error = _learn(learner, examples, stakes, rate, min(batch, STEP), new_key())
            errors.append(float(error))
            weights = jax.device_get(learner.weights)
            if (seconds := time.monotonic() - saved_at) > CHECKPOINT_SECONDS or played >= rounds:
                _save(checkpoint, weights, played)
                pace = (played - saved) / seconds
                print(
                    f"{min(played / rounds, 1):4.0%}  {played:,} rounds  error {np.mean(errors):.4f}  "
                    f"{pace:,.0f} rounds/s  {max(rounds - played, 0) / pace / 60:.0f} min left",
                    flush=True,
                )
                saved_at, saved, errors = time.monotonic(), played, []
    return weights


@partial(jax.jit, static_argnames="batch")
def _play(weights: Weights, pool: Stakes, key: Tensor, batch: int) -> tuple[Examples, Stakes]:
    deal_key, play_key = jax.random.split(key)
    rounds, stakes = deal(deal_key, pool, batch)
    return play_rounds(CompiledNetwork(weights), rounds, stakes, play_key), stakes


_learn = jax.jit(Learner.taught, static_argnames="size")


def _save(path: Path, weights: dict[str, Array], rounds: int) -> None:
    """The optimiser's memory is left out: the warm-up rebuilds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".partial.npz")
    np.savez(unfinished, allow_pickle=False, version=CHECKPOINT_VERSION, rounds=rounds, **weights)
    unfinished.replace(path)


def _load(path: Path) -> tuple[dict[str, Array], int]:
    with np.load(path, allow_pickle=False) as stored:
        if stored.get("version") != CHECKPOINT_VERSION or "rounds" not in stored:
            raise SystemExit(f"{path} is not a checkpoint of version {CHECKPOINT_VERSION}")
        return {name: stored[name] for name in stored if name not in ("version", "rounds")}, int(
            stored["rounds"]
        )
