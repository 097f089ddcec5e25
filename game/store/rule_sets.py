"""The player's own rule sets: koikoi.cnf, and the house-rule files in the `rules` folder beside it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from ..engine import Rules
from ..locale import _
from . import rule_file
from .files import FileError
from .folders import settings_folder

LONGEST_NAME = 40
SUFFIX = ".cnf"
_FOLDER = "rules"
# What some system forbids in a file's name, what would hide the file, and Windows's devices.
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).', re.I)


@dataclass(frozen=True)
class RuleSet:
    file: str
    """From the settings folder, with a forward slash."""

    @property
    def path(self) -> Path:
        return settings_folder() / self.file

    @property
    def name(self) -> str:
        return _("Default rules") if self == DEFAULT else unquote(Path(self.file).stem)

    def read(self) -> Rules:
        """Raises `FileError`. A file is parsed again only once it changes."""
        try:
            facts = self.path.stat()
        except OSError:
            return rule_file.read(self.path)
        return _parsed(self.path, facts.st_ino, facts.st_mtime_ns, facts.st_size)

    def holds(self, rules: Rules) -> bool:
        try:
            return self.read() == rules
        except FileError:
            return False

    def write(self, rules: Rules) -> None:
        rule_file.write(self.path, rules)
        _parsed.cache_clear()

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)


DEFAULT = RuleSet(rule_file.DEFAULT_NAME)


@lru_cache(maxsize=32)
def _parsed(path: Path, *stamp: int) -> Rules:
    return rule_file.read(path)


def listed() -> list[RuleSet]:
    """The default first, then the others by name."""
    try:
        default = [DEFAULT] if DEFAULT.path.exists() else []
        paths = list((settings_folder() / _FOLDER).glob("[!.]*"))
    except OSError:
        return []
    named = [RuleSet(f"{_FOLDER}/{path.name}") for path in paths if path.suffix.lower() == SUFFIX]
    return default + sorted(named, key=lambda each: _folded(each.name))


def tidy(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(unicodedata.normalize("NFC", printable).split())[:LONGEST_NAME].rstrip()


def _folded(name: str) -> str:
    return tidy(name).casefold()


def named(name: str) -> RuleSet:
    """The set of that name in any letter case, as Windows and macOS would have it, or else a new one."""
    safe = _UNSAFE.sub(lambda letter: f"%{ord(letter[0]):02X}", tidy(name))
    new = RuleSet(f"{_FOLDER}/{safe}{SUFFIX}")
    return next((each for each in listed() if _folded(each.name) == _folded(name)), new)


def keep(name: str, rules: Rules) -> RuleSet:
    """Saves under that name or, rather than overwrite other rules, under a numbered one."""
    stem = tidy(name)[: LONGEST_NAME - 4] or _("House rules")
    taken = listed()
    candidates = (named(f"{stem} {number}" if number > 1 else stem) for number in count(1))
    place = next(each for each in candidates if each not in taken or each.holds(rules))
    if place not in taken:
        place.write(rules)
    return place
