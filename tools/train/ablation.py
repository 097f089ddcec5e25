"""Measures what each part of `master` gains: `python -m tools.train.ablation`.

`master` plays a copy that lacks one part, each deal twice with the seats swapped, in rounds of imagined
matches under the four presets. The gain is in the chance to win the match, in percentage points a round.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.cpu.master.lookahead import before_draw
from game.cpu.master.months import Array
from game.cpu.master.network import WEIGHTS, Network
from game.cpu.master.positions import Positions, best_of_each
from game.cpu.master.stakes import RESULTS, Stakes
from game.cpu.master.turns import end_turns
from game.engine.rules import PRESETS

from .learner import FastNetwork
from .simulator import Simulator, shuffled
from .situations import Situations, stakes_for

BATCH_DEALS = 250


class Player(NamedTuple):
    network: Network
    plays_for_the_match: bool = True
    reads_tells: bool = True
    looks_through_draws: bool = True

    def take_turn(self, rounds: Simulator, stakes: Stakes) -> tuple[Array, Array]:
        """Returns the rounds that it stops, and what they pay."""
        rounds.begin_turn()
        which, card, option = rounds.mover.plays()
        played = self._seen(rounds).laying(which, card, option)
        if self.looks_through_draws:
            forecasts = before_draw(self.network, played, stakes)
        else:
            forecasts = self.network.forecast(played, stakes)
        chosen = best_of_each(which, forecasts[:, -1])
        rounds.play(card[chosen], option[chosen])

        which, option = rounds.mover.options(rounds.top_card)
        endings = end_turns(
            self.network, self._seen(rounds).laying(which, rounds.top_card[which], option), stakes
        )
        chosen = best_of_each(which, endings.best[:, -1])
        rounds.draw(option[chosen])
        stops = endings.stops[chosen]
        stopped = rounds.live[stops]
        rounds.end_turn(endings.may_stop[chosen], stops)
        return stopped, endings.pays[chosen][stops]

    def _seen(self, rounds: Simulator) -> Positions:
        return rounds.mover._replace(tells=rounds.mover.tells * self.reads_tells)


def dealers_chances(players: tuple[Player, Player], decks: Array, terms: Array, chances: Array) -> Array:
    """Plays the deals out, the first player dealing."""
    stakes = stakes_for(decks, terms, chances)
    by_points = stakes_for(decks, terms, np.tile(np.linspace(0, 1, len(RESULTS)), (len(decks), 1)))
    rounds, dealers = Simulator(decks, stakes), np.arange(len(decks))
    results = stakes.terms_of(dealers)["exhausted_points"].copy()
    while rounds.turn < 16 and len(rounds.live):
        seat = rounds.turn % 2
        stopped, pays = players[seat].take_turn(
            rounds, stakes if players[seat].plays_for_the_match else by_points
        )
        results[stopped] = -pays if seat else pays
    return stakes.chance(dealers, stakes.worth_of(dealers, results))


def gain(first: Player, second: Player, deals: int, seed: int) -> str:
    rng = np.random.default_rng(seed)
    presets = [Situations(rules.as_dict(), first.network, rng, 2000) for rules in PRESETS.values()]
    terms, chances = (
        np.vstack([each.terms for each in presets]),
        np.vstack([each.chances for each in presets]),
    )
    gains = []
    for _ in range(-(-deals // BATCH_DEALS)):
        chosen = rng.integers(len(terms), size=BATCH_DEALS)
        dealt = shuffled(rng, BATCH_DEALS), terms[chosen], chances[chosen]
        gains.append(
            50 * (dealers_chances((first, second), *dealt) - dealers_chances((second, first), *dealt))
        )
    return f"{np.mean(gains):+.3f} ± {np.std(gains) / np.size(gains) ** 0.5:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.ablation", description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", type=Path, help="only compare the shipped weights with these")
    args = parser.parse_args()
    master = Player(FastNetwork.load(WEIGHTS))
    # The other parts are measured without the look-ahead on either side, which is ten times as fast.
    hasty = master._replace(looks_through_draws=False)
    duels = {
        "playing for the match": (hasty, hasty._replace(plays_for_the_match=False)),
        "reading the opponent's plays": (hasty, hasty._replace(reads_tells=False)),
        "looking through the draws": (master, hasty),
    }
    if args.against:
        duels = {"the shipped weights": (hasty, hasty._replace(network=FastNetwork.load(args.against)))}
    for part, players in duels.items():
        print(f"{part}: {gain(*players, args.deals, args.seed)}", flush=True)


if __name__ == "__main__":
    main()
