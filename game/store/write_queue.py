"""Jobs that write to the disk, run in order and, if asked, on another thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class WriteQueue:
    """A job's exception is raised by whichever call finds it done."""

    def __init__(self) -> None:
        self.in_background = False
        self._thread = ThreadPoolExecutor(1)
        self._futures: deque[Future[None]] = deque()

    @property
    def pending(self) -> bool:
        """Falls only in `collect` or `flush`, so it holds still through a frame."""
        return bool(self._futures)

    def submit(self, job: Callable[[], None]) -> None:
        if self.in_background:
            self._futures.append(self._thread.submit(job))
        else:
            job()

    def collect(self) -> None:
        while self._futures and self._futures[0].done():
            self._futures.popleft().result()

    def flush(self) -> None:
        while self._futures:
            self._futures.popleft().result()

    def close(self) -> None:
        self._thread.shutdown()
        self.in_background = False
        self._futures.clear()
