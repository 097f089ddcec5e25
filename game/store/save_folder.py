"""The folder `saves/`: a file for each match that is not yet in the results, and a lock on each in use."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..engine import InvalidInput
from ..engine.errors import NewerVersion
from ..locale import N_
from ..play.journal import Save
from . import save_file
from .files import FileError, read_text, set_aside, write_text
from .json_text import MOST_CHARACTERS
from .locks import Locked, SaveLock

NEWER = N_("{file} is from a newer version of the game, and has been left alone.")
_CANNOT_READ = N_("{file} cannot be read ({reason}).")
_DAMAGED = N_("A saved match is damaged and cannot be continued. It is kept as {file}")
_STALE_SECONDS = 3600
_LOCK_SECONDS = 0.2
"""Another window that only looks at a lock holds it for far less."""

_Stamp = tuple[int, int, int]
"""A file's time, inode and size."""


class SaveFolder:
    """Only `write` raises. A file that cannot be read goes to `tell`, as a message and its fields."""

    def __init__(self, path: Path, tell: Callable[..., None]) -> None:
        self._path, self._tell = path, tell
        self.locks: dict[str, SaveLock] = {}
        """Those that this window holds, by match."""
        self._seen: dict[tuple[_Stamp, str], Save | None] = {}

    def scan(self) -> list[Save]:
        """The last written first. Only files that have changed are read, so nobody may play on in these."""
        seen = self._seen
        self._seen = {key: seen.get(key) or self.read(key[1]) for key in sorted(self._files(), reverse=True)}
        return [save for save in self._seen.values() if save]

    def read(self, match_id: str) -> Save | None:
        path = self._file(match_id)
        try:
            save = save_file.from_text(read_text(path, MOST_CHARACTERS))
            if save.id != match_id:
                raise InvalidInput("the file is not named after the match")
            return save
        except NewerVersion:
            self._tell(NEWER, file=path)
        except InvalidInput as error:
            if isinstance(error, FileError) and isinstance(error.__cause__, OSError):
                if not error.missing:
                    self._tell(_CANNOT_READ, file=path, reason=error.__cause__.strerror)
                return None
            with suppress(OSError):
                path = set_aside(path)
            self._tell(_DAMAGED, file=path)
        return None

    def write(self, match_id: str, text: str) -> None:
        write_text(self._file(match_id), text)

    def delete(self, match_id: str) -> None:
        with suppress(OSError):
            self._file(match_id).unlink()
        self.unlock(match_id)

    def lock(self, match_id: str, seconds: float = _LOCK_SECONDS) -> bool:
        """False if another window has the match."""
        if match_id not in self.locks:
            with suppress(Locked):
                self.locks[match_id] = SaveLock(self._file(match_id, ".lock"), seconds)
        return match_id in self.locks

    def unlock(self, match_id: str) -> None:
        if lock := self.locks.pop(match_id, None):
            lock.release()
        with suppress(OSError):
            if not self._file(match_id).exists():
                self._file(match_id, ".lock").unlink()

    def is_locked_elsewhere(self, match_id: str) -> bool:
        if match_id in self.locks:
            return False
        if free := self.lock(match_id, 0):
            self.unlock(match_id)
        return not free

    def _file(self, match_id: str, suffix: str = ".json") -> Path:
        return self._path / (match_id + suffix)

    def _files(self) -> list[tuple[_Stamp, str]]:
        """Stale temporary and lock files are deleted on the way."""
        found = []
        with suppress(OSError):
            for path in self._path.iterdir():
                with suppress(OSError):
                    facts = path.stat()
                    leftover = path.suffix in (".tmp", ".lock") and not path.with_suffix(".json").exists()
                    if leftover and facts.st_mtime < time.time() - _STALE_SECONDS:
                        path.unlink()
                    elif path.suffix == ".json" and not path.name.startswith("."):
                        found.append(((facts.st_mtime_ns, facts.st_ino, facts.st_size), path.stem))
        return found
