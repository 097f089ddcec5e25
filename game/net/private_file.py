"""Files of secrets: made once, whole or not at all, and readable by their owner alone."""

from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from ..atomic_file import write_bytes


def read_or_create(file: Path, make: Callable[[], bytes]) -> bytes:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock"):
            if not file.exists():
                write_bytes(file, make())
    return file.read_bytes()
