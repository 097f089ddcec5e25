"""Random deals that agree with a seat's view."""

import random
from collections.abc import Iterator
from itertools import combinations, islice

from .cards import Cards, pick_options
from .deal import HAND_SIZE, Deal, dealt_yaku
from .errors import InvalidInput
from .record import RoundRecord
from .rules import Rules
from .view import View

_ATTEMPTS = 10_000
_MOST_HANDS_TRIED = 500_000


def complete(view: View, rng: random.Random) -> RoundRecord:
    """A uniformly drawn deal that agrees with a view of a round in play, and the moves that lead to it."""
    turns = (*view.history, view.turn)
    played = [tuple(turn.play for turn in turns if turn.seat == seat and turn.play) for seat in (0, 1)]
    drawn = tuple(turn.draw for turn in turns if turn.draw)
    own, other = played[view.seat] + view.hand, played[1 - view.seat]
    hands = (other, own) if view.seat else (own, other)
    deal = fill(view.rules, 1 - view.seat, hands, view.opening_field, drawn, view.unseen, rng)
    return RoundRecord(deal, _moves(view))


def fill(
    rules: Rules,
    hidden: int,
    hands: tuple[Cards, Cards],
    field: Cards,
    drawn: Cards,
    unseen: Cards,
    rng: random.Random,
) -> Deal:
    """Shuffles the unseen cards into the rest of the `hidden` seat's hand and under the drawn ones."""
    rest, lacking = list(unseen), max(HAND_SIZE - len(hands[hidden]), 0)
    # A round goes on beside a hand that would win only if the other hand cancels it.
    cancels = rules.both_dealt == "play" and bool(dealt_yaku(hands[1 - hidden], rules))

    def draws() -> Iterator[Cards]:
        for _ in range(_ATTEMPTS):
            rng.shuffle(rest)
            yield tuple(rest[:lacking])
        if cancels:  # Then so few hands may fit that chance misses them.
            yield from islice(combinations(rest, lacking), _MOST_HANDS_TRIED)

    for added in draws():
        hand = hands[hidden] + added
        if bool(dealt_yaku(hand, rules)) == cancels:
            stock = drawn + tuple(card for card in rest if card not in added)
            deal = Deal((hands[0], hand) if hidden else (hand, hands[1]), field, stock)
            if not deal.redeal_reason(rules):
                return deal
    raise InvalidInput("no legal deal agrees with this view")


def _moves(view: View) -> tuple[str, ...]:
    field = set(view.opening_field)
    moves: list[str] = []
    for turn in (*view.history, view.turn):
        if turn.play:
            moves.append(turn.play)
        for card, taken in ((turn.play, turn.play_takes), (turn.draw, turn.draw_takes)):
            if card and taken is not None:
                if pick_options(card, field):
                    moves += taken
                field ^= set(taken or (card,))
        if turn.call:
            moves.append(turn.call)
    return tuple(moves)
