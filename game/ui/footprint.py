"""Keeps the window's process small. Import it before pygame."""

import ctypes
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8

if "pkg_resources" not in sys.modules:
    # pygame would import it where it is installed, for nothing that we use: 8 MB, and a fifth of the launch.
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    import pygame  # noqa: F401

    del sys.modules["pkg_resources"]


def limit_heap() -> None:
    """glibc would keep the room of large pictures that are freed, and a heap for each thread."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries lack the call.
            set_option = ctypes.CDLL(None).mallopt
            set_option(_TRIM_THRESHOLD, 2 * 1024 * 1024)
            set_option(_MMAP_THRESHOLD, 512 * 1024)
            set_option(_ARENA_MAX, 1)
