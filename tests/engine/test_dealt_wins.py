import random

import pytest

from game.engine import Deal, InvalidInput, Match, Rules, complete
from game.engine.deal import pattern

FOUR = "1-1 1-2 1-3 1-4 2-1 3-1 4-1 5-1"
PAIRS = "6-1 6-2 7-1 7-2 8-1 8-2 9-1 9-2"
PLAIN = "2-2 3-2 4-2 5-2 6-3 7-3 8-3 9-3"
FIELD_FOUR = "10-1 10-2 10-3 10-4 11-1 12-1 2-3 3-3"


def dealt(hand, other, field, **changes):
    match = Match(Rules.preset("classic", **changes), first_dealer=1)
    match.deal(Deal.stacked(hand, other, field))
    return match


@pytest.mark.parametrize(
    ("other", "both_dealt", "winner", "yaku"),
    [
        (PAIRS, "no_winner", None, {}),
        (PAIRS, "dealer", 1, {"hand_pairs": 6}),
        (PAIRS, "play", 1, {"field_four": 6}),
        (PLAIN, "dealer", 0, {"hand_four": 6}),
    ],
)
def test_the_hands_come_before_the_field(other, both_dealt, winner, yaku):
    (result,) = dealt(FOUR, other, FIELD_FOUR, both_dealt=both_dealt, field_four="dealer").result.rounds
    assert (result.end, result.winner, result.yaku) == ("dealt", winner, yaku)


def test_a_redeal_comes_before_any_win():
    with pytest.raises(InvalidInput, match="field_four = redeal"):
        dealt(FOUR, PLAIN, FIELD_FOUR)


def test_a_hand_that_cancels_the_seats_own_is_found_however_few_would():
    match = dealt(FOUR, PAIRS, "6-3 6-4 7-3 7-4 8-3 8-4 9-3 10-1", both_dealt="play")
    for own, other in zip(FOUR.split()[:4], PAIRS.split()[::2], strict=True):
        for card in (other, own):
            match.play(card)
            while match.phase != "play":
                match.play(match.legal_moves[0])
    for seed in range(4):
        guess = complete(match.view(0), random.Random(seed))
        assert pattern(guess.deal.hands[1])
