"""Plays rounds against itself and turns them into examples, by TD(λ) along each seat's own positions."""

from typing import NamedTuple

import jax
import jax.numpy as jnp

from game.cpu.master.arrays import from_each
from game.cpu.master.network import Network
from game.cpu.master.positions import UNDEALT, Positions
from game.cpu.master.simulator import TURNS, Rounds
from game.cpu.master.stakes import Stakes

from .choices import Plays, best_draws, forecast_plays
from .compiled import Tensor

LAMBDA = 0.35
# The coach grades bad moves too, so some are played.
STRAY_PLAYS, STRAY_CALLS = 0.01, 0.03
# Each seat of each round blurs the worth of its plays by an amount in this range, so that close plays are all
# tried, and the opponent is not always the same.
BLUR = 0.002, 0.03


class Examples(NamedTuple):
    positions: Positions
    their_months: Tensor  # the opponent's view: what the network should have guessed, and never an input
    forecast: Tensor
    real: Tensor  # false where the round had ended


def play_rounds(network: Network, rounds: Rounds, stakes: Stakes, key: Tensor) -> Examples:
    """The positions that came up, and the forecast that each should have had."""
    keys = jax.random.split(key, TURNS + 1)
    blur = BLUR[0] * (BLUR[1] / BLUR[0]) ** jax.random.uniform(keys[TURNS], stakes.mean.shape)
    ended, turns = jax.lax.scan(lambda now, key: _turn(network, now, stakes, blur, key), rounds, keys[:TURNS])
    results = (
        stakes.certain(rounds.mover.stake, ended.result),
        stakes.certain(rounds.waiter.stake, -ended.result),
    )
    (dealers, others), examples = jax.lax.scan(_look_back, results, turns, reverse=True)

    undealt = Positions.fresh(rounds.mover.months * 0, UNDEALT, rounds.mover.stake)
    mirrored = jnp.column_stack([others[:, -2::-1], -others[:, -1]])
    openings = (
        Examples(undealt, undealt.months, (dealers + mirrored) / 2, rounds.live),
        Examples(rounds.waiter, rounds.mover.months, others, rounds.live),
    )
    flat = jax.tree.map(lambda each: each.reshape(-1, *each.shape[2:]), examples)
    joined: Examples = jax.tree.map(lambda *parts: jnp.concatenate(parts), *openings, *flat)
    return joined


class _Step(NamedTuple):
    examples: Examples  # with the forecast of the best choice
    strayed: Tensor  # where another was taken


def _turn(
    network: Network, rounds: Rounds, stakes: Stakes, blur: Tensor, key: Tensor
) -> tuple[Rounds, tuple[_Step, _Step]]:
    noise_key, stray_key = jax.random.split(key)
    stray_play, stray_call = jax.random.uniform(stray_key, (2, len(rounds.live)))
    plays = Plays.of(rounds.mover)
    forecasts = forecast_plays(network, rounds.mover, plays, rounds.live, stakes)
    scale = jnp.where(stray_play < STRAY_PLAYS, 100, blur[rounds.mover.stake])
    best = plays.best(forecasts[..., -1])
    chosen = plays.best(forecasts[..., -1] + scale[:, None] * jax.random.gumbel(noise_key, plays.card.shape))
    rounds = rounds.playing(*plays.move(chosen))
    played = Examples(rounds.mover, rounds.waiter.months, from_each(forecasts, best), rounds.live)

    option, endings = best_draws(network, rounds.mover, rounds.top_card, rounds.live, stakes)
    strays = endings.stops & endings.may_go_on & (stray_call < STRAY_CALLS)
    rounds = rounds.drawing(option).ending_turn(
        endings.may_stop, endings.stops & ~strays, endings.pays, stakes
    )
    handed_over = Examples(
        rounds.waiter, rounds.mover.months, endings.best, rounds.live & (rounds.turn < TURNS)
    )
    return rounds, (_Step(played, chosen != best), _Step(handed_over, strays))


def _look_back(
    futures: tuple[Tensor, Tensor], steps: tuple[_Step, _Step]
) -> tuple[tuple[Tensor, Tensor], list[Examples]]:
    """`futures` holds what follows for the next turn's mover, then for this turn's."""
    theirs, mine = futures
    examples = []
    for seen, strayed in reversed(steps):
        examples.append(seen._replace(forecast=mine))
        blended = seen.forecast + LAMBDA * ~strayed[:, None] * (mine - seen.forecast)
        mine = jnp.where(seen.real[:, None], blended, mine)
    return (mine, theirs), examples
