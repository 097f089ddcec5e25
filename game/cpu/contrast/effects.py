"""What a play clearly changes about the end of the round. Each claim comes with its weight, as a worth."""

from ...engine import View
from .claims import Claim, Says
from .outcomes import THEY, YOU, Outcomes, chances, clear_gain

Weighted = list[tuple[float, Claim]]

_BIG_WINS = 5, 10, 20
_PLAIN_WIN_FIRST = 0.8


def yaku_effects(outcomes: Outcomes) -> Weighted:
    found = []
    for (side, key), event in outcomes.scores.items():
        if gain := clear_gain(event, side):
            says = Says.YOU_SCORE if side == YOU else Says.THEY_SCORE
            found.append((gain * outcomes.stake(event), Claim(says, yaku=key, chances=chances(event))))
    return _weightiest_first(found)


def foreseen_effect(outcomes: Outcomes, use: Claim) -> list[Claim]:
    """On the yaku that a card is known to serve. Only that one is tried, so less proof is needed."""
    side, says = (YOU, Says.YOU_SCORE) if use.says is Says.FOR_YOU else (THEY, Says.THEY_SCORE)
    event = outcomes.scores.get((side, use.yaku or ""))
    if event is None or not clear_gain(event, side, errors=2):
        return []
    return [Claim(says, yaku=use.yaku, chances=chances(event))]


def round_effects(outcomes: Outcomes) -> Weighted:
    found = _wins(outcomes, YOU, Says.YOU_WIN, 1) + _wins(outcomes, THEY, Says.THEY_WIN, 1)
    for least in _BIG_WINS:
        big = _wins(outcomes, YOU, Says.YOU_WIN_BIG, least) + _wins(outcomes, THEY, Says.THEY_WIN_BIG, least)
        found += [(weight * _PLAIN_WIN_FIRST, claim) for weight, claim in big]
    return _weightiest_first(found)


def lead_effects(view: View, outcomes: Outcomes) -> Weighted:
    """On the chance that the side behind takes the lead in this round."""
    lead = view.scores[view.seat] - view.scores[1 - view.seat]
    needed = abs(lead) // (2 if view.rules.payment == "transfer" else 1) + 1
    side, says = (THEY, Says.THEY_CATCH_UP) if lead > 0 else (YOU, Says.YOU_CATCH_UP)
    return _wins(outcomes, side, says, needed) if needed > 1 else []


def _wins(outcomes: Outcomes, side: int, says: Says, least: int) -> Weighted:
    event = outcomes.wins(side, least)
    weight = clear_gain(event, side) * outcomes.stake(event)
    return [(weight, Claim(says, chances=chances(event), number=least))] if weight else []


def _weightiest_first(found: Weighted) -> Weighted:
    return sorted(found, key=lambda each: -each[0])
