"""What is said of a connection and over it, in the player's words."""

from ...engine.errors import Translatable
from ...locale import N_, _
from ...net.protocol import Phrase, Profile, Reason
from ...net.server_address import read_server

PHRASES = {
    Phrase.HELLO: N_("Hello!"),
    Phrase.GOOD_LUCK: N_("Good luck!"),
    Phrase.WELL_PLAYED: N_("Well played!"),
    Phrase.SO_CLOSE: N_("So close!"),
    Phrase.ONE_MOMENT: N_("One moment, please."),
    Phrase.THANKS: N_("Thank you."),
    Phrase.GOOD_GAME: N_("Good game!"),
}
_OF_SERVERS = {
    Reason.UNKNOWN_NAME: N_("No computer of that name was found. Check the address, and your network."),
    Reason.UNREACHABLE: N_("No server is running at that address, or your network is down."),
    Reason.SILENT: N_("The server did not answer. It may be down, or behind a firewall."),
    Reason.NOBODY_BEHIND: N_("A tunnel or a proxy answered, but no game is running behind it yet."),
    Reason.NOT_KOIKOI: N_("What answered at that address is not a game of Koi-Koi."),
    Reason.NOT_ENCRYPTED: N_("What answered at that address does not encrypt, so it was told nothing."),
    Reason.UNTRUSTED: N_(
        "This computer does not trust the server's certificate. Ask its owner for the whole address, "
        "with the fingerprint."
    ),
    Reason.OTHER_CERTIFICATE: N_(
        "The certificate is not the expected one. Another computer answered, or somebody is listening in."
    ),
    Reason.OLDER: N_("The server is older than your game. Its owner has to update it."),
    Reason.NEWER: N_("The server is newer than your game. Update the game to play there."),
    Reason.UNKNOWN_RULES: N_("The server is too old for these rules. Choose others, or have it updated."),
    Reason.WRONG_CODE: N_("That is not the host's code. Check it and try again."),
    Reason.TOO_MANY_GUESSES: N_("Too many wrong codes. Wait a minute and try again."),
    Reason.NO_SUCH_TABLE: N_("That table has been closed, or has expired."),
    Reason.TABLE_FULL: N_("That table already has two players."),
    Reason.NOT_A_SERVER: N_("That is a friend's game, not a server. Join it with its address and code."),
    Reason.NOT_A_HOST: N_("That is a server, not a friend's game. Ask your friend for a link."),
    Reason.SERVER_FULL: N_("The server is full. Try again in a while."),
    Reason.TOO_MANY_CONNECTIONS: N_("Too many players are connected from your network. Try again later."),
    Reason.TOO_MANY_TABLES: N_(
        "Too many tables are open from your network. Finish or give up a match first."
    ),
    Reason.DISK_FULL: N_("The server's disk is full, so it cannot keep a match now."),
    Reason.BANNED: N_("The server's owner has banned you."),
    Reason.REPLACED: N_("That match has been taken up in another window."),
    Reason.NOT_ACCEPTED: N_("An opponent came and you did not answer, so you have left the queue."),
    Reason.RESTARTING: N_("The server has been stopped, perhaps for a restart."),
    Reason.LOST: N_("The connection was lost."),
    Reason.TOO_FAST: N_("Too much was sent too fast. Wait a moment and try again."),
    Reason.TOO_BIG: N_("A message was too long, and was refused."),
    Reason.GARBAGE: N_("A message made no sense, and was refused."),
    Reason.ILLEGAL_MOVE: N_("An illegal move was sent, and was refused."),
    Reason.DEAL_CHANGED: N_("The cards of this round were not the ones that had been sealed."),
}
_OF_HOSTS = _OF_SERVERS | {
    Reason.UNREACHABLE: N_("Nobody is hosting at that address. Check it, and that your friend is waiting."),
    Reason.SILENT: N_("There was no answer. Check the address, and the host's firewall."),
    Reason.OLDER: N_("Your friend's game is older than yours. They have to update it."),
    Reason.NEWER: N_("Your friend's game is newer than yours. Update yours to play."),
    Reason.DISK_FULL: N_("The host's disk is full, so it cannot keep a match now."),
    Reason.RESTARTING: N_("The host has closed the game."),
}
_OF_CALLERS = {
    Reason.WRONG_CODE: N_("Somebody gave a wrong code."),
    Reason.TOO_MANY_GUESSES: N_("Somebody gave too many wrong codes, and must wait a minute."),
    Reason.OLDER: N_("Somebody called with an older game. They have to update it."),
    Reason.NEWER: N_("Somebody called with a newer game. Update yours to play."),
}


def failure(reason: Reason | None, direct: bool = False) -> str:
    """`direct`: the other end is a friend's game, not a server."""
    return _((_OF_HOSTS if direct else _OF_SERVERS)[reason or Reason.LOST])


def of_caller(reason: Reason | None) -> str:
    """Nothing for a stray connection, which is no news to the host."""
    return _(_OF_CALLERS[reason]) if reason in _OF_CALLERS else ""


def server(address: str) -> str:
    """Short enough to show. Empty if it is no address."""
    try:
        return read_server(address).authority
    except Translatable:
        return ""


def name(player: Profile) -> str:
    named = player.name or _("No name")
    return _("{name} (bot)", name=named) if player.bot else named


def introduction(player: Profile) -> str:
    if player.rating is None:
        return _("{name}, not yet rated", name=name(player))
    return _("{name}, rated {rating}", name=name(player), rating=player.rating)
