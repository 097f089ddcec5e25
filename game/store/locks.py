"""File locks, which keep two copies of the game from using one file."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


def file_lock(path: Path, timeout: float) -> "BaseFileLock":
    """It ends with the process, however that ends. Taking it raises `TimeoutError` if another has it."""
    from filelock import FileLock  # Only now, so that a start with no save does not wait for it.

    return FileLock(path, timeout, thread_local=False)


class Locked(Exception):
    """Another copy of the game holds the lock."""


class SaveLock:
    """On a saved match. Where its file cannot be made there is no lock, and no save to overwrite either."""

    def __init__(self, path: Path, timeout: float) -> None:
        self._lock = file_lock(path, timeout)
        with suppress(OSError):
            try:
                self._lock.acquire()
            except TimeoutError:
                raise Locked from None

    def release(self) -> None:
        self._lock.release()
