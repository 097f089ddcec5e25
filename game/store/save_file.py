"""A saved match: its record in an envelope with what else is known of it."""

import json
import re
import time
from dataclasses import dataclass, field
from typing import Any

from ..cpu import LEVELS
from ..engine import InvalidInput, Match, Record
from ..engine.errors import quoted
from ..engine.shapes import bounded, expect, member, pair, stamped
from ..play.seats import PERSON, REMOTE
from ..play.session import Sitting
from .json_text import decode

FORMAT, VERSION = "koikoi-save", 1
LATEST_TIME = 32_000_000_000
"""The year 2984: as far as every system's calendar goes."""

_ID = re.compile(r"[0-9a-zA-Z_-]{1,64}")
_SEED = re.compile(r"-?[0-9]{1,4300}")


@dataclass(frozen=True)
class Save:
    match: Match
    sitting: Sitting
    abandoned: bool = False
    time: int = field(default_factory=lambda: int(time.time()))
    """Of the last move, in seconds since 1970."""

    @property
    def over(self) -> bool:
        """It belongs in the results, and cannot be continued."""
        return self.match.finished or self.abandoned

    def to_text(self) -> str:
        sitting = self.sitting
        envelope = {
            "format": FORMAT,
            "version": VERSION,
            "id": sitting.id,
            "time": self.time,
            "seats": sitting.kinds,
            "seed": None if sitting.seed is None else str(sitting.seed),
            "practice": sitting.practice,
            "aids": sorted(sitting.aids),
            "abandoned": self.abandoned,
            "record": self.match.record.to_json(),
        }
        return json.dumps(envelope, separators=(",", ":"))

    @staticmethod
    def from_text(text: str) -> "Save":
        data = stamped(decode(text), "a save", FORMAT, VERSION)
        match = Match.from_record(Record.from_json(member(data, "record", dict)))
        save = Save(match, _sitting(data), _flag(data, "abandoned"), bounded(data, "time", 0, LATEST_TIME))
        if REMOTE in save.sitting.kinds and not save.over:
            raise InvalidInput("a match over the network cannot be continued")
        return save


def _sitting(data: dict[str, Any]) -> Sitting:
    kinds = pair(data, "seats", str)
    if PERSON not in kinds or not {*kinds} <= {PERSON, REMOTE, *LEVELS}:
        raise InvalidInput(f'"seats" must be a person and an opponent, not {quoted(kinds)}')
    if not _ID.fullmatch(match_id := member(data, "id", str)):
        raise InvalidInput(f'"id" must be up to 64 letters and digits, not {quoted(match_id)}')
    # As text, since --seed takes numbers longer than JSON's limit.
    if (seed := data.get("seed")) is not None and not _SEED.fullmatch(expect(seed, str, '"seed"')):
        raise InvalidInput(f'"seed" must be a whole number in quotes, not {quoted(seed)}')
    aids = {expect(aid, str, 'each of "aids"') for aid in member(data, "aids", list)}
    return Sitting(kinds, None if seed is None else int(seed), _flag(data, "practice"), aids, match_id)


def _flag(data: dict[str, Any], key: str) -> bool:
    if not isinstance(value := data.get(key), bool):
        raise InvalidInput(f'"{key}" must be true or false, not {quoted(value)}')
    return value
