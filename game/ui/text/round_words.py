"""How a round ended, in sentences."""

from ...engine import Rules, events
from ...engine.result import RoundResult
from ...locale import N_, _
from ...play.board import Board
from ...store.settings import Settings
from . import words

_RUN_OUT_AFTER_CALL = {
    # With a winner, and with none.
    "no_winner": ("", N_("After a call, these rules give such a round to nobody.")),
    "higher_base": (
        N_("After a call, the higher base is then paid as for a stop."),
        N_("The bases are equal, so nobody is paid."),
    ),
    "last_caller": (
        N_("Under these rules whoever called last is then paid as for a stop."),
        N_("The last caller has no yaku left, so nobody is paid."),
    ),
    "caller_loses": (N_("Under these rules whoever called last then loses the round."), ""),
}


def explanation(board: Board) -> list[str]:
    """Why the board's round ended as it did, where its yaku do not say. Empty for a plain stop."""
    if not (result := board.round_result):
        return []
    if result.end == "exhausted":
        lines = [_("Both hands ran out before anyone stopped."), _run_out(board.rules, result)]
    else:
        lines = [_dealt(board, result) if result.end == "dealt" else _unasked(board, result)]
    if len(result.yaku) > 1 and board.rules.yaku_stack == "best":
        lines.append(_("Under these rules only the highest yaku counts."))
    if not board.result and board.round >= board.rules.rounds:
        lines.append(_("The scores are level, so there is one more round."))
    return [line for line in lines if line]


def account(result: RoundResult, rules: Rules, settings: Settings) -> str:
    """A round in a few words, for a score sheet."""
    best_first = sorted(result.yaku, key=lambda key: -result.yaku[key])
    names = [words.held_yaku(key, result.yaku, rules, settings) for key in best_first]
    if result.end == "exhausted" and not names:
        return _("The hands ran out")
    if len(names) > 2:
        return _("{yaku} and {count} more", yaku=names[0], count=len(names) - 1)
    return " · ".join(names) or _("Both were dealt a winning hand.")


def _run_out(rules: Rules, result: RoundResult) -> str:
    if any(result.koikoi) and rules.exhausted_after_koikoi in _RUN_OUT_AFTER_CALL:
        return _(_RUN_OUT_AFTER_CALL[rules.exhausted_after_koikoi][result.winner is None])
    return "" if result.winner is None else _("Under these rules the dealer then takes the round.")


def _dealt(board: Board, result: RoundResult) -> str:
    if result.winner is None:
        return _("Both were dealt a winning hand.")
    if result.yaku.keys() & {"field_four", "field_pairs"}:
        return _("Under these rules a field dealt like this wins for the dealer.")
    if all(next(event for event in board.log if isinstance(event, events.RoundOver)).shown_hands):
        return _("Both were dealt a winning hand, and the dealer's counts.")
    return _("This hand wins as it was dealt.")


def _unasked(board: Board, result: RoundResult) -> str:
    """Why the round stopped, if its winner was given no choice."""
    last = [event for event in board.log if isinstance(event, events.YakuMade | events.Asked)][-1]
    if isinstance(last, events.Asked) or result.winner is None:
        return ""
    if not board.hands[result.winner]:
        return _("With no card left in hand, a yaku stops the round.")
    return _("These rules allow no further call, so the round stops.")
