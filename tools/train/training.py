"""The training loop and its checkpoints."""

import time
from pathlib import Path

import numpy as np

from .learner import Learner
from .selfplay import play_rounds
from .simulator import shuffled
from .situations import Curriculum

BATCH_ROUNDS = 512
STEP_POSITIONS = 2048
PEAK_RATE = 2.5e-3
CHECKPOINT_BATCHES = 100
CHECKPOINT_VERSION = 1


def train(rounds: int, seed: int, checkpoint: Path) -> Learner:
    batches = -(-rounds // BATCH_ROUNDS)
    learner, done = (
        _load(checkpoint) if checkpoint.exists() else (Learner.untrained(np.random.default_rng(seed)), 0)
    )
    rng = np.random.default_rng([seed, done])
    curriculum = Curriculum(learner, rng)
    began, errors = time.monotonic(), []
    for batch in range(done + 1, batches + 1):
        decks = shuffled(rng, BATCH_ROUNDS)
        features, targets = play_rounds(learner, decks, curriculum.stakes(decks), rng)
        rate = PEAK_RATE * min(batch / 10, 1) * (1 - (batch - 1) / batches)
        for step in np.array_split(rng.permutation(len(targets)), round(len(targets) / STEP_POSITIONS)):
            errors.append(learner.learn(features.take(step), targets[step], rate))
        if batch % CHECKPOINT_BATCHES == 0 or batch == batches:
            _save(checkpoint, learner, batch)
            pace = (time.monotonic() - began) / (batch - done)
            print(
                f"{batch / batches:4.0%}  {batch * BATCH_ROUNDS:,} rounds  error {np.mean(errors):.4f}  "
                f"{BATCH_ROUNDS / pace:,.0f} rounds/s  {(batches - batch) * pace / 60:.0f} min left",
                flush=True,
            )
            errors.clear()
    return learner


def _save(path: Path, learner: Learner, batches: int) -> None:
    memory = {f"memory_{name}": array for name, array in learner.memory.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial.npz")
    np.savez(
        partial, allow_pickle=False, version=CHECKPOINT_VERSION, batches=batches, **learner.weights, **memory
    )
    partial.replace(path)


def _load(path: Path) -> tuple[Learner, int]:
    with np.load(path, allow_pickle=False) as stored:
        if stored.get("version") != CHECKPOINT_VERSION or "batches" not in stored:
            raise SystemExit(f"{path} is not a checkpoint of version {CHECKPOINT_VERSION}")
        names = [name for name in stored.files if f"memory_{name}" in stored]
        weights, memory = ({name: stored[prefix + name] for name in names} for prefix in ("", "memory_"))
        return Learner(weights, memory), int(stored["batches"])
