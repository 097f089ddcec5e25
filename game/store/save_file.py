"""A saved match: its record in an envelope with what else is known of it."""

import json
import re
from typing import Any

from ..cpu import LEVELS
from ..engine import InvalidInput, Match, Record
from ..engine.errors import quoted
from ..engine.shapes import bounded, expect, member, pair, stamped
from ..play.journal import Save
from ..play.players import Person, Remote, player_of
from ..play.setup import Aids, MatchSetup
from .json_text import decode

FORMAT, VERSION = "koikoi-save", 1
LATEST_TIME = 32_000_000_000
"""The year 2984: as far as every system's calendar goes."""

_ID = re.compile(r"[0-9a-zA-Z_-]{1,64}")
_SEED = re.compile(r"-?[0-9]{1,4300}")


def to_text(save: Save) -> str:
    setup = save.setup
    envelope = {
        "format": FORMAT,
        "version": VERSION,
        "id": save.id,
        "time": save.time,
        "seats": setup.kinds,
        "seed": None if setup.seed is None else str(setup.seed),
        "practice": setup.aids.take_backs,
        "aids": sorted(save.aids_used),
        "abandoned": save.abandoned,
        "record": save.match.record.to_json(),
    }
    return json.dumps(envelope, separators=(",", ":"))


def from_text(text: str) -> Save:
    data = stamped(decode(text), "a save", FORMAT, VERSION)
    match = Match.from_record(Record.from_json(member(data, "record", dict)))
    if not _ID.fullmatch(match_id := member(data, "id", str)):
        raise InvalidInput(f'"id" must be up to 64 letters and digits, not {quoted(match_id)}')
    used = frozenset(expect(aid, str, 'each of "aids"') for aid in member(data, "aids", list))
    time = bounded(data, "time", 0, LATEST_TIME)
    save = Save(_setup(data, match), match, used, match_id, _flag(data, "abandoned"), time)
    if Remote.kind in save.setup.kinds and not save.over:
        raise InvalidInput("a match over the network cannot be continued")
    return save


def _setup(data: dict[str, Any], match: Match) -> MatchSetup:
    kinds = pair(data, "seats", str)
    if Person.kind not in kinds or not {*kinds} <= {Person.kind, Remote.kind, *LEVELS}:
        raise InvalidInput(f'"seats" must be a person and an opponent, not {quoted(kinds)}')
    # As text, since --seed takes numbers longer than JSON's limit.
    if (seed := data.get("seed")) is not None and not _SEED.fullmatch(expect(seed, str, '"seed"')):
        raise InvalidInput(f'"seed" must be a whole number in quotes, not {quoted(seed)}')
    first, second = map(player_of, kinds, match.players)
    aids = Aids(hints=any(kind in LEVELS for kind in kinds), take_backs=_flag(data, "practice"))
    return MatchSetup(match.rules, (first, second), aids, None if seed is None else int(seed))


def _flag(data: dict[str, Any], key: str) -> bool:
    if not isinstance(value := data.get(key), bool):
        raise InvalidInput(f'"{key}" must be true or false, not {quoted(value)}')
    return value
