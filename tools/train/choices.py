"""The choices of a turn in a batch of rounds, and what the network makes of them."""

from typing import NamedTuple

import jax
import jax.numpy as jnp

from game.cpu.master import months as m
from game.cpu.master.arrays import from_each, rows
from game.cpu.master.network import Network
from game.cpu.master.positions import Positions
from game.cpu.master.stakes import Stakes
from game.cpu.master.turns import Endings, end_turns

from .compiled import Tensor, where_needed


class Plays(NamedTuple):
    """Each array is (rounds, 16): eight places in the hand, and two matches for each."""

    card: Tensor
    option: Tensor
    possible: Tensor

    @classmethod
    def of(cls, mover: Positions) -> "Plays":
        hand = jnp.argsort(m.decode(mover.months) != m.HAND, axis=1)[:, :8]
        play = hand.repeat(2, axis=1) * 2 + jnp.arange(16) % 2
        distinct = rows(m.PLAYS, mover.months + m.MONTH_START).reshape(-1, 96)
        return cls(play // 2, play % 2, jnp.take_along_axis(distinct, play, axis=1))

    def best(self, worth: Tensor) -> Tensor:
        return jnp.where(self.possible, worth, -jnp.inf).argmax(axis=1)

    def move(self, chosen: Tensor) -> tuple[Tensor, Tensor]:
        return from_each(self.card, chosen), from_each(self.option, chosen)

    def laid(self, mover: Positions, which: Tensor, play: Tensor) -> Positions:
        return mover.take(which).laying(self.card[which, play], self.option[which, play])


def chunk_for(live: Tensor) -> int:
    return max(len(live) // 4, 1)


def forecast_plays(network: Network, mover: Positions, plays: Plays, live: Tensor, stakes: Stakes) -> Tensor:
    """The forecast of each play, before the draw."""
    return where_needed(
        plays.possible & live[:, None],
        lambda which, play: network.forecast(plays.laid(mover, which, play), stakes),
        chunk_for(live),
    )


def best_draws(
    network: Network, played: Positions, card: Tensor, live: Tensor, stakes: Stakes
) -> tuple[Tensor, Endings]:
    """The better match for each drawn card, and how the turn can then end."""
    possible = jnp.column_stack([live, live & played.two_match(card)])

    def judge(which: Tensor, option: Tensor) -> tuple[Endings, Tensor]:
        endings = end_turns(network, played.take(which).laying(card[which], option), stakes)
        return endings, endings.best[:, -1]

    endings, worth = where_needed(possible, judge, chunk_for(live))
    option: Tensor = jnp.where(possible, worth, -jnp.inf).argmax(axis=1)
    return option, jax.tree.map(lambda both: from_each(both, option), endings)
