"""A saved match: its record in an envelope with what else is known of it."""

import json
import re
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from ..cpu import LEVELS, OPPONENTS
from ..engine import InvalidInput, Match, Record
from ..engine.errors import quoted
from ..engine.shapes import bounded, expect, member, pair, stamped
from ..play.journal import Analysis, Cause, Ending, Save
from ..play.players import Person, Remote, player_of
from ..play.setup import Aids, MatchSetup, Mode
from .files import read_text
from .json_text import MOST_CHARACTERS, decode

FORMAT, VERSION = "koikoi-save", 2
LATEST_TIME = 32_000_000_000
"""The year 2984: as far as every system's calendar goes."""

E = TypeVar("E", bound=StrEnum)

_ID = re.compile(r"[0-9a-zA-Z_-]{1,64}")
_SEED = re.compile(r"-?[0-9]{1,4300}")


def to_text(save: Save) -> str:
    setup = save.setup
    envelope = {
        "format": FORMAT,
        "version": VERSION,
        "id": save.id,
        "time": save.time,
        "setup": {
            "mode": setup.mode,
            "seats": setup.kinds,
            "rule_set": setup.rule_set,
            "hints": setup.aids.hints,
            "take_backs": setup.aids.take_backs,
            "seed": None if setup.seed is None else str(setup.seed),
            **({"open_hands": True} if setup.aids.open_hands else {}),
        },
        "aids_used": sorted(save.aids_used),
        "ending": save.ending and save.ending._asdict(),
        "analysis": save.analysis and save.analysis._asdict(),
        **({"ticket": save.ticket} if save.ticket and not save.ending else {}),
        "record": save.match.record.to_json(),
    }
    return json.dumps(envelope, separators=(",", ":"))


def from_text(text: str) -> Save:
    """Of any version up to this one."""
    data = expect(decode(text), dict, "a save")
    if data.get("version") == 1:
        data = _from_version_1(stamped(data, "a save", FORMAT, 1))
    stamped(data, "a save", FORMAT, VERSION)
    match = Match.from_record(Record.from_json(member(data, "record", dict)))
    if not _ID.fullmatch(match_id := member(data, "id", str)):
        raise InvalidInput(f'"id" must be up to 64 letters and digits, not {quoted(match_id)}')
    used = frozenset(expect(aid, str, 'each of "aids_used"') for aid in member(data, "aids_used", list))
    setup, time = _setup(member(data, "setup", dict), match), bounded(data, "time", 0, LATEST_TIME)
    ticket = member(data, "ticket", dict) if "ticket" in data else None
    return Save(setup, match, used, match_id, _early_ending(data, match), time, _analysis(data), ticket)


def read_if_save(path: Path) -> Save | None:
    """None for any other file."""
    try:
        return from_text(read_text(path, MOST_CHARACTERS))
    except InvalidInput:
        return None


def _from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    """It knew only "abandoned". Against the CPU that was the person; otherwise nobody knows who."""
    kinds = pair(old, "seats", str)
    against_cpu = any(kind in LEVELS for kind in kinds)
    left = {"cause": Cause.LEFT, "seat": int(kinds[0] in LEVELS) if against_cpu else None}
    setup = {"mode": Mode.ORDINARY, "seats": old["seats"], "rule_set": "", "seed": old.get("seed")}
    return old | {
        "version": 2,
        "setup": setup | {"hints": against_cpu, "take_backs": _flag(old, "practice")},
        "aids_used": member(old, "aids", list),
        "ending": left if _flag(old, "abandoned") else None,
        "analysis": None,
    }


def _setup(data: dict[str, Any], match: Match) -> MatchSetup:
    kinds = pair(data, "seats", str)
    if Person.kind not in kinds or not {*kinds} <= {Person.kind, Remote.kind, *OPPONENTS}:
        raise InvalidInput(f'"seats" must be a person and an opponent, not {quoted(kinds)}')
    # As text, since a seed may be longer than JSON's limit.
    if (seed := data.get("seed")) is not None and not _SEED.fullmatch(expect(seed, str, '"seed"')):
        raise InvalidInput(f'"seed" must be a whole number in quotes, not {quoted(seed)}')
    first, second = map(player_of, kinds, match.players)
    return MatchSetup(
        match.rules,
        (first, second),
        Aids(
            _flag(data, "hints"),
            _flag(data, "take_backs"),
            "open_hands" in data and _flag(data, "open_hands"),
        ),
        None if seed is None else int(seed),
        mode=_one_of(data, "mode", Mode),
        rule_set=member(data, "rule_set", str),
    )


def _early_ending(data: dict[str, Any], match: Match) -> Ending | None:
    if match.finished or data.get("ending") is None:
        return None
    ending = member(data, "ending", dict)
    if (cause := _one_of(ending, "cause", Cause)) is Cause.PLAYED_OUT:
        raise InvalidInput('"ending" says that the match was played out, but its record breaks off')
    return Ending(cause, None if ending.get("seat") is None else bounded(ending, "seat", 0, 1))


def _analysis(data: dict[str, Any]) -> Analysis | None:
    if data.get("analysis") is None:
        return None
    analysis = member(data, "analysis", dict)
    return Analysis(member(analysis, "judge", str), member(analysis, "findings", dict))


def _one_of(data: dict[str, Any], key: str, choices: type[E]) -> E:
    if (value := member(data, key, str)) not in list(choices):
        raise InvalidInput(f'"{key}" must be one of {", ".join(choices)}, not {quoted(value)}')
    return choices(value)


def _flag(data: dict[str, Any], key: str) -> bool:
    if not isinstance(value := data.get(key), bool):
        raise InvalidInput(f'"{key}" must be true or false, not {quoted(value)}')
    return value
