import pytest

from game.engine import Kind, Rules, events
from game.engine.cards import cards
from game.play.board import Board
from game.ui.core.geometry import Box
from game.ui.table.captures import fans


def far_fans(captured, hand="4-3", field="5-4"):
    board = Board(Rules(), [events.Dealt(1, 0, (cards(hand), None), cards(field))])
    board.captured[1] += cards(captured)
    return fans(board, 1, Box(0, 0, 800, 90), Kind.BRIGHT)


def gaps(*position):
    return {
        fan.kind: (fan.yaku, [card for card, _pose in fan.gaps]) for fan in far_fans(*position) if fan.gaps
    }


def test_a_gap_lies_beside_the_held_cards_of_the_set_that_its_label_names():
    assert gaps("8-1 7-1 10-1") == {
        Kind.BRIGHT: ("moon_viewing", ["9-1"]),
        Kind.ANIMAL: ("boar_deer_butterfly", ["6-1"]),
    }


def test_the_opponents_gap_is_never_a_card_in_the_players_hand():
    assert gaps("1-1 12-1", "3-1") == {Kind.BRIGHT: ("three_brights", ["8-1"])}
    assert gaps("1-1 12-1", "3-1 8-1") == {}


@pytest.mark.parametrize(("card", "yaku"), [("8-1", "moon_viewing"), ("3-1", "flower_viewing")])
def test_a_gap_for_a_card_on_the_field_comes_first(card, yaku):
    assert gaps("9-1", "4-3", card) == {Kind.ANIMAL: (yaku, [card])}


def test_the_cup_is_the_last_of_the_chaff():
    assert [card for card, _pose in far_fans("1-3 9-1 2-3")[-1].cards] == ["1-3", "2-3", "9-1"]


def test_three_brights_with_the_rain_man_are_told_apart():
    held = "1-1 12-1 11-1", "1-1 12-1 3-1", "1-1 12-1 3-1 11-1"
    assert [far_fans(each)[0].rained for each in held] == [True, False, False]
