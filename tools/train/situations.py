"""The rules and match scores that training rounds are played under."""

import random
from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from game.cpu.master import months as m
from game.cpu.master.arrays import Array
from game.cpu.master.network import Network
from game.cpu.master.odds import MatchOdds, Standing
from game.cpu.master.scoring import round_terms
from game.cpu.master.stakes import BINS, LARGEST, Stakes
from game.engine import Rules

# The other rounds are played under house rules. `traditional` is nearly `classic`, and so needs fewer.
PRESET_SHARES = {"quick": 0.17, "classic": 0.2, "traditional": 0.09, "arena": 0.15}
HOUSES = 600
# The share of their terms that house rules swap among themselves, so that no set is met twice.
SWAPPED = 0.2
# Rules that a table may set far outside their usual range.
_UNBOUNDED = [*m.SETS, "five_brights", "three_brights", "month_cards", "minimum_to_stop", "exhausted_points"]


class Situations:
    """Rounds of imagined matches under one set of rules. Those with more at stake are drawn more often."""

    def __init__(
        self, rules: Mapping[str, Any], network: Network, rng: np.random.Generator, count: int
    ) -> None:
        odds = MatchOdds(rules, network)
        standings: list[Standing] = []
        while len(standings) < count:
            standings += _imagined_match(rules, odds, rng)
        self.terms = np.stack([round_terms(rules, standing.number, 0) for standing in standings])
        self.chances = np.stack([odds.after_round(standing) for standing in standings])
        in_bins = self.chances[:, BINS + LARGEST]
        at_stake = np.abs(in_bins - (in_bins @ odds.typical_round)[:, None]) @ odds.typical_round
        self._cumulative = np.cumsum(at_stake + 0.02)

    def draw(self, rng: np.random.Generator, count: int) -> tuple[Array, Array]:
        chosen = np.searchsorted(self._cumulative, rng.random(count) * self._cumulative[-1])
        return self.terms[chosen], self.chances[chosen]


def _imagined_match(rules: Mapping[str, Any], odds: MatchOdds, rng: np.random.Generator) -> list[Standing]:
    scores = [rules["start_score"] + rules["handicap"], rules["start_score"]]
    won, dealer = [False, False], int(rng.integers(2))
    first, standings = dealer, []
    for number, result in enumerate(rng.choice(BINS, rules["rounds"], p=odds.typical_round).tolist(), 1):
        other = 1 - dealer
        standings.append(
            Standing(number, (scores[dealer], scores[other]), (won[dealer], won[other]), dealer == first)
        )
        if result:
            dealer = dealer if result > 0 else other
            scores[dealer] += abs(result)
            scores[1 - dealer] -= abs(result) * (rules["payment"] == "transfer")
            won[dealer] = True
        if (rules["bust"] and min(scores) <= 0) or 0 < rules["target_score"] <= max(scores):
            break
    return standings


def both_seats(terms: Array, chances: Array) -> Stakes:
    """The dealers' stakes, then the others', from a row of terms and of the dealer's chances for each."""
    return Stakes.of(np.hstack([terms.T, terms.T]), np.vstack([chances, 1 - chances[:, ::-1]]))


class Curriculum:
    """The presets, and a pool of house rules that keeps changing."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self.network, self._rng = network, rng
        self._presets = deque((name, self._preset(name)) for name in PRESET_SHARES)
        self._houses = deque((self._house() for _ in range(8)), maxlen=HOUSES)
        self._batches = 0

    def stakes(self, count: int) -> Stakes:
        """Stakes for a batch. The odds are renewed now and then, as the network behind them improves."""
        rng = self._rng
        self._batches += 1
        if self._batches % 4:
            self._houses.append(self._house())
        else:
            name, _ = self._presets.popleft()
            self._presets.append((name, self._preset(name)))
        drawn = [each.draw(rng, int(PRESET_SHARES[name] * count)) for name, each in self._presets]
        rest = count - sum(len(terms) for terms, _ in drawn)
        houses = [self._houses[index].draw(rng, 1) for index in rng.integers(len(self._houses), size=rest)]
        terms, chances = map(np.concatenate, zip(*houses, strict=True))
        drawn.append(
            (np.where(rng.random(terms.shape) < SWAPPED, rng.permuted(terms, axis=0), terms), chances)
        )
        return both_seats(*map(np.concatenate, zip(*drawn, strict=True)))

    def _preset(self, name: str) -> Situations:
        return Situations(Rules.preset(name).as_dict(), self.network, self._rng, 1000)

    def _house(self) -> Situations:
        rng = random.Random(int(self._rng.integers(2**62)))
        rules = Rules.random(rng).as_dict()
        if rng.random() < 0.2:
            rules |= {name: round(40 ** rng.random()) for name in rng.sample(_UNBOUNDED, 2)}
        return Situations(rules, self.network, self._rng, 48)
