"""What a client and a server say to each other: small JSON objects that carry their version."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from ..engine import Deal, InvalidInput, RuleError, Rules
from ..engine.shapes import bounded, expect, member
from ..play.names import clean_name

VERSION = 2
MOST_BYTES = 4096
"""Of a message to the server."""
MOST_BYTES_DOWN = 1024 * 1024
"""Of a message from the server, which may hold a whole match."""
MOST_TAKE_BACKS = 200
"""In one match."""
PATIENCE = 10.0
"""Seconds for anything that a program, not a person, has to answer."""
SERVER_HEADER = "Koikoi-Server"
"""In the answer to the WebSocket handshake: a random name of the server's database."""

Message = dict[str, Any]
E = TypeVar("E", bound=StrEnum)


class Reason(StrEnum):
    """Why a connection failed, was refused or was lost. Each side puts it in its own words."""

    UNKNOWN_NAME = "unknown_name"
    """The host's name could not be looked up."""
    UNREACHABLE = "unreachable"
    """Nothing listens there, or there is no route."""
    SILENT = "silent"
    """No answer in time, as behind a firewall."""
    NOBODY_BEHIND = "nobody_behind"
    """A tunnel or a proxy answered, and has no game behind it yet."""
    NOT_KOIKOI = "not_koikoi"
    NOT_ENCRYPTED = "not_encrypted"
    """It answered in plain text."""
    UNTRUSTED = "untrusted"
    """The system does not trust the certificate for that name, and the address has no fingerprint."""
    OTHER_CERTIFICATE = "other_certificate"
    """Not the one with the known fingerprint: another server, or somebody in the middle."""
    OLDER = "older"
    """The other side is an older game or server."""
    NEWER = "newer"
    UNKNOWN_RULES = "unknown_rules"
    """The server is too old for a preset or a house rule."""
    WRONG_CODE = "wrong_code"
    """Or somebody in the middle of a direct call: the two cannot be told apart."""
    TOO_MANY_GUESSES = "too_many_guesses"
    NO_SUCH_TABLE = "no_such_table"
    """The invitation or the ticket is of a table that was closed or has expired."""
    TABLE_FULL = "table_full"
    NOT_A_SERVER = "not_a_server"
    """A friend's game, which has no queue and makes no tables."""
    NOT_A_HOST = "not_a_host"
    """A server, which takes links and no join codes."""
    SERVER_FULL = "server_full"
    TOO_MANY_CONNECTIONS = "too_many_connections"
    """From this address."""
    TOO_MANY_TABLES = "too_many_tables"
    """From this address."""
    DISK_FULL = "disk_full"
    """The server cannot store moves."""
    BANNED = "banned"
    REPLACED = "replaced"
    """Another window has taken this seat."""
    NOT_ACCEPTED = "not_accepted"
    """This player did not accept an opponent in time, and is out of the queue."""
    RESTARTING = "restarting"
    """The server, or the host's game, was stopped in good order."""
    LOST = "lost"
    TOO_FAST = "too_fast"
    TOO_BIG = "too_big"
    GARBAGE = "garbage"
    ILLEGAL_MOVE = "illegal_move"
    DEAL_CHANGED = "deal_changed"
    """The cards of a round were not those that the server had committed to."""


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """The connection is down. The seat is kept."""
    ADJOURNED = "adjourned"
    """Gone on purpose, to finish another day."""
    LEFT = "left"
    """For good, so there is no rematch."""


class Phrase(StrEnum):
    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    WELL_PLAYED = "well_played"
    SO_CLOSE = "so_close"
    ONE_MOMENT = "one_moment"
    THANKS = "thanks"
    GOOD_GAME = "good_game"


@dataclass(frozen=True)
class Terms:
    """What is played at a table. The guest agrees to all of it by accepting."""

    rules: Rules
    rule_set: str = ""
    """The name of the inviter's own set. Empty for a preset."""
    teaching: bool = False
    """Both hands are open, and either seat may have hints and take back moves."""

    def to_json(self) -> Message:
        return {"rules": self.rules.to_json(), "rule_set": self.rule_set, "teaching": self.teaching}

    @staticmethod
    def from_json(data: Message, unknown: Reason = Reason.UNKNOWN_RULES) -> "Terms":
        try:
            rules = Rules.from_json(member(data, "rules", dict))
        except RuleError:
            raise Refused(unknown) from None
        return Terms(rules, clean_name(member(data, "rule_set", str)), flag(data, "teaching"))


class Profile(NamedTuple):
    """What others see of a player."""

    name: str
    bot: bool = False
    rating: int | None = None
    """None until a public match has been played, and at a private table."""
    matches: int = 0
    """Rated ones."""

    def to_json(self) -> Message:
        return self._asdict()

    @staticmethod
    def from_json(value: object) -> "Profile":
        data = expect(value, dict, "a player")
        rating = None if data.get("rating") is None else bounded(data, "rating", -(10**5), 10**5)
        return Profile(
            clean_name(member(data, "name", str)), flag(data, "bot"), rating, count(data, "matches")
        )


class Refused(InvalidInput):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def reason_for(error: InvalidInput) -> Reason:
    return error.reason if isinstance(error, Refused) else Reason.GARBAGE


to_text = json.JSONEncoder(separators=(",", ":")).encode


def encode(kind: str, /, **fields: object) -> str:
    return to_text({"koikoi": VERSION, "type": kind, **fields})


def decode(text: str | bytes) -> Message:
    """A message of this version with a "type"; anything else is an `InvalidInput`."""
    try:
        message = expect(json.loads(text), dict, "a message")
    except (ValueError, RecursionError):
        raise Refused(Reason.GARBAGE) from None
    if (version := member(message, "koikoi", int)) != VERSION:
        raise Refused(Reason.OLDER if version < VERSION else Reason.NEWER)
    member(message, "type", str)
    return message


def count(message: Message, key: str) -> int:
    return bounded(message, key, 0, 10**9)


def flag(message: Message, key: str) -> bool:
    return message.get(key) is True


def one_of(kind: type[E], value: object) -> E:
    if value not in list(kind):
        raise Refused(Reason.GARBAGE)
    return kind(str(value))


def commitment(deal: Deal, salt: str) -> str:
    """Sent with a deal, so that the cards cannot be changed in mid-round unnoticed."""
    cards = (*deal.hands[0], *deal.hands[1], *deal.field, *deal.stock)
    return hashlib.sha256(" ".join((salt, *cards)).encode(errors="replace")).hexdigest()
