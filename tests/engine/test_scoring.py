import pytest

from game.engine import Rules
from game.engine.cards import bits, cards
from game.engine.scoring import payout, scorer

NINE_CHAFF = "1-3 1-4 2-3 2-4 3-3 3-4 4-3 4-4 5-3"
SEVEN_RIBBONS = "1-2 2-2 4-2 5-2 6-2 7-2 9-2"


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
        (
            {"rounds": 12, "any_month": 3},
            "1-1 1-2 1-3 1-4 5-1 5-2 5-3 5-4",
            {"month_cards": 4, "any_month": 6},
        ),
        ({"any_month": 3}, "1-3 1-4 2-1 2-2", {}),
        ({"rainy_three_brights": 2}, "1-1 3-1 11-1", {"rainy_three_brights": 2}),
        ({"rainy_three_brights": 9, "rainy_four_brights": 0}, "1-1 3-1 8-1 11-1", {"three_brights": 6}),
        ({"six_ribbons": 6}, "1-2 2-2 4-2 5-2 6-2 11-3", {"ribbons": 2}),
        ({"six_ribbons": 6}, SEVEN_RIBBONS, {"six_ribbons": 6, "ribbons": 3}),
        ({"six_ribbons": 6, "seven_ribbons": 1}, SEVEN_RIBBONS, {"seven_ribbons": 1, "ribbons": 3}),
        ({"both_viewings": 7, "moon_viewing": 0, "flower_viewing": 0}, "3-1 8-1 9-1", {"both_viewings": 7}),
        ({"both_viewings": 7, "fog_spoils_viewing": True, "three_brights": 0}, "3-1 8-1 9-1 12-1", {}),
        (
            {"sets_grow": True, "sets_grow_stacks": True},
            "6-1 7-1 10-1 2-1 4-1",
            {"boar_deer_butterfly": 6, "animals": 3},
        ),
        ({"sake_cup": "either"}, f"{NINE_CHAFF} 9-1", {"chaff": 1}),
        ({"sake_cup": "either"}, f"{NINE_CHAFF} 9-1 2-1 4-1 5-1 6-1", {"animals": 1}),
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
        (Rules(bright_multiplier=True, bright_multiplier_from=0), 5, (0, 0), 10),
        (Rules(koikoi_scoring="multiply_own"), 5, (1, 2), 10),
    ],
)
def test_payout(rules, base, calls, points):
    assert payout(rules, base, *calls, cards("1-1 8-1 2-3")).points == points
