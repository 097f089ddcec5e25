"""Writing to a terminal that may be closed or gone, and that obeys escape codes."""

import os
import sys
from typing import TextIO

from ..store.files import printable


def open_streams() -> None:
    """A closed stdout or stderr leads nowhere, or the next file opened would take its place."""
    spare = os.open(os.devnull, os.O_RDWR)
    while spare <= 2:
        os.set_inheritable(spare, True)
        spare = os.open(os.devnull, os.O_RDWR)
    os.close(spare)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115, PTH123


def discard(stream: TextIO) -> None:
    """For a stream that has failed, of which Python would complain again when it flushes at exit."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


def tell(text: str, end: str = "\n") -> None:
    """Prints on stderr, if anybody is still there."""
    try:
        print(printable(text), end=end, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)
