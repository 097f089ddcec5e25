"""Chooses the two moves, and what to say of them."""

from collections.abc import Iterator

from ...engine import DECK, Card, Phase, View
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
from .effects import lead_effects, round_effects, yaku_effects
from .outcomes import THEY, YOU, Outcomes

_CLOSE = 0.02
"""A difference in worth: about half a point of chance in a match of three rounds."""


def compare(view: View, move: str, other: str | None, analysis: DeepAnalysis, seed: int = 0) -> Contrast:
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
    gap = (better.win_chance - worse.win_chance) / float(stakes_of(view).spread[0])
    # Far behind, a small difference may still be much of what is left.
    grade = graded(worse.win_chance, [better.win_chance, worse.win_chance])[1]
    close = gap < _CLOSE and grade in (Grade.BEST, Grade.GOOD, Grade.DECIDED)
    claims: Claims
    if move == other or not has_real_counts(view):
        claims = (reason(view, better.move),)
    elif played[move] == played[other]:
        claims = (Claim(Says.ALIKE),)
    elif plays:
        claims = _play_claims(view, plays, close, gap if None in (better.error, worse.error) else None, seed)
    else:
        said = call_claims(view, better.move, Outcomes(view, moves, 1, seed), _is_for_the_score(view, *moves))
        claims = *[Claim(Says.CLOSE)] * (close and grade is not Grade.DECIDED), *said

    sides = Named(better.move), Named(worse.move)
    if plays:
        spoken_of = [each.card for each in claims]
        sides = plays[0].named(plays[1], *spoken_of), plays[1].named(plays[0], *spoken_of)
    return Contrast(*sides, claims).renamed(names.inverse)


def _is_for_the_score(view: View, better: str, worse: str) -> bool:
    return points_given_up(view, better, worse) > CLEAR_COST


def _play_claims(
    view: View, plays: tuple[Play, Play], close: bool, estimate: float | None, seed: int
) -> Claims:
    """`estimate` is the difference in worth, where only the network vouches for it."""
    moves = plays[0].move, plays[1].move
    for_the_score = not close and _is_for_the_score(view, *moves)
    # More trials are played until a yaku stands out. They cost less, the later in the round.
    for batches in range(1, 3 + len(view.history) // 4):
        outcomes = Outcomes(view, moves, batches, seed)
        if close or (estimate is not None and _is_refuted(estimate, outcomes)):
            return Claim(Says.CLOSE if close else Says.DOUBTFUL), *_trade_off(view, plays, outcomes)
        fates = Fates(view, *plays, outcomes)
        claims = _why(view, plays, outcomes, fates, for_the_score)
        if len(claims) > 1:
            break
    return tuple(claims) or (Claim(Says.SMALL_GAINS), *(fates.cause(None)[1][-2:] or fates.merit()))


def _is_refuted(estimate: float, outcomes: Outcomes) -> bool:
    gaps = outcomes.steady_worth[0] - outcomes.steady_worth[1]
    weight = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + gaps.var() / len(gaps))
    return bool(estimate + weight * (gaps.mean() - estimate) < 0)


def _why(
    view: View, plays: tuple[Play, Play], outcomes: Outcomes, fates: Fates, for_the_score: bool
) -> list[Claim]:
    """A cause in the position, then its effect; nothing, if no effect stands out."""
    rounds, leads = round_effects(outcomes), lead_effects(view, outcomes) * for_the_score
    # A yaku is named only if it accounts for a fair share of the difference.
    yaku = [each for each in yaku_effects(outcomes) if not rounds or each[0] > rounds[0][0] / 3]
    now, later = (play.stop_earned(view) for play in plays)
    if now and not later:
        return [Claim(Says.SCORES_NOW, yaku=now), *[claim for _weight, claim in leads + rounds + yaku][:1]]

    effect: Claim | None = next((claim for _weight, claim in leads + rounds), None)
    if yaku and not leads:
        effect = max(yaku, key=lambda each: each[0] * (fates.cause(each[1])[0] + 1e-6))[1]
    cause = fates.cause(effect)[1]
    if effect and effect.yaku and not cause:
        cause = (
            fates.nearness(YOU if effect.says is Says.YOU_SCORE else THEY, effect.yaku)
            + fates.cause(None)[1][-2:]
        )
    if later and not now:
        cause = [Claim(Says.SCORES_LATER, yaku=later), *cause[-1:]]
    return [*cause[-2:], effect] if effect else []


def _trade_off(view: View, plays: tuple[Play, Play], outcomes: Outcomes) -> Iterator[Claim]:
    """What each of two close plays has for it."""
    for row, seen in enumerate((outcomes, outcomes.swapped())):
        gained = [claim.yaku for _weight, claim in yaku_effects(seen)]
        for claim in Fates(view, plays[row], plays[1 - row], seen).merit(gained):
            yield claim._replace(chances=claim.chances[::-1]) if row else claim
