"""Plays rounds against itself and turns them into examples, by TD(λ) along each seat's own positions."""

from typing import NamedTuple

import numpy as np

from game.cpu.master.features import Features, describe
from game.cpu.master.months import Array
from game.cpu.master.network import Network
from game.cpu.master.positions import UNDEALT, Positions, best_of_each
from game.cpu.master.stakes import Stakes
from game.cpu.master.turns import end_turns

from .simulator import Simulator

LAMBDA = 0.35
# The coach grades bad moves too, so some are played.
STRAY_PLAYS, STRAY_CALLS = 0.02, 0.05


class Step(NamedTuple):
    """One seat's positions at one moment of the rounds."""

    stake: Array
    features: Features
    best: Array  # the forecast for the best choice
    strayed: Array  # where another was taken


def play_rounds(
    network: Network, decks: Array, stakes: Stakes, rng: np.random.Generator
) -> tuple[Features, Array]:
    """The positions that came up, and the forecast that each should have had."""
    rounds, count = Simulator(decks, stakes), len(decks)
    results = stakes.terms_of(np.arange(count))["exhausted_points"].copy()
    undealt = Positions.fresh(np.zeros((count, 12), dtype=np.int16), UNDEALT, np.arange(count))
    steps = [_without_choice(network, undealt, stakes), _without_choice(network, rounds.waiter, stakes)]
    while rounds.turn < 16 and len(rounds.live):
        rounds.begin_turn()
        steps.append(_play(network, rounds, rng))

        which, option = rounds.mover.options(rounds.top_card)
        endings = end_turns(network, rounds.mover.laying(which, rounds.top_card[which], option), stakes)
        best = endings.best
        chosen = best_of_each(which, best[:, -1])
        rounds.draw(option[chosen])
        strays = (endings.stops & endings.may_go_on)[chosen] & (rng.random(len(chosen)) < STRAY_CALLS)
        stops = endings.stops[chosen] & ~strays
        results[rounds.live[stops]] = endings.pays[chosen][stops] * (-1 if rounds.turn % 2 else 1)
        if rounds.turn < 15:
            on = chosen[~stops]
            steps.append(
                Step(rounds.mover.stake[~stops], endings.features.take(on), best[on], strays[~stops])
            )
        rounds.end_turn(endings.may_stop[chosen], stops)

    future = stakes.certain(np.arange(2 * count), np.concatenate([results, -results]))
    targets = []
    for step in reversed(steps):
        targets.append(future[step.stake])
        trust = np.where(step.strayed, 0, LAMBDA).astype(np.float32)[:, None]
        future[step.stake] = step.best + trust * (targets[-1] - step.best)
    features = Features(*map(np.concatenate, zip(*(step.features for step in reversed(steps)), strict=True)))
    return features, np.concatenate(targets)


def _play(network: Network, rounds: Simulator, rng: np.random.Generator) -> Step:
    mover = rounds.mover
    which, card, option = mover.plays()
    features = describe(mover.laying(which, card, option), rounds.stakes)
    forecasts = network.judge(features)
    best = best_of_each(which, forecasts[:, -1])
    chosen = np.where(rng.random(len(best)) < STRAY_PLAYS, best_of_each(which, rng.random(len(which))), best)
    rounds.play(card[chosen], option[chosen])
    return Step(mover.stake, features.take(chosen), forecasts[best], chosen != best)


def _without_choice(network: Network, positions: Positions, stakes: Stakes) -> Step:
    features = describe(positions, stakes)
    return Step(
        positions.stake, features, network.judge(features), np.zeros(len(positions.stake), dtype=bool)
    )
