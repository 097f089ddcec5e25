import random
from itertools import combinations
from statistics import fmean, stdev

import pytest

from tools.measure_hosts.ratings import Pair, fit


def test_the_fit_finds_known_ratings_and_its_error_is_their_scatter():
    rng, true = random.Random(1), (0, 100, 250)

    def tournament():
        chances = {(a, b): 1 / (1 + 10 ** ((true[b] - true[a]) / 400)) for a, b in combinations(range(3), 2)}
        return [
            Pair(*pairing, fmean(rng.random() < chance for _ in range(2)))
            for pairing, chance in chances.items()
            for _ in range(40)
        ]

    leads, errors = zip(*(fit(tournament(), 3).lead(2, 0) for _ in range(100)), strict=True)
    assert fmean(leads) == pytest.approx(250, abs=12)
    assert fmean(errors) == pytest.approx(stdev(leads), rel=0.2)
