"""The players who share this computer. Each has a folder in `players/`, and there is no list to damage.

Somebody who plays alone has no file here.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ..engine import InvalidInput
from ..engine.errors import NewerVersion
from ..engine.shapes import member, stamped
from ..locale import _
from .files import FileError, read_text, set_aside, write_text
from .folders import FIRST_PLAYER, choose_player, players_folder
from .json_text import decode
from .locks import Locked, SaveLock
from .settings import Settings
from .settings_file import MOST_CHARACTERS, is_valid

FORMAT, VERSION = "koikoi-player", 1
MOST_PLAYERS = 8
OWN_SETTINGS = (
    "name", "level", "practice", "year_own_rules", "table", "back", "tutorial_offered", "prompts_obeyed"
)  # fmt: skip
"""These go with the player. The rest belong to the computer."""

_LOCK_TIMEOUT = 1.0


class Member(NamedTuple):
    number: int
    settings: dict[str, Any]
    turn: int = 0
    """Highest for whoever was chosen last."""
    removed: bool = False
    """Only hidden: their files stay, and another window may still be using them."""

    @property
    def name(self) -> str:
        return str(self.settings.get("name") or _("Player {number}", number=self.number))


class Household:
    """Puts the present player's own settings into `settings`, and points `player_folder` at their files."""

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings, self._notify, self._told = settings, notify, ""
        self._all = _read_all()
        self.present = FIRST_PLAYER
        self._kept = self._own_settings()
        if self._all:
            self._seat(max(self._all.values(), key=lambda each: (not each.removed, each.turn)))
        choose_player(self.present)

    @property
    def members(self) -> list[Member]:
        """In the order of their coming. The present player is always one, whatever another window did."""
        everyone = self._all | {self.present: Member(self.present, self._own_settings())}
        return [each for _number, each in sorted(everyone.items()) if not each.removed]

    def reload(self) -> None:
        self._all = _read_all()

    def keep_settings(self) -> None:
        """Stores what has changed of the present player's own settings."""
        if (now := self._own_settings()) != self._kept:
            changed = {name: value for name, value in now.items() if value != self._kept[name]}
            self._kept = now
            if _path(self.present).parent.exists():
                self._change(self.present, changed)

    def named(self, name: str) -> Member | None:
        """A member, or else a removed player."""
        everyone = [*self.members, *self._all.values()]
        return next((each for each in everyone if each.name.casefold() == name.casefold()), None)

    def add(self, name: str) -> bool:
        """A new player, or a removed one of that name with all that they had. False if that fails."""
        self._told = ""
        self.reload()
        if not self._change(self.present, self._own_settings(), turn=self._next_turn()):
            return False
        if known := self.named(name):
            return self._change(known.number, {}, removed=False)
        try:
            return self._change(_new_number(), {"name": name})
        except OSError as error:
            return self._complain(error.strerror or str(error))

    def rename(self, number: int, name: str) -> None:
        if number == self.present:
            self._settings.name = name
        else:
            self._change(number, {"name": name})

    def remove(self, leaving: Member) -> None:
        """Keeps the name as it is shown, since that is what brings them back."""
        self._change(leaving.number, {"name": leaving.name}, removed=True)

    def choose(self, number: int) -> None:
        self.keep_settings()
        self.reload()
        self._change(number, {}, turn=self._next_turn(), removed=False)
        self._seat(self._all.get(number, Member(number, {})))
        choose_player(number)

    def _seat(self, chosen: Member) -> None:
        self._settings.change(**{name: getattr(Settings, name) for name in OWN_SETTINGS} | chosen.settings)
        self.present, self._kept = chosen.number, self._own_settings()

    def _own_settings(self) -> dict[str, Any]:
        return {name: getattr(self._settings, name) for name in OWN_SETTINGS}

    def _next_turn(self) -> int:
        return max((each.turn for each in self._all.values()), default=0) + 1

    def _change(self, number: int, settings: dict[str, Any], **fields: Any) -> bool:
        try:
            _update(number, settings, fields)
        except OSError as error:
            return self._complain(error.strerror or str(error))
        except Locked:
            return self._complain(_("another window is using the file"))
        except NewerVersion:
            return self._complain(_("the file is from a newer version of the game"))
        self.reload()
        return True

    def _complain(self, reason: str) -> bool:
        message = _(
            "The players cannot be kept in {folder} ({reason}).", folder=players_folder(), reason=reason
        )
        if message != self._told:
            self._notify(message)
        self._told = message
        return False


def _path(number: int) -> Path:
    return players_folder() / str(number) / "player.json"


def _new_number() -> int:
    """Making the folder claims the number, also against another window."""
    numbers = count(FIRST_PLAYER + 1)
    while True:
        with suppress(FileExistsError):
            _path(number := next(numbers)).parent.mkdir()
            return number


def _read(number: int) -> Member:
    data = stamped(decode(read_text(_path(number), MOST_CHARACTERS)), "a player", FORMAT, VERSION)
    stored = member(data, "settings", dict).items()
    settings = {name: value for name, value in stored if name in OWN_SETTINGS and is_valid(name, value)}
    return Member(number, settings, member(data, "turn", int), data.get("removed") is True)


def _read_all() -> dict[int, Member]:
    """A player whose file is lost stays, without a name, or their results would be out of reach."""
    found = {}
    with suppress(OSError):
        for folder in players_folder().glob("[1-9]*/"):
            if folder.name.isascii() and folder.name.isdecimal():
                number = int(folder.name)
                try:
                    found[number] = _read(number)
                except InvalidInput:
                    if any(folder.glob("[!.]*")):
                        found[number] = Member(number, {})
    return {FIRST_PLAYER: Member(FIRST_PLAYER, {})} | found if found else {}


def _update(number: int, settings: dict[str, Any], fields: dict[str, Any]) -> None:
    """Changes the file as it is now, so that two windows can share it."""
    path, stored = _path(number), Member(number, {})
    lock = SaveLock(path.with_name(".player.lock"), _LOCK_TIMEOUT)
    try:
        try:
            stored = _read(number)
        except NewerVersion:
            raise
        except InvalidInput as error:
            if not (isinstance(error, FileError) and error.missing):
                set_aside(path)
        data = {"format": FORMAT, "version": VERSION, "turn": stored.turn, "removed": stored.removed} | fields
        write_text(path, json.dumps(data | {"settings": stored.settings | settings}, indent=2) + "\n")
    finally:
        lock.release()
