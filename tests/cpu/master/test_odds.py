import random

import numpy as np
import pytest

from game.cpu.master.odds import Standing
from game.cpu.master.seat import match_odds
from game.cpu.master.stakes import LARGEST
from game.engine import Rules
from game.engine.standing import Standing as Referee


@pytest.mark.parametrize("seed", range(20))
def test_a_result_that_ends_the_match_is_worth_what_the_referee_says(seed):
    rng = random.Random(seed)
    rules = Rules.random(rng)
    before = Referee.opening(rules, rng.randrange(2))
    while not before.finished:
        dealer, other = before.dealer, 1 - before.dealer
        scores, won = before.scores, before.rounds_won
        chances = match_odds(rules).after_round(
            Standing(
                before.played + 1,
                (scores[dealer], scores[other]),
                (won[dealer] > 0, won[other] > 0),
                dealer == before.first_dealer,
            )
        )
        for result in range(-40, 41):
            after = before.after(None if result == 0 else dealer if result > 0 else other, abs(result))
            if after.finished:
                expected = 0.5 if after.leader is None else float(after.leader == dealer)
                assert chances[LARGEST + result] == pytest.approx(expected)
        before = before.after(rng.randrange(2), rng.randint(1, 9))


def test_more_points_are_never_worse_and_count_for_less_in_a_long_match():
    swings = []
    for rounds in 2, 12, 99:
        odds = match_odds(Rules(rounds=rounds))
        chances = odds.after_round(Standing(1, (0, 0), (False, False), True))
        assert np.all(np.diff(chances[LARGEST + 1 :]) >= 0)
        assert np.all(np.diff(chances[:LARGEST]) >= 0)
        swings.append(chances[LARGEST + 6] - chances[LARGEST - 6])
    assert swings[0] > swings[1] > swings[2] > 0
