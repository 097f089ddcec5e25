"""Plays a move out to the end of the round, over many deals of the cards that the seat cannot see.

Both sides choose by the network, each from its own view. Every move of a view meets the same deals.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...engine import Card, Phase, View
from ...engine.view import STOP
from . import months as m
from .arrays import Array, parts
from .judge import laid_by
from .positions import Positions, best_of_each
from .seat import network, position_of, stakes_of, tells_of
from .simulator import TURNS, Rounds
from .stakes import Stakes
from .turns import end_turns, stop_choices

TRIALS = 256
"""In one batch."""

_MOST_ROWS = 512  # more at once are no faster, and take more memory
_STOCK = 24
_FROM_THE_OTHER_SIDE = np.array([m.UNSEEN, m.UNSEEN, m.FIELD, m.THEIRS, m.MINE])[m.PLACES] @ m.DIGITS


class Playouts(NamedTuple):
    """How each trial ended, for the seat that made the move."""

    worth: Array  # of the result, less the luck of the draws, which is 0 on average
    result: Array
    months: Array
    stopped: Array  # false where the hands ran out


@lru_cache(maxsize=64)  # a reason reads the same trials as the analysis
def play_out(view: View, move: str, batch: int, seed: int) -> Playouts:
    """One batch of trials of a move of a canonical view."""
    rounds = _imagined(view, move, batch, seed)
    stakes, first = (stakes_of(view), stakes_of(_other_seat(view))), len(view.history)
    trial, luck = np.arange(TRIALS), np.zeros(TRIALS)
    result, months, stopped = (np.zeros(shape, np.int32) for shape in (TRIALS, (TRIALS, 12), TRIALS))
    for turn in range(first, TURNS):
        side = (turn - first) % 2
        if turn > first:
            rounds, expected = _playing(rounds, stakes[side])
        else:
            expected = network().forecast(rounds.mover.take(trial[:1]), stakes[0])[:, -1].repeat(TRIALS)
        if turn > first or not view.turn.draw:
            luck[trial] += _luck_of_draw(rounds, expected, stakes[side]) * (-1) ** side
            rounds = _drawing(rounds, stakes[side])
        may_stop, may_go_on, pays = stop_choices(rounds.mover, stakes[side])[1:]
        stops = may_stop & ~may_go_on
        if turn == first and view.phase is Phase.DECIDE:
            may_stop, stops = np.full(TRIALS, True), np.full(TRIALS, move == STOP)
        elif len(asked := np.flatnonzero(may_stop & may_go_on)):
            stops[asked] = end_turns(network(), rounds.mover.take(asked), stakes[side]).stops
        mine = rounds.waiter if side else rounds.mover
        months[trial], stopped[trial] = mine.months, stops
        rounds = rounds.ending_turn(may_stop, stops, pays, stakes[side])
        result[trial] = rounds.result * (-1) ** first
        if not len(live := np.flatnonzero(rounds.live)):
            break
        rounds, trial = rounds.take(live), trial[live]
    worth = stakes[0].worth_of(np.zeros_like(result), result) - luck
    return Playouts(worth, result, months, stopped > 0)


def _other_seat(view: View) -> View:
    return replace(view, seat=1 - view.seat)


def _imagined(view: View, move: str, batch: int, seed: int) -> Rounds:
    """The round with the move's card laid, and the unseen cards dealt to the other hand and the stock."""
    position, turn = position_of(view), len(view.history)
    unseen = np.array([card.number for card in view.unseen])
    rng = np.random.default_rng([seed, batch, turn, *position.months[0].tolist()])
    # Each card has high and low keys equally often in a batch, so it visits every place about as it should.
    strata = rng.permuted(np.tile(np.arange(TRIALS)[:, None], (2, 1, len(unseen))), axis=1)
    hand_keys, stock_keys = (strata + rng.uniform(1e-9, 1, strata.shape)) / TRIALS
    odds = network().held_odds(position, stakes_of(view))[0, unseen]
    in_hand = np.argsort(hand_keys / (1 - hand_keys) / odds, axis=1)[:, : (TURNS - turn) // 2]
    np.put_along_axis(stock_keys, in_hand, 2, axis=1)
    undrawn = len(unseen) - in_hand.shape[1]
    stock, hands = np.zeros((TRIALS, _STOCK), int), np.zeros((TRIALS, 48), int)
    stock[:, _STOCK - undrawn :] = unseen[np.argsort(stock_keys, axis=1)[:, :undrawn]]
    np.put_along_axis(hands, unseen[in_hand], m.HAND, axis=1)

    played = view.turn._replace(play=Card(move)) if view.phase is Phase.PLAY else view.turn
    tells = tells_of(replace(_other_seat(view), history=(*view.history, played)))
    mover = laid_by(view, move).take(np.zeros(TRIALS, int))
    waiter = mover._replace(
        months=_FROM_THE_OTHER_SIDE[mover.months] + m.encode(hands),
        tells=np.tile(tells, (TRIALS, 1)),
        calls=mover.calls[:, ::-1],
        called_last=-mover.called_last,
    )
    return Rounds(mover, waiter, stock, np.full(TRIALS, True), np.zeros(TRIALS, int))


def _playing(rounds: Rounds, stakes: Stakes) -> tuple[Rounds, Array]:
    """The rounds after the best play from the hand, and its worth."""
    which, card, option = rounds.mover.plays()
    worth = np.concatenate(
        [
            network().forecast(rounds.mover.take(which[part]).laying(card[part], option[part]), stakes)[:, -1]
            for part in parts(np.arange(len(which)), _MOST_ROWS)
        ]
    )
    best = best_of_each(which, worth)
    return rounds.playing(card[best], option[best]), worth[best]


def _drawing(rounds: Rounds, stakes: Stakes) -> Rounds:
    card = rounds.top_card
    option = np.zeros_like(card)
    if len(two := np.flatnonzero(rounds.mover.two_match(card))):
        both = rounds.mover.take(two.repeat(2)).laying(card[two].repeat(2), np.tile([0, 1], len(two)))
        option[two] = end_turns(network(), both, stakes).best[:, -1].reshape(-1, 2).argmax(axis=1)
    return rounds.drawing(option)


def _luck_of_draw(rounds: Rounds, expected: Array, stakes: Stakes) -> Array:
    """What a stop with the top card would gain, less the mean of that over the stock.

    Asking the network about every card would remove more noise, but less of it for the time that it takes.
    """
    played, stock = rounds.mover, rounds.stock[:, rounds.turn :]
    captures = m.COUNT[m.FIELD][np.take_along_axis(played.months, stock >> 2, axis=1)] > 0

    def gain(drawn: Positions, which: Array) -> Array:
        _bases, may_stop, _may_go_on, pays = stop_choices(drawn, stakes)
        gained: Array = may_stop * (stakes.worth_of(drawn.stake, pays) - expected[which]).clip(0)
        return gained

    gains = gain(played, np.arange(len(stock)))[:, None].repeat(stock.shape[1], axis=1)
    trials, places = np.nonzero(captures)
    for part in parts(np.arange(len(trials)), 4 * _MOST_ROWS):
        which, card = trials[part], stock[trials[part], places[part]]
        gains[which, places[part]] = gain(played.take(which).laying(card, np.zeros_like(card)), which)
    # The draws that gain nothing are then worse than expected, by as much in all.
    misses = (gains <= gains.min(axis=1, keepdims=True)).mean(axis=1)
    luck: Array = (gains[:, 0] - gains.mean(axis=1)) / misses.clip(1 / 2)
    return luck
