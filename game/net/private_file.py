"""Files of secrets: made once, whole or not at all, and readable by their owner alone."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock


def read_or_create(file: Path, make: Callable[[], bytes]) -> bytes:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock"):
            if not file.exists():
                _write(file, make())
    return file.read_bytes()


def _write(file: Path, content: bytes) -> None:
    handle, name = tempfile.mkstemp(dir=file.parent)
    try:
        with os.fdopen(handle, "wb") as draft:
            draft.write(content)
            draft.flush()
            os.fsync(handle)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
