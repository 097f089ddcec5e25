"""Chooses the two moves, and what to say of them."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from ...engine import DECK, Card, Phase, View
from ...engine.cards import Cards
from ..analysis import NETWORK_ERROR, points_given_up
from ..deep import DeepAnalysis
from ..grading import Grade, graded
from ..master.judge import has_real_counts
from ..master.rollouts import stand_ins
from ..master.seat import stakes_of
from ..reasons import reason
from ..symmetry import canonical
from ..themes import CLEAR_COST
from .calls import call_claims
from .cards import Fates, Play
from .claims import Claim, Claims, Contrast, Named, Says
from .effects import foreseen_effect, lead_effects, round_effects, yaku_effects
from .outcomes import THEY, YOU, Outcomes

_CLOSE = 0.025
"""A difference in worth: about 0.7 points of chance in a match of three rounds."""
_NEARLY_WON = 0.95


class _Gap(NamedTuple):
    worth: float
    grade: Grade
    is_estimate: bool
    """Only the network vouches for it."""

    @property
    def is_no_slip(self) -> bool:
        return self.grade in (Grade.BEST, Grade.GOOD, Grade.DECIDED)

    @property
    def is_close(self) -> bool:
        # Far behind, a small difference may still be much of what is left.
        return self.worth < _CLOSE and self.is_no_slip


def compare(view: View, move: str, other: str | None, analysis: DeepAnalysis) -> Contrast:
    played = stand_ins(view)
    ranked = [each.move for each in analysis.moves]
    if other is None:
        other = min(ranked, key=lambda each: (played[each] == played[move], each == move))
    pair = sorted((move, other), key=ranked.index)
    same = canonical(view)
    names = same.renaming_for(*(Card(each) for each in pair if each in DECK))
    better, worse = (analysis.value(each)._replace(move=names.move(each)) for each in pair)
    view, moves = same.view, (better.move, worse.move)

    plays = None if view.phase is Phase.DECIDE else (Play.of(view, moves[0]), Play.of(view, moves[1]))
    gap = _Gap(
        (better.win_chance - worse.win_chance) / float(stakes_of(view).spread[0]),
        graded(worse.win_chance, [better.win_chance, worse.win_chance])[1],
        None in (better.error, worse.error),
    )
    claims: Claims
    if move == other or not has_real_counts(view):
        claims = (reason(view, better.move),)
    elif played[move] == played[other]:
        claims = (Claim(Says.ALIKE),)
    elif plays:
        claims = points = _play_claims(view, plays, gap)
        if worse.win_chance >= _NEARLY_WON:
            for_better = [each for each in points if not each.for_worse]
            claims = Claim(Says.NEARLY_WON), for_better[-1]
    else:
        said = call_claims(view, better.move, Outcomes(view, moves, 1), gap.is_close)
        claims = *[Claim(Says.CLOSE)] * (gap.is_close and gap.grade is not Grade.DECIDED), *said

    sides = Named(better.move), Named(worse.move)
    if plays:
        sides = (
            plays[0].named(plays[1], _spoken_of(view, claims, for_worse=False)),
            plays[1].named(plays[0], _spoken_of(view, claims, for_worse=True)),
        )
    return Contrast(*sides, claims).renamed(names.inverse)


def _spoken_of(view: View, claims: Claims, for_worse: bool) -> Iterator[Cards]:
    """The cards, and the cards of the yaku, that are named on behalf of one of the moves."""
    for each in claims:
        if isinstance(each, Claim) and each.for_worse == for_worse:
            if each.card:
                yield (each.card,)
            if each.yaku and each.says is not Says.LONG_SHOT:
                yield tuple(view.scorer.cards(each.yaku))


def _play_claims(view: View, plays: tuple[Play, Play], gap: _Gap) -> tuple[Claim, ...]:
    moves = plays[0].move, plays[1].move
    for_the_score = not gap.is_close and points_given_up(view, *moves) > CLEAR_COST
    # More trials are played until an effect stands out. They cost less, the later in the round.
    for batches in range(1, 3 + len(view.history) // 4):
        outcomes = Outcomes(view, moves, batches)
        if gap.is_close or (gap.is_estimate and _is_refuted(gap.worth, outcomes)):
            says = Says.CLOSE if gap.is_no_slip and gap.worth < NETWORK_ERROR else Says.DOUBTFUL
            return Claim(says), *_trade_off(view, plays, outcomes)
        fates = Fates(view, *plays, outcomes)
        weight, claims = _why(view, plays, outcomes, fates, for_the_score)
        if len(claims) > 1 and weight > gap.worth / 4:
            break
    if len(claims) > 1:
        return tuple(claims)
    cause = fates.cause(None)[1][-2:] or fates.merit()
    if (
        cause
        and cause[-1].says in (Says.FOR_YOU, Says.FOR_THEM)
        and (effect := foreseen_effect(outcomes, cause[-1]))
    ):
        return *(fates.cause(effect[0])[1][-2:] or cause), *effect
    return tuple(claims) or (Claim(Says.SMALL_GAINS), *cause)


def _is_refuted(estimate: float, outcomes: Outcomes) -> bool:
    gaps = outcomes.steady_worth[0] - outcomes.steady_worth[1]
    weight = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + gaps.var() / len(gaps))
    return bool(estimate + weight * (gaps.mean() - estimate) < 0)


def _why(
    view: View, plays: tuple[Play, Play], outcomes: Outcomes, fates: Fates, for_the_score: bool
) -> tuple[float, list[Claim]]:
    """A cause in the position and then its effect, with the effect's weight. Nothing, if none stands out."""
    rounds, leads = round_effects(outcomes), lead_effects(view, outcomes) * for_the_score
    # A yaku is named only if it accounts for a fair share of the difference.
    yaku = [each for each in yaku_effects(outcomes) if not rounds or each[0] > rounds[0][0] / 3]
    yaku = [
        (weight, claim)
        for weight, claim in yaku
        if not fates.is_beside_the_point(YOU if claim.says is Says.YOU_SCORE else THEY, claim.yaku)
    ]
    now, later = (play.stop_earned(view) for play in plays)
    if now and not later:
        return inf, [Claim(Says.SCORES_NOW, yaku=now), *[claim for _, claim in leads + rounds + yaku][:1]]
    if not (effects := leads or yaku or rounds):
        return 0, []
    weight, effect = max(effects, key=lambda each: each[0] * (fates.cause(each[1])[0] + 1e-6))
    cause = fates.cause(effect)[1]
    if effect.yaku and not cause:
        cause = fates.nearness(YOU if effect.says is Says.YOU_SCORE else THEY, effect.yaku)
    if later and not now:
        cause = [Claim(Says.SCORES_LATER, yaku=later), *cause[-1:]]
    return weight, [*cause[-2:], effect]


def _trade_off(view: View, plays: tuple[Play, Play], outcomes: Outcomes) -> list[Claim]:
    """What the better of two close plays has for it, and only then what the other has."""
    swapped = outcomes.swapped()
    fates = Fates(view, *plays, outcomes)
    own = fates.merit([claim.yaku for _weight, claim in yaku_effects(outcomes)])
    if not own:
        return [fates.shared()]
    other = Fates(view, plays[1], plays[0], swapped).merit(
        [claim.yaku for _weight, claim in yaku_effects(swapped)]
    )
    return own + [claim._replace(chances=claim.chances[::-1], for_worse=True) for claim in other]
