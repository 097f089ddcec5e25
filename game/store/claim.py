"""Keeps a second copy of the game away from a match that this one has at hand."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Taken(Exception):
    """Another copy of the game holds the claim."""


class Claim:
    """SQLite's lock on an empty file: it works on every system, and ends with the process however that ends.

    It is taken at start-up, where importing a locking library would cost more than all the rest of a save.
    Where the file cannot be made there is no lock, and no save can be overwritten either.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = sqlite3.connect(":memory:")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = sqlite3.connect(path, timeout=0, isolation_level=None)
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except OSError:
            pass
        except sqlite3.Error as error:
            self._lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Taken from None

    def release(self) -> None:
        self._lock.close()

    def remove(self) -> None:
        """Once there is nothing left for it to guard."""
        self.release()
        with suppress(OSError):
            self.path.unlink()
