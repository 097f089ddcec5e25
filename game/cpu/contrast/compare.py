"""Chooses the two moves, and what to say of them."""

from ...engine import DECK, Card, Phase, View
from ...engine.cards import of_month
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
from .claims import OF_THE_OPPONENT, Claim, Claims, Contrast, Named, Says
from .effects import lead_effects, risk_in_all, round_effects, shortfall, yaku_effect
from .merits import Merits
from .outcomes import THEY, YOU, Outcomes
from .plays import Play

_TIE = 0.005
"""An error, as a review measures it: half a point of chance in a level match."""
_NEARLY_WON, _NEARLY_LOST = 0.95, 0.02
_YAKU_FIRST = 2

_AT_ONCE = Says.SCORES_NOW, Says.SCORES_MORE
_CAN_WAIT = Says.CAN_WAIT, Says.ONE_CAN_WAIT
_DECISIVE = {*_AT_ONCE, Says.SPOILS, Says.ONE_CAN_WAIT, Says.WAITS_BETTER}
"""These need no effect to bear them out."""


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
        decided = shown[1] >= _NEARLY_WON or shown[0] <= _NEARLY_LOST
        # As in a review, a slip within the network's own error is none, unless the playouts bear it out.
        may_tie |= grade is Grade.SLIP and (decided or gap < NETWORK_ERROR)
        said = _why(view, *plays, gap, may_tie) if error >= _TIE else []
        if decided:
            first = [Claim(Says.NEARLY_WON if shown[1] >= _NEARLY_WON else Says.NEARLY_LOST)]
        else:
            first = [] if said else [Claim(Says.CLOSE)]
        behind, needed = shortfall(view)
        is_told = any(each.says is Says.YOU_CATCH_UP for each in said)
        if behind == YOU and needed > 1 and _is_last_round(view) and not is_told:
            first.append(Claim(Says.LAST_CHANCE, number=needed))
        claims = (*first, *(said or _each(view, *plays, is_tie=True)))

    sides = Named(moves[0]), Named(moves[1])
    if plays:
        cards = {each.for_worse: each.card for each in claims if isinstance(each, Claim) and each.card}
        sides = plays[0].named(plays[1], cards.get(False)), plays[1].named(plays[0], cards.get(True))
    return Contrast(*sides, claims).renamed(names.inverse)


def _why(view: View, better: Play, worse: Play, gap: float, may_tie: bool) -> list[Claim]:
    """The answer to a doubt, what the better play does, and what comes of that. Nothing for a tie."""
    moves = better.move, worse.move
    for_the_score = points_given_up(view, *moves) > CLEAR_COST
    # Trials are added until an effect accounts for a fair share of the gap; yet more, for want of any.
    enough = 2 + len(view.history) // 4  # They cost less, the later in the round.
    for batches in range(1, enough + 3):
        outcomes = Outcomes(view, moves, batches)
        merits = Merits(view, better, worse, outcomes)
        merit = merits.best()
        weight, effect = _effect(view, outcomes, merit, for_the_score)
        is_plain = merit and (weight > gap / 2 or merit.says in _AT_ONCE)
        if is_plain or (batches >= enough and (effect or may_tie)):
            break
    if may_tie and not effect:
        return []
    asides = merits.asides(merit) if merit else []
    kinds = {each.says for each in (*asides, merit) if each}
    if merit and Says.RISKS not in kinds and (effect or kinds & _DECISIVE):
        later = None if better.stop_earned(view) else worse.stop_earned(view)
        return list(
            filter(None, (Claim(Says.SCORES_LATER, yaku=later) if later else None, *asides, merit, effect))
        )
    each = _each(view, better, worse, is_tie=False)
    return (
        each if each[-1].says is Says.LAST_PAIR else [*each, Claim(Says.ON_BALANCE), *filter(None, [effect])]
    )


def _effect(
    view: View, outcomes: Outcomes, merit: Claim | None, for_the_score: bool
) -> tuple[float, Claim | None]:
    """On the lead if that decides; on the merit's yaku if that is a fair share of it; or on the round."""
    found = round_effects(outcomes)
    if merit and merit.yaku and not (found and merit.says is Says.SCORES_NOW):
        side = THEY if merit.says in OF_THE_OPPONENT else YOU
        found += [(_YAKU_FIRST * weight, claim) for weight, claim in yaku_effect(outcomes, side, merit.yaku)]
    behind, needed = shortfall(view)
    if needed > 1 and _is_last_round(view):
        # A small win is then no use to the side that is behind.
        found = [each for each in found if (each[1].says in OF_THE_OPPONENT) != (behind == THEY)]
        for_the_score = True
    found = lead_effects(view, outcomes) * for_the_score or found
    return max(found, key=lambda each: each[0], default=(0, None))


def _is_last_round(view: View) -> bool:
    return view.round >= view.rules.rounds


def _each(view: View, better: Play, worse: Play, is_tie: bool) -> list[Claim]:
    """Where no one fact decides: what the plays share, or what each does."""
    one, other = (
        Merits(view, play, rival, Outcomes(view, (play.move, rival.move), 1))
        for play, rival in ((better, worse), (worse, better))
    )
    first, second = _good_for(one), _good_for(other)
    if not is_tie and second.says in (Says.PAIRED, Says.KEEPS_FOR):
        second = other.exposure()  # A discard that is clearly worse gets no excuse.
    shared = one.shared()
    order, doubt = None if shared else one.order(), one.doubt()
    if is_tie and order and order.says is Says.WAITS_BETTER:
        order = Claim(Says.STILL_GETS, order.card, chances=(1 - order.chances[0], 1))
    if is_tie and better.takes and worse.takes and doubt and doubt.card not in worse.wins:
        doubt = None
    keeps = other.order() if is_tie and not shared and first.says is not Says.SCORES_NOW else None
    if shared:
        said = [shared]
    elif keeps and keeps.says in _CAN_WAIT and better.card.month != worse.card.month:
        order, doubt, said = keeps, None, [second._replace(for_worse=True)]
    elif not better.takes and better.card.month == worse.card.month:
        said = [Claim(Says.BOTH_PAIRED), one.exposure(), other.exposure()._replace(for_worse=True)]
    elif better.takes and first._replace(card=second.card) == second:
        besides = one.gain(), other.gain()._replace(for_worse=True)
        differ = besides[0].yaku != besides[1].yaku
        said = [
            first._replace(for_both=True),
            *(each for each in besides if differ and each.yaku != first.yaku),
        ]
    else:
        said = [first, second._replace(for_worse=True)]
    # A capture that is sure to come is no gain of the other play.
    if order and order.says in _CAN_WAIT and second.says is not Says.SCORES_NOW:
        said = said[:1]
    is_answered = doubt and (shared or order) and worse.takes and doubt.card in of_month(worse.card.month)
    is_answered = is_answered or (doubt and order and doubt.says is order.says)
    if doubt and not is_answered and doubt.says not in (Says.SAFE, Says.PAIRED, Says.LONG_SHOT):
        said.insert(0, doubt)
    if is_tie and [first.says, second.says].count(Says.RISKS) == 1:
        merit = (one if first.says is Says.RISKS else other).best()
        said += [merit._replace(for_worse=first.says is not Says.RISKS)] if merit and merit.yaku else []
        said += risk_in_all(Outcomes(view, (better.move, worse.move), 2), first.says is Says.RISKS)
    return [order, *said] if order else said


def _good_for(merits: Merits) -> Claim:
    """What a discard saves the other card for tells more than its cost, unless that may be the round."""
    plain = merits.plain()
    best = merits.best() if plain.says in (Says.FEEDS, Says.HARMLESS) else None
    return best if best and best.says is Says.KEEPS_FOR else plain
