"""How each host plays: a judgement of the moves, bent by a liking or by a habit of calling.

No style passes up a stop that wins the match, or takes one that loses it. Nothing is random.
The numbers here set the hosts' ratings, which `python -m tools.measure_hosts` measures.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from ...engine import Kind, Phase, View
from ...engine.cards import matches, of_kind, of_month
from ...engine.view import KOIKOI, STOP
from .. import hard, normal
from .likings import Liking, awaiting, calling, collecting, drinking, needed_by_opponent, spoiling, waiting


def at_a_glance(view: View) -> dict[str, float]:
    """Any capture is as good as another."""
    return {move: float(worth > 0) for move, worth in normal.move_worths(view).items()}


def by_network(view: View) -> dict[str, float]:
    """As `master` without its solved endings, on a scale on which a round's result spreads by 1."""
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
            if (winner := hard.winner_after_stop(view)) is not None:
                return STOP if winner == view.seat else KOIKOI
            if self.calls:
                return KOIKOI if self.calls(view) else STOP
        judged = self.judge(view).items()
        return hard.first_best(
            {move: worth + self.strength * self.liking(view, move) for move, worth in judged}
        )


def _holds_two_brights(view: View) -> bool:
    return sum(card.kind is Kind.BRIGHT for card in view.captured[view.seat]) >= 2


def _can_capture_with_a_ribbon(view: View) -> bool:
    ribbons = (card for card in view.hand if card.kind is Kind.RIBBON)
    return not view.koikoi[view.seat] and any(matches(card, view.field) for card in ribbons)


def _sees_more_to_spoil(view: View) -> bool:
    return not any(view.koikoi) and not needed_by_opponent(view).isdisjoint(view.field)


def _has_little(view: View) -> bool:
    return KOIKOI in normal.move_worths(view)


def is_behind(view: View) -> bool:
    return view.scores[view.seat] < view.scores[1 - view.seat]


STYLES = {
    "crane": Style(at_a_glance, awaiting(of_kind(Kind.BRIGHT)), 2, _holds_two_brights),
    "warbler": Style(at_a_glance, awaiting(of_kind(Kind.RIBBON)), 2, _can_capture_with_a_ribbon),
    "fox": Style(at_a_glance, spoiling, 2, _sees_more_to_spoil),
    "cuckoo": Style(at_a_glance, calls=lambda view: not view.koikoi[view.seat]),
    "carp": Style(at_a_glance, calls=is_behind),
    "butterfly": Style(normal.move_worths, collecting(of_kind(Kind.ANIMAL)), 30, _has_little),
    "boar": Style(by_network, calling, 1.2),
    "goose": Style(by_network, collecting(of_kind(Kind.CHAFF)), 0.3),
    "tanuki": Style(by_network, drinking, 0.15),
    "deer": Style(by_network, calls=lambda view: False),
    "frog": Style(by_network, collecting(of_month(11)), 0.15),
    "phoenix": Style(by_network, waiting, 0.035),
}
