"""The words of the puzzles: their kinds, the task, and what the position does not show."""

from ...cpu.themes import Theme
from ...engine import Phase, Rules, View
from ...locale import N_, _, pgettext
from ...play.puzzles.puzzle import Difficulty
from . import rule_words, theme_words, words

_TASKS = {
    Phase.PLAY: N_("Find the best card to play."),
    Phase.PICK: N_("Two cards match. Which do you take?"),
    Phase.DECIDE: N_("Do you call koi-koi, or stop?"),
}


def theme(of: Theme) -> str:
    return _(theme_words.TITLES[of])


def difficulty(of: Difficulty) -> str:
    return {
        Difficulty.EASY: pgettext("of a puzzle", "Easy"),
        Difficulty.MEDIUM: pgettext("of a puzzle", "Medium"),
        Difficulty.HARD: pgettext("of a puzzle", "Hard"),
    }[of]


def task(view: View) -> str:
    return _(_TASKS[view.phase])


def standing(view: View) -> list[str]:
    """The round and the score, and a call of the opponent's that stands."""
    lead = view.scores[view.seat] - view.scores[1 - view.seat]
    said = N_("You lead by {points}.") if lead > 0 else N_("You trail by {points}.")
    last = view.round == view.rules.rounds
    return [
        _("The last round") if last else words.round_of(view.round, view.rules.rounds),
        _(said, points=words.points(abs(lead))) if lead else _("The scores are level."),
        *[_("The opponent has called koi-koi.")] * bool(view.koikoi[1 - view.seat]),
    ]


def rules(of: Rules) -> list[str]:
    """Their name, and what a call does to the payout. The menu has all of them."""
    lines = [rule_words.outline(of)]
    if of.koikoi_scoring == "multiply":
        lines.append(_("Every koi-koi raises the multiplier."))
    if of.double_from:
        lines.append(_("A base of {base} or more pays double.", base=of.double_from))
    if of.double_against_koikoi:
        lines.append(_("Beating a call pays double."))
    return lines + list(filter(None, [rule_words.early_end(of)]))
