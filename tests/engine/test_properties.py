import doctest
import json
import operator
import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

import game.engine.match
from game.engine import DECK, Card, Deal, Match, Record, Rules, complete, from_request, to_request
from game.engine.cards import cards, pick_options
from game.engine.deal import choose_first_dealer
from game.engine.rules import HOUSE_RULES
from tests.support import positions, random_match

SEEDS = range(12)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_card_is_always_in_one_place(seed):
    for match in positions(seed):
        view, stock = match.view(0), match.record.rounds[-1].deal.stock
        places = [*view.hand, *match.view(1).hand, *view.field, *view.captured[0], *view.captured[1]]
        places += [*stock[24 - view.stock_size :], *([view.pending] if view.pending else [])]
        assert sorted(places) == list(DECK)
        assert len(view.field) <= 17


def test_every_match_ends_within_its_rounds():
    for seed in range(150):
        match = random_match(seed)
        assert match.result.finished
        assert 1 <= len(match.result.rounds) <= match.rules.rounds + 12


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_replays_to_the_same_state_from_any_point(seed):
    for match in positions(seed):
        again = Match.from_record(Record.from_json(json.loads(json.dumps(match.record.to_json()))))
        assert (again.view(0), again.view(1)) == (match.view(0), match.view(1))
        assert (again.result, again.events()) == (match.result, match.events())


@pytest.mark.parametrize("seed", SEEDS)
def test_views_and_events_do_not_depend_on_the_hidden_cards(seed):
    rng, rearranged = random.Random(seed), 0
    for match in positions(seed):
        if match.to_move is None:
            continue
        seat, record = rng.randrange(2), match.record
        last = record.rounds[-1]
        filled = complete(match.view(seat), rng)
        assert filled.moves == last.moves
        assert set(filled.deal.hands[seat]) == set(last.deal.hands[seat])
        hands = tuple((last if each == seat else filled).deal.hands[each] for each in (0, 1))
        other = replace(filled, deal=replace(filled.deal, hands=hands))
        twin = Match.from_record(replace(record, rounds=(*record.rounds[:-1], other)))
        assert twin.view(seat) == match.view(seat)
        assert twin.events(seat) == match.events(seat)
        rearranged += other.deal != last.deal
    assert rearranged


@pytest.mark.parametrize("seed", range(3))
def test_a_request_carries_the_whole_view(seed):
    for match in positions(seed):
        if match.to_move is not None:
            view = match.view(match.to_move)
            assert from_request(json.loads(json.dumps(to_request(view)))) == view


def test_a_rule_that_a_request_lacks_has_its_default():
    rules = Rules.preset("arena")
    match = next(match for match in positions(0, rules) if match.legal_moves)
    for key, rule in HOUSE_RULES.items():
        request = to_request(match.view(match.to_move))
        request["rules"]["bust"] = False  # It needs other rules.
        del request["rules"][key]
        assert from_request(request).rules == rules.replace(**{"bust": False, key: rule.default})


def test_a_card_is_as_likely_in_any_place():
    rng, rules, deals = random.Random(0), Rules(), 2400
    places = Counter()
    for _ in range(deals):
        deal = Deal.shuffled(rules, rng)
        places[(*deal.hands[0], *deal.hands[1], *deal.field, *deal.stock).index("8-1")] += 1
    chi_square = sum((places[place] - deals / 48) ** 2 / (deals / 48) for place in range(48))
    assert chi_square < 83  # the 99.9th percentile at 47 degrees of freedom


def test_the_cut_goes_to_the_earlier_month_then_the_higher_type():
    rng, recut = random.Random(0), 0
    for _ in range(500):
        dealer, cut = choose_first_dealer(Rules.preset("classic"), rng)
        assert cut.turned[-1][dealer] < cut.turned[-1][1 - dealer]
        for first, second in cut.turned[:-1]:
            assert (first.month, first.kind, second.kind) == (second.month, "chaff", "chaff")
            recut += 1
    assert recut


def test_cards_compare_in_deck_order():
    for compare in operator.lt, operator.le, operator.gt, operator.ge:
        for (i, first), (j, second) in product(enumerate(DECK), repeat=2):
            assert compare(first, second) == compare(i, j)


@pytest.mark.parametrize(
    ("field", "options"), [("2-1", ""), ("1-2", ""), ("1-2 2-1 1-4", "1-2 1-4"), ("1-2 1-3 1-4", "")]
)
def test_only_two_matches_make_a_pick(field, options):
    assert pick_options(Card("1-1"), cards(field)) == cards(options)


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_stops_at_every_position(seed):
    record = random_match(seed).record
    for played, (match, index, move) in zip(positions(seed), Match.replay(record), strict=True):
        assert match.record == played.record == record.until(match.round, index)
        assert move == (*record.rounds[match.round - 1].moves, None)[index]


def test_a_card_stays_itself_in_another_process():
    assert pickle.loads(pickle.dumps(Card("9-1"))) is Card("9-1")


def test_the_example_runs():
    assert doctest.testmod(game.engine.match) == (0, 3)
