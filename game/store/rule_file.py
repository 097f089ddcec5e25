"""The house-rule file: lines of `key = value`. Every refusal is a `FileError`."""

import re
import textwrap
from itertools import islice
from pathlib import Path

from ..engine import RuleError, Rules
from ..engine.declaration import Group, HouseRule, Value
from ..engine.errors import Translatable
from ..engine.rules import HOUSE_RULES, PRESETS
from ..locale import N_, _
from . import rule_lines
from .files import FileError, read_text, write_text
from .folders import settings_folder
from .rule_lines import Setting
from .rule_names import PRESET
from .rule_spelling import plain, spelled

VERSION = 1
MOST_CHARACTERS = 1_000_000
DEFAULT_NAME = "koikoi.cnf"

# A comment, so that a file without it, or a reader that does not know it, loses nothing.
_VERSION_LINE = re.compile(r"\s*#\s*koikoi-rules\s+version\s+([0-9]{1,9})\b", re.IGNORECASE)
_LINES_TO_JUDGE = 50
_MOST_TITLE_LINES = 10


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
    try:
        settings = _settings(lines, file)
    except FileError:
        if _is_foreign(list(lines.values())[:_LINES_TO_JUDGE]):
            template = N_("this is not a Koi-Koi house-rule file; it may be for another game")
            raise FileError(file, template) from None
        raise
    preset = next((str(value) for _number, (key, value) in settings if key == "preset"), "quick")
    values: dict[str, Value] = {}
    set_at: dict[str, int] = {}
    for number, (key, value) in settings:
        is_usual_points = value is True and HOUSE_RULES[key].group is Group.YAKU
        if is_usual_points and not (value := getattr(PRESETS[preset], key)):
            template = N_("{key} has no points in {preset}; give it a number from 1 to 99")
            raise FileError(file, template, (number,), key=key, preset=preset)
        first = set_at.setdefault(key, number)
        if values.setdefault(key, value) != value:
            template = N_("{key} is set twice, to {first} and to {second}")
            both = {"first": spelled(values[key]), "second": spelled(value)}
            raise FileError(file, template, tuple(sorted({first, number})), key=key, **both)
    try:
        return Rules.from_json(values)
    except RuleError as error:
        # A key that the file leaves alone has its value from the preset's line.
        numbers = {set_at.get(key) or set_at.get("preset") for key in error.keys}
        raise FileError(file, error.template, tuple(sorted(filter(None, numbers))), **error.fields) from None


def _lines(text: str, file: str) -> dict[int, str]:
    """By number, each line that is more than a comment or a section's heading."""
    lines = {}
    for number, line in enumerate(plain(text).splitlines(), 1):
        if (version := _VERSION_LINE.match(line)) and int(version[1]) > VERSION:
            template = N_("this file is of version {found}, from a newer Koi-Koi; this one reads {known}")
            raise FileError(file, template, (number,), found=version[1], known=VERSION)
        if content := rule_lines.content(line):
            lines[number] = content
    return lines


def _settings(lines: dict[int, str], file: str) -> list[tuple[int, Setting]]:
    """Each with the number of its line. A title needs a setting under it, or any text would be rules."""
    first = enumerate(islice(lines.values(), _MOST_TITLE_LINES + 1))
    title_lines = next((count for count, text in first if not rule_lines.is_title(text)), 0)
    found = []
    for number, text in islice(lines.items(), title_lines, None):
        try:
            found += [(number, setting) for setting in rule_lines.settings(text)]
        except Translatable as error:
            raise FileError(file, error.template, (number,), **error.fields) from None
    return found


def _is_foreign(lines: list[str]) -> bool:
    """Whether most lines are not even misspellings of ours."""
    strange = sum(not rule_lines.starts_like_key(text) for text in lines)
    return strange >= 3 and strange > len(lines) * 0.6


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
