"""The chance to win the match from any score, worked out backwards from its last round."""

from collections.abc import Mapping
from math import comb, inf, prod
from typing import Any, NamedTuple

import numpy as np

from .arrays import Array
from .network import Network
from .positions import UNDEALT, Positions
from .scoring import round_terms
from .stakes import BINS, LARGEST, RESULTS, SHARES, Stakes

_WIDEST = 400  # with rounds to go, a larger lead counts as this one
_LEADS = np.arange(-_WIDEST, _WIDEST + 1)

# The network is asked how a round goes from these leads, and the nearest stands for the others.
_SIZES = np.concatenate([np.arange(1, 20), np.geomspace(20, _WIDEST, 16).round().astype(int)])
_SAMPLED_LEADS = np.concatenate([-_SIZES[::-1], [0], _SIZES])
_NEAREST = np.abs(_LEADS[:, None] - _SAMPLED_LEADS).argmin(axis=1)

_DEALT = {"four": 12 * comb(44, 4) / comb(48, 8), "pairs": comb(12, 4) * 6**4 / comb(48, 8)}


class Standing(NamedTuple):
    """The match as a round begins. Pairs have the dealer first."""

    number: int
    scores: tuple[int, int]
    has_won: tuple[bool, bool]
    dealt_first: bool


class MatchOdds:
    """Tables of the dealer's chance, by rounds left, then [dealt first, has won, the other has won, lead].

    Each round is played as the network expects it to be played from that score. An axis that the rules make
    irrelevant has one entry.
    """

    def __init__(self, rules: Mapping[str, Any], network: Network) -> None:
        self._rules, self._network = rules, network
        shutout = 2 if rules["shutout_penalty"] else 1
        self._shape = (2 if rules["tie"] == "first_dealer" else 1, shutout, shutout)
        self._asked, self._steps = self._all_entries(_SAMPLED_LEADS, RESULTS), self._all_entries(_LEADS, BINS)
        self._tables = [self._final_table()]
        for left in range(1, rules["rounds"] + 1):
            # Far from the end, one more round to go hardly changes how a round is played.
            if left <= 4 or left.bit_count() == 1:
                forecasts = self._forecast(self._tables[-1])
            self._tables.append(self._step_back(self._tables[-1], forecasts))
        self.typical_round: Array = forecasts[0, 0, 0, _WIDEST].copy()

    def after_round(self, standing: Standing, results: Array = RESULTS) -> Array:
        """The dealer's chance after each of these results of the round."""
        rules, (mine, theirs) = self._rules, standing.scores
        left = max(rules["rounds"] - standing.number, 0)
        entries = self._entries(int(standing.dealt_first), *standing.has_won, mine - theirs, results)
        if rules["payment"] == "transfer":
            lead = mine - theirs + 2 * results.astype(np.int64)
            # The lead that ends the match may lie beyond the tables.
            return np.where(
                np.abs(lead) >= self._ending_lead(), lead > 0, _look_up(self._tables[left], entries)
            )
        if not rules["target_score"]:
            return _look_up(self._tables[left], entries)
        # A race to a target is taken as a match that lasts as long as the leader should need to get there.
        short = rules["target_score"] - np.maximum(mine + results.clip(0), theirs - results.clip(max=0))
        pace = self.typical_round @ np.abs(BINS) / 2
        needed = np.minimum(np.where(short > 0, np.maximum(short / pace, 1), 0), left)
        lengths = range(int(needed.min()), int(np.ceil(needed.max())) + 1)
        parts = [(1 - np.abs(needed - n)).clip(0) * _look_up(self._tables[n], entries) for n in lengths]
        chances: Array = np.sum(parts, axis=0)
        return chances

    def _entries(self, first: Any, won: Any, lost: Any, lead: Any, result: Array) -> Array:
        """Where `_look_up` finds the dealer's chance after a round. The arguments broadcast."""
        rules, shape = self._rules, (*self._shape, len(_LEADS))
        lead = lead + result.astype(np.int64) * (2 if rules["payment"] == "transfer" else 1)
        won, lost = won | (result > 0), lost | (result < 0)
        keeps = result * {"winner": 1, "loser": -1, "alternate": 0}[rules["next_dealer"]] > 0
        entries: Array = np.where(
            np.where(result == 0, rules["draw_dealer"] == "stays", keeps),
            np.ravel_multi_index((first, won, lost, _WIDEST + lead), shape, mode="clip"),
            np.ravel_multi_index((1 - first, lost, won, _WIDEST - lead), shape, mode="clip") + prod(shape),
        )
        return entries

    def _all_entries(self, leads: Array, results: Array) -> Array:
        first, won, lost = (axis[..., None, None] for axis in np.indices(self._shape, sparse=True))
        return self._entries(first, won, lost, leads[:, None], results)

    def _final_table(self) -> Array:
        first, won, lost = np.indices(self._shape)[..., None]
        lead = _LEADS + self._rules["shutout_penalty"] * (won - lost)
        table = np.where(lead == 0, first if self._rules["tie"] == "first_dealer" else 0.5, lead > 0)
        if self._rules["tie"] == "sudden_death":
            table = np.where(lead == 0, self._step_back(table, self._forecast(table)), table)
        return table

    def _forecast(self, table: Array) -> Array:
        """The chance of each bin in a round before `table`, for each of its entries."""
        chances = _look_up(table, self._asked).reshape(-1, len(RESULTS))
        count = len(chances)
        stakes = Stakes.of(np.tile(round_terms(self._rules, 1, 0)[:, None], count), chances)
        undealt = Positions.fresh(np.zeros((count, 12), dtype=np.int32), UNDEALT, np.arange(count))
        played = self._network.forecast(undealt, stakes)[:, :-1].astype(np.float64)
        dealt = sum(chance for name, chance in _DEALT.items() if self._rules[f"hand_{name}"] == "score")
        field = sum(chance for name, chance in _DEALT.items() if self._rules[f"field_{name}"] == "dealer")
        points = self._rules["dealt_hand_points"]
        forecasts = played * (1 - 2 * dealt) + dealt * (SHARES[LARGEST + points] + SHARES[LARGEST - points])
        forecasts = forecasts * (1 - field) + field * SHARES[LARGEST + points]
        forecasts /= forecasts.sum(axis=1, keepdims=True)
        shaped: Array = forecasts.reshape(*self._shape, len(_SAMPLED_LEADS), -1).take(_NEAREST, axis=-2)
        return shaped

    def _step_back(self, table: Array, forecasts: Array) -> Array:
        earlier = np.einsum("...i,...i", _look_up(table, self._steps), forecasts)
        # A larger lead is never worse.
        rising = np.maximum.accumulate(earlier, axis=-1)
        return np.where(np.abs(_LEADS) >= self._ending_lead(), _LEADS > 0, rising)

    def _ending_lead(self) -> float:
        """Where points change hands, a bust or a target is a matter of the lead alone."""
        rules = self._rules
        total = 2 * rules["start_score"] + rules["handicap"]
        by_bust = total if rules["bust"] else inf
        by_target = 2 * (rules["target_score"] or inf) - total if rules["payment"] == "transfer" else inf
        return float(min(by_bust, by_target))


def _look_up(table: Array, entries: Array) -> Array:
    """The dealer's chance at each entry. Entries past the table are for a dealer who loses the deal."""
    chances: Array = np.concatenate([table, 1 - table]).take(entries)
    return chances
