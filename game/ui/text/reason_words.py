"""The coach's reasons, as sentences."""

from ...cpu.reasons import Reason, Why
from ...engine.yaku import YAKU, Family
from ...locale import N_, _, ngettext, pgettext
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
