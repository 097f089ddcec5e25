"""Lets a duel that is told to end do so as it does on Ctrl-C: with its bots ended and its progress kept."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.status = 128 + number


@contextmanager
def raising_stopped() -> Iterator[None]:
    """Only the first signal raises, so that a second cannot cut the saving short. `nohup` still holds."""
    heard = False

    def stop(number: int, _frame: object) -> None:
        nonlocal heard
        if not heard:
            heard = True
            raise Stopped(number)

    taken = [number for number in _ENDINGS if signal.getsignal(number) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
