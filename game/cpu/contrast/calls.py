"""What speaks for a stop, or for a call."""

from collections.abc import Iterator

from ...engine import View
from ...engine.view import KOIKOI, STOP
from ..analysis import stop_or_call
from ..reasons import Reason, Why, reasons
from .claims import Claim, Says
from .outcomes import THEY, YOU, Outcomes, chances

_OFTEN = 0.05


def call_claims(view: View, better: str, outcomes: Outcomes, to_the_score: bool) -> Iterator[Claim | Reason]:
    """The chances are those of `stop_or_call`, which a hint shows beside them."""
    odds, facts = stop_or_call(view), {each.why: each for each in reversed([*reasons(view, KOIKOI)])}
    if Why.STOP_WINS in facts:
        yield facts[Why.STOP_WINS]
        return
    scores = view.standing_after_stop().scores
    lead = scores[view.seat] - scores[1 - view.seat]
    if Why.STOP_LOSES in facts:
        yield facts[Why.STOP_LOSES]
    elif to_the_score and (lead > 0 if better == STOP else lead < 0):
        yield Claim(Says.AHEAD if lead > 0 else Says.BEHIND, number=abs(lead))
    else:
        yield Claim(Says.STOP_PAYS if better == STOP else Says.STOP_PAYS_ONLY, number=odds.stop_points)

    gain = Claim(Says.CALL_GAINS, chances=(odds.gain_chance, 0), number=round(odds.gain_points))
    loss = Claim(Says.CALL_LOSES, chances=(odds.loss_chance, 0), number=round(odds.loss_points))
    neither = 1 - odds.gain_chance - odds.loss_chance
    if better == KOIKOI:
        yield gain
        yield from [facts[why] for why in (Why.IN_HAND, Why.PAID_ANYWAY) if why in facts][:1] or _likeliest(
            outcomes, YOU
        )
        yield from [loss] * (Why.STOP_LOSES not in facts)
    elif neither > max(odds.loss_chance, odds.gain_chance):
        yield from (gain, Claim(Says.CALL_RUNS_OUT, chances=(neither, 0)))
    else:
        yield from (gain, loss, *_likeliest(outcomes, THEY))


def _likeliest(outcomes: Outcomes, side: int) -> list[Claim]:
    seen = {key: max(chances(event)) for (whose, key), event in outcomes.scores.items() if whose == side}
    often = sorted((key for key in seen if seen[key] >= _OFTEN), key=lambda key: -seen[key])
    return [Claim(Says.CALL_HOPES if side == YOU else Says.CALL_FEARS, yaku=key) for key in often[:1]]
