"""The player's progress in the puzzles, in `puzzles.json`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from ..engine import InvalidInput
from ..engine.errors import NewerVersion, quoted
from ..engine.shapes import bounded, expect, member, stamped
from ..locale import N_, _
from ..play.puzzles.progress import Missed, Progress, ProgressStore, Tried
from ..play.puzzles.puzzle import MOST_RATING, Puzzle
from ..play.rows import from_rows
from .files import FileError, read_text, set_aside, write_text
from .json_text import decode
from .locks import file_lock
from .save_folder import NEWER

FORMAT, VERSION = "koikoi-puzzle-progress", 1
_MOST_CHARACTERS = 20_000_000
_LOCK_TIMEOUT = 1.0
_CANNOT_USE = N_("Your puzzle progress cannot be saved in {file} ({reason}). You can still play.")
_DAMAGED = N_("Your puzzle progress was damaged. What could be read is kept, and so is the file, as {file}")


def to_text(progress: Progress) -> str:
    tried = {key: [each.solved, str(each.day)] for key, each in progress.tried.items()}
    mistakes = [{"missed": str(each.day), **each.puzzle.to_json()} for each in progress.mistakes.values()]
    parts = {"ratings": progress.ratings, "tried": tried, "mistakes": mistakes}
    return json.dumps({"format": FORMAT, "version": VERSION, **parts}) + "\n"


def from_text(text: str) -> tuple[Progress, bool]:
    """All that can be read, and whether that is the whole. Raises `InvalidInput` if nothing can."""
    data, progress, faults = stamped(decode(text), "the progress", FORMAT, VERSION), Progress(), []

    @contextmanager
    def part() -> Iterator[None]:
        try:
            yield
        except InvalidInput as fault:
            faults.append(fault)

    with part():
        ratings = member(data, "ratings", list) or [None]
        progress.ratings = [bounded({"ratings": each}, "ratings", 0, MOST_RATING) for each in ratings]
    with part():
        for key, entry in member(data, "tried", dict).items():
            with part():
                solved, day = from_rows(tuple[bool, str], entry)
                progress.tried[key] = Tried(solved, _day(day))
    with part():
        for entry in member(data, "mistakes", list):
            with part():
                puzzle = Puzzle.from_json(entry)
                puzzle.check()
                day = member(expect(entry, dict, "a mistake"), "missed", str)
                progress.mistakes[puzzle.id] = Missed(puzzle, _day(day))
    return progress, not faults


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InvalidInput(f"{quoted(text)} is not a date") from None


class PuzzleFile(ProgressStore):
    """Never raises. A change that cannot be written counts in this window, and is written with the next."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.path = folder / "puzzles.json"
        self.progress = Progress()
        self._notify = notify
        self._told: set[str] = set()
        self._text, self._stored = "", Progress()
        """The file as last read or written, so that an unchanged one is not refereed again."""
        self._unsaved: list[Callable[[Progress], None]] = []

    def change(self, edit: Callable[[Progress], None]) -> None:
        self._unsaved.append(edit)
        self.reload()

    def reload(self) -> None:
        try:
            if self._unsaved or not self._read():
                self._write()
        except NewerVersion:
            self._tell(NEWER, file=self.path)
        except OSError as error:
            self._tell(_CANNOT_USE, file=self.path, reason=error.strerror or error)
        self.progress = self._edited()

    def _edited(self) -> Progress:
        progress = replace(self._stored, tried=dict(self._stored.tried), mistakes=dict(self._stored.mistakes))
        for edit in self._unsaved:
            edit(progress)
        return progress

    def _read(self) -> bool:
        """False if the file is damaged. Where none of it can be read, what was read before stands."""
        try:
            text = read_text(self.path, _MOST_CHARACTERS)
            if text and text == self._text:
                return True
            self._stored, whole = from_text(text)
        except NewerVersion:
            raise
        except InvalidInput as error:
            if isinstance(error, FileError) and isinstance(error.__cause__, OSError):
                if error.missing:
                    return True
                raise error.__cause__ from None
            return False
        self._text = text if whole else ""
        return whole

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with file_lock(self.path.with_suffix(".lock"), _LOCK_TIMEOUT):
            if not self._read():
                self._tell(_DAMAGED, file=set_aside(self.path))
            progress = self._edited()
            write_text(self.path, text := to_text(progress))
            self._text, self._stored, self._unsaved = text, progress, []

    def _tell(self, message: str, **fields: object) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(_(message, **fields))
