"""Looks after the player's matches: the one to continue, and those that have ended.

Each match has a file of its own in `saves/` until it is in the results, and the file goes only after that. So
a kill at any instant leaves the match in one place or both, and filing it again changes nothing.

A move is stored as an errand. Each public method first waits for those, so one thread at a time is at work.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..engine import InvalidInput, Match
from ..engine.errors import NewerVersion
from ..locale import N_, _
from ..play.session import Session, Sitting
from .claim import Claim, Taken
from .errands import Errands
from .files import FileError, read_text, set_aside, write_text
from .folders import data_folder
from .json_text import MOST_CHARACTERS
from .results import Archive, Damaged
from .save_file import Save

T = TypeVar("T")

_CANNOT_WRITE = N_("Your matches cannot be saved in {folder} ({reason}). You can still play.")
_CANNOT_READ = N_("{file} cannot be read ({reason}).")
_DAMAGED_SAVE = N_("A saved match is damaged and cannot be continued. It is kept as {file}")
_DAMAGED_RESULTS = N_("Your results are damaged, so they start afresh. The old ones are kept as {file}")
_NEWER = N_("{file} is from a newer version of the game, and has been left alone.")
_ELSEWHERE = N_("A saved match is open in another window of the game. You can continue it there.")
_STALE_SECONDS = 3600


class Keeper:
    """Never raises for a file. Each kind of trouble is told to the player once, and play goes on."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self.folder = data_folder()
        self.errands = Errands()
        """While any is pending, the latest move may not be on the disk, and must not be shown."""
        self._kept: Save | None = None
        self._on_disk = False
        self._unfiled: list[Save] = []
        self._saves = self.folder / "saves"
        self._archive = Archive(self.folder / "results.sqlite")
        self._notify = notify
        self._told: set[str] = set()
        self._ended: set[str] = set()
        self._claim: Claim | None = None

    @property
    def kept(self) -> Save | None:
        """The unfinished match that this copy of the game has at hand, even if it could not be written."""
        self.errands.wait()
        return self._kept

    def recover(self) -> None:
        """At start-up: files what has ended, and takes up the latest other save that no other copy has."""
        self.errands.wait()
        if self._look_round():
            self._tell(_ELSEWHERE)

    def follow(self, session: Session) -> None:
        """Saves after every deal and move from now on, and files the match when it ends."""
        session.listeners.insert(0, self._note)
        if session.match.round:
            self._note(session)

    def abandon(self) -> None:
        """Gives up the kept match."""
        if kept := self.kept:
            self._end(replace(kept, abandoned=True))

    def file(self, match: Match, sitting: Sitting) -> None:
        """For a match that was not followed, such as one over the network. Unfinished, it is abandoned."""
        self.errands.wait()
        self._end(Save(match, sitting, abandoned=not match.finished))

    def results(self, use: Callable[[Archive], T]) -> T | None:
        """What `use` makes of the results, or None if they cannot be had."""
        self.errands.wait()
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

    def rescue(self) -> bool:
        """After an unexpected error, which may have left a move half made. True if a match is on disk."""
        while self.errands.pending:
            with suppress(Exception):
                self.errands.wait()
        if self._kept:
            try:
                self._kept = Save.from_text(self._kept.to_text())
            except InvalidInput:
                self._kept = self._read(self._path(self._kept))
        if self._kept:
            store = self._end if self._kept.over else self._write
            store(self._kept)
        return self._kept is not None and self._on_disk

    def close(self) -> None:
        """Whatever could not be written earlier gets a last try."""
        self.errands.close()
        self._file_ended()
        self._let_go()

    def _look_round(self) -> bool:
        """True if another copy of the game has one of the saves."""
        elsewhere = False
        for path in self._files():
            if path.stem in self._ended or (self._kept and path.stem == self._kept.sitting.id):
                continue
            try:
                claim = Claim(path.with_suffix(".lock"))
            except Taken:
                elsewhere = True
                continue
            save = self._read(path)
            if save and not save.over and not self._kept:
                self._kept, self._claim, self._on_disk = save, claim, True
            elif save and not save.over:
                claim.release()
            else:
                claim.remove()
                self._unfiled += [save] if save else []
        self._file_ended()
        return elsewhere

    def _note(self, session: Session) -> None:
        save = Save(session.match, session.sitting)
        # Read now: the match may have moved on by the time the errand is run.
        self.errands.send(partial(self._store, save, save.to_text(), save.over))

    def _store(self, save: Save, text: str, over: bool) -> None:
        if over:
            self._end(save)
            self._look_round()
            return
        if not self._is_kept(save):
            self._let_go()
            with suppress(Taken):
                self._claim = Claim(self._path(save).with_suffix(".lock"))
        self._kept = save
        self._write(save, text)

    def _is_kept(self, save: Save) -> bool:
        return self._kept is not None and self._kept.sitting.id == save.sitting.id

    def _let_go(self) -> None:
        if self._kept and not self._on_disk:
            self._write(self._kept)
        if self._claim:
            self._claim.release()
        self._kept = self._claim = None

    def _end(self, save: Save) -> None:
        self._write(save)
        self._unfiled.append(save)
        self._file_ended()
        if self._is_kept(save):
            if self._claim:
                self._claim.remove()
            self._kept = self._claim = None

    def _file_ended(self) -> None:
        def move(archive: Archive) -> None:
            archive.file(*sorted(self._unfiled, key=lambda save: save.time))
            while self._unfiled:
                self._path(self._unfiled.pop()).unlink(missing_ok=True)

        if self._unfiled:
            self._ended.update(save.sitting.id for save in self._unfiled)
            self._with_archive(move)

    def _path(self, save: Save) -> Path:
        return self._saves / f"{save.sitting.id}.json"

    def _write(self, save: Save, text: str = "") -> None:
        try:
            write_text(self._path(save), text or save.to_text())
            written = True
        except OSError as error:
            written = False
            self._cannot_write(error)
        if self._is_kept(save):
            self._on_disk = written

    def _files(self) -> list[Path]:
        """The saves, latest first. What a killed game left lying about is swept up on the way."""
        found = []
        with suppress(OSError):
            for path in self._saves.iterdir():
                with suppress(OSError):
                    changed = path.stat().st_mtime
                    litter = path.suffix in (".tmp", ".lock") and not path.with_suffix(".json").exists()
                    if litter and changed < time.time() - _STALE_SECONDS:
                        path.unlink()
                    elif path.suffix == ".json" and not path.name.startswith("."):
                        found.append((changed, path))
        return [path for _changed, path in sorted(found, reverse=True)]

    def _read(self, path: Path) -> Save | None:
        try:
            save = Save.from_text(read_text(path, MOST_CHARACTERS))
            if save.sitting.id != path.stem:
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
