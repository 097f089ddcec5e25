"""The house-rule file: `key = value`, one a line. Every refusal is a `FileError`."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from ..engine import RuleError, Rules
from ..engine.declaration import Group, HouseRule, Value
from ..engine.errors import quoted
from ..engine.rules import HOUSE_RULES, PRESETS
from ..engine.yaku import YAKU
from ..locale import N_, _
from .files import FileError, read_text, write_text
from .folders import settings_folder
from .rule_spelling import KEYS, PRESET, folded, key_named, nearest_name, plain, spelled, value_of

VERSION = 1
MOST_CHARACTERS = 1_000_000
DEFAULT_NAME = "koikoi.cnf"

# A comment, so that a file without it, or a reader that does not know it, loses nothing.
_VERSION_LINE = re.compile(r"\s*#\s*koikoi-rules\s+version\s+([0-9]{1,9})\b", re.IGNORECASE)
_ALWAYS_ON = {name for key, yaku in YAKU.items() if key not in KEYS for name in (key, *yaku.japanese)}
_LINES_TO_JUDGE = 50


class _Line(NamedTuple):
    number: int
    name: str
    word: str | None
    """None if there is no `=`."""


def named(name_or_path: str) -> Rules:
    """A preset, or else a file."""
    if preset := PRESETS.get(name_or_path.lower()):
        return preset
    try:
        return read(Path(name_or_path))
    except FileError as error:
        if not error.missing:
            raise
    template = N_("no such file, and no such preset; the presets are {known}")
    raise FileError(name_or_path, template, known=", ".join(PRESETS))


def default_rules() -> Rules | None:
    """Those of the koikoi.cnf in the settings folder, if there is one."""
    try:
        return read(settings_folder() / DEFAULT_NAME)
    except FileError as error:
        if error.missing:
            return None
        raise


def read(path: Path) -> Rules:
    return parse(read_text(path, MOST_CHARACTERS), str(path))


def write(path: Path, rules: Rules) -> None:
    write_text(path, to_text(rules))


def parse(text: str, file: str) -> Rules:
    lines = _lines(text, file)
    if _is_foreign(lines[:_LINES_TO_JUDGE]):
        template = N_("this is not a Koi-Koi house-rule file; it may be for another game")
        raise FileError(file, template)
    values: dict[str, Value] = {}
    set_at: dict[str, int] = {}
    for line in lines:
        key, value = _setting(line, file)
        first = set_at.setdefault(key, line.number)
        if values.setdefault(key, value) != value:
            template = N_("{key} is set twice, to {first} and to {second}")
            both = {"first": spelled(values[key]), "second": spelled(value)}
            raise FileError(file, template, (first, line.number), key=key, **both)
    try:
        return Rules.from_json(values)
    except RuleError as error:
        # A key that the file leaves alone has its value from the preset's line.
        numbers = {set_at.get(key) or set_at.get("preset") for key in error.keys}
        raise FileError(file, error.template, tuple(sorted(filter(None, numbers))), **error.fields) from None


def _lines(text: str, file: str) -> list[_Line]:
    lines = []
    for number, line in enumerate(plain(text).splitlines(), 1):
        if (version := _VERSION_LINE.match(line)) and int(version[1]) > VERSION:
            template = N_("this file is of version {found}, from a newer Koi-Koi; this one reads {known}")
            raise FileError(file, template, (number,), found=version[1], known=VERSION)
        name, equals, rest = line.partition("#")[0].partition("=")
        if equals or name.strip():
            word = "".join(rest.split(maxsplit=1)[:1])
            lines.append(_Line(number, name.strip(), word if equals else None))
    return lines


def _is_foreign(lines: list[_Line]) -> bool:
    """Whether most lines are not even misspellings of ours."""
    names = (re.split(r"[\s:]", line.name, maxsplit=1)[0] for line in lines if not key_named(line.name))
    strange = sum(not nearest_name(name, likeness=0.7) for name in names)
    return strange >= 3 and strange > len(lines) * 0.6


def _setting(line: _Line, file: str) -> tuple[str, Value]:
    def refusal(template: str, **fields: object) -> FileError:
        return FileError(file, template, (line.number,), **fields)

    if line.word is None:
        raise refusal(N_("{text} has no =; write key = value, or # before a comment"), text=quoted(line.name))
    if not line.name:
        raise refusal(N_("there is no key before the ="))
    if folded(line.name) in _ALWAYS_ON:
        raise refusal(N_("{key} always counts, and its points cannot be set"), key=line.name)
    if not (key := key_named(line.name)):
        template = N_("unknown rule {key}; did you mean {nearest}?")
        raise refusal(template, key=quoted(line.name), nearest=nearest_name(line.name))
    rule = KEYS[key]
    if not line.word:
        raise refusal(N_("{key} has no value; it takes {allowed}"), key=line.name, allowed=rule.allowed)
    if (value := value_of(rule, line.word)) is None:
        template = N_("{key} cannot be {value}; it takes {allowed}")
        raise refusal(template, key=line.name, value=quoted(line.word), allowed=rule.allowed)
    return key, value


def to_text(rules: Rules) -> str:
    """A file that sets and explains every key, with comments in the current language."""
    preset = rules.nearest_preset
    advice = _("House rules for Koi-Koi. Change a value, or delete its line to follow the preset.")
    blocks = [f"# koikoi-rules version {VERSION}\n{_comment(advice)}", _entry("preset", PRESET, preset)]
    for group in Group:
        blocks.append(f"# ==== {_(group.value)} ====")
        blocks += [
            _entry(key, rule, getattr(rules, key), preset)
            for key, rule in HOUSE_RULES.items()
            if rule.group is group
        ]
    return "\n\n".join(blocks) + "\n"


def _entry(key: str, rule: HouseRule, value: Value, preset: str = "quick") -> str:
    facts = _("Values: {allowed}. Default: {default}.", allowed=rule.allowed, default=spelled(rule.default))
    if (usual := PRESETS[preset].as_dict().get(key, rule.default)) != rule.default:
        facts += " " + _("In {preset}: {value}.", preset=preset, value=spelled(usual))
    about = f"{_(rule.title)} ({rule.japanese[0]}): {_(rule.help)}"
    return f"{_comment(about)}\n{_comment(facts)}\n{key} = {spelled(value)}"


def _comment(text: str) -> str:
    return textwrap.fill(text, 100, initial_indent="# ", subsequent_indent="# ")
