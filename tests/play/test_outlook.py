import pytest

from game.cpu.progress import progress
from game.engine import Rules, events
from game.engine.cards import bits, cards, matches, pick_options
from game.engine.scoring import scorer
from game.play.board import Board
from game.play.outlook import best_capture, card_chances, chance_of, field_threats, missing_cards
from game.play.tracker import reach_of
from tests.driver.positions import their_sake_cup
from tests.support import positions


def board_of(match, seat=0):
    return Board(match.rules, match.events(seat))


def test_the_moon_on_the_field_is_a_threat_from_whoever_holds_the_cup():
    match = their_sake_cup(moon_in_hand=False)
    assert field_threats(board_of(match), 0) == {"8-1": (None, "moon_viewing")}
    assert field_threats(board_of(match, 1), 1) == {}, "seat 1 holds no card of August"


def test_a_field_card_that_a_hand_card_takes_for_a_yaku_was_marked_for_both_seats():
    checked = 0
    for seed in range(40):
        for match in positions(seed, Rules()):
            seat = match.to_move
            if seat is None or (view := match.view(seat)).phase != "play":
                continue
            marks = [field_threats(board_of(match, viewer), viewer) for viewer in (seat, 1 - seat)]
            held, called = bits(view.captured[seat]), view.koikoi[seat] > 0
            for card in view.hand:
                found = matches(card, view.field)
                for taken in [(each,) for each in pick_options(card, view.field)] or [found] * bool(found):
                    if view.scorer.base(held | card.bit | bits(taken), called) > view.scorer.base(
                        held, called
                    ):
                        checked += 1
                        assert marks[0][taken[0]][0] and marks[1][taken[0]][1]
    assert checked > 100


def test_a_set_lacks_its_last_card_unless_the_other_seat_has_it():
    rules, held = scorer(Rules(), 1), bits(cards("7-1 10-1"))
    assert missing_cards(rules, held, 0) == {"boar_deer_butterfly": ("6-1",)}
    assert missing_cards(rules, held, bits(cards("6-1"))) == {}


def test_six_chaff_and_two_sure_pairs_are_likelier_than_any_long_shot():
    board = Board(Rules(), [events.Dealt(1, 0, (cards("4-3 5-3 7-3 11-4 12-2"), None), cards("4-4 5-4 2-1"))])
    board.captured[0] += cards("1-3 1-4 2-3 2-4 3-3 3-4 1-2 10-1 8-1 6-2")
    board.apply(events.TurnBegan(0))
    chances = card_chances(board, 0, 0)
    likeliest = max(progress(reach_of(board), 0), key=lambda yaku: chance_of(yaku, chances))
    assert likeliest.key == "chaff" and likeliest.have == 6


@pytest.mark.parametrize("rules", [Rules(), Rules(minimum_to_stop=5), Rules(yaku_stack="best")])
def test_a_play_that_earns_a_stop_was_foreseen_and_a_smaller_one_is_no_threat(rules):
    foreseen = quiet = 0
    for seed in range(25):
        for match in positions(seed, rules):
            if (seat := match.to_move) is None or (view := match.view(seat)).phase != "play":
                continue
            board, held, called = board_of(match, 1 - seat), bits(view.captured[seat]), view.koikoi[seat] > 0
            needed = max(view.scorer.base(held, called) + 1, rules.minimum_to_stop)
            plays = [card.bit | taken.bit for card in view.hand for taken in matches(card, view.field)]
            if any(view.scorer.base(held | won, called) >= needed for won in plays):
                foreseen += 1
                assert best_capture(board, seat)
            elif not best_capture(board, seat):
                quiet += 1
                assert not any(theirs for _own, theirs in field_threats(board, 1 - seat).values())
    assert foreseen > 20 and quiet > 200


def test_ten_chaff_is_no_threat_where_a_stop_needs_five_points():
    for least, threat in (1, "chaff"), (5, None):
        board = Board(Rules(minimum_to_stop=least), [events.Dealt(1, 0, (cards("4-3"), None), cards("5-4"))])
        board.captured[1] += cards("1-3 1-4 2-3 2-4 6-3 6-4 7-3 7-4")
        board.captured[0] += cards("9-1")
        assert best_capture(board, 1) == threat
