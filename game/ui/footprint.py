"""Keeps the window's process small. Import it before pygame."""

import ctypes
import sys
from contextlib import suppress

_MMAP_THRESHOLD, _LARGE = -3, 256 * 1024

if "pkg_resources" not in sys.modules:
    # pygame would import it where it is installed, for nothing that we use: 8 MB, and a fifth of the launch.
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    import pygame  # noqa: F401

    del sys.modules["pkg_resources"]


def return_large_blocks() -> None:
    """Once glibc has seen a large picture freed, it would keep the room of all later ones."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries lack the call.
            ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, _LARGE)
