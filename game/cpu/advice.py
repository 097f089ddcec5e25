"""A hint: `master`'s best moves with their reasons. Plain data, so that whoever reads it needs no numpy."""

from dataclasses import replace
from typing import NamedTuple

from ..engine import Card, Phase, View
from ..engine.cards import Cards, matches, pick_options
from .contrast import Contrast, contrast

OPTIONS = 3


class Rated(NamedTuple):
    move: str
    takes: Cards
    """The field cards that a hand card wins; of two matches, `master`'s pick."""
    win_chance: float


class Option(NamedTuple):
    move: str
    takes: Cards
    win_chance: float
    reason: Contrast
    """Against the best move, or for that one against the next best."""


class Gamble(NamedTuple):
    """What a stop pays, and how the round may end after a call."""

    stop_points: int
    gain_chance: float
    gain_points: float
    loss_chance: float
    loss_points: float


class Advice(NamedTuple):
    options: tuple[Option, ...]
    """Best first."""
    gamble: Gamble | None


def rated_moves(view: View) -> tuple[Rated, ...]:
    """Every legal move, best first, without the reasons that take most of a hint's time."""
    from .analysis import analyse

    return tuple(Rated(each.move, takes_of(view, each.move), each.win_chance) for each in analyse(view))


def takes_of(view: View, move: str) -> Cards:
    from .analysis import analyse

    if view.phase is not Phase.PLAY:
        return ()
    if pick_options(Card(move), view.field):
        return (Card(analyse(picking(view, Card(move)))[0].move),)
    return matches(Card(move), view.field)


def advise(view: View) -> Advice:
    """The hint for a seat that is to move. Slow: call it through a thinker."""
    from .analysis import stop_or_call

    options = [Option(*each, contrast(view, each.move)) for each in rated_moves(view)[:OPTIONS]]
    if view.phase is not Phase.DECIDE:
        return Advice(tuple(options), None)
    odds = stop_or_call(view)
    gamble = Gamble(odds.stop_points, odds.gain_chance, odds.gain_points, odds.loss_chance, odds.loss_points)
    return Advice(tuple(options), gamble)


def picking(view: View, card: Card) -> View:
    """The view once a hand card with two matches has been played."""
    return replace(
        view,
        hand=tuple(each for each in view.hand if each is not card),
        phase=Phase.PICK,
        pending=card,
        pending_from="hand",
        legal=tuple(sorted(pick_options(card, view.field))),
        turn=view.turn._replace(play=card),
    )
