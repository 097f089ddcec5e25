"""Measures what each part of `master` gains: `python -m tools.train.ablation`.

Two players that differ in one part play each deal twice with the seats swapped, in rounds of imagined matches
under the four presets or `--rules`. The gain is in the chance to win the match, in percentage points a round.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from game.cpu.master.arrays import Array
from game.cpu.master.network import Network
from game.cpu.master.simulator import TURNS
from game.cpu.master.stakes import RESULTS, Stakes
from game.cpu.master.weights import load_weights
from game.engine.rules import PRESETS, Rules

from .compiled import Tensor, deal
from .players import Player
from .situations import Situations, both_seats

# What the first player and the second have, and how many batches of deals tell them apart.
PARTS: dict[str, tuple[dict[str, Any], dict[str, Any], int]] = {
    "match": ({}, {"plays_for_the_match": False}, 10),
    "tells": ({}, {"reads_tells": False}, 10),
    "draws": ({"looks_through_draws": True}, {}, 16),
    "search": ({"playouts": 16}, {}, 1),
    "endgame": ({"playouts": 128, "searches_from": TURNS - 4}, {}, 1),
}


def dealers_chances(players: tuple[Player, Player], pools: list[Stakes], key: Tensor, count: int) -> Array:
    """Plays the deals out, the first player dealing. The pools play for the match, and for points."""
    (rounds, stakes), (_, by_points) = (_deal(key, pool, count) for pool in pools)
    dealers = rounds.mover.stake
    for turn in range(TURNS):
        player = players[turn % 2]
        aim = stakes if player.plays_for_the_match else by_points
        rounds = player.take_turn(rounds, aim, jax.random.fold_in(key, turn))
    return np.asarray(stakes.chance(dealers, stakes.worth_of(dealers, rounds.result)))


_deal = jax.jit(deal, static_argnames="count")


def pools_of(tables: Sequence[Rules], network: Network, rng: np.random.Generator) -> list[Stakes]:
    count = 4096 // len(tables)
    situations = [Situations(rules.as_dict(), network, rng, count) for rules in tables]
    terms = np.vstack([each.terms[:count] for each in situations])
    chances = np.vstack([each.chances[:count] for each in situations])
    order, points = rng.permutation(len(terms)), np.tile(np.linspace(0, 1, len(RESULTS)), (len(terms), 1))
    return [jax.device_put(both_seats(terms[order], aim)) for aim in (chances[order], points)]


def _tables(name: str, seed: int) -> list[Rules]:
    rng = random.Random(seed)
    return [Rules.random(rng) for _ in range(256)] if name == "random" else [PRESETS[name]]


def gain(first: Player, second: Player, pools: list[Stakes], keys: Tensor, count: int) -> str:
    gains = 50 * np.concatenate(
        [
            dealers_chances((first, second), pools, key, count)
            - dealers_chances((second, first), pools, key, count)
            for key in keys
        ]
    )
    return f"{gains.mean():+.3f} ± {gains.std() / len(gains) ** 0.5:.3f} ({len(gains):,} deals)"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.ablation", description=__doc__)
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=list(PARTS))
    parser.add_argument("--against", nargs="+", type=Path, default=[], help="also play these weights")
    parser.add_argument("--rules", choices=[*PRESETS, "random"], help="in place of all the presets")
    parser.add_argument("--batch", type=int, default=4096, help="deals played side by side")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tables = _tables(args.rules, args.seed) if args.rules else list(PRESETS.values())
    pools = pools_of(tables, Network(load_weights()), np.random.default_rng(args.seed))
    master = Player(jax.device_put(load_weights()))

    def report(name: object, first: Player, second: Player, batches: int) -> None:
        keys = jax.random.split(jax.random.key(args.seed), batches)
        print(f"{name}: {gain(first, second, pools, keys, args.batch)}", flush=True)

    for path in args.against:
        report(path, master, Player(jax.device_put(load_weights(path))), 10)
    for part in args.parts:
        first, second, batches = PARTS[part]
        report(part, master._replace(**first), master._replace(**second), batches)


if __name__ == "__main__":
    main()
