"""What a decision is about, for sorting puzzles and a player's mistakes."""

from enum import StrEnum

from ..engine import Card, Phase, View
from ..engine.cards import bits, matches
from .progress import threat
from .reasons import Why, reason
from .symmetry import canonical

CLEAR_COST = 0.3
"""In points of the round."""


class Theme(StrEnum):
    TAKE = "take"
    DISCARD = "discard"
    DENY = "deny"
    CALL = "call"
    """Koi-koi or stop."""
    SCORE = "score"
    """The best move gives up points, for the sake of the match."""


def theme(view: View, best: str) -> Theme:
    """The theme of a decision whose best move is `best`. It asks `master`, so call it through a thinker."""
    from .analysis import points_given_up

    if points_given_up(view, best) > CLEAR_COST:
        return Theme.SCORE
    if view.phase is Phase.DECIDE:
        return Theme.CALL
    same = canonical(view)
    return _theme_of_card(same.view, same.card(Card(best)))


def _theme_of_card(view: View, card: Card) -> Theme:
    taken = (card,) if view.pending else matches(card, view.field)
    if not taken:
        return Theme.DISCARD
    why, other = reason(view, card).why, 1 - view.seat
    if why in (Why.MAKES, Why.GROWS):
        return Theme.TAKE
    theirs, called = bits(view.captured[other]), view.koikoi[other] > 0
    wanted = any(threat(view.scorer, theirs, called, each, view.unseen) for each in taken)
    return Theme.DENY if wanted or why is Why.BLOCKS else Theme.TAKE
