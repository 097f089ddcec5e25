"""Why a connection was refused or ended, in the player's words."""

from ...locale import N_, _
from ...net.messages import Reason

_OF_JOINING = {
    Reason.WRONG_CODE: N_("That is not the host's code. Check it and try again."),
    Reason.TOO_MANY_GUESSES: N_("Too many wrong codes. Wait a minute and try again."),
    Reason.FULL: N_("That table already has two players."),
    Reason.OTHER_VERSION: N_("The host has another version of the game. You both need the same one."),
    Reason.UNREACHABLE: N_("Nobody is hosting at that address. Check it, and that your friend is waiting."),
    Reason.UNKNOWN_NAME: N_("No computer of that name was found."),
    Reason.SILENT: N_("There was no answer. Check the address, and the host's firewall."),
    Reason.LOST: N_("The connection was lost."),
    Reason.LEFT: N_("The host has closed the table."),
}
_OF_CALLERS = {
    Reason.WRONG_CODE: N_("Somebody gave a wrong code."),
    Reason.TOO_MANY_GUESSES: N_("Somebody gave too many wrong codes, and must wait a minute."),
    Reason.OTHER_VERSION: N_("Somebody called with another version of the game."),
}
_OF_MATCHES = {
    Reason.LEFT: N_("{name} has left the game."),
    Reason.DEAL_CHANGED: N_("The cards of this round were not the ones that the host had sealed."),
    Reason.ILLEGAL_MOVE: N_("An illegal move was sent, and was refused."),
    Reason.OUT_OF_TURN: N_("A move was sent out of turn, and was refused."),
    Reason.GARBAGE: N_("A message made no sense, and was refused."),
    Reason.TOO_BIG: N_("A message was too long, and was refused."),
    Reason.OTHER_VERSION: N_("A message came from another version of the game, and was refused."),
}


def of_joining(reason: Reason) -> str:
    return _(_OF_JOINING.get(reason, N_("What answered at that address is not a game of Koi-Koi.")))


def of_caller(reason: Reason | None) -> str:
    """Nothing for a stray connection, which is no news to the host."""
    return _(_OF_CALLERS[reason]) if reason in _OF_CALLERS else ""


def of_match(reason: Reason | None, friend: str) -> str:
    lost = N_("The connection to {name} was lost.")
    return _(_OF_MATCHES.get(reason or Reason.LOST, lost), name=friend)
