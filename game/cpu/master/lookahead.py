"""Forecasts averaged over the possible draws, each weighted by what the opponent's plays suggest."""

import numpy as np

from . import months as m
from .arrays import Array
from .network import Network
from .positions import Positions, best_of_each
from .stakes import Stakes
from .turns import end_turns


def draw_chances(network: Network, played: Positions, stakes: Stakes) -> Array:
    """For each position, each card's chance to be on top of the stock."""
    in_stock = (m.decode(played.months) == m.UNSEEN) / (1 + network.held_odds(played, stakes))
    chances: Array = in_stock / in_stock.sum(axis=1, keepdims=True)
    return chances


def after_draws(network: Network, played: Positions, which: Array, card: Array, stakes: Stakes) -> Array:
    """The forecast when position `which` draws `card`, and the rest of the turn is played well."""
    draw, option = played.take(which).options(card)
    best = end_turns(network, played.take(which[draw]).laying(card[draw], option), stakes).best
    chosen: Array = best[best_of_each(draw, best[:, -1])]
    return chosen


def before_draw(network: Network, played: Positions, stakes: Stakes) -> Array:
    """The forecast of positions in which I have played from the hand: the mean over the draws."""
    chances = draw_chances(network, played, stakes)
    which, card = np.nonzero(chances)
    weighted = after_draws(network, played, which, card, stakes) * chances[which, card, None]
    return np.add.reduceat(weighted, np.flatnonzero(np.diff(which, prepend=-1)))
