"""Work that waits for the disk, done in order and, if asked, on another thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Errands:
    """An errand's exception is raised by whichever call finds it done."""

    def __init__(self) -> None:
        self.in_background = False
        self._thread = ThreadPoolExecutor(1)
        self._sent: deque[Future[None]] = deque()

    @property
    def pending(self) -> bool:
        """Falls only in `collect` or `wait`, so it holds still through a frame."""
        return bool(self._sent)

    def send(self, errand: Callable[[], None]) -> None:
        if self.in_background:
            self._sent.append(self._thread.submit(errand))
        else:
            errand()

    def collect(self) -> None:
        while self._sent and self._sent[0].done():
            self._sent.popleft().result()

    def wait(self) -> None:
        while self._sent:
            self._sent.popleft().result()

    def close(self) -> None:
        self._thread.shutdown()
        self.in_background = False
        self._sent.clear()
