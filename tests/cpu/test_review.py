import pickle
import random
from dataclasses import replace

import pytest

from game.cpu import choose, grading
from game.cpu.analysis import analyse
from game.cpu.review import check, quick_review, review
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
    return quick_review(match.record)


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
    first, second = quick_review(record), quick_review(replace(record, rounds=(other,)))
    own = [[each for each in one.decisions if each.seat == 1] for one in (first, second)]
    assert own[0] == own[1] != []


def test_a_winning_draw_and_a_winning_deal_are_lucky():
    hands = "8-1 1-3 2-3 3-3 4-3 5-3 6-3 7-3", "1-4 2-4 3-4 4-4 5-4 6-4 7-4 10-3"
    match = Match(Rules(rounds=1))
    match.deal(Deal.stacked(*hands, "8-3 9-3 10-4 11-4 12-2 12-3 1-2 2-2", "9-1"))
    match.play("8-1")
    draw = quick_review(match.record).luck[-1]
    assert (draw.index, draw.seat, draw.card) == (0, 0, "9-1")
    assert draw.luck > 0.1

    match = Match(Rules.preset("classic", rounds=1))
    match.deal(
        Deal.stacked("1-1 1-2 1-3 1-4 2-1 3-1 4-1 5-1", "", "", "6-1 7-1 8-1 9-1 10-1 11-1 12-1 2-2 3-2 4-2")
    )
    assert quick_review(match.record).seats[0].luck > 0.3


def test_the_start_the_decisions_and_the_luck_add_up_to_the_result(match, graded):
    assert graded.seats[0].end == {0: 1, 1: 0, None: 0.5}[match.result.winner]
    assert graded.rounds[0].end == graded.rounds[1].start
    for part in graded, graded.of_round(1), graded.of_round(2):
        for own, other in part.seats, part.seats[::-1]:
            luck = own.deal_luck + own.draw_luck + own.hidden_luck
            assert own.start - own.total_loss + other.total_loss + luck == pytest.approx(own.end)
            assert luck == pytest.approx(own.luck) == -other.luck
            assert own.deal_luck == -other.deal_luck != 0


@pytest.mark.parametrize("draw_dealer", ["stays", "passes"])
def test_the_start_allows_for_the_deal_and_the_handicap(draw_dealer):
    def start(first_dealer, handicap):
        rules = Rules(rounds=1, handicap=handicap, draw_dealer=draw_dealer)
        return quick_review(Record(rules, ("A", "B"), first_dealer)).seats[0].start

    assert start(1, -20) < start(1, 0) < 0.5 < start(0, 0) < start(0, 20)
    assert start(0, 0) == pytest.approx(1 - start(1, 0))


def worst_play(handicap, **rules):
    """The review of a match in which seat 0 always takes the worst move."""
    match, rng = Match(Rules(handicap=handicap, **rules)), random.Random(1)
    while not match.finished:
        if match.to_move is None:
            match.deal(rng=rng)
            continue
        view = match.view(match.to_move)
        match.play(choose("hard", view, rng) if view.seat else analyse(view)[-1].move)
    return quick_review(match.record)


@pytest.mark.parametrize("handicap", [0, -30])
def test_the_worst_moves_score_low_at_any_score(handicap):
    graded = worst_play(handicap, rounds=2)
    assert graded.seats[0].accuracy < 30
    assert max(each.error for each in graded.decisions if each.seat == 0) > 0.08


def test_the_same_moves_score_about_the_same_in_a_long_match():
    short = random_match(2, Rules(rounds=2)).record.until(1, 10)
    long = replace(short, rules=Rules(rounds=24))
    first, second = quick_review(short).seats[0], quick_review(long).seats[0]
    assert first.total_loss > 2 * second.total_loss
    assert first.accuracy == pytest.approx(second.accuracy, abs=12)


def test_once_nothing_can_change_the_match_no_move_counts():
    graded = worst_play(-99, rounds=1, koikoi_scoring="none")
    assert {each.grade for each in graded.decisions} == {"decided"}
    assert [seat.accuracy for seat in graded.seats] == [None, None]


@pytest.mark.parametrize(
    ("loss", "grade"), [(0, "best"), (0.009, "good"), (0.011, "slip"), (0.031, "mistake"), (0.081, "blunder")]
)
def test_in_a_level_match_the_error_is_the_loss(loss, grade):
    made = 0.5 - loss / 2
    assert grading.graded(made, [made + loss, made]) == (pytest.approx(loss, rel=0.01), grade)


def test_nothing_is_a_mistake_until_it_is_checked_or_solved(match, graded):
    serious = [each for each in graded.decisions if each.error >= 0.03]
    assert all(each.grade in ("good", "slip") and not each.checked for each in serious if each.loss_error)
    worst = graded.unchecked[0]
    checked = check(match.record, worst)
    assert checked.checked and checked.grade in ("mistake", "blunder")
    assert 0 < checked.loss_error < worst.loss_error < checked.loss != worst.loss
    after = graded.with_checked(checked)
    assert after.unchecked == graded.unchecked[1:] and checked in after.decisions
    assert after.seats[0].end == graded.seats[0].end


def test_a_check_clears_a_move_that_the_first_estimate_wronged(match, graded):
    worst = graded.unchecked[0]
    checked = check(match.record, replace(worst, move=worst.best, best=worst.move, loss=0.04))
    assert (checked.grade, checked.loss, checked.best) == ("best", 0, worst.best)


def test_a_difference_within_the_judges_error_is_no_slip():
    slip, mistake = grading.Grade.SLIP, grading.Grade.MISTAKE
    assert grading.before_check(slip, 0.012, 0.014) == ("good", True)
    assert grading.before_check(slip, 0.02, 0.014) == ("good", False)
    assert grading.before_check(slip, 0.02, 0.005) == ("slip", True)
    assert grading.before_check(mistake, 0.05, 0.005) == ("slip", False)
    assert grading.before_check(mistake, 0.05, 0) == ("mistake", True)
    grades = [grading.after_check(0.52, 0.48, least)[1] for least in (-0.001, 0.005, 0.02)]
    assert grades == ["good", "slip", "mistake"]


def test_progress_rises_to_one():
    shares = []
    review(random_match(1).record.until(1, 2), shares.append)
    assert shares == sorted(shares) and len(shares) > 3 and shares[-1] == 1


def test_an_empty_record_has_nothing_to_grade():
    assert quick_review(Record(Rules(), ("A", "B"), 0)).to_json()["seats"][0]["mean_loss"] == 0


def test_an_illegal_record_is_refused(match):
    first = replace(match.record.rounds[0], moves=("stop",))
    with pytest.raises(IllegalMove, match="round 1, move 1"):
        quick_review(replace(match.record, rounds=(first,)))
