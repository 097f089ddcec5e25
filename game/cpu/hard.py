"""Builds the yaku in force, weighs what a move leaves to the opponent, and calls with care."""

import random

from ..engine import Card, Phase, View
from ..engine.cards import Cards, bits, matches
from ..engine.scoring import payout
from ..engine.standing import Standing
from ..engine.view import KOIKOI, STOP
from .prospects import P, Layout, Promise, forecast, promise


def choose(view: View, rng: random.Random) -> str:
    captured = view.captured[view.seat], view.captured[1 - view.seat]
    layout = Layout(bits(view.hand), bits(view.field), *map(bits, captured))
    if view.phase is Phase.DECIDE:
        return KOIKOI if _should_call(view, layout) else STOP
    if view.pending:
        moves = [(taken, _after(layout, view.pending, (taken,))) for taken in view.legal_cards]
    else:
        moves = [
            (card, _after(layout, card, taken))
            for card in view.legal_cards
            for taken in _captures(card, view.field)
        ]
    scorer = view.scorer
    base = scorer.base(layout.mine)

    def advantage(after: Layout) -> float:
        mine, theirs = _promises(view, after)
        scores = after.mine != layout.mine and scorer.base(after.mine) > base
        return mine.worth - P["deny"] * theirs.worth + P["now"] * scores

    return max(moves, key=lambda move: advantage(move[1]))[0]


def _captures(card: Card, field: Cards) -> list[Cards]:
    found = matches(card, field)
    return [found[:1], found[1:]] if len(found) == 2 else [found]


def _after(layout: Layout, card: Card, taken: Cards) -> Layout:
    hand, field, mine, theirs = layout
    if taken:
        return Layout(hand & ~card.bit, field ^ bits(taken), mine | card.bit | bits(taken), theirs)
    return Layout(hand & ~card.bit, field | card.bit, mine, theirs)


def _promises(view: View, layout: Layout) -> tuple[Promise, Promise]:
    cards = forecast(layout, view.opponent_hand_size, view.opponent_hand_size + view.stock_size)
    scorer = view.scorer
    return promise(scorer, layout.mine, cards.mine), promise(scorer, layout.theirs, cards.theirs)


def _should_call(view: View, layout: Layout) -> bool:
    me, rules = view.seat, view.rules
    now = view.payout(me)
    standing = Standing(rules, view.first_dealer, view.dealer, view.round - 1, view.scores, view.rounds_won)
    if (stopped := standing.after(me, now.points)).finished and stopped.leader is not None:
        return stopped.leader != me

    mine, theirs = _promises(view, layout)
    calls, their_calls = view.koikoi[me] + 1, view.koikoi[1 - me]
    base = view.scorer.base(layout.mine, called=True) + round(mine.rise)
    their_base = view.payout(1 - me).base + round(theirs.rise)
    prize = payout(rules, base, calls, their_calls, view.opening_field).points
    loss = payout(rules, their_base, their_calls, calls, view.opening_field).points
    hope, risk = min(1, mine.chance * P["hope"]), min(1, theirs.chance * P["risk"])
    win, lose = hope * (1 - risk / 2), risk * (1 - hope / 2)
    exhausted = rules.exhausted_points * (1 if view.dealer == me else -1)
    return win * prize - lose * loss + (1 - win - lose) * exhausted > now.points
