"""How each host plays: a judgement of the moves, bent by what it likes and by its habit of calling.

Nothing is random. The strengths of the likings set the hosts' ratings: see `tools/measure_hosts`.
"""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib import import_module

from ...engine import Card, Kind, Phase, View
from ...engine.cards import SAKE_CUP, cards, matches, of_kind, of_month, pick_options
from ...engine.view import KOIKOI, STOP
from .. import hard

Liking = Callable[[View, str], float]
"""How much a move pleases, about 1 for each card that it wins."""

_EQUAL = 1e-6
"""Far above the rounding of a sum, which varies with the version of Python."""


@dataclass(frozen=True)
class RulesOfThumb:
    """`hard`'s judgement, with less thought for its own yaku (`ambition`) or for threats (`wariness`)."""

    ambition: float = 1
    wariness: float = 1

    def __call__(self, view: View) -> dict[str, float]:
        if view.phase is Phase.DECIDE:
            return {KOIKOI if hard.should_call(view, self.wariness) else STOP: 0}
        return {str(move): worth for move, worth in hard.card_worths(view, self.ambition, self.wariness).items()}


def by_network(view: View) -> dict[str, float]:
    """`master`'s judgement without its solved endings. A round's result spreads by about 1."""
    from ..master.judge import judge_moves

    return {each.move: float(each.forecast[-1]) for each in judge_moves(view, solve=False)}


@dataclass(frozen=True)
class Style:
    judge: Callable[[View], dict[str, float]]
    """The worth of the moves. Of equals, the first is played."""
    liking: Liking = lambda view, move: 0
    strength: float = 0
    """What a liking of 1 is worth, in the judge's units."""
    calls: Callable[[View], bool] | None = None
    """A habit, in place of judgement."""

    def load(self) -> Callable[[View, random.Random], str]:
        if self.judge is by_network:
            import_module("..master.judge", __package__)
        return self.choose

    def choose(self, view: View, rng: random.Random) -> str:
        if view.phase is Phase.DECIDE:
            # No whim throws away a match that is won, or settles for one that is lost.
            if (winner := hard.winner_after_stop(view)) is not None:
                return STOP if winner == view.seat else KOIKOI
            if self.calls:
                return KOIKOI if self.calls(view) else STOP
        judged = self.judge(view).items()
        worths = {move: worth + self.strength * self.liking(view, move) for move, worth in judged}
        return next(move for move, worth in worths.items() if worth > max(worths.values()) - _EQUAL)


def captures(view: View, move: Card) -> list[tuple[Card, ...]]:
    """Each set of cards that a move may win, its own among them. None for a discard."""
    if view.pending:
        return [(view.pending, move)]
    if options := pick_options(move, view.field):
        return [(move, one) for one in options]
    return [(move, *found)] if (found := matches(move, view.field)) else []


def collecting(wanted: Collection[Card], prize: Card | None = None) -> Liking:
    """Likes to win these cards, and hates to discard them. The prize counts double."""

    def liking(view: View, move: str) -> float:
        if view.phase is Phase.DECIDE:
            return 0
        ways = captures(view, Card(move))
        if not ways:
            return -((move in wanted) + (move == prize))
        return max(sum((card in wanted) + (card == prize) for card in way) for way in ways)

    return liking


def calling(view: View, move: str) -> float:
    return move == KOIKOI


def waiting(view: View, move: str) -> float:
    return view.phase is Phase.PLAY and not captures(view, Card(move))


def is_behind(view: View) -> bool:
    return view.scores[view.seat] < view.scores[1 - view.seat]


STYLES = {
    "crane": Style(RulesOfThumb(0.1, 0), collecting(of_kind(Kind.BRIGHT)), 5),
    "warbler": Style(RulesOfThumb(1, 0.2), collecting(of_kind(Kind.RIBBON)), 3),
    "fox": Style(RulesOfThumb(0, 1)),
    "cuckoo": Style(RulesOfThumb(1, 0.5), calls=lambda view: not view.koikoi[view.seat]),
    "carp": Style(RulesOfThumb(1, 0.5), calls=is_behind),
    "butterfly": Style(RulesOfThumb(), collecting(of_kind(Kind.ANIMAL)), 2),
    "boar": Style(by_network, calling, 0.6),
    "goose": Style(by_network, collecting(of_kind(Kind.CHAFF)), 0.1),
    "tanuki": Style(by_network, collecting(cards("3-1 8-1 9-1"), SAKE_CUP), 0.3),
    "deer": Style(by_network, calls=lambda view: False),
    "frog": Style(by_network, collecting(of_month(11)), 0.1),
    "phoenix": Style(by_network, waiting, 0.04),
}
