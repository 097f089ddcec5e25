"""Runs a slow call in another process, where it cannot take frames from the table."""

import ctypes
import os
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from .processes import Pool, late_pipe

_BLAS_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
USERS_THREAD_LIMITS = {name: os.environ.get(name) for name in _BLAS_SETTINGS}
"""As they were before `use_one_thread`, for other people's programs."""
_MOST_REPORTS_A_POLL = 200
_THIS_PROCESS, _BELOW_NORMAL = -1, 0x4000
"""Windows' handle and priority class."""
_SECONDS_BEFORE_KILL = 2
"""A dropped call may run on for this long, since killing it costs the warm process."""
_background = ThreadPoolExecutor(1)
"""Starts and closes the pools, which takes longer than a frame."""
_shared: list[Future[Pool]] = []
"""One-process pools between questions. Any thinker may take one, so the CPU and the hints share theirs."""


class ThinkerFailed(Exception):
    """The call raised, or its process died."""


class Answer(NamedTuple):
    value: Any


class Thinker:
    """Runs one call at a time and never blocks. A new question replaces the last, whose answer is dropped."""

    def __init__(self, low_priority: bool = False) -> None:
        """A priority cannot be raised again, so a thinker with a low one keeps its process to itself."""
        self._idle, self._setup = ([], _give_way) if low_priority else (_shared, use_one_thread)
        self.progress: Any = None
        """The latest report on the open question."""
        self._open: tuple[Future[Pool], Future[Future[Any]]] | None = None
        self._reports: Any = None

    @property
    def busy(self) -> bool:
        return self._open is not None

    def ask(
        self, function: Callable[..., object], /, *arguments: object, with_progress: bool = False
    ) -> None:
        """All of it must pickle. `with_progress` also passes `progress=`, a function of any one value."""
        self.cancel()
        self.progress, extra = None, {}
        if with_progress:
            self._reports, writer = late_pipe()
            extra["progress"] = writer.send
        pool = self._idle.pop() if self._idle else _background.submit(Pool, 1, self._setup)
        self._open = (
            pool,
            _background.submit(lambda: pool.result().schedule(_call, (function, *arguments), extra)),
        )

    def prepare(self, function: Callable[[], object]) -> None:
        """Starts a process on something that will speed up later questions, and awaits no answer."""
        self.ask(function)
        self._release()

    def poll(self) -> Answer | None:
        """The answer, once, when it is ready. After a `ThinkerFailed` the thinker can be asked again."""
        if not self._open or not self._open[1].done():
            return None
        try:
            pool, call = self._open[0].result(), self._open[1].result()
            self._read_reports()
            if not pool.done(call):
                return None
        except (OSError, RuntimeError) as error:
            self.close()
            raise ThinkerFailed("the thinking process is gone") from error
        self._release()
        if failure := call.exception():
            raise ThinkerFailed("".join(traceback.format_exception(failure)))
        return Answer(call.result())

    def cancel(self) -> None:
        """Drops the open question. Its call ends at its next report, or is killed if it runs on."""
        if self._open:
            scheduled, self.progress = self._open[1], None
            kill = threading.Timer(
                _SECONDS_BEFORE_KILL, lambda: scheduled.exception() or scheduled.result().cancel()
            )
            kill.daemon = True
            kill.start()
            self._release()

    def close(self) -> None:
        """Ends its process, even in mid-call, and any idle one. A later question starts another."""
        self._release()
        while self._idle:
            _background.submit(lambda pool: pool.result().close(), self._idle.pop())

    def _read_reports(self) -> None:
        with suppress(EOFError, OSError):
            for _ in range(_MOST_REPORTS_A_POLL):
                if not self._reports or not self._reports.poll():
                    break
                self.progress = self._reports.recv()

    def _release(self) -> None:
        if self._open:
            self._idle.append(self._open[0])
        if self._reports:
            self._reports.close()
        self._open = self._reports = None


def _call(function: Callable[..., object], /, *arguments: object, **extra: object) -> object:
    try:
        return function(*arguments, **extra)
    finally:
        if sys.platform == "linux":
            # glibc would keep the 100 MB that solving an ending frees. Other C libraries lack the call.
            with suppress(AttributeError):
                ctypes.CDLL(None).malloc_trim(0)


def _give_way() -> None:
    use_one_thread()
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL)
    else:
        os.nice(5)


def end_idle_processes() -> None:
    """Those that the CPU and the hints keep warm."""
    Thinker().close()


def use_one_thread() -> None:
    """Limits numpy, if it is not loaded yet, to one thread: small matrices gain nothing from more."""
    os.environ.update(dict.fromkeys(_BLAS_SETTINGS, "1"))
