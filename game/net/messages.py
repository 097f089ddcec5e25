"""What host and guest say to each other: small JSON objects that carry their version."""

import json
from enum import StrEnum
from typing import Any

from ..engine import InvalidInput
from ..engine.shapes import bounded, expect, member

VERSION = 1
MOST_BYTES = 8192
MOST_BRACKETS = 100
"""Opening ones in a message, which also bounds its nesting."""
HOST, GUEST = 0, 1
"""Their seats."""

Message = dict[str, Any]


class Reason(StrEnum):
    """Why a message was refused, or a connection ended. Each side puts it in its own words."""

    WRONG_CODE = "wrong_code"
    TOO_MANY_GUESSES = "too_many_guesses"
    FULL = "full"
    OTHER_VERSION = "other_version"
    ILLEGAL_MOVE = "illegal_move"
    OUT_OF_TURN = "out_of_turn"
    GARBAGE = "garbage"
    TOO_BIG = "too_big"
    SILENT = "silent"
    DEAL_CHANGED = "deal_changed"
    UNREACHABLE = "unreachable"
    UNKNOWN_NAME = "unknown_name"
    LOST = "lost"
    LEFT = "left"


class Refused(InvalidInput):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def reason_for(error: InvalidInput) -> Reason:
    return error.reason if isinstance(error, Refused) else Reason.GARBAGE


def encode(kind: str, /, **fields: object) -> str:
    return json.dumps({"koikoi": VERSION, "type": kind, **fields}, separators=(",", ":"))


def decode(text: str | bytes) -> Message:
    """A message of this version with a "type"; anything else is an `InvalidInput`."""
    if len(text) > MOST_BYTES:
        raise Refused(Reason.TOO_BIG)
    if not isinstance(text, str) or text.count("[") + text.count("{") > MOST_BRACKETS:
        raise Refused(Reason.GARBAGE)
    try:
        message = expect(json.loads(text), dict, "a message")
    except ValueError:
        raise Refused(Reason.GARBAGE) from None
    if member(message, "koikoi", int) != VERSION:
        raise Refused(Reason.OTHER_VERSION)
    member(message, "type", str)
    return message


def step_number(message: Message, key: str = "at") -> int:
    return bounded(message, key, 0, 10**9)


def stated_reason(message: Message) -> Reason:
    """Of a "refused" message."""
    stated = member(message, "reason", str)
    return Reason(stated) if stated in list(Reason) else Reason.GARBAGE
