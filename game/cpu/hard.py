"""Builds the yaku in force, weighs what a move leaves to the opponent, and calls with care."""

import random

from ..engine import Card, Phase, View
from ..engine.cards import Cards, bits, matches, pick_options
from ..engine.scoring import payout
from ..engine.view import KOIKOI, STOP
from .forecast import Layout, forecast
from .normal import gain
from .prospects import Prospects, prospects

_EQUAL = 1e-9
"""Far above the rounding of a sum, which varies with the version of Python."""
_WORTH_OF_SCORING_NOW = 1.0
_WORTH_OF_FACE_VALUE = 0.07
"""A fondness for handsome cards. It costs a little, and sets this level midway up to `master`."""


def choose(view: View, rng: random.Random) -> str:
    if view.phase is Phase.DECIDE:
        return KOIKOI if _should_call(view) else STOP
    return first_best(_card_worths(view))


def first_best(worths: dict[str, float]) -> str:
    return next(move for move, worth in worths.items() if worth > max(worths.values()) - _EQUAL)


def _card_worths(view: View) -> dict[str, float]:
    layout, scorer, called = _layout(view), view.scorer, view.koikoi[view.seat] > 0
    base_to_stop = max(scorer.base(layout.mine, called) + 1, view.rules.minimum_to_stop)

    def advantage(card: Card, taken: Cards) -> float:
        after = _after(layout, card, taken)
        mine, theirs = _prospects(view, after)
        scores = bool(taken) and scorer.base(after.mine, called) >= base_to_stop
        return mine.worth - theirs.worth + _WORTH_OF_SCORING_NOW * scores

    def best_advantage(move: Card) -> float:
        if view.pending:
            return advantage(view.pending, (move,))
        if options := pick_options(move, view.field):
            return max(advantage(move, (one,)) for one in options)
        return advantage(move, matches(move, view.field))

    return {move: best_advantage(move) + _WORTH_OF_FACE_VALUE * gain(view, move) for move in view.legal_cards}


def _layout(view: View) -> Layout:
    captured = view.captured[view.seat], view.captured[1 - view.seat]
    return Layout(bits(view.hand), bits(view.field), *map(bits, captured))


def _after(layout: Layout, card: Card, taken: Cards) -> Layout:
    hand, field, mine, theirs = layout
    if taken:
        return Layout(hand & ~card.bit, field ^ bits(taken), mine | card.bit | bits(taken), theirs)
    return Layout(hand & ~card.bit, field | card.bit, mine, theirs)


def _prospects(view: View, layout: Layout) -> tuple[Prospects, Prospects]:
    cards = forecast(layout, view.opponent_hand_size, view.opponent_hand_size + view.stock_size)
    scorer = view.scorer
    return prospects(scorer, layout.mine, cards.mine), prospects(scorer, layout.theirs, cards.theirs)


def _should_call(view: View) -> bool:
    """When a stop would decide the match, by who would win it; else by the points to expect."""
    me, rules, sure_points = view.seat, view.rules, view.payout(view.seat).points
    if (winner := winner_after_stop(view)) is not None:
        return winner != me

    mine, theirs = _prospects(view, layout := _layout(view))
    calls, their_calls = view.koikoi[me] + 1, view.koikoi[1 - me]
    base = view.scorer.base(layout.mine, called=True) + round(mine.rise)
    their_base = max(view.payout(1 - me).base + round(theirs.rise), rules.minimum_to_stop)
    prize = payout(rules, base, calls, their_calls, view.opening_field).points
    loss = payout(rules, their_base, their_calls, calls, view.opening_field).points
    run_out = view.exhausted_after_call()
    exhausted = run_out.points * (1 if run_out.winner == me else -1)
    # If both would score, either may be first.
    win, lose = mine.chance * (1 - theirs.chance / 2), theirs.chance * (1 - mine.chance / 2)
    return win * prize - lose * loss + (1 - win - lose) * exhausted > sure_points


def winner_after_stop(view: View) -> int | None:
    """Of the match, if a stop now would decide it."""
    stopped = view.standing_after_stop()
    return stopped.leader if stopped.finished else None
