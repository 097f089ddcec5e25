"""The network's first weights, its loss, and its optimiser: Muon for the blocks, Adam for the rest."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from game.cpu.master import months as m
from game.cpu.master.arrays import Array
from game.cpu.master.features import INPUTS
from game.cpu.master.network import OUTPUTS
from game.cpu.master.stakes import BINS, Stakes

from .compiled import CompiledNetwork, Tensor, Weights
from .selfplay import Examples

# The loss is the error of the mean worth, plus so much of the cross-entropies of the bins and the hand.
SHAPE_WEIGHT, HAND_WEIGHT = 0.25, 0.02
WEIGHT_DECAY = 0.03

_STACKED = optax.contrib.MuonDimensionNumbers(1, 2)
# At a rate of 1: each step is scaled by the schedule afterwards.
_OPTIMISER = optax.chain(
    optax.clip_by_global_norm(1),
    optax.contrib.muon(
        1.0,
        beta=0.9,
        weight_decay=WEIGHT_DECAY,
        adam_b2=0.995,
        adam_weight_decay=WEIGHT_DECAY,
        consistent_rms=0.2,
        muon_weight_dimension_numbers={
            "up": _STACKED,
            "down": _STACKED,
            "first": None,
            "last": None,
            "bias": None,
        },
    ),
)


def untrained(rng: np.random.Generator, width: int, gates: int, blocks: int) -> dict[str, Array]:
    weights = {
        "first": rng.normal(0, 0.03, (sum(INPUTS.values()), width)),
        "up": rng.normal(0, width**-0.5, (blocks, width, 2 * gates)),
        "down": rng.normal(0, 0.2 * gates**-0.5, (blocks, gates, width)),
        "last": np.zeros((width, OUTPUTS)),
        "bias": np.concatenate([-(np.abs(BINS) ** 0.5) / 2, np.full(48, -1)]),
    }
    return {name: array.astype(np.float32) for name, array in weights.items()}


def with_more_blocks(weights: dict[str, Array], rng: np.random.Generator, blocks: int) -> dict[str, Array]:
    """The new blocks add nothing until they have learnt, so the network judges as before."""
    present, gates, width = weights["down"].shape
    new = untrained(rng, width, gates, max(blocks - present, 0))
    return weights | {
        "up": np.concatenate([weights["up"], new["up"]]),
        "down": np.concatenate([weights["down"], new["down"] * 0]),
    }


class Learner(NamedTuple):
    weights: Weights
    memory: Any

    @classmethod
    def of(cls, weights: Weights) -> "Learner":
        weights = jax.device_put(dict(weights))
        return cls(weights, _OPTIMISER.init(weights))

    def taught(
        self, examples: Examples, stakes: Stakes, rate: Tensor, size: int, key: Tensor
    ) -> tuple["Learner", Tensor]:
        """After one pass over the examples, `size` a step; and the mean squared error of the worth."""
        order = jnp.argsort(jax.random.uniform(key, examples.real.shape) - examples.real)
        steps = examples.real.sum() // size

        def step(number: Tensor, so_far: tuple[Learner, Tensor]) -> tuple[Learner, Tensor]:
            (weights, memory), errors = so_far
            taken = jax.lax.dynamic_slice(order, (number * size,), (size,))
            batch = jax.tree.map(lambda each: each[taken], examples)
            slopes, error = jax.grad(_loss, has_aux=True)(weights, batch, stakes)
            changes, memory = _OPTIMISER.update(slopes, memory, weights)
            weights = {name: weights[name] + rate * changes[name] for name in weights}
            return Learner(weights, memory), errors + error

        learner, errors = jax.lax.fori_loop(0, steps, step, (self, jnp.zeros(())))
        return learner, errors / steps


def _loss(weights: Weights, batch: Examples, stakes: Stakes) -> tuple[Tensor, Tensor]:
    positions = batch.positions
    bins, held = jnp.split(CompiledNetwork(weights).logits(positions, stakes), [len(BINS)], axis=1)
    worth = (jax.nn.softmax(bins) * stakes.bin_worth[positions.stake]).sum(axis=1)
    shape = optax.softmax_cross_entropy(bins, batch.forecast[:, :-1])
    hand = optax.sigmoid_binary_cross_entropy(held, m.decode(batch.their_months) == m.HAND)
    hand *= (m.decode(positions.months) == m.UNSEEN) & (positions.clock > 0)[:, None]
    # The last term keeps the logits near zero, where single precision can take their exponents.
    loss = optax.huber_loss(worth, batch.forecast[:, -1], delta=3) + SHAPE_WEIGHT * shape
    loss += HAND_WEIGHT * hand.sum(axis=1) + 1e-5 * jax.nn.logsumexp(bins, axis=1) ** 2
    return loss.mean(), jnp.mean((worth - batch.forecast[:, -1]) ** 2)
