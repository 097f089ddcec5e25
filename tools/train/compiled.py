"""What JAX needs that numpy does not: in compiled code, every array has a fixed size."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import jax
import jax.numpy as jnp

from game.cpu.master import months as m
from game.cpu.master.features import PATTERNS, Features
from game.cpu.master.network import Network
from game.cpu.master.scoring import TERMS
from game.cpu.master.simulator import FIELD_CARDS, Rounds
from game.cpu.master.stakes import Stakes

Tensor = Any  # a JAX array, which also goes where the game's code names numpy's
Weights = Mapping[str, Tensor]
T = TypeVar("T")


class CompiledNetwork(Network):
    def product(self, signal: Tensor, weights: Tensor) -> Tensor:
        """From half-precision factors, which is up to three times as fast."""
        factors = signal.astype(jnp.bfloat16), weights.astype(jnp.bfloat16)
        return jnp.matmul(*factors, preferred_element_type=jnp.float32)

    def add_patterns(self, features: Features) -> Tensor:
        table: Tensor = self.weights["first"][:PATTERNS]

        def add(total: Tensor, found: tuple[Tensor, Tensor]) -> tuple[Tensor, None]:
            pattern, weight = found
            return total + table.at[pattern].get(mode="promise_in_bounds") * weight[:, None], None

        nothing = jnp.zeros((len(features.patterns), table.shape[1]))
        return jax.lax.scan(add, nothing, (features.patterns.T, features.weights.T))[0]


def where_needed(needed: Tensor, compute: Callable[..., T], chunk: int) -> T:
    """`compute(*indices)` where `needed` is true, a chunk at a time, and zeros elsewhere."""
    order = jnp.flatnonzero(needed, size=needed.size + chunk, fill_value=needed.size)

    def compute_flat(at: Tensor) -> T:
        return compute(*jnp.unravel_index(at, needed.shape))

    def fill(step: Tensor, results: T) -> Any:
        at = jax.lax.dynamic_slice(order, (step * chunk,), (chunk,))
        return jax.tree.map(lambda all, new: all.at[at].set(new, mode="drop"), results, compute_flat(at))

    shapes = jax.eval_shape(compute_flat, order[:chunk])
    zeros = jax.tree.map(lambda each: jnp.zeros((needed.size, *each.shape[1:]), each.dtype), shapes)
    results = jax.lax.fori_loop(0, -(-needed.sum() // chunk), fill, zeros)
    shaped: T = jax.tree.map(lambda each: each.reshape(*needed.shape, *each.shape[1:]), results)
    return shaped


def deal(key: Tensor, pool: Stakes, count: int) -> tuple[Rounds, Stakes]:
    """Shuffled rounds, under the stakes of the pool in turn. Both hold the dealers' stakes first."""
    decks: Tensor = jax.random.uniform(key, (count, 48)).argsort(axis=1)
    size = len(pool.worth) // 2
    taken = jnp.concatenate([jnp.arange(count) % size, jnp.arange(count) % size + size])
    brights = jnp.tile(jnp.isin(decks[:, FIELD_CARDS], jnp.array(m.BRIGHTS)).sum(axis=1), 2)
    terms: Tensor = pool.terms[:, taken]
    terms = terms.at[TERMS["multiplier"]].set(1 + brights * terms[TERMS["bright_multiplier"]])
    stakes = Stakes(terms, *(array[taken] for array in pool[1:]))
    return Rounds.dealt(decks, stakes), stakes
