"""What speaks for a stop, or for a call."""

from collections.abc import Iterator

from ...engine import View
from ...engine.view import KOIKOI, STOP
from ..analysis import StopOrCall, stop_or_call
from ..reasons import Reason, Why, reasons
from .claims import Claim, Says
from .outcomes import THEY, YOU, Outcomes, chances

_OFTEN, _RARELY = 0.05, 0.015


def call_claims(view: View, better: str, outcomes: Outcomes, close: bool) -> Iterator[Claim | Reason]:
    """First what decides. The chances are those of `stop_or_call`, which a hint shows beside them."""
    odds, facts = stop_or_call(view), {each.why: each for each in reversed([*reasons(view, KOIKOI)])}
    gain = Claim(
        Says.CALL_GAINS, chances=(odds.gain_chance, odds.loss_chance), number=round(odds.gain_points)
    )
    gain = gain._replace(says=Says.CALL_IS_SAFE) if odds.loss_chance < _RARELY else gain
    hopes = [facts[why] for why in (Why.IN_HAND, Why.PAID_ANYWAY) if why in facts]
    if Why.STOP_WINS in facts:
        yield facts[Why.STOP_WINS]
    elif Why.STOP_LOSES in facts:
        yield from (facts[Why.STOP_LOSES], Claim(Says.ONLY_HOPE))
    elif close:
        yield from (Claim(Says.CLOSE), Claim(Says.STOP_PAYS, number=odds.stop_points), gain)
    elif better == STOP:
        yield _verdict(view, odds, better)
        neither = 1 - odds.gain_chance - odds.loss_chance
        if neither > odds.loss_chance:
            yield Claim(Says.CALL_RUNS_OUT, chances=(odds.loss_chance, neither))
        else:
            yield Claim(Says.CALL_LOSES, chances=(odds.loss_chance, 0), number=round(odds.loss_points))
            yield from _main_yaku(outcomes, THEY)
    else:
        yield from (_verdict(view, odds, better), gain, *(hopes or _main_yaku(outcomes, YOU))[:1])


def _verdict(view: View, odds: StopOrCall, better: str) -> Claim:
    """The points decide, unless they favour the other move: then the score does."""
    scores, pays = view.standing_after_stop().scores, odds.stop_points
    lead = scores[view.seat] - scores[1 - view.seat]
    if better == KOIKOI:
        return Claim(Says.BEHIND, number=-lead) if lead < 0 else Claim(Says.PLAY_ON, number=pays)
    call_pays_more = odds.gain_chance * odds.gain_points - odds.loss_chance * odds.loss_points > pays
    return (
        Claim(Says.AHEAD, number=lead)
        if lead > 0 and call_pays_more
        else Claim(Says.STOP_IS_SURE, number=pays)
    )


def _main_yaku(outcomes: Outcomes, side: int) -> list[Claim]:
    """The seat's likeliest after a call, or the opponent's costliest."""
    weights = {
        key: chance * (outcomes.stake(event) if side == THEY else 1)
        for (whose, key), event in outcomes.scores.items()
        if whose == side and (chance := max(chances(event))) >= _OFTEN
    }
    says = Says.CALL_HOPES if side == YOU else Says.CALL_FEARS
    return [Claim(says, yaku=max(weights, key=weights.__getitem__))] if weights else []
