"""The coach's reasons, as sentences."""

from ...cpu.contrast import Claim, Contrast, Named, Says
from ...cpu.reasons import Reason, Why
from ...engine.view import STOP
from ...engine.yaku import YAKU, Family
from ...locale import N_, _, language, ngettext, pgettext
from ...store.settings import Settings
from . import words

_SENTENCES = {
    Why.MAKES: N_("Makes {yaku}."),
    Why.GROWS: N_("Scores more for {yaku}."),
    Why.BLOCKS: N_("Takes the {card}, which the opponent needs for {yaku}."),
    Why.NEARS: N_("Leaves you one card from {yaku}."),
    Why.BUILDS: N_("Wins the {card}, towards {yaku}."),
    Why.TAKES: N_("Takes the {card}."),
    Why.RISKS: N_("The opponent could take it and score {yaku}."),
    Why.SAFE: N_("A safe discard: the opponent cannot take it."),
    Why.PAIRED: N_("You keep the {card}, which may win it back."),
    Why.AVOIDS: N_("Safer than the {card}, which could give away {yaku}."),
    Why.KEEPS: N_("Gives up a chaff, and keeps the {card} for {yaku}."),
    Why.HARMLESS: N_("If the opponent takes it, that pair scores nothing yet."),
    Why.STOP_WINS: N_("Stopping now wins the match."),
    Why.STOP_LOSES: N_("Stopping now loses the match."),
    Why.THREATENED: N_("The opponent is one card from {yaku}."),
    Why.IN_HAND: N_("Your {card} has a match on the field that would score {yaku}."),
    Why.UNTHREATENED: N_("No single card gives the opponent a yaku."),
}


_CLAIMS = {
    Says.ALIKE: N_("It makes no difference: the cards are alike."),
    Says.CLOSE: N_("{better} and {worse} are nearly equal."),
    Says.SMALL_GAINS: N_("{better} is better than {worse}."),
    Says.DOUBTFUL: N_("Too close to call: played out, {worse} does as well as {better}."),
    Says.NEARLY_WON: N_("The match is all but won either way."),
    Says.EITHER: N_("Either will do."),
    Says.SAFER: N_(
        "The {card} is the safer discard: the opponent gets it {first} of the time, and the {tool} {second}."
    ),
    Says.HOLDS: N_("Keeping the {card} in hand helps your {yaku}."),
    Says.RISKS: N_(
        "{better} holds back the {card}, which the opponent would get {second} of the time, towards {yaku}."
    ),
    Says.YOU_SCORE: N_(
        "{better} instead of {worse} raises your chance to win this round with {yaku} from {second} to "
        "{first}."
    ),
    Says.THEY_SCORE: N_(
        "{better} instead of {worse} cuts the opponent's chance to win this round with {yaku} from "
        "{second} to {first}."
    ),
    Says.YOU_WIN: N_(
        "{better} instead of {worse} raises your chance to win the round from {second} to {first}."
    ),
    Says.THEY_WIN: N_(
        "{better} instead of {worse} cuts your risk of losing the round from {second} to {first}."
    ),
    Says.YOU_WIN_BIG: N_(
        "{better} instead of {worse} raises your chance of {points} or more from {second} to {first}."
    ),
    Says.THEY_WIN_BIG: N_(
        "{better} instead of {worse} cuts the opponent's chance of {points} or more from {second} to {first}."
    ),
    Says.YOU_CATCH_UP: N_(
        "You need {points} to lead: {better} instead of {worse} raises that chance from {second} to {first}."
    ),
    Says.THEY_CATCH_UP: N_(
        "The opponent needs {points} to lead: {better} instead of {worse} cuts that chance from {second} "
        "to {first}."
    ),
    Says.FAVOURS: N_("{move} helps your {yaku}."),
    Says.HINDERS: N_("{move} hinders the opponent's {yaku}."),
    Says.SCORES_NOW: N_("{better} scores {yaku} at once."),
    Says.SCORES_LATER: N_("{worse} would score {yaku} at once, but it pays to wait."),
    Says.CANNOT_WAIT: N_("The {card} cannot wait: the opponent would get it {second} of the time."),
    Says.MAY_BE_MISSED: N_("Capture the {card} now: if you wait, you miss that card {missed} of the time."),
    Says.MATCH_MAY_GO: N_(
        "Your {card} has a match now: if you wait, you end up without it {missed} of the time."
    ),
    Says.OUT_OF_THEIR_REACH: N_("The {card} can wait: the opponent has no {plant} to match."),
    Says.CAN_WAIT: N_("The {card} can wait: you still get it {first} of the time."),
    Says.GIVEN_AWAY: N_("If you discard the {card}, the opponent gets it {second} of the time."),
    Says.KEEPS: N_("Keep the {card} in hand: it then joins your captures {first} of the time, not {second}."),
    Says.KEEPS_FOR: N_("Kept in hand, the {tool} may yet capture the unseen {card}."),
    Says.FEEDS: N_("Discarding the {tool} would give the opponent a match for the unseen {card}."),
    Says.CLEARS: N_("With the {plant} off the field, the opponent has no match for the unseen {card}."),
    Says.SETS_UP: N_("Discarding the {tool} gives your {card} a match for next turn."),
    Says.SAFE: N_("Discarding the {card} is safe: the opponent has no {plant}."),
    Says.PAIRED: N_("If you discard the {card}, you hold another {plant} to win it back."),
    Says.SPOILS: N_("The {card} would spoil your {yaku}."),
    Says.YOU_HAVE: N_("You have {number} of the {other_number} cards for {yaku}."),
    Says.THEY_HAVE: N_("The opponent has {number} of the {other_number} cards for {yaku}."),
    Says.FOR_YOU: N_("The {card} would count towards your {yaku}."),
    Says.FOR_THEM: N_("The opponent could use the {card} for {yaku}."),
    Says.AHEAD: N_("A stop puts you {points} ahead, a lead worth keeping."),
    Says.BEHIND: N_("A stop would still leave you {points} behind."),
    Says.STOP_PAYS: N_("A stop makes sure of {points}."),
    Says.STOP_PAYS_ONLY: N_("A stop pays only {points}."),
    Says.BOTH_FAVOUR: N_("Both help your {yaku}, so either will do."),
    Says.LAST_PAIR: N_(
        "You hold every {plant} that is left: discard either, and capture it later with the other."
    ),
    Says.LONG_SHOT: N_("Even with the {card}, you win with {yaku} only {second} of the time."),
    Says.STOP_PAYS_MORE: N_("A stop makes sure of {points}; a call averages about {other_number}."),
    Says.CALL_IS_SAFE: N_("There is almost no risk."),
    Says.CALL_GAINS: N_("A call brings a bigger win {first} of the time, about {points} in all."),
    Says.CALL_LOSES: N_("The opponent wins instead {first} of the time, about {points} in all."),
    Says.CALL_RUNS_OUT: N_("More often, {first} of the time, the hands run out first."),
    Says.CALL_HOPES: N_("Your likeliest new yaku is {yaku}."),
    Says.CALL_FEARS: N_("The main danger is {yaku}."),
}
_COUNTING_THE_CUP = {
    Says.YOU_HAVE: N_("Counting the {card}, you have {number} of the {other_number} cards for {yaku}."),
    Says.THEY_HAVE: N_(
        "Counting the {card}, the opponent has {number} of the {other_number} cards for {yaku}."
    ),
}


def explanation(contrast: Contrast, settings: Settings) -> str:
    """Addressed to the player who makes the move."""
    said = (
        _claim(each, contrast, settings) if isinstance(each, Claim) else sentence(each, settings)
        for each in contrast.claims
    )
    return ("" if language() == "ja" else " ").join(each[:1].upper() + each[1:] for each in said)


def _claim(claim: Claim, contrast: Contrast, settings: Settings) -> str:
    (first, second), better, worse = claim.chances, _move(contrast.better), _move(contrast.worse)
    if claim.for_worse:
        first, second, better, worse = second, first, worse, better
    yaku = claim.yaku and words.yaku(claim.yaku, settings)
    said = _(
        (claim.card and _COUNTING_THE_CUP.get(claim.says)) or _CLAIMS[claim.says],
        better=better,
        worse=worse,
        move=better,
        first=words.estimate(first),
        second=words.estimate(second),
        card=claim.card and words.card(claim.card),
        plant=claim.card and words.plant(claim.card.month),
        tool=claim.tool and words.card(claim.tool),
        yaku=yaku,
        missed=words.estimate(1 - second),
        number=claim.number,
        other_number=claim.other_number,
        points=words.points(claim.number),
    )
    return _("Then again, {point}", point=said[:1].lower() + said[1:]) if claim.for_worse else said


def _move(named: Named) -> str:
    if not named.card:
        return _("a stop") if named.move == STOP else _("a call")
    card = words.card(named.card)
    if named.tool:
        return _("taking the {card} with the {tool}", card=card, tool=words.card(named.tool))
    if named.discards:
        return _("discarding the {card}", card=card)
    return _("taking the {card}", card=card) if named.takes else _("playing the {card}", card=card)


def sentence(reason: Reason, settings: Settings) -> str:
    """Addressed to the player who makes the move."""
    if reason.why is Why.BANKS:
        return ngettext("Makes sure of {n} point.", "Makes sure of {n} points.", reason.number)
    if reason.why is Why.PLAYS_ON:
        return ngettext("You have {n} turn left.", "You have {n} turns left.", reason.number)
    if reason.why is Why.PAID_ANYWAY:
        return _(
            "As things stand, you win {points} even if the hands run out.", points=words.points(reason.number)
        )
    if reason.why is Why.LOSES_IF_EXHAUSTED:
        return _(
            "If you call and the hands run out, the opponent wins {points}.",
            points=words.points(reason.number),
        )
    card, yaku = reason.card and words.card(reason.card), reason.yaku and words.yaku(reason.yaku, settings)
    if reason.why is Why.BUILDS and reason.yaku and YAKU[reason.yaku].family is Family.COUNT:
        # Such a yaku has the name of its cards, and other languages speak of the cards.
        return pgettext("a yaku of so many cards", "Wins the {card}, towards {yaku}.", card=card, yaku=yaku)
    if reason.yaku and reason.extra:
        yaku = words.extra_cards(reason.yaku)
    return _(_SENTENCES[reason.why], card=card, yaku=yaku)
