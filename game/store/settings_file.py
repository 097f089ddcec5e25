"""Keeps the settings between runs."""

import errno
import json
import unicodedata
from collections.abc import Callable, Container
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import get_args, get_type_hints

from ..cpu import HOSTS, OPPONENTS
from ..engine import InvalidInput
from ..engine.errors import NewerVersion
from ..engine.rules import HOUSE_RULES, PRESETS
from ..engine.shapes import expect, stamped
from ..locale import LANGUAGES, N_, _
from ..locale.system import system_language
from ..play.names import LONGEST_NAME
from .files import FileError, read_text, write_text
from .json_text import decode
from .locks import file_lock
from .settings import BACKS, HAND_ORDERS, LONGEST_PAUSE, SMALLEST_WINDOW, SPEEDS, TEXT_SIZES, Settings

FORMAT, VERSION = "koikoi-settings", 1
NAME = "settings.json"
MOST_CHARACTERS = 100_000
QUIET_SECONDS = 0.5
"""A change is written once no other has followed for this long."""

_NO_LOCKS = (errno.ENOLCK, errno.EOPNOTSUPP)
"""Some network disks have none."""
_LONGEST_TEXT = 4096
_LARGEST_WINDOW = 16_384
_TYPES = {name: get_args(hint) or (hint,) for name, hint in get_type_hints(Settings).items()}
_MAXIMA = {"cpu_pause": LONGEST_PAUSE, "effects_volume": 1, "music_volume": 1}
_CHOICES: dict[str, Container[object]] = {
    "level": OPPONENTS,
    "preset": PRESETS,
    "rounds": HOUSE_RULES["rounds"].span or (),
    "language": LANGUAGES,
    "hand_order": HAND_ORDERS,
    "speed": SPEEDS,
    "text_size": TEXT_SIZES,
    "back": (*BACKS, *HOSTS),
    "window_width": range(SMALLEST_WINDOW[0], _LARGEST_WINDOW + 1),
    "window_height": range(SMALLEST_WINDOW[1], _LARGEST_WINDOW + 1),
}

_NEWER = N_("{file} is from a newer version of the game and is left alone. Changes last until you quit.")
_DAMAGED = N_(
    "{file} cannot be read ({reason}). It is left for you to mend or delete. Changes last until you quit."
)
_UNSAVED = N_("Your settings cannot be kept in {file} ({reason}). Changes last until you quit.")
_RESET = N_("These settings could not be read and have been reset: {names}.")


def is_valid(name: str, value: object) -> bool:
    if name in _MAXIMA:
        return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= _MAXIMA[name]
    if type(value) not in _TYPES[name]:
        return False
    if name in _CHOICES and value is not None:
        return value in _CHOICES[name]
    if isinstance(value, str) and name == "name":
        return len(value) <= LONGEST_NAME and not {"Cc", "Cs"} & set(map(unicodedata.category, value))
    return not isinstance(value, str) or (len(value) <= _LONGEST_TEXT and "\0" not in value)


def _tidied(name: str, value: object) -> object:
    """A hand-typed "Fast " is "fast", and 6.0 is 6."""
    if isinstance(value, str) and name in _CHOICES:
        return unicodedata.normalize("NFKC", value).strip().lower()
    return int(value) if isinstance(value, float) and value.is_integer() else value


class SettingsFile:
    """Writes only what this run has changed, into the file as it then is, so that two runs can share it."""

    def __init__(self, folder: Path, language: str | None = None) -> None:
        """`language` is for this run alone."""
        self.path = folder / NAME
        self._notices: list[Callable[[], str]] = []
        self._complained = False
        self._quiet = 0.0
        self.settings = Settings(language=system_language())
        self._unusable: list[str] = []
        self._attempt(self._load)
        self.settings.language = language or self.settings.language
        self._stored, self._seen = replace(self.settings), replace(self.settings)

    def update(self, seconds: float) -> list[str]:
        """Saves if that is due. Returns what to tell the player, worded only now that the language is set."""
        if self.settings != self._seen:
            self._seen, self._quiet = replace(self.settings), 0
        elif self._quiet < QUIET_SECONDS:
            self._quiet += seconds
            if self._quiet >= QUIET_SECONDS:
                self.save()
        notices, self._notices = self._notices, []
        return [notice() for notice in notices]

    def save(self) -> None:
        if self.settings != self._stored or self._unusable:
            self._attempt(self._merge)

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except NewerVersion:
            self._complain(_NEWER)
        except InvalidInput as error:
            self._complain(_DAMAGED, reason=error)
        except OSError as error:
            self._complain(_UNSAVED, reason=error.strerror or error)

    def _complain(self, message: str, **fields: object) -> None:
        if not self._complained:
            self._complained = True
            self._notices.append(lambda: _(message, file=self.path, **fields))

    def _load(self) -> None:
        stored = {name: value for name, value in self._read().items() if name in _TYPES}
        self._unusable = [name for name, value in stored.items() if not is_valid(name, value)]
        for name in stored.keys() - self._unusable:
            setattr(self.settings, name, stored[name])
        if names := ", ".join(self._unusable):
            self._notices.append(lambda: _(_RESET, names=names))

    def _read(self) -> dict[str, object]:
        try:
            text = read_text(self.path, MOST_CHARACTERS)
        except FileError as error:
            if error.missing:
                return {}
            if isinstance(error.__cause__, OSError):
                raise error.__cause__ from None
            raise InvalidInput(error.template.format(**error.fields)) from None
        if not text.strip():
            return {}
        data = expect(decode(text), dict, NAME)
        return stamped({name: _tidied(name, each) for name, each in data.items()}, NAME, FORMAT, VERSION)

    def _merge(self) -> None:
        now = vars(self.settings)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(file_lock(self.path.with_name(f".{NAME}.lock"), timeout=1))
            except OSError as error:
                if error.errno not in _NO_LOCKS:
                    raise
            data = {"format": FORMAT, "version": VERSION} | self._read()
            data = {name: value for name, value in data.items() if name not in now or is_valid(name, value)}
            data |= {name: value for name, value in now.items() if value != getattr(self._stored, name)}
            text = json.dumps(data, indent=2, ensure_ascii=False) + "\n"
            # A path that is not UTF-8 has lone surrogates, which JSON can hold only as escapes.
            write_text(self.path, text.encode(errors="backslashreplace").decode())
        self._stored, self._unusable = replace(self.settings), []
