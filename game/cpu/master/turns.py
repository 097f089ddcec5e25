"""The end of a turn: stopping, calling koi-koi, or just handing over."""

from typing import NamedTuple

import numpy as np

from .arrays import Array, library, where
from .features import dealing
from .network import Network
from .positions import MY_DRAW, THEIR_TURN, Positions
from .scoring import Piles, exhausted, payout
from .stakes import LARGEST, Stakes


class Endings(NamedTuple):
    """How each turn of a batch can end. The first axis of every array runs over the turns."""

    may_stop: Array
    may_go_on: Array
    pays: Array
    stopping: Array  # the forecast after a stop
    going_on: Array  # the forecast otherwise: after a call, where a stop was possible

    @property
    def stops(self) -> Array:
        """Where stopping is forced, or at least as good."""
        stops: Array = self.may_stop & (~self.may_go_on | (self.stopping[:, -1] >= self.going_on[:, -1]))
        return stops

    @property
    def best(self) -> Array:
        return where(self.stops[:, None], self.stopping, self.going_on)


def stop_choices(drawn: Positions, stakes: Stakes) -> tuple[Array, Array, Array, Array]:
    """Once I have laid both my cards: both bases, whether I may stop, whether I may go on, and the payout."""
    terms, calls, turn = stakes.terms_of(drawn.stake), drawn.calls.T, drawn.clock - MY_DRAW
    bases = Piles(drawn.months, terms).bases(calls)
    base, counted_calls = bases[0], calls[0] + calls[1] * terms["koikoi_limit_shared"]
    may_stop = (base > drawn.old_base) & (base >= terms["minimum_to_stop"])
    at_limit = (terms["koikoi_limit"] > 0) & (counted_calls >= terms["koikoi_limit"])
    may_go_on = ~(may_stop & (at_limit | (turn >= 14)))
    return bases, may_stop, may_go_on, payout(base, calls[0], calls[1], terms)


def end_turns(network: Network, drawn: Positions, stakes: Stakes) -> Endings:
    """The ways to end the turn, for positions in which I have laid both my cards."""
    terms, calls, turn = stakes.terms_of(drawn.stake), drawn.calls.T, drawn.clock - MY_DRAW
    bases, may_stop, may_go_on, pays = stop_choices(drawn, stakes)
    run_out = exhausted(bases, calls, drawn.called_last, dealing(drawn.clock), terms)
    going_on = where(
        (turn == 15)[:, None],
        stakes.certain(drawn.stake, run_out),
        forecast_round(network, handed_over(drawn, may_stop), bases, stakes),
    )
    return Endings(may_stop, may_go_on, pays, stakes.certain(drawn.stake, pays), going_on)


def forecast_round(network: Network, positions: Positions, bases: Array, stakes: Stakes) -> Array:
    """The network's forecast. Its outermost bins stand for at least what each side's next stop would pay."""
    xp, stake, calls = library(bases), positions.stake, positions.calls.T
    forecast, terms = network.forecast(positions, stakes), stakes.terms_of(stake)
    mine, theirs = payout(bases + 1, calls, calls[::-1], terms).clip(LARGEST)
    more = forecast[:, -2] * (stakes.worth_of(stake, mine) - stakes.bin_worth[stake, -1])
    less = forecast[:, 0] * (stakes.worth_of(stake, -theirs) - stakes.bin_worth[stake, 0])
    corrected: Array = xp.column_stack([forecast[:, :-1], forecast[:, -1] + more + less])
    return corrected


def handed_over(drawn: Positions, called: Array) -> Positions:
    calls = drawn.calls + called[:, None] * np.array([1, 0], dtype=np.int32)
    called_last, clock = where(called, 1, drawn.called_last), drawn.clock - MY_DRAW + THEIR_TURN + 1
    return drawn._replace(calls=calls, called_last=called_last, clock=clock)
