import random
import subprocess
import sys
from dataclasses import replace

import pytest

from game import cpu
from game.engine import Deal, IllegalMove, InvalidInput, Match, Phase, Rules, complete
from game.engine.cards import cards
from tests.support import ROOT, positions


def move(level, view, seed=0):
    return cpu.choose(level, view, cpu.randomness(seed, view))


def opening(rules, hand, field, mine="", theirs=""):
    """Seat 0 is to play from these cards."""
    fresh = Match(rules)
    fresh.deal(rng=random.Random(0))
    hand, field, captured = cards(hand), cards(field), (cards(mine), cards(theirs))
    stock = 48 - 2 * len(hand) - len(field) - sum(map(len, captured))
    return replace(
        fresh.view(0), hand=hand, legal=hand, field=field, captured=captured,
        opponent_hand_size=len(hand), stock_size=stock,
    )  # fmt: skip


def viewing_made(rules, **changes):
    """Seat 0 has made a moon viewing with its first turn, and is asked."""
    match = Match(rules)
    match.deal(
        Deal.stacked(
            "8-1 1-3 2-3 3-3 4-3 5-3 6-3 7-3",
            "1-4 2-4 3-4 4-4 5-4 6-4 7-4 10-4",
            "8-3 9-1 10-3 11-4 12-2 1-2 2-2 4-2",
            "9-3",
        )
    )
    match.play("8-1")
    assert match.phase is Phase.DECIDE
    return replace(match.view(0), **changes)


@pytest.mark.parametrize("level", cpu.LEVELS)
def test_the_hidden_cards_make_no_difference(level):
    rng, compared = random.Random(1), 0
    for seed in range(3 if cpu.LEVELS[level].slow else 10):
        for step, match in enumerate(positions(seed)):
            if match.round > 2:
                break
            if len(match.legal_moves) < 2 or step % 4:
                continue
            view, record = match.view(match.to_move), match.record
            other = Match.from_record(replace(record, rounds=(*record.rounds[:-1], complete(view, rng))))
            assert other.record.rounds[-1].deal.stock != record.rounds[-1].deal.stock
            assert move(level, other.view(view.seat)) == move(level, view) in view.legal
            compared += 1
    assert compared > 10


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bright_is_not_chased_when_no_yaku_wants_it(level):
    position = "12-2 4-3 5-3", "12-1 4-2 7-3", "1-1 3-1 1-2 6-2 7-2 11-3"
    no_brights = Rules(five_brights=0, four_brights=0, rainy_four_brights=0, three_brights=0)
    assert move(level, opening(Rules(), *position)) == "12-2"
    assert move(level, opening(no_brights, *position)) == "4-3"


@pytest.mark.parametrize(
    ("key", "completing", "field", "mine"),
    [
        ("blue_ribbons", "6-3", "6-2", "9-2 10-2"),
        ("red_ribbons", "2-3", "2-2", "1-2 3-2"),
        ("plain_ribbons", "4-3", "4-2", "5-2 7-2"),
        ("birds", "4-3", "4-1", "2-1 8-2"),
        ("boar_deer_butterfly", "7-3", "7-1", "6-1 10-1"),
    ],
)
def test_hard_completes_a_set_only_if_it_counts(key, completing, field, mine):
    position = f"{completing} 12-2 11-4", f"{field} 12-1", f"{mine} 1-1 1-3"
    assert move("hard", opening(Rules(**{key: 6}), *position)) == completing
    assert move("hard", opening(Rules(**{key: 0}), *position)) == "12-2"


def test_hard_keeps_back_the_card_that_would_complete_their_set():
    view = opening(Rules(), "6-2 7-1 11-1", "12-2 4-3", theirs="9-2 9-3 10-2 10-3")
    assert move("normal", view) == "6-2" != move("hard", view)


def test_easy_captures_when_it_can_and_always_stops():
    view = opening(Rules(), "1-1 2-3 3-3 4-3", "2-4 4-4 9-1")
    assert {move("easy", view, seed) for seed in range(30)} == {"2-3", "4-3"}
    assert move("easy", viewing_made(Rules(moon_viewing=1))) == "stop"


def test_normal_calls_while_its_points_are_low():
    assert move("normal", viewing_made(Rules(moon_viewing=4))) == "koikoi"
    assert move("normal", viewing_made(Rules(moon_viewing=5))) == "stop"


@pytest.mark.parametrize(
    ("rules", "scores", "wanted"),
    [
        (Rules(rounds=1, moon_viewing=20, koikoi_scoring="none"), (0, 21), "koikoi"),
        (Rules(rounds=1, moon_viewing=20, koikoi_scoring="none", payment="transfer"), (0, 21), "stop"),
        (Rules(rounds=1, moon_viewing=1), (0, 0), "stop"),
        (Rules(moon_viewing=1), (0, 0), "koikoi"),
        (Rules(moon_viewing=1, target_score=10), (9, 0), "stop"),
    ],
)
def test_hard_stops_to_win_the_match_and_never_to_lose_it(rules, scores, wanted):
    assert move("hard", viewing_made(rules, scores=scores)) == wanted


def test_the_command_line_loads_neither_numpy_nor_pygame():
    code = (
        "import sys, game.cli; game.cli.main(['rules']); sys.exit(bool({'numpy', 'pygame'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 0


def test_an_unknown_level_and_a_seat_that_waits_are_refused():
    match = Match()
    match.deal(rng=random.Random(0))
    with pytest.raises(InvalidInput, match="the levels are easy"):
        move("eazy", match.view(0))
    with pytest.raises(IllegalMove, match="seat 1 is not to move"):
        move("easy", match.view(1))
