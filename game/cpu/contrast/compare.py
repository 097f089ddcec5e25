"""Chooses the two moves, and what to say of them."""

from ...engine import DECK, Card, Phase, View
from ..analysis import points_given_up
from ..deep import DeepAnalysis
from ..grading import Grade, graded
from ..master.judge import has_real_counts
from ..master.rollouts import stand_ins
from ..master.seat import stakes_of
from ..reasons import reason
from ..symmetry import canonical
from ..themes import CLEAR_COST
from .calls import call_claims
from .claims import OF_THE_OPPONENT, Claim, Claims, Contrast, Named, Says
from .effects import lead_effects, round_effects, yaku_effect
from .merits import Merits
from .outcomes import THEY, YOU, Outcomes
from .plays import Play

_TIE = 0.005
"""An error, as a review measures it: half a point of chance in a level match."""
_NEARLY_WON, _NEARLY_LOST = 0.95, 0.02
_YAKU_FIRST = 2

_EFFECTS = Says.YOU_SCORE, Says.THEY_SCORE, Says.YOU_WIN, Says.THEY_WIN, Says.YOU_CATCH_UP, Says.THEY_CATCH_UP
_WARNINGS = Says.KEEPS, Says.HOLDS_BACK, Says.GIVES_NO_MATCH
"""Of the other play's discard."""
_EXCUSES = Says.SAFE, Says.PAIRED, Says.CHEAP, Says.SPARE, Says.SAVES, Says.SETS_UP, Says.WINS_BACK
_FOR_BOTH = Says.BUILDS, Says.SCORES_NOW, Says.CHEAP, Says.SPARE, Says.TAKES


def compare(view: View, move: str, other: str | None, analysis: DeepAnalysis) -> Contrast:
    played = stand_ins(view)
    ranked = [each.move for each in analysis.moves]
    if other is None:
        other = min(ranked, key=lambda each: (played[each] == played[move], each == move))
    pair = sorted((move, other), key=ranked.index)
    same = canonical(view)
    names = same.renaming_for(*(Card(each) for each in pair if each in DECK))
    view, moves = same.view, (names.move(pair[0]), names.move(pair[1]))
    shown = [analysis.value(each).win_chance for each in pair]
    # Only these chances say whether the moves are close, so that a reason never disputes them.
    error, grade = graded(shown[1], shown)
    may_tie = grade in (Grade.BEST, Grade.GOOD, Grade.DECIDED)

    plays = None if view.phase is Phase.DECIDE else (Play.of(view, moves[0]), Play.of(view, moves[1]))
    claims: Claims
    if move == other or not has_real_counts(view):
        claims = (reason(view, moves[0]),)
    elif played[move] == played[other]:
        claims = (Claim(Says.ALIKE),)
    elif not plays:
        claims = tuple(call_claims(view, moves[0], Outcomes(view, moves, 1), may_tie))
    else:
        gap = (shown[0] - shown[1]) / float(stakes_of(view).spread[0])
        said = _why(view, *plays, gap, may_tie) if error >= _TIE else []
        if may_tie and not (len(said) > 1 and said[-1].says in _EFFECTS):
            said = [Claim(Says.CLOSE), *_tie(view, *plays)]
        elif shown[1] >= _NEARLY_WON or shown[0] <= _NEARLY_LOST:
            said = [Claim(Says.NEARLY_WON if shown[1] >= _NEARLY_WON else Says.NEARLY_LOST), *said[-2:]]
        claims = tuple(said)

    sides = Named(moves[0]), Named(moves[1])
    if plays:
        cards = {each.for_worse: each.card for each in claims if isinstance(each, Claim) and each.card}
        sides = plays[0].named(plays[1], cards.get(False)), plays[1].named(plays[0], cards.get(True))
    return Contrast(*sides, claims).renamed(names.inverse)


def _why(view: View, better: Play, worse: Play, gap: float, may_tie: bool) -> list[Claim]:
    """Why the worse play's capture may be left, what the better play does, and what comes of that."""
    moves = better.move, worse.move
    for_the_score = points_given_up(view, *moves) > CLEAR_COST
    # Trials are added until an effect accounts for a fair share of the gap; yet more, for want of any.
    enough = 2 + len(view.history) // 4  # They cost less, the later in the round.
    for batches in range(1, enough + 3):
        outcomes = Outcomes(view, moves, batches)
        merits = Merits(view, better, worse, outcomes)
        merit = merits.best()
        weight, effect = _effect(view, outcomes, merit, for_the_score)
        is_plain = merit and (weight > gap / 2 or merit.says in (Says.SCORES_NOW, Says.SCORES_MORE))
        if is_plain or (batches >= enough and (effect or may_tie)):
            break
    if not (merit or effect or may_tie):
        return [Claim(Says.UNCLEAR), *_tie(view, better, worse)]
    aside = merits.aside(merit := merit or merits.plain())
    effect = effect or merits.last_resort(merit, aside)
    later = None if better.stop_earned(view) else worse.stop_earned(view)
    return list(filter(None, (Claim(Says.SCORES_LATER, yaku=later) if later else None, aside, merit, effect)))


def _effect(
    view: View, outcomes: Outcomes, merit: Claim | None, for_the_score: bool
) -> tuple[float, Claim | None]:
    """On the lead if that decides; on the merit's yaku if that is a fair share of it; or on the round."""
    found = round_effects(outcomes)
    if merit and merit.yaku and not (found and merit.says is Says.SCORES_NOW):
        side = THEY if merit.says in OF_THE_OPPONENT else YOU
        found += [(_YAKU_FIRST * weight, claim) for weight, claim in yaku_effect(outcomes, side, merit.yaku)]
    found = lead_effects(view, outcomes) * for_the_score or found
    return max(found, key=lambda each: each[0], default=(0, None))


def _tie(view: View, better: Play, worse: Play) -> list[Claim]:
    """Why either play will do: what they share, or what each is good for."""
    one, other = (
        Merits(view, play, rival, Outcomes(view, (play.move, rival.move), 1))
        for play, rival in ((better, worse), (worse, better))
    )
    if shared := one.shared():
        return [shared]
    first, second = _good_for(view, one, better), _good_for(view, other, worse)
    # No discard is both warned of and excused.
    if first.says is Says.SAFER or (first.says in _WARNINGS and second.says in _EXCUSES):
        return [first]
    if second.says is Says.SAFER or (second.says in _WARNINGS and first.says in _EXCUSES):
        second = other.plain()
    if first.says is second.says is Says.PAIRED:
        return [Claim(Says.BOTH_PAIRED)]
    if first.says in _FOR_BOTH and first._replace(card=second.card, chances=second.chances) == second:
        return [first._replace(for_both=True)]
    return [first] if second.says is Says.SAVES else [first, second._replace(for_worse=True)]


def _good_for(view: View, merits: Merits, play: Play) -> Claim:
    """A capture is good for what it wins, above all for a stop."""
    best = None if play.stop_earned(view) else merits.best()
    return best if best and not (play.takes and best.says in _WARNINGS) else merits.plain()
