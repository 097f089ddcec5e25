"""The end of a turn: stopping, calling koi-koi, or just handing over."""

from typing import NamedTuple

import numpy as np

from .arrays import Array, where
from .features import dealing
from .network import Network
from .positions import MY_DRAW, THEIR_TURN, Positions
from .scoring import Piles, payout
from .stakes import Stakes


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


def end_turns(network: Network, drawn: Positions, stakes: Stakes) -> Endings:
    """The ways to end the turn, for positions in which I have laid both my cards."""
    terms, calls, turn = stakes.terms_of(drawn.stake), drawn.calls.T, drawn.clock - MY_DRAW
    base = Piles(drawn.months, terms).bases(calls)[0]
    may_stop = (base > drawn.old_base) & (base >= terms["minimum_to_stop"])
    at_limit = (terms["koikoi_limit"] > 0) & (calls[0] >= terms["koikoi_limit"])
    may_go_on = ~(may_stop & (at_limit | (turn >= 14)))
    pays = payout(base, calls[0], calls[1], terms)

    exhausted = terms["exhausted_points"] * (2 * dealing(drawn.clock) - 1)
    going_on = where(
        (turn == 15)[:, None],
        stakes.certain(drawn.stake, exhausted),
        network.forecast(handed_over(drawn, may_stop), stakes),
    )
    return Endings(may_stop, may_go_on, pays, stakes.certain(drawn.stake, pays), going_on)


def handed_over(drawn: Positions, called: Array) -> Positions:
    calls = drawn.calls + called[:, None] * np.array([1, 0], dtype=np.int32)
    return drawn._replace(calls=calls, clock=drawn.clock - MY_DRAW + THEIR_TURN + 1)


def my_bases(positions: Positions, stakes: Stakes) -> Array:
    bases: Array = Piles(positions.months, stakes.terms_of(positions.stake)).bases(positions.calls.T)[0]
    return bases
