"""The tracker against what really happens, and against trying every line of an ending."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from game.cpu.progress import Status, progress, turn_threat
from game.cpu.reach import Reach
from game.engine import Card, Match, Phase, Rules, events
from game.engine.cards import bits, cards, matches
from game.engine.scoring import scorer
from game.engine.view import Turn
from game.play.board import Board
from game.play.tracker import discard_threat, reach_of, turns


def one_round(seed):
    """Random rules and random cards. Both call whenever they can, so that the hands run out."""
    rng = random.Random(seed)
    match = Match(Rules.random(rng), rng.randrange(2))
    match.deal(rng=rng)
    while moves := match.legal_moves:
        yield match
        match.play("koikoi" if "koikoi" in moves else rng.choice(moves))
    yield match


def finished(seed):
    *_, match = one_round(seed)
    return match


def test_what_is_called_dead_never_happens(seeds=range(8)):
    for seed in seeds:
        match = finished(seed)
        board, dead = Board(match.rules), [set(), set()]
        for event in match.events(seed % 2):
            board.apply(event)
            for seat in (0, 1):
                if isinstance(event, events.TurnBegan | events.RoundOver):
                    assert not dead[seat] & board.yaku(seat).keys(), seed
                if isinstance(event, events.TurnBegan | events.Drew):
                    tracked = progress(reach_of(board), seat)
                    dead[seat] |= {each.key for each in tracked if each.status is Status.DEAD}
                    assert {each.key for each in tracked if each.status is Status.MADE} == set(
                        board.yaku(seat)
                    )
                    assert all(board.scorer.points[each.key] for each in tracked)
                    for each in tracked:
                        for card in each.wanted:
                            assert card not in board.captured[0] + board.captured[1]
                            assert each.key in board.scorer.yaku(bits([*board.captured[seat], card]))


def attainable(view):
    """Every (seat, yaku) that any line holds at the end of a turn, from the start of a turn."""
    rules, score = view.rules, view.scorer

    def shown(card, field, held):
        found = matches(card, field)
        for taken in zip(found) if len(found) == 2 else [found]:
            yield (field - set(taken), held | bits((card, *taken))) if taken else (field | {card}, held)

    @cache
    def lines(seat, hand, hidden, others, field, held, calls):
        found, mine = set(), seat == view.seat
        for card in hand if mine else hidden if others else ():
            for middle, won in shown(card, field, held[seat]):
                for drawn in hidden - {card}:
                    for left, now in shown(drawn, middle, won):
                        found |= {(seat, key) for key in score.yaku(now)}
                        base = score.base(now, calls[seat] > 0)
                        rose = (
                            base > score.base(held[seat], calls[seat] > 0) and base >= rules.minimum_to_stop
                        )
                        counted = sum(calls) if rules.koikoi_limit_shared else calls[seat]
                        if (rose and 0 < rules.koikoi_limit <= counted) or len(hand) + others == 1:
                            continue
                        pair = (held[0], now) if seat else (now, held[1])
                        called = (calls[0] + rose * (1 - seat), calls[1] + rose * seat)
                        rest = hand - {card}, hidden - {card, drawn}, others - (not mine)
                        found |= lines(1 - seat, *rest, left, pair, called)
        return found

    start = frozenset(view.hand), frozenset(view.unseen), view.opponent_hand_size, frozenset(view.field)
    return lines(view.turn.seat, *start, tuple(map(bits, view.captured)), view.koikoi)


def check_endings(seeds, turns_left):
    checked = 0
    for seed in seeds:
        for match in one_round(seed):
            view = match.view(seed % 2)
            if view.phase is Phase.PLAY and len(view.hand) + view.opponent_hand_size in turns_left:
                possible, reach = attainable(view), reach_of(Board(match.rules, match.events(view.seat)))
                for seat in (0, 1):
                    for each in progress(reach, seat):
                        if each.status is not Status.MADE:
                            assert (each.status is not Status.DEAD) == ((seat, each.key) in possible), seed
                            checked += 1
    return checked


def test_in_an_ending_it_offers_exactly_what_some_line_makes():
    assert check_endings(range(28), turns_left=(1, 2)) > 900


def tracked(held, theirs="", **rules):
    hands = [[None] * 5] * 2
    reach = Reach(scorer(Rules(**rules)), hands, (), (cards(held), cards(theirs)), (0, 0), Turn(0))
    return {each.key: each for each in progress(reach, 0)}


@pytest.mark.parametrize(
    ("held", "theirs", "rules", "key", "status", "wanted"),
    [
        ("9-1 9-3", "", {}, "moon_viewing", Status.ONE_AWAY, "8-1"),
        ("9-1 9-3", "8-1 8-3", {}, "moon_viewing", Status.DEAD, ""),
        ("9-1 9-3 11-1 11-3", "", {"rain_spoils_viewing": True}, "moon_viewing", Status.DEAD, ""),
        ("9-1 9-3", "", {"viewing_alone": False}, "moon_viewing", Status.POSSIBLE, ""),
        ("1-1 1-3 3-1 3-3", "", {}, "three_brights", Status.ONE_AWAY, "8-1 12-1"),
        ("1-1 1-3 3-1 3-3 11-1 11-3", "", {}, "three_brights", Status.DEAD, ""),
        (
            "1-1 1-3 3-1 3-3 11-1 11-3",
            "",
            {"rainy_four_brights": 0},
            "three_brights",
            Status.ONE_AWAY,
            "8-1 12-1",
        ),
        ("1-2 1-3 2-2 2-3 4-2 4-3", "", {"sets_grow": True}, "ribbons", Status.ONE_AWAY, "3-2"),
        ("1-2 1-3 2-2 2-3 4-2 4-3", "", {}, "ribbons", Status.POSSIBLE, ""),
        ("1-1 1-3 3-1 3-3", "", {"rainy_three_brights": 3}, "rainy_three_brights", Status.ONE_AWAY, "11-1"),
        ("1-2 2-2 4-2 5-2 6-2", "3-2 7-2", {"six_ribbons": 6}, "six_ribbons", Status.ONE_AWAY, "9-2 10-2"),
        ("1-2 2-2 4-2 5-2 6-2", "3-2 7-2 9-2", {"seven_ribbons": 6}, "seven_ribbons", Status.DEAD, ""),
        ("3-1 9-1", "", {"both_viewings": 5}, "both_viewings", Status.ONE_AWAY, "8-1"),
    ],
)
def test_house_rules(held, theirs, rules, key, status, wanted):
    found = tracked(held, theirs, **rules)[key]
    assert (found.status, found.wanted) == (status, cards(wanted))


def test_a_whole_month_is_tracked_by_the_nearest_month_that_is_not_shared():
    found = tracked("2-1 2-2 7-3 7-4", "2-3 2-4", any_month=4)["any_month"]
    assert (found.status, found.have, found.cards) == (Status.POSSIBLE, 2, cards("7-1 7-2 7-3 7-4"))


def test_a_cup_that_is_either_counts_towards_both_until_one_scores():
    chaff = "1-3 1-4 2-3 2-4 3-3 3-4 4-3 4-4"
    early = tracked(f"9-1 {chaff}", sake_cup="either")
    assert (early["animals"].have, early["chaff"].have, early["chaff"].status) == (1, 9, Status.ONE_AWAY)
    late = tracked(f"9-1 2-1 4-1 5-1 6-1 {chaff}", sake_cup="either")
    assert (late["animals"].have, late["chaff"].have, late["chaff"].status) == (5, 8, Status.POSSIBLE)


def test_a_yaku_that_is_switched_off_is_not_listed():
    assert "moon_viewing" in tracked("9-1 9-3")
    assert "moon_viewing" not in tracked("9-1 9-3", moon_viewing=0)


def test_a_board_gives_the_turns_of_the_view():
    for seed in range(10):
        match = finished(seed)
        history = match.view(0).history
        assert tuple(turns(Board(match.rules, match.events(0))))[: len(history)] == history


@pytest.mark.parametrize(("seed", "turn", "key"), [(78, 11, "five_brights"), (108, 10, "seven_ribbons")])
def test_a_yaku_that_only_the_order_of_the_turns_rules_out_is_dead(seed, turn, key, monkeypatch):
    view = next(match.view(0) for match in one_round(seed) if len(match.view(0).history) == turn)
    searched = [Reach.of(view).can_make(seat, key) for seat in (0, 1)]
    monkeypatch.setattr("game.cpu.reach.SEARCHED_STEPS", 0)
    assert sum(searched) < sum(Reach.of(view).can_make(seat, key) for seat in (0, 1))


@pytest.mark.parametrize(("minimum", "warned"), [(1, True), (2, False)])
def test_a_yaku_too_small_to_stop_on_is_no_threat(minimum, warned):
    score, held = scorer(Rules(minimum_to_stop=minimum)), bits(cards("2-1 4-1 5-1 8-2"))
    assert bool(turn_threat(score, held, False, Card("11-2"), cards("11-4"), ())) == warned


def test_every_discard_that_gave_a_yaku_away_was_warned_of():
    given_away = Counter()
    for seed in range(250):
        match = finished(seed)
        board, warnings = Board(match.rules), {}
        for event in match.events(0):
            if isinstance(event, events.Played) and event.seat == 0 and not matches(event.card, board.field):
                warnings[event.card] = discard_threat(board, 0, Card(event.card))
            board.apply(event)
        held, called = 0, False
        for before, turn in pairwise([Turn(0), *turns(board)]):
            if turn.seat == 0 or turn.draw_takes is None:
                continue
            steps = (turn.play, turn.play_takes), (turn.draw, turn.draw_takes)
            captures = [bits((card, *taken)) for card, taken in steps if taken]
            pair = sum(each for each in captures if before.play in warnings and each & before.play.bit)
            now = held | sum(captures)
            if board.scorer.base(now, called) > max(
                *(board.scorer.base(each, called) for each in (held, now ^ pair)),
                match.rules.minimum_to_stop - 1,
            ):
                assert warnings[before.play], seed
                given_away[bool(warnings[before.play].second)] += 1
            held, called = now, called or bool(turn.call)
    assert given_away[False] > 10
    assert given_away[True] >= 3
