import pytest

from game.engine import Deal, Kind, Match, Rules
from game.store.results import HOUSE, Calls, rule_set
from game.store.results.figures import calls_and_yaku
from tests.driver.positions import found


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(rounds=12), "quick"),
        (Rules.preset("traditional", rounds=6), "traditional"),
        (Rules.preset("classic", moon_viewing=0), HOUSE),
    ],
)
def test_only_the_length_may_depart_from_a_preset(rules, name):
    assert rule_set(rules) == name


def played(moves):
    """Seat 0 can take the cup, the moon and the curtain; seat 1 the three other dry brights and ribbons."""
    match = Match(Rules.preset("classic", rounds=1, moon_viewing=5, flower_viewing=5, red_ribbons=5))
    match.deal(
        Deal.stacked(
            "9-1 8-1 3-1 4-1 5-1 6-1 7-1 10-1",
            "1-2 2-2 3-2 4-3 5-3 6-3 7-3 10-3",
            "9-3 8-3 3-3 1-3 2-3 11-1 12-1 12-2",
            "11-2 11-3 11-4 4-2 5-2 3-4 6-2 7-2",
        )
    )
    for move in moves.split():
        match.play(move)
    assert match.finished
    return match


def test_a_call_that_wins_more_has_paid_off():
    match = played("9-1 1-2 8-1 koikoi 2-2 3-1 stop")
    assert calls_and_yaku(match, 0) == (Calls(1, 1, 20 - 5), {"moon_viewing": 1, "flower_viewing": 1})
    assert calls_and_yaku(match, 1) == (Calls(), {})


def test_a_call_that_loses_costs_both_payouts_and_its_yaku_still_counts_as_made():
    match = played("9-1 1-2 8-1 koikoi 2-2 4-1 3-2 stop")
    assert calls_and_yaku(match, 0) == (Calls(1, 0, -5 - 10), {"moon_viewing": 1})
    assert calls_and_yaku(match, 1) == (Calls(), {"red_ribbons": 1})


def test_the_extra_points_of_a_growing_set_are_not_the_yaku_ribbons():
    def grown(match):
        view, rounds = match.view(0), match.result.rounds
        ribbons = sum(card.kind is Kind.RIBBON for card in view.captured[0])
        return match.round == len(rounds) == 1 and "ribbons" in view.yaku(0) and ribbons == 4

    made = calls_and_yaku(found(grown, Rules(sets_grow=True), daring=True), 0)[1]
    assert "ribbons" not in made and {"red_ribbons", "blue_ribbons"} & made.keys()
