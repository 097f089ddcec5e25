"""The player's matches on disk: the unfinished ones, and those that have ended. It is a flow's journal.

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
from typing import NamedTuple, TypeVar

from ..engine import InvalidInput
from ..engine.errors import NewerVersion
from ..locale import N_, _
from ..play.journal import TAKE_BACK, Cause, Ending, Save
from ..play.players import own_seat
from ..play.setup import Mode
from . import save_file
from .files import write_text
from .folders import player_folder
from .results import Analyses, Archive, Damaged
from .save_folder import NEWER, SaveFolder
from .write_queue import WriteQueue

T = TypeVar("T")

_CANNOT_WRITE = N_("Your matches cannot be saved in {folder} ({reason}). You can still play.")
_SALVAGED = N_("Your results were damaged. Matches recovered: {count}. The damaged file is kept as {file}")
_EMPTY = N_("{file} was empty, so your results start afresh. If you have a backup, put it in its place.")


class Unfinished(NamedTuple):
    save: Save
    """Only to look at: `claim` gives the one to play on in."""
    elsewhere: bool
    """Another window has it on its table."""


class MatchStore:
    """Never raises for a file of its own. Each kind of trouble is told once, and play goes on."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self.folder = player_folder()
        self.writes = WriteQueue()
        self.analyses = Analyses(self)
        self.trouble = ""
        """Why the unsaved matches could not be written."""
        self._saves = SaveFolder(self.folder / "saves", self._tell)
        self._archive = Archive(self.folder / "results.sqlite")
        self._notify = notify
        self._told: set[str] = set()
        self._at_table: dict[str, Save] = {}
        self._unsaved: dict[str, str] = {}
        """The text of each match whose latest state is nowhere on disk."""
        self._unfiled: dict[str, Save] = {}

    # The journal.

    def write(self, save: Save) -> None:
        """Saves an unfinished match, which is this window's until `release`, and files one that has ended."""
        # Encoded now: the match may have moved on by the time it is written.
        self.writes.submit(partial(self._store, save, save_file.to_text(save), save.ending is not None))
        if save.ending:
            self.analyses.ended(save)

    @property
    def pending(self) -> bool:
        return self.writes.pending

    def flush(self) -> None:
        self.writes.flush()

    def release(self, match_id: str) -> None:
        self.flush()
        self._at_table.pop(match_id, None)
        self._unlock_idle()

    # Unfinished matches.

    def recover(self) -> None:
        """At start-up: finishes any filing that a kill cut short."""
        self.flush()
        if saves := {save.id: save for save in self._saves.scan()}:
            for match_id in self._with_archive(lambda archive: archive.filed(saves)) or ():
                if not (save := saves[match_id]).ending and TAKE_BACK in save.aids_used:
                    # Version 1 kept the id when the last move of a filed match was taken back.
                    self.take_in(
                        replace(save, id=f"{match_id[:32]}-2", setup=replace(save.setup, mode=Mode.STUDY))
                    )
                self._saves.delete(match_id)
            self.unfinished()

    def unfinished(self) -> list[Unfinished]:
        """Every one, even if it could not be written. The latest come first, and studies after the rest."""
        saves = {save.id: save for save in self.unsaved()}
        saves |= {save.id: save for save in self._saves.scan() if save.id not in saves}
        if ended := {key: save for key, save in saves.items() if save.ending and key not in self._unfiled}:
            self._unfiled |= ended
            self._file_ended()
        waiting = [save for save in saves.values() if not save.ending]
        waiting.sort(key=lambda save: (save.setup.mode is Mode.STUDY, -save.time))
        return [Unfinished(save, self._saves.is_locked_elsewhere(save.id)) for save in waiting]

    def claim(self, match_id: str) -> Save | None:
        """The match as it stands now, to play on in. None if another window has it or has ended it."""
        self.flush()
        save = self._latest(match_id) if self._saves.lock(match_id) else None
        if save and not save.ending:
            self._at_table[match_id] = save
            return save
        self._unlock_idle()
        return None

    def give_up(self, match_id: str) -> Save | None:
        """The match as it stood. None if it cannot be claimed."""
        if (save := self.claim(match_id)) and save.setup.mode is Mode.INVITATION:
            self.discard(match_id)
        elif save:
            ending = Ending(Cause.LEFT, own_seat(save.setup.players))
            self.write(replace(save, early_ending=ending, time=int(time.time())))
        return save

    def discard(self, match_id: str) -> None:
        """Of this window's, and never begun: it leaves nothing in the results."""
        self.flush()
        self._at_table.pop(match_id, None)
        self._unsaved.pop(match_id, None)
        self._saves.delete(match_id)

    def take_in(self, save: Save) -> bool:
        """A match that was saved elsewhere. False if it is here already, and at least as far on."""
        if self.results(lambda archive: archive.filed([save.id])) or save.id in self._at_table:
            return False
        wanted = self._saves.lock(save.id)
        if wanted and (ours := self._latest(save.id)):
            further = save.ending is not None or len(save.match.events()) > len(ours.match.events())
            wanted = further and not ours.ending
        if wanted:
            self.write(save)
        self.release(save.id)
        return wanted

    # Ended matches.

    def results(self, use: Callable[[Archive], T]) -> T | None:
        """What `use` makes of the results, or None if they cannot be had."""
        self.flush()
        self._file_ended()
        return self._with_archive(use)

    def change_results(self, change: Callable[[Archive], object]) -> None:
        """In its turn among the writes, without waiting for it."""

        def job() -> None:
            self._with_archive(change)

        self.writes.submit(job)

    # When the disk fails, or the game does.

    def unsaved(self) -> list[Save]:
        """The matches whose latest state would be lost if the game ended now."""
        self.flush()
        return [save_file.from_text(text) for text in reversed(self._unsaved.values())]

    def retry(self) -> None:
        self.flush()
        self._write_unsaved()
        self._file_ended()

    def save_elsewhere(self, folder: Path) -> None:
        """Copies of the unsaved matches, for `take_in`. May raise OSError."""
        self.flush()
        for match_id, text in self._unsaved.items():
            write_text(folder / f"{match_id}.json", text)

    def save_after_error(self) -> tuple[bool, str]:
        """Whether the matches at the table are now on disk, and their text for the log."""
        while self.writes.pending:
            with suppress(Exception):
                self.flush()
        texts = {match_id: save_file.to_text(save) for match_id, save in self._at_table.items()}
        for match_id, text in texts.items():
            with suppress(InvalidInput):  # The error may have left a move half made.
                save_file.from_text(text)
                self._unsaved[match_id] = text
        self._write_unsaved()
        return bool(texts) and texts.keys().isdisjoint(self._unsaved), "\n".join(texts.values())

    def close(self) -> None:
        """Whatever could not be written earlier gets a last try."""
        self.analyses.close()
        self.writes.close()
        self.retry()
        self._at_table, self._unsaved, self._unfiled = {}, {}, {}
        self._unlock_idle()

    def _latest(self, match_id: str) -> Save | None:
        text = self._unsaved.get(match_id)
        return save_file.from_text(text) if text else self._saves.read(match_id)

    def _store(self, save: Save, text: str, ended: bool) -> None:
        self._saves.lock(save.id)
        self._at_table[save.id], self._unsaved[save.id] = save, text
        self._write_unsaved()
        if ended:
            self._unfiled[save.id] = self._at_table.pop(save.id)
            self._file_ended()
        self._unlock_idle()

    def _write_unsaved(self) -> None:
        for match_id, text in list(self._unsaved.items()):
            try:
                self._saves.write(match_id, text)
                del self._unsaved[match_id]
            except OSError as error:
                self.trouble = error.strerror or str(error)
                self._cannot_write(error)

    def _unlock_idle(self) -> None:
        """An unsaved match stays locked, or another window would go on from an older position."""
        for match_id in self._saves.locks.keys() - self._at_table.keys() - self._unsaved.keys():
            self._saves.unlock(match_id)

    def _file_ended(self) -> None:
        def move(archive: Archive) -> None:
            archive.file(*sorted(self._unfiled.values(), key=lambda save: save.time))
            while self._unfiled:
                match_id = self._unfiled.popitem()[0]
                self._unsaved.pop(match_id, None)
                self._saves.delete(match_id)

        if self._unfiled:
            self._with_archive(move)

    def _with_archive(self, use: Callable[[Archive], T]) -> T | None:
        archive = self._archive
        try:
            try:
                return use(archive)
            except Damaged:
                count, kept = archive.rebuild()
                self._tell(_SALVAGED if kept else _EMPTY, count=f"{count:,}", file=kept or archive.path)
                return use(archive)
        except NewerVersion:
            self._tell(NEWER, file=archive.path)
        except (OSError, Damaged) as error:
            self._cannot_write(error)
        return None

    def _cannot_write(self, error: Exception) -> None:
        self._tell(_CANNOT_WRITE, folder=self.folder, reason=getattr(error, "strerror", None) or error)

    def _tell(self, message: str, **fields: object) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(_(message, **fields))
