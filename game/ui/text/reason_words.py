"""The coach's reasons, as sentences."""

from ...cpu.contrast import Claim, Contrast, Named, Says
from ...cpu.reasons import Reason, Why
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
    Says.ALIKE: N_("Either will do: the two cards count for exactly the same."),
    Says.CLOSE: N_("Nearly equal, so either will do."),
    Says.ON_BALANCE: N_("On balance, {move} is better."),
    Says.NEARLY_WON: N_("The match is all but won either way."),
    Says.NEARLY_LOST: N_("The match is all but lost either way."),
    Says.LAST_CHANCE: N_("In this last round you need {points} to win, so a smaller yaku is only a step."),
    Says.BOTH_WAIT: N_(
        "No match for these cards is left for the opponent, so you can make the other capture later."
    ),
    Says.BOTH_SAFE: N_("The opponent can take neither discard."),
    Says.LAST_PAIR: N_(
        "No {plant} card is left for the opponent: discard either, and take it later with the other."
    ),
    Says.BOTH_PAIRED: N_("Whichever you discard, the other may take it back."),
    Says.SCORES_LATER: N_("{other} would score {yaku} at once, but it pays to wait."),
    Says.CAN_WAIT: N_("The {card} can wait: no {plant} card is left for the opponent."),
    Says.ONE_CAN_WAIT: N_(
        "The {card} can wait: no {plant} card is left for the opponent. The {tool} cannot."
    ),
    Says.WAITS_BETTER: N_(
        "Secure the {tool} first: if you wait you miss it {second} of the time, against {first} for the "
        "{card}."
    ),
    Says.LONG_SHOT: N_("The {card} would do little for you: it is seldom part of a winning yaku from here."),
    Says.STILL_GETS: N_("If you leave the {card} for now, you get it later {first} of the time."),
    Says.NO_MATCH: N_(
        "The {card} has no match on the field: you get it {second} of the time if you keep it, and {first} "
        "if you discard it."
    ),
    Says.SCORES_MORE: N_("Both score at once, but {move} makes yaku worth {points}, against {other_number}."),
    Says.SCORES_NOW: N_("{move} scores {yaku} at once."),
    Says.BUILDS: N_("{move} adds to your {yaku}."),
    Says.KEEPS: N_("{move} keeps the {card} in your hand, for {yaku}."),
    Says.KEEPS_FOR: N_("{move} saves your {tool} to catch the unseen {card}, for {yaku}."),
    Says.SETS_UP: N_("{move} lays a match for the {card} in your hand, for {yaku}."),
    Says.WINS_BACK: N_("{move} sets it up to be captured with your {tool}, for {yaku}."),
    Says.DENIES: N_("{move} denies the opponent a card for {yaku}."),
    Says.HOLDS_BACK: N_(
        "{move} keeps the {card} in your hand, away from the opponent, who could use it for {yaku}."
    ),
    Says.GIVES_NO_MATCH: N_(
        "{move} keeps the {tool} off the field, where the opponent could match it with the unseen {card}, "
        "for {yaku}."
    ),
    Says.CLEARS: N_(
        "{move} leaves the opponent no match for the unseen {card}, which they could use for {yaku}."
    ),
    Says.SPOILS: N_("{move} avoids the {card}, which would spoil your {yaku}."),
    Says.SAFER: N_(
        "It is safer to discard the {card}: the opponent gets it {first} of the time, against {second} for "
        "the {tool}."
    ),
    Says.SAFE: N_("It is safe to discard the {card}: no {plant} card is left for the opponent."),
    Says.PAIRED: N_(
        "If you discard the {card}, the {tool} left in your hand takes it back, unless an unseen card comes "
        "first."
    ),
    Says.RISKS: N_("Discarding the {card} is a risk: the unseen {tool} could take it and score {yaku}."),
    Says.FEEDS: N_("Only the unseen {tool} can take your {card}, which would bring the opponent to {count}."),
    Says.HARMLESS: N_("Taking your {card} would serve no yaku that the opponent can still make."),
    Says.TAKES: N_("{move} serves no yaku that you can still make."),
    Says.YOU_SCORE: N_(
        "You then win the round with {yaku} {first} of the time, against {second} after {other}."
    ),
    Says.THEY_SCORE: N_(
        "They then win the round with {yaku} {first} of the time, against {second} after {other}."
    ),
    Says.YOU_WIN: N_("You then win the round {first} of the time, against {second} after {other}."),
    Says.THEY_WIN: N_("You then lose the round {first} of the time, against {second} after {other}."),
    Says.NO_RISKIER: N_(
        "In all, {move} is hardly riskier: you lose the round {first} of the time, against {second}."
    ),
    Says.RISK_REPAID: N_(
        "In return, {move} wins the round more often: {first} of the time, against {second}."
    ),
    Says.YOU_CATCH_UP: N_(
        "You need {points} to lead, and then win that many {first} of the time, against {second} after "
        "{other}."
    ),
    Says.THEY_CATCH_UP: N_(
        "The opponent needs {points} to lead, and then wins that many {first} of the time, against {second}"
        " after {other}."
    ),
    Says.AHEAD: N_("Stop: it puts you {points} ahead, and that lead is not worth risking."),
    Says.BEHIND: N_("Play on: a stop would still leave you {points} behind, so a call is worth its risk."),
    Says.STOP_PAYS: N_("A stop makes sure of {points}."),
    Says.STOP_IS_SURE: N_("Stop, and make sure of {points}."),
    Says.PLAY_ON: N_("Play on, rather than stop for {points}."),
    Says.ONLY_HOPE: N_("A call is your only chance."),
    Says.CALL_GAINS: N_(
        "A call brings a bigger win (about {points}) {first} of the time, and loses the round {second} of "
        "the time."
    ),
    Says.CALL_IS_SAFE: N_(
        "A call brings a bigger win (about {points}) {first} of the time, and hardly ever loses the round."
    ),
    Says.CALL_LOSES: N_("After a call the opponent wins the round {first} of the time, for about {points}."),
    Says.CALL_RUNS_OUT: N_(
        "After a call you lose the round {first} of the time, and {second} of the time the hands run out."
    ),
    Says.CALL_HOPES: N_("You are likeliest to score with {yaku}."),
    Says.CALL_FEARS: N_("The main danger is {yaku}."),
}
_FEEDS_SEVERAL = N_("{takers} unseen cards can take your {card}, which could bring the opponent to {count}.")
_COUNT = N_("{number} of the {other_number} cards for {yaku}")
_COUNT_WITH_THE_CUP = N_("{number} of the {other_number} cards for {yaku}, counting the Sake Cup")
_WITH_A_COUNT = {
    Says.BUILDS: N_("{move} brings you to {count}."),
    Says.DENIES: N_("{move} denies a card to the opponent, who has {count}."),
    Says.HOLDS_BACK: N_("{move} keeps the {card} in your hand, away from the opponent, who has {count}."),
    Says.GIVES_NO_MATCH: N_(
        "{move} keeps the {tool} off the field, where the unseen {card} could take it: the opponent has "
        "{count}."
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
    move, other = (contrast.worse, contrast.better) if claim.for_worse else contrast[:2]
    fields = {
        "move": _("either move") if claim.for_both else _move(move),
        "other": _move(other),
        "first": words.estimate(claim.chances[0]),
        "second": words.estimate(claim.chances[1]),
        "card": claim.card and words.card(claim.card),
        "plant": claim.card and words.plant(claim.card.month),
        "tool": claim.tool and words.card(claim.tool),
        "yaku": claim.yaku and words.yaku(claim.yaku, settings),
        "number": claim.number,
        "other_number": claim.other_number,
        "points": words.points(claim.number),
        "takers": claim.takers,
    }
    text = _FEEDS_SEVERAL if claim.takers > 1 else _CLAIMS[claim.says]
    text = _WITH_A_COUNT.get(claim.says, text) if claim.other_number else text
    return _(text, count=_(_COUNT_WITH_THE_CUP if claim.counts_the_cup else _COUNT, **fields), **fields)


def _move(named: Named) -> str:
    if not named.card:
        return ""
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
