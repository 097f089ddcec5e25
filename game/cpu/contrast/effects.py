"""What a play clearly changes about the end of the round. Each claim comes with its weight, as a worth."""

from ...engine import View
from .claims import Claim, Says
from .outcomes import THEY, YOU, Outcomes, chances, clear_gain

Weighted = list[tuple[float, Claim]]


def yaku_effect(outcomes: Outcomes, side: int, key: str) -> Weighted:
    """On a yaku that a card is known to serve, so that less proof is needed."""
    event = outcomes.scores[side, key]
    weight = clear_gain(event, side, errors=2) * outcomes.stake(event)
    says = Says.YOU_SCORE if side == YOU else Says.THEY_SCORE
    return [(weight, Claim(says, yaku=key, chances=chances(event)))] if weight else []


def round_effects(outcomes: Outcomes) -> Weighted:
    return _wins(outcomes, YOU, Says.YOU_WIN, 1) + _wins(outcomes, THEY, Says.THEY_WIN, 1)


def risk_in_all(outcomes: Outcomes, first_is_risky: bool) -> list[Claim]:
    """Why a tie is one, though only one of its discards could give away a yaku at once."""
    lost, won = outcomes.wins(THEY), outcomes.wins(YOU)
    order = slice(None, None, 1 if first_is_risky else -1)
    if not clear_gain(lost[order], YOU, errors=2):
        return [Claim(Says.NO_RISKIER, chances=chances(lost[order]), number=1, for_worse=not first_is_risky)]
    repaid = Claim(Says.RISK_REPAID, chances=chances(won[order]), number=1, for_worse=not first_is_risky)
    return [repaid] if clear_gain(won[order], YOU, errors=2) else []


def shortfall(view: View) -> tuple[int, int]:
    """The side that is behind, and the points by which it would lead."""
    lead = view.scores[view.seat] - view.scores[1 - view.seat]
    return THEY if lead > 0 else YOU, abs(lead) // (2 if view.rules.payment == "transfer" else 1) + 1


def lead_effects(view: View, outcomes: Outcomes) -> Weighted:
    """On the chance that the side behind takes the lead in this round."""
    side, needed = shortfall(view)
    says = Says.THEY_CATCH_UP if side == THEY else Says.YOU_CATCH_UP
    return _wins(outcomes, side, says, needed) if needed > 1 else []


def _wins(outcomes: Outcomes, side: int, says: Says, least: int) -> Weighted:
    event = outcomes.wins(side, least)
    weight = clear_gain(event, side) * outcomes.stake(event)
    return [(weight, Claim(says, chances=chances(event), number=least))] if weight else []
