"""Replacing a file in one step, on every system."""

import os
import stat
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64)


def write_bytes(path: Path, content: bytes, mode: int | None = None) -> None:
    """Whole or not at all. Without a `mode`, only its owner can read it."""
    # Not `tempfile`: on Windows it takes a folder that denies writing for a name in use, and tries on and on.
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode:
            with suppress(OSError):  # Some disks have no permissions.
                draft.chmod(stat.S_IMODE(mode) | stat.S_IWUSR)
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path) -> Path:
    """Renames a file over any other. Windows refuses while a scanner or another copy reads either."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    return source.replace(target)
