"""Many rounds played side by side, a turn at a time."""

from typing import NamedTuple

import numpy as np

from . import months as m
from .arrays import Array, library, where
from .positions import MY_DRAW, THEIR_TURN, Positions, read_play
from .scoring import Piles, exhausted
from .stakes import Stakes
from .turns import handed_over

TURNS = 16
FIELD_CARDS = slice(16, 24)


class Rounds(NamedTuple):
    """A round that has ended stays in the batch, and its further moves mean nothing."""

    mover: Positions
    waiter: Positions
    stock: Array  # (rounds, turns): the card that each turn draws
    live: Array
    result: Array  # the dealer's; while live, that of an exhausted round

    @classmethod
    def dealt(cls, decks: Array, stakes: Stakes) -> "Rounds":
        """A deck is the dealer's hand, the other hand, the field, the stock. Dealers' stakes come first."""
        xp, count = library(decks), len(decks)
        pile, dealers = xp.argsort(decks, axis=1) // 8, xp.arange(count)
        mover, waiter = (
            Positions.fresh(
                m.encode(where(pile == seat, m.HAND, where(pile == 2, m.FIELD, m.UNSEEN))),
                clock,
                dealers + seat * count,
            )
            for seat, clock in enumerate((MY_DRAW, THEIR_TURN))
        )
        playable = (mover.months != m.FIELD * int(m.DIGITS.sum())).all(axis=1)
        run_out = stakes.terms_of(dealers)["exhausted_points"]
        return cls(mover, waiter, decks[:, 24 : 24 + TURNS], playable, run_out)

    @property
    def turn(self) -> Array:
        turn: Array = self.mover.clock[0] - MY_DRAW
        return turn

    @property
    def top_card(self) -> Array:
        return self.stock[:, self.turn]

    def take(self, which: Array) -> "Rounds":
        return Rounds(self.mover.take(which), self.waiter.take(which), *(each[which] for each in self[2:]))

    def playing(self, card: Array, option: Array) -> "Rounds":
        reader = self.waiter._replace(tells=read_play(self.waiter.tells, self.waiter.months, card))
        return self._replace(waiter=reader)._laying(card, option)

    def drawing(self, option: Array) -> "Rounds":
        return self._laying(self.top_card, option)

    def ending_turn(self, may_stop: Array, stops: Array, pays: Array, stakes: Stakes) -> "Rounds":
        calls = self.waiter.calls + may_stop[:, None] * np.array([0, 1], dtype=np.int32)
        called_last = where(may_stop, -1, self.waiter.called_last)
        mover = self.waiter._replace(calls=calls, called_last=called_last, clock=self.mover.clock + 1)
        terms, dealer_moved = stakes.terms_of(mover.stake), 1 - self.turn % 2 * 2
        bases = Piles(mover.months, terms).bases(calls.T)
        run_out = -exhausted(bases, calls.T, called_last, self.turn % 2, terms)
        return Rounds(
            mover._replace(old_base=bases[0]),
            handed_over(self.mover, may_stop),
            self.stock,
            self.live & ~stops,
            where(self.live, where(stops, pays, run_out) * dealer_moved, self.result),
        )

    def _laying(self, card: Array, option: Array) -> "Rounds":
        return self._replace(
            mover=self.mover.laying(card, option), waiter=self.waiter.laying(card, option, 1)
        )
