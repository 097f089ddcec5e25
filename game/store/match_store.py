"""The player's matches on disk: the one to continue, and those that have ended. It is a flow's journal.

Each match has a file of its own in `saves/` until it is in the results, and the file goes only after that. So
a kill at any instant leaves the match in one place or both, and filing it again changes nothing.

Moves are written by a queue's thread. Whatever reads first flushes it, so one thread at a time is at work.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..engine import InvalidInput
from ..engine.errors import NewerVersion
from ..locale import N_, _
from ..play.journal import Save
from . import save_file
from .files import FileError, read_text, set_aside, write_text
from .folders import data_folder
from .json_text import MOST_CHARACTERS
from .locks import Locked, SaveLock
from .results import Archive, Damaged
from .write_queue import WriteQueue

T = TypeVar("T")

_CANNOT_WRITE = N_("Your matches cannot be saved in {folder} ({reason}). You can still play.")
_CANNOT_READ = N_("{file} cannot be read ({reason}).")
_DAMAGED_SAVE = N_("A saved match is damaged and cannot be continued. It is kept as {file}")
_DAMAGED_RESULTS = N_("Your results are damaged, so they start afresh. The old ones are kept as {file}")
_NEWER = N_("{file} is from a newer version of the game, and has been left alone.")
_ELSEWHERE = N_("A saved match is open in another window of the game. You can continue it there.")
_STALE_SECONDS = 3600


class MatchStore:
    """Never raises for a file. Each kind of trouble is told to the player once, and play goes on."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self.folder = data_folder()
        self.writes = WriteQueue()
        self._unfinished: Save | None = None
        self._on_disk = False
        self._unfiled: list[Save] = []
        self._saves = self.folder / "saves"
        self._archive = Archive(self.folder / "results.sqlite")
        self._notify = notify
        self._told: set[str] = set()
        self._ended: set[str] = set()
        self._lock: SaveLock | None = None

    @property
    def unfinished(self) -> Save | None:
        """The unfinished match that this copy of the game has at hand, even if it could not be written."""
        self.writes.flush()
        return self._unfinished

    def recover(self) -> None:
        """At start-up: files what has ended, and takes up the latest other save that no other copy has."""
        self.writes.flush()
        if self._scan_saves():
            self._tell(_ELSEWHERE)

    def write(self, save: Save) -> None:
        """Saves an unfinished match, and files one that is over."""
        # Encoded now: the match may have moved on by the time it is written.
        self.writes.submit(partial(self._store, save, save_file.to_text(save), save.over))

    @property
    def pending(self) -> bool:
        return self.writes.pending

    def flush(self) -> None:
        self.writes.flush()

    def abandon(self) -> None:
        """Gives up the unfinished match."""
        if save := self.unfinished:
            self._end(replace(save, abandoned=True))

    def results(self, use: Callable[[Archive], T]) -> T | None:
        """What `use` makes of the results, or None if they cannot be had."""
        self.writes.flush()
        return self._with_archive(use)

    def _with_archive(self, use: Callable[[Archive], T]) -> T | None:
        path = self._archive.path
        try:
            try:
                return use(self._archive)
            except Damaged:
                self._tell(_DAMAGED_RESULTS, file=set_aside(path))
                return use(self._archive)
        except NewerVersion:
            self._tell(_NEWER, file=path)
        except (OSError, Damaged) as error:
            self._cannot_write(error)
        return None

    def save_after_error(self) -> bool:
        """After an unexpected error, which may have left a move half made. True if a match is on disk."""
        while self.writes.pending:
            with suppress(Exception):
                self.writes.flush()
        if self._unfinished:
            try:
                self._unfinished = save_file.from_text(save_file.to_text(self._unfinished))
            except InvalidInput:
                self._unfinished = self._read(self._path(self._unfinished))
        if self._unfinished:
            store = self._end if self._unfinished.over else self._write
            store(self._unfinished)
        return self._unfinished is not None and self._on_disk

    def close(self) -> None:
        """Whatever could not be written earlier gets a last try."""
        self.writes.close()
        self._file_ended()
        self._release()

    def _scan_saves(self) -> bool:
        """True if another copy of the game has one of the saves."""
        elsewhere = False
        for path in self._files():
            if path.stem in self._ended or (self._unfinished and path.stem == self._unfinished.id):
                continue
            try:
                lock = SaveLock(path.with_suffix(".lock"))
            except Locked:
                elsewhere = True
                continue
            save = self._read(path)
            if save and not save.over and not self._unfinished:
                self._unfinished, self._lock, self._on_disk = save, lock, True
            elif save and not save.over:
                lock.release()
            else:
                lock.remove()
                self._unfiled += [save] if save else []
        self._file_ended()
        return elsewhere

    def _store(self, save: Save, text: str, over: bool) -> None:
        if over:
            self._end(save)
            self._scan_saves()
            return
        if not self._is_unfinished(save):
            self._release()
            with suppress(Locked):
                self._lock = SaveLock(self._path(save).with_suffix(".lock"))
        self._unfinished = save
        self._write(save, text)

    def _is_unfinished(self, save: Save) -> bool:
        return self._unfinished is not None and self._unfinished.id == save.id

    def _release(self) -> None:
        if self._unfinished and not self._on_disk:
            self._write(self._unfinished)
        if self._lock:
            self._lock.release()
        self._unfinished = self._lock = None

    def _end(self, save: Save) -> None:
        self._write(save)
        self._unfiled.append(save)
        self._file_ended()
        if self._is_unfinished(save):
            if self._lock:
                self._lock.remove()
            self._unfinished = self._lock = None

    def _file_ended(self) -> None:
        def move(archive: Archive) -> None:
            archive.file(*sorted(self._unfiled, key=lambda save: save.time))
            while self._unfiled:
                self._path(self._unfiled.pop()).unlink(missing_ok=True)

        if self._unfiled:
            self._ended.update(save.id for save in self._unfiled)
            self._with_archive(move)

    def _path(self, save: Save) -> Path:
        return self._saves / f"{save.id}.json"

    def _write(self, save: Save, text: str = "") -> None:
        try:
            write_text(self._path(save), text or save_file.to_text(save))
            written = True
        except OSError as error:
            written = False
            self._cannot_write(error)
        if self._is_unfinished(save):
            self._on_disk = written

    def _files(self) -> list[Path]:
        """The saves, latest first. Stale temporary and lock files are deleted on the way."""
        found = []
        with suppress(OSError):
            for path in self._saves.iterdir():
                with suppress(OSError):
                    changed = path.stat().st_mtime
                    leftover = path.suffix in (".tmp", ".lock") and not path.with_suffix(".json").exists()
                    if leftover and changed < time.time() - _STALE_SECONDS:
                        path.unlink()
                    elif path.suffix == ".json" and not path.name.startswith("."):
                        found.append((changed, path))
        return [path for _changed, path in sorted(found, reverse=True)]

    def _read(self, path: Path) -> Save | None:
        try:
            save = save_file.from_text(read_text(path, MOST_CHARACTERS))
            if save.id != path.stem:
                raise InvalidInput("the file is not named after the match")
            return save
        except NewerVersion:
            self._tell(_NEWER, file=path)
        except InvalidInput as error:
            if isinstance(error, FileError) and isinstance(error.__cause__, OSError):
                if not error.missing:
                    self._tell(_CANNOT_READ, file=path, reason=error.__cause__.strerror)
                return None
            with suppress(OSError):
                path = set_aside(path)
            self._tell(_DAMAGED_SAVE, file=path)
        return None

    def _cannot_write(self, error: Exception) -> None:
        self._tell(_CANNOT_WRITE, folder=self.folder, reason=getattr(error, "strerror", None) or error)

    def _tell(self, message: str, **fields: object) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(_(message, **fields))
