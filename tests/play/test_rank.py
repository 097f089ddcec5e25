import random
from math import exp, log

import pytest

from game.play.rank import MOST_MATCHES, rank_of, step_of
from game.ui.text import year_words


def test_the_scale_runs_from_10_kyu_to_5_dan():
    names = [year_words.rank(step_of(accuracy)) for accuracy in (0, 57.9, 58, 84.9, 85, 97, 100)]
    assert names == ["10 kyu", "10 kyu", "9 kyu", "1 kyu", "1 dan", "5 dan", "5 dan"]
    assert [year_words.rank_letters(step) for step in (0, 9, 10, 11, 14)] == [
        "十級",
        "一級",
        "初段",
        "二段",
        "五段",
    ]


def test_a_few_matches_give_no_rank_and_then_no_settled_one():
    assert rank_of([(100, 20)] * 2) is None
    assert not rank_of([(80, 20)] * 3).settled
    assert rank_of([(80, 20)] * 20).settled


def test_a_new_rank_starts_low_and_rises_to_the_accuracy():
    steps = [rank_of([(87, 20)] * matches).step for matches in (3, 6, 10, 40)]
    assert [year_words.rank(step) for step in steps] == ["8 kyu", "5 kyu", "1 dan", "1 dan"]
    assert rank_of([(30, 20)] * 3).step == 0


def test_decisions_count_alike_and_old_matches_drop_out():
    assert rank_of([(100, 30), (100, 30), (100 / 16, 20)]).accuracy == pytest.approx(50)
    assert rank_of([(10, 20)] * 50 + [(90, 20)] * MOST_MATCHES).accuracy == pytest.approx(90)


@pytest.mark.parametrize("matches", [5, 40])
def test_the_error_holds_the_truth_about_two_times_in_three(matches):
    rng = random.Random(1)
    ranks = [rank_of([(exp(rng.gauss(log(70), 0.17)), 20) for _ in range(matches)]) for _ in range(400)]
    assert 0.6 < sum(abs(rank.accuracy - 70) < rank.error for rank in ranks) / len(ranks) < 0.76
