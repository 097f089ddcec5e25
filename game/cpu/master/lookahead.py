"""Looks through every card that the stock could turn up, as likely as the opponent's plays make it."""

import numpy as np

from . import months as m
from .months import Array
from .network import Network
from .positions import MY_DRAW, Positions, best_of_each
from .stakes import Stakes
from .turns import end_turns

# By a month's tell, the odds that an unseen card of it is in the opponent's hand, as found in self-play.
HELD_ODDS = np.array([1.0, 0.86, 0.73, 0.53, 0.22, 2.5])


def draw_chances(played: Positions) -> Array:
    """For each position, each card's chance to be on top of the stock."""
    unseen = (m.PLACES.take(played.months, axis=0) == m.UNSEEN).reshape(-1, 48)
    odds = unseen * HELD_ODDS.take(played.tells).repeat(4, axis=1)
    held = (8 - (played.clock - MY_DRAW + 1) // 2)[:, None]
    for _ in range(4):  # scales the odds until they add up to the size of the hand
        odds *= held / ((odds / (1 + odds)).sum(axis=1, keepdims=True) + 1e-9)
    in_stock: Array = unseen / (1 + odds)
    in_stock /= in_stock.sum(axis=1, keepdims=True)
    return in_stock


def after_draws(network: Network, played: Positions, which: Array, card: Array, stakes: Stakes) -> Array:
    """The forecast when position `which` draws `card`, and the rest of the turn is played well."""
    draw, option = played.take(which).options(card)
    best = end_turns(network, played.laying(which[draw], card[draw], option), stakes).best
    chosen: Array = best[best_of_each(draw, best[:, -1])]
    return chosen


def before_draw(network: Network, played: Positions, stakes: Stakes) -> Array:
    """The forecast of positions in which I have played from the hand: the mean over the draws."""
    chances = draw_chances(played)
    which, card = np.nonzero(chances)
    weighted = after_draws(network, played, which, card, stakes) * chances[which, card, None]
    return np.add.reduceat(weighted, np.flatnonzero(np.diff(which, prepend=-1)))
