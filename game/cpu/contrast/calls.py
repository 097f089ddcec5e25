"""What speaks for a stop, or for a call."""

from collections.abc import Iterator

from ...engine import View
from ...engine.view import KOIKOI, STOP
from ..analysis import analyse, points_given_up, stop_or_call
from ..reasons import Reason, Why, reasons
from ..themes import CLEAR_COST
from .claims import Claim, Says
from .outcomes import THEY, YOU, Outcomes, chances

_OFTEN, _RARELY = 0.05, 0.015


def call_claims(view: View, better: str, outcomes: Outcomes, close: bool) -> Iterator[Claim | Reason]:
    """The chances are those of `stop_or_call`, which a hint shows beside them."""
    odds, facts = stop_or_call(view), {each.why: each for each in reversed([*reasons(view, KOIKOI)])}
    if Why.STOP_WINS in facts:
        yield facts[Why.STOP_WINS]
        return
    scores = view.standing_after_stop().scores
    lead = scores[view.seat] - scores[1 - view.seat]
    if Why.STOP_LOSES in facts:
        yield facts[Why.STOP_LOSES]
    elif (lead < 0 and better == KOIKOI) or ((close or better == STOP) and _guards_a_lead(view, lead)):
        yield Claim(Says.STOP_PAYS, number=odds.stop_points)
        yield Claim(Says.AHEAD if lead > 0 else Says.BEHIND, number=abs(lead))
    elif better == KOIKOI:
        yield Claim(Says.STOP_PAYS if close else Says.STOP_PAYS_ONLY, number=odds.stop_points)
    else:
        mean = round(next(each.points for each in analyse(view) if each.move == KOIKOI))
        says = Says.STOP_PAYS_MORE if 0 < mean < odds.stop_points else Says.STOP_PAYS
        yield Claim(says, number=odds.stop_points, other_number=mean)

    gain = Claim(Says.CALL_GAINS, chances=(odds.gain_chance, 0), number=round(odds.gain_points))
    loss = Claim(Says.CALL_LOSES, chances=(odds.loss_chance, 0), number=round(odds.loss_points))
    neither = 1 - odds.gain_chance - odds.loss_chance
    if better == KOIKOI:
        yield gain
        yield from [facts[why] for why in (Why.IN_HAND, Why.PAID_ANYWAY) if why in facts][:1] or _likeliest(
            outcomes, YOU
        )
        yield from [loss if odds.loss_chance >= _RARELY else Claim(Says.CALL_IS_SAFE)] * (
            Why.STOP_LOSES not in facts
        )
    elif neither > max(odds.loss_chance, odds.gain_chance):
        yield from (gain, Claim(Says.CALL_RUNS_OUT, chances=(neither, 0)))
    else:
        yield from (gain, loss, *_likeliest(outcomes, THEY))


def _guards_a_lead(view: View, lead: int) -> bool:
    """Whether a stop gives up points for the sake of a lead."""
    return lead > 0 and points_given_up(view, STOP, KOIKOI) > CLEAR_COST


def _likeliest(outcomes: Outcomes, side: int) -> list[Claim]:
    seen = {key: max(chances(event)) for (whose, key), event in outcomes.scores.items() if whose == side}
    often = sorted((key for key in seen if seen[key] >= _OFTEN), key=lambda key: -seen[key])
    return [Claim(Says.CALL_HOPES if side == YOU else Says.CALL_FEARS, yaku=key) for key in often[:1]]
