import pickle
import random
from dataclasses import replace

import pytest

from game.cpu import choose
from game.cpu.review import review
from game.engine import Deal, IllegalMove, Match, Record, Rules, complete
from tests.support import random_match


@pytest.fixture(scope="module")
def match():
    """`master` in seat 0, against random moves."""
    match, rng = Match(Rules(rounds=2)), random.Random(3)
    while not match.finished:
        if match.to_move is None:
            match.deal(rng=rng)
        else:
            match.play(
                rng.choice(match.legal_moves) if match.to_move else choose("master", match.view(0), rng)
            )
    return match


@pytest.fixture(scope="module")
def graded(match):
    return review(match.record)


def test_every_unforced_decision_is_graded_where_it_was_made(match, graded):
    unforced = []
    for number, played in enumerate(match.record.rounds, 1):
        for index, move in enumerate(played.moves):
            before = Match.from_record(match.record.until(number, index))
            if len(before.legal_moves) > 1:
                unforced.append((number, index, before.to_move, move))
    assert [(each.round, each.index, each.seat, each.move) for each in graded.decisions] == unforced
    assert all((each.loss > 0) == (each.best != each.move) for each in graded.decisions)


def test_random_moves_lose_and_masters_do_not(graded):
    assert graded.seats[0].mean_loss == 0
    assert graded.seats[1].mean_loss > 0.005
    assert [each.loss for each in graded.costliest] == sorted(each.loss for each in graded.decisions)[:-4:-1]
    assert graded.costliest_of(0) == ()


def test_the_graph_follows_every_move_to_the_result(match, graded):
    assert len(graded.graph) == sum(len(each.moves) + 1 for each in match.record.rounds)
    assert graded.graph[-1].win_chance == {0: 1, 1: 0, None: 0.5}[match.result.winner]
    assert pickle.loads(pickle.dumps(graded)) == graded


def test_a_grade_does_not_depend_on_cards_that_the_player_could_not_see(match):
    record = match.record.until(1, 6)
    other = complete(Match.from_record(record).view(1), random.Random(0))
    assert other.deal != record.rounds[0].deal
    first, second = review(record), review(replace(record, rounds=(other,)))
    assert first.seats[1] == second.seats[1]
    assert first.seats[1].decisions > 0


def test_a_winning_draw_and_a_winning_deal_are_lucky():
    hands = "8-1 1-3 2-3 3-3 4-3 5-3 6-3 7-3", "1-4 2-4 3-4 4-4 5-4 6-4 7-4 10-3"
    match = Match(Rules(rounds=1))
    match.deal(Deal.stacked(*hands, "8-3 9-3 10-4 11-4 12-2 12-3 1-2 2-2", "9-1"))
    match.play("8-1")
    draw = review(match.record).luck[-1]
    assert (draw.index, draw.seat, draw.card) == (0, 0, "9-1")
    assert draw.luck > 0.1

    match = Match(Rules.preset("classic", rounds=1))
    match.deal(
        Deal.stacked("1-1 1-2 1-3 1-4 2-1 3-1 4-1 5-1", "", "", "6-1 7-1 8-1 9-1 10-1 11-1 12-1 2-2 3-2 4-2")
    )
    assert review(match.record).seats[0].luck > 0.3


def test_progress_rises_to_one():
    shares = []
    review(random_match(1).record.until(1, 3), shares.append)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_an_empty_record_has_nothing_to_grade():
    assert review(Record(Rules(), ("A", "B"), 0)).to_json()["seats"][0]["mean_loss"] == 0


def test_an_illegal_record_is_refused(match):
    first = replace(match.record.rounds[0], moves=("stop",))
    with pytest.raises(IllegalMove, match="round 1, move 1"):
        review(replace(match.record, rounds=(first,)))
