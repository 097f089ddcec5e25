import pytest

from game.engine import Rules
from game.engine.cards import bits, cards
from game.engine.scoring import payout, scorer

NINE_CHAFF = "1-3 1-4 2-3 2-4 3-3 3-4 4-3 4-4 5-3"


@pytest.mark.parametrize(
    ("changes", "held", "yaku"),
    [
        ({}, "1-1 3-1 8-1 11-1 12-1", {"five_brights": 15}),
        ({"five_brights": 0}, "1-1 3-1 8-1 11-1 12-1", {"four_brights": 8}),
        ({"four_brights": 0}, "1-1 3-1 8-1 12-1", {"three_brights": 6}),
        ({}, "1-1 3-1 11-1", {}),
        ({}, f"{NINE_CHAFF} 9-1", {"chaff": 1}),
        ({"sake_cup": "animal"}, f"{NINE_CHAFF} 9-1", {}),
        ({"rain_spoils_viewing": True}, "8-1 9-1 11-1", {}),
        ({"viewing_alone": False}, "8-1 9-1 3-1", {}),
        ({"sets_grow": True}, "6-1 7-1 10-1 2-1", {"boar_deer_butterfly": 6, "animals": 1}),
        ({"sets_grow": True}, "1-2 2-2 3-2 6-2 9-2 10-2", {"red_ribbons": 6, "blue_ribbons": 6}),
        ({}, "1-1 1-2 1-3 1-4", {}),
        ({"rounds": 12}, "1-1 1-2 1-3 1-4", {"month_cards": 4}),
    ],
)
def test_yaku(changes, held, yaku):
    assert scorer(Rules(**changes)).yaku(bits(cards(held))) == yaku


@pytest.mark.parametrize(
    ("rules", "base", "calls", "points"),
    [
        (Rules(), 9, (1, 0), 18),
        (Rules.preset("classic"), 7, (0, 1), 28),
        (Rules.preset("arena"), 5, (3, 1), 8),
        (Rules.preset("arena"), 5, (4, 0), 10),
        (Rules(bright_multiplier=True), 5, (0, 1), 30),
    ],
)
def test_payout(rules, base, calls, points):
    assert payout(rules, base, *calls, cards("1-1 8-1 2-3")).points == points
