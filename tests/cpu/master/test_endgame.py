"""The solver against a plain search of every line, in endings with a short stock."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import prod
from statistics import fmean

import numpy as np
import pytest

from game.cpu.analysis import analyse, before_draw
from game.cpu.master.endgame import Endgame
from game.cpu.master.seat import position_of, stakes_of
from game.engine import DECK, Phase, Rules
from game.engine.cards import bits, matches
from game.engine.scoring import at_call_limit
from game.engine.view import last_caller
from tests.play.test_tracker import one_round


def searched(view, card, weight):
    """The worth of playing a card that has no pick. In every pair and every `side`, 0 is the view's seat."""
    rules, scorer, stakes = view.rules, view.scorer, stakes_of(view)

    def ended(outcome):
        result = outcome.points * (-1 if outcome.winner else 1)
        return float(stakes.worth_of(np.array([0]), np.array([result]))[0])

    def both(side, own, other):
        return (other, own) if side else (own, other)

    def believed(option, side, hands, hidden):
        others = list(map(frozenset, combinations(hidden - hands[side], len(hands[1 - side]))))
        weights = [1 if side else prod(map(weight.get, hand)) for hand in others]
        return fmean([option(both(side, hands[side], hand)) for hand in others], weights) * (
            -1 if side else 1
        )

    def chosen(options, side, hands, hidden):
        scores = [believed(each, side, hands, hidden) for each in options] if len(options) > 1 else [0]
        return fmean(
            each(hands) for each, score in zip(options, scores, strict=True) if score > max(scores) - 1e-6
        )

    @cache
    def lay(card, then, side, hands, hidden, field, held, *rest):
        def option(taken):
            won = both(side, held[side] | (bits((card, *taken)) if taken else 0), held[1 - side])
            return lambda hands: then(side, hands, hidden - {card}, field ^ set(taken or [card]), won, *rest)

        found = matches(card, field)
        return chosen(
            list(map(option, zip(found) if len(found) == 2 else [found])), side, hands, hidden - {card}
        )

    @cache
    def draw(side, hands, hidden, *rest):
        return fmean(lay(card, end, side, hands, hidden, *rest) for card in hidden - hands[0] - hands[1])

    @cache
    def end(side, hands, hidden, field, held, calls, caller, old_base):
        base = scorer.base(held[side], calls[side] > 0)
        if base <= old_base or base < rules.minimum_to_stop:
            return begin(1 - side, hands, hidden, field, held, calls, caller)
        options, more = [lambda _: ended(scorer.stop(side, held, calls, view.opening_field))], list(calls)
        more[side] += 1
        if hands[side] and not at_call_limit(rules, calls[side], calls[1 - side]):
            options.append(lambda hands: begin(1 - side, hands, hidden, field, held, tuple(more), side))
        return chosen(options, side, hands, hidden)

    def playing(card, side, hidden, field, held, calls, caller):
        rest = hidden, field, held, calls, caller, scorer.base(held[side], calls[side] > 0)
        return lambda hands: lay(card, draw, side, both(side, hands[side] - {card}, hands[1 - side]), *rest)

    @cache
    def begin(side, hands, hidden, field, held, calls, caller):
        if not hands[side]:
            return ended(scorer.exhausted(view.dealer ^ view.seat, caller, held, calls, view.opening_field))
        options = [playing(card, side, hidden, field, held, calls, caller) for card in hands[side]]
        return chosen(options, side, hands, hidden)

    hidden, caller = frozenset(view.hand + view.unseen), last_caller(view.history)
    held, calls = both(view.seat, *map(bits, view.captured)), both(view.seat, *view.koikoi)
    move = playing(
        card, 0, hidden, frozenset(view.field), held, calls, None if caller is None else caller ^ view.seat
    )
    return believed(move, 0, (frozenset(view.hand), range(view.opponent_hand_size)), hidden)


def endings(seeds, turn):
    for seed in seeds:
        views = (match.view(match.to_move) for match in one_round(seed) if match.legal_moves)
        for view in views:
            if len(view.history) == turn and view.phase is Phase.PLAY:
                yield replace(view, rules=view.rules.replace(rounds=1, tie="draw"))


@pytest.mark.parametrize(("turn", "seeds"), [(14, range(30)), (13, range(40)), (12, range(3))])
def test_it_agrees_with_a_search_of_every_line(turn, seeds):
    rng, compared = random.Random(turn), 0
    for view in endings(seeds, turn):
        # Eight cards of the stock are never drawn. Most go, to where they make yaku and picks likelier.
        gone = rng.sample(view.unseen, 7)
        captured = view.captured[0] + (*gone[:2],), view.captured[1] + (*gone[2:4],)
        view = replace(view, captured=captured, field=(*view.field, *gone[4:]))
        odds = np.array([30 ** rng.uniform(-1, 0) for _ in DECK])
        weights = odds if turn == 12 else odds / (1 + odds)
        weights = weights / fmean(weights[card.number] for card in view.unseen)
        weight = dict.fromkeys(view.hand, 1) | {card: weights[card.number] for card in view.unseen}
        if len(matches(card := view.hand[0], view.field)) != 2:
            laid = position_of(view).laying(np.array([card.number]), np.array([0]))
            _cards, chances, forecasts = Endgame(laid, odds, stakes_of(view), view.scorer).draws()
            assert chances @ forecasts[:, -1] == pytest.approx(
                searched(view, card, weight), rel=1e-4, abs=1e-4
            )
            compared += 1
    assert compared >= len(seeds) // 3


def test_a_win_that_no_line_gives_is_rated_nil():
    view = replace(next(endings([0], 13)), rules=Rules(rounds=1, koikoi_scoring="none"), round=1)
    view = replace(view, scores=(0, 70) if view.seat == 0 else (70, 0))
    assert max(each.win_chance for each in analyse(view)) < 2e-7
    assert set(before_draw(view, view.hand[0]).draws) == set(view.unseen)
