"""What the game says of house rules, and of a round that they end."""

import random

import pytest

from game.engine import Deal, Match, Rules
from game.engine.cards import cards
from game.engine.result import RoundResult
from game.play.board import Board
from game.store.settings import Settings
from game.ui.text import round_words, rule_effects, rule_words, words
from tests.engine.test_dealt_wins import FIELD_FOUR, FOUR, PAIRS


@pytest.mark.parametrize(
    ("changes", "key", "effect"),
    [
        ({"rounds": 12}, "rounds", "In 12 rounds, Cards of the Month counts too: 4 points."),
        ({"month_cards_always": True}, "month_cards_always", "Cards of the Month counts: 4 points."),
        ({"month_cards": 6}, "month_cards", "only in a match of 12 rounds"),
        ({"hand_pairs": "score"}, "hand_pairs", "Four Pairs counts: 6 points."),
        ({"five_brights": 0}, "five_brights", "score as Four Brights: 8 points"),
        ({"moon_viewing": 0, "both_viewings": 3}, "moon_viewing", "Both Viewings still counts"),
        ({"koikoi_limit_shared": True}, "koikoi_limit_shared", "no effect while “Call limit” is off"),
        ({"both_dealt": "dealer"}, "both_dealt", "no effect while no dealt hand wins"),
        ({"double_from": 5, "minimum_to_stop": 5}, "double_from", "Every stop"),
        ({"exhausted_after_koikoi": "caller_loses"}, "exhausted_after_koikoi", "loses nothing"),
    ],
)
def test_what_follows_from_a_change(changes, key, effect):
    found = rule_effects.effects(Rules(**changes), Settings())
    assert list(found) == [key] and effect in found[key]


def test_nothing_follows_where_the_change_says_it_all():
    for rules in (Rules.preset("classic", rounds=12), Rules(koikoi_limit=1, koikoi_limit_shared=True)):
        assert rule_effects.effects(rules, Settings()) == {}


def test_an_outline_counts_the_changes_that_the_list_shows():
    rules = Rules(rounds=12, handicap=3, moon_viewing=0)
    assert rule_words.origin(rules) == "Quick with 3 changes"
    assert rule_words.outline(rules) == "Quick with 3 changes · 12 months"
    assert rule_words.outline(rules, "Grandma") == "Grandma · 12 months"
    assert rule_words.outline(Rules(rounds=12)) == "Quick · 12 months"


def test_the_points_of_a_set_that_grows_are_not_called_ribbons():
    board = Board(Rules(sets_grow=True))
    board.captured[0] = list(cards("1-2 2-2 3-2 4-2"))
    result = RoundResult(0, "stop", 0, board.yaku(0), (0, 0), 7)
    assert round_words.account(result, board.rules, Settings()) == "Poetry Ribbons · Extra ribbons"
    assert board.yaku_cards(0, "ribbons") == cards("4-2")
    assert words.held_yaku("ribbons", {"ribbons": 1}, board.rules, Settings()) == "Ribbons"


@pytest.mark.parametrize(
    ("both_dealt", "sentence", "key", "shown"),
    [
        ("play", "a field dealt like this wins for the dealer", "field_four", "10-1 10-2 10-3 10-4"),
        ("dealer", "the dealer's counts", "hand_four", "1-1 1-2 1-3 1-4"),
    ],
)
def test_a_win_by_the_deal_is_explained_and_shown(both_dealt, sentence, key, shown):
    match = Match(Rules.preset("classic", both_dealt=both_dealt, field_four="dealer"))
    match.deal(Deal.stacked(FOUR, PAIRS, FIELD_FOUR))
    board = Board(match.rules, match.events(1))
    (said,) = round_words.explanation(board)
    assert sentence in said and board.yaku_cards(0, key) == cards(shown)


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ("as_usual", "the dealer then takes the round"),
        ("no_winner", "to nobody"),
        ("higher_base", "the higher base is then paid"),
        ("last_caller", "called last is then paid"),
        ("caller_loses", "called last then loses"),
    ],
)
def test_running_out_after_a_call_is_explained(rule, sentence):
    rules = Rules(exhausted_after_koikoi=rule, exhausted_points=2)
    for seed in range(100):
        match, rng = Match(rules), random.Random(seed)
        match.deal(rng=rng)
        while moves := match.legal_moves:
            match.play("koikoi" if "koikoi" in moves else rng.choice(moves))
        (result,) = match.result.rounds
        if result.end == "exhausted" and sum(map(bool, result.koikoi)) == 1:
            board = Board(rules, match.events(0))
            assert sentence in round_words.explanation(board)[1]
            assert result.paid_as_stop == ("paid" in sentence)
            assert not result.paid_as_stop or board.payout(result.winner).points == result.points
            return
    pytest.fail("no round ran out")
