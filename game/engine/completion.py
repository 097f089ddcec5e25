"""Fills in what a view cannot see."""

import random

from .cards import matches
from .deal import Deal, dealt_yaku
from .errors import InvalidInput
from .record import RoundRecord
from .view import View

_ATTEMPTS = 10_000


def complete(view: View, rng: random.Random) -> RoundRecord:
    """A uniformly drawn deal that agrees with a view of a round in play, and the moves that lead to it."""
    turns = (*view.history, view.turn)
    played = [tuple(turn.play for turn in turns if turn.seat == seat and turn.play) for seat in (0, 1)]
    drawn = tuple(turn.draw for turn in turns if turn.draw)
    own, unseen = played[view.seat] + view.hand, list(view.unseen)
    for _ in range(_ATTEMPTS):
        rng.shuffle(unseen)
        other = played[1 - view.seat] + tuple(unseen[: view.opponent_hand_size])
        stock = drawn + tuple(unseen[view.opponent_hand_size :])
        deal = Deal((other, own) if view.seat else (own, other), view.opening_field, stock)
        if not deal.redeal_reason(view.rules) and not dealt_yaku(other, view.rules):
            return RoundRecord(deal, _moves(view))
    raise InvalidInput("no legal deal agrees with this view")


def _moves(view: View) -> tuple[str, ...]:
    field = set(view.opening_field)
    moves: list[str] = []
    for turn in (*view.history, view.turn):
        if turn.play:
            moves.append(turn.play)
        for card, taken in ((turn.play, turn.play_takes), (turn.draw, turn.draw_takes)):
            if card and taken is not None:
                if len(matches(card, field)) == 2:
                    moves += taken
                field ^= set(taken or (card,))
        if turn.call:
            moves.append(turn.call)
    return tuple(moves)
