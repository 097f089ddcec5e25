"""What a host is fond of: how much a move pleases it, about 1 for each wanted card."""

from collections.abc import Callable, Collection

from ...engine import Card, Phase, View
from ...engine.cards import SAKE_CUP, cards, matches, of_month, pick_options
from ...engine.view import KOIKOI
from ...engine.yaku import YAKU, Family

Liking = Callable[[View, str], float]

VIEWING_CARDS = cards("3-1 8-1 9-1")
_VIEWING_MONTHS = {card for each in VIEWING_CARDS for card in of_month(each.month)}


def captures(view: View, move: Card) -> list[tuple[Card, ...]]:
    """Each set of cards that a move may win, its own among them. None for a discard."""
    if view.pending:
        return [(view.pending, move)]
    if options := pick_options(move, view.field):
        return [(move, one) for one in options]
    return [(move, *found)] if (found := matches(move, view.field)) else []


def _gain(view: View, move: str, wanted: Collection[Card]) -> int:
    """The wanted cards that a move wins, or -1 if it discards one."""
    if view.phase is Phase.DECIDE:
        return 0
    won = (sum(card in wanted for card in way) for way in captures(view, Card(move)))
    return max(won, default=-(move in wanted))


def collecting(wanted: Collection[Card]) -> Liking:
    return lambda view, move: _gain(view, move, wanted)


def awaiting(wanted: Collection[Card]) -> Liking:
    """Collects them, and keeps back a card that could take one which has yet to turn up."""

    def liking(view: View, move: str) -> float:
        waits = view.phase is Phase.PLAY and any(card in wanted for card in matches(Card(move), view.unseen))
        return _gain(view, move, wanted) - waits

    return liking


def needed_by_opponent(view: View) -> set[Card]:
    """The cards of each set that the opponent has begun, and that this seat has not yet broken."""
    mine, theirs = set(view.captured[view.seat]), set(view.captured[1 - view.seat])
    sets = [YAKU[key].cards for key in view.scorer.points if YAKU[key].family in (Family.SET, Family.VIEWING)]
    return {card for each in sets if theirs & {*each} and not mine & {*each} for card in each}


def spoiling(view: View, move: str) -> float:
    return max(_gain(view, move, needed_by_opponent(view)), 0)


def drinking(view: View, move: str) -> float:
    """The cup above all, then the moon and the curtain, then their months. With the cup, one more call."""
    if move == KOIKOI:
        return 10 * (SAKE_CUP in view.captured[view.seat])
    cup, viewings = _gain(view, move, [SAKE_CUP]), _gain(view, move, VIEWING_CARDS)
    return 4 * cup + 2 * viewings + _gain(view, move, _VIEWING_MONTHS)


def calling(view: View, move: str) -> float:
    return move == KOIKOI


def waiting(view: View, move: str) -> float:
    return view.phase is Phase.PLAY and not captures(view, Card(move))
