"""A disk with no room for saves or results."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from game.store.results import Archive
from game.store.save_folder import SaveFolder


@contextmanager
def full_disk() -> Iterator[None]:
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch.object(SaveFolder, "write", side_effect=full), patch.object(Archive, "file", side_effect=full):
        yield
