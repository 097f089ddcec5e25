"""The process pool that the thinker and the duel use."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from multiprocessing import resource_tracker, util
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

_SECONDS_TO_CLEAN_UP = 5
_LONGEST_TEMP_PATH = 64

Setup = Callable[[], Callable[[], None] | None]


class _Context(SpawnContext):
    """Lists the processes that it makes, which Pebble does not show."""

    def __init__(self) -> None:
        self.made: list[SpawnProcess] = []

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self.made.append(SpawnProcess(**options))
        return self.made[-1]


class Pool:
    """Pebble's pool, with processes that clean up and end when it is closed or its parent is killed.

    Each process first calls `setup`, which may return its clean-up function.
    """

    def __init__(self, size: int, setup: Setup) -> None:
        from pebble import ProcessPool  # Slow to import.

        if sys.platform != "win32":
            _start_tracker()
        self._context = _Context()
        # Nothing is sent: the processes wait for this pipe to close, which it does however the parent ends.
        reader, self._writer = self._context.Pipe(duplex=False)
        self._pool = ProcessPool(size, 0, _start, (reader, setup), self._context)
        self.schedule = self._pool.schedule
        if sys.platform != "win32":
            # Processes inherit the mask, so Ctrl-C cannot interrupt their start-up with a traceback.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                _ = self._pool.active  # Starts them.
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def done(self, call: Future[Any], timeout: float = 0) -> bool:
        """Whether a call has finished. Raises `ChildProcessError` if a process died before it could."""
        from pebble import ProcessExpired

        finished = bool(wait([call], timeout).done) if timeout else call.done()
        if not self._pool.active or (finished and isinstance(call.exception(), ProcessExpired)):
            raise ChildProcessError("the process is gone")
        return finished

    def close(self) -> None:
        """Ends the processes, even in mid-call, and waits for them."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._writer.close()
        for process in self._context.made:
            if process.is_alive():
                process.join(_SECONDS_TO_CLEAN_UP)
        self._pool.join()


def late_pipe() -> tuple[Any, Any]:
    """A reader, and a writer that can be sent to a process that is already running."""
    # It is sent through a socket in multiprocessing's folder, and a socket's path holds about 100 bytes.
    usual = tempfile.gettempdir()
    if sys.platform != "win32" and len(os.fsencode(usual)) > _LONGEST_TEMP_PATH:
        tempfile.tempdir = "/tmp"
        try:
            util.get_temp_dir()
        finally:
            tempfile.tempdir = usual
    return multiprocessing.Pipe(duplex=False)


if sys.platform != "win32":

    def _start_tracker() -> None:
        """It removes Pebble's semaphores if the parent is killed: let it outlive a hang-up, and be quiet."""
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP})
        sys.warnoptions.append(quiet := "ignore:resource_tracker")
        try:
            resource_tracker.ensure_running()
        finally:
            sys.warnoptions.remove(quiet)
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start(parent: Any, setup: Setup) -> None:
    if sys.platform != "win32":
        # A closed terminal signals the whole group, and would leave no time to clean up.
        signal.signal(signal.SIGHUP, lambda *_: None)
    clean_up, leaving = setup(), threading.Lock()

    def leave_after(timeout: float | None) -> None:
        with suppress(OSError):
            if not parent.poll(timeout):
                return
        leave()

    def leave() -> None:
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one would cut the clean-up short.
        with leaving:
            if clean_up:
                clean_up()
            os._exit(1)

    leave_after(0)
    util.Finalize(None, leave, exitpriority=0)  # Pebble's own ways out run this, unlike `atexit`.
    threading.Thread(target=leave_after, args=(None,), daemon=True).start()
