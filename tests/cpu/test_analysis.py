import random
from dataclasses import replace

import pytest

from game.cpu import master
from game.cpu.analysis import analyse, before_draw, evaluate, stop_or_call
from game.engine import Deal, IllegalMove, InvalidInput, Match, Phase, Rules
from tests.support import positions, random_match


def moon_viewing(rules):
    """Seat 0 has just made a viewing, worth 5, on its first turn."""
    match = Match(rules)
    match.deal(
        Deal.stacked(
            "8-1 1-3 2-3 3-3 4-3 5-3 6-3 7-3",
            "1-4 2-4 3-4 4-4 5-4 6-4 7-4 10-3",
            "8-3 9-3 10-4 11-4 12-2 12-3 1-2 2-2",
            "9-1",
        )
    )
    opening = match.view(0)
    match.play("8-1")
    return opening, match.view(0)


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_move_is_valued_and_the_first_is_masters(seed):
    rules = Rules.random(random.Random(seed)).replace(rounds=2)
    for match in positions(seed, rules):
        if match.to_move is None:
            continue
        view, waiting = match.view(match.to_move), match.view(1 - match.to_move)
        values = analyse(view)
        chances = [each.win_chance for each in values]
        assert sorted(each.move for each in values) == sorted(view.legal)
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] == evaluate(view).win_chance <= 1
        assert values[0].move == master.choose(view, random.Random())
        assert analyse(waiting) == []
        assert 0 <= evaluate(waiting).win_chance <= 1


def test_the_order_of_the_cards_does_not_matter():
    view, _ = moon_viewing(Rules())
    assert analyse(replace(view, hand=view.hand[::-1], legal=view.legal[::-1])) == analyse(view)


@pytest.mark.parametrize("lead", [-4, 0, 30, 500])
def test_in_the_last_round_it_takes_a_sure_win(lead):
    _, view = moon_viewing(Rules(rounds=1))
    best = analyse(replace(view, scores=(500 + lead, 500)))[0]
    assert (best.move, best.win_chance, best.points) == ("stop", pytest.approx(1, abs=1e-6), 5)


@pytest.mark.parametrize("deficit", [6, 30, 150])
def test_it_never_stops_for_a_sure_loss(deficit):
    _, view = moon_viewing(Rules(rounds=1))
    call, stop = analyse(replace(view, scores=(0, deficit)))
    assert (call.move, stop.win_chance) == ("koikoi", pytest.approx(0, abs=1e-6))


@pytest.mark.parametrize(("deficit", "chance"), [(250, 1), (1187, 1), (1188, 0.5), (1189, 0)])
def test_a_large_payout_counts_in_full(deficit, chance):
    _, view = moon_viewing(Rules(rounds=1, moon_viewing=99, double_from=7, double_against_koikoi=True))
    view = replace(view, scores=(0, deficit), koikoi=(0, 2))
    stop = next(each for each in analyse(view) if each.move == "stop")
    assert (stop.points, stop.win_chance) == (1188, pytest.approx(chance, abs=1e-6))
    assert chance == 0.5 or analyse(view)[0].move == ("stop" if chance else "koikoi")
    assert stop_or_call(view).gain_points > 1188


def test_a_bust_counts_however_far_away_it_was():
    rules = Rules(rounds=9, moon_viewing=99, double_from=7, payment="transfer", bust=True, start_score=590)
    view = replace(moon_viewing(rules)[1], koikoi=(0, 2))
    assert (analyse(view)[0].move, analyse(view)[0].win_chance) == ("stop", pytest.approx(1, abs=1e-6))


def test_a_draw_is_valued_card_by_card():
    view, _ = moon_viewing(Rules(rounds=1))
    before = before_draw(view, "8-1")
    assert set(before.draws) == set(view.unseen)
    assert before.draws["9-1"] == pytest.approx(1, abs=1e-6)
    assert min(before.draws.values()) < before.win_chance < before.draws["9-1"]


def test_the_call_is_weighed_against_the_stop():
    _, view = moon_viewing(Rules())
    odds, values = stop_or_call(view), {each.move: each.win_chance for each in analyse(view)}
    assert values == {"stop": odds.stop_win_chance, "koikoi": odds.call_win_chance}
    assert odds.gain_points > odds.stop_points == 5
    assert odds.loss_points > 1
    assert 0.5 < odds.gain_chance + odds.loss_chance <= 1


def test_questions_that_do_not_fit_the_position_are_refused():
    opening, asked = moon_viewing(Rules())
    assert asked.phase is Phase.DECIDE
    with pytest.raises(IllegalMove, match="not asked"):
        stop_or_call(opening)
    with pytest.raises(IllegalMove, match="draw"):
        before_draw(asked, "stop")
    with pytest.raises(InvalidInput, match="stock is empty"):
        analyse(replace(opening, stock_size=0))
    with pytest.raises(IllegalMove, match="over"):
        evaluate(random_match(0).view(0))
