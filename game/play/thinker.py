"""Runs a slow call in another process, where it cannot take frames from the table."""

import itertools
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

_BLAS_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_MOST_REPLIES_A_POLL = 200
"""So that a flood of progress reports cannot hold up a frame."""
_tickets = itertools.count()
_idle: list["_Worker"] = []
"""Processes between questions. Any thinker may take one, so the CPU and the hints share theirs."""


class ThinkerFailed(Exception):
    """The call raised, or its process died."""


class Answer(NamedTuple):
    value: Any


class Thinker:
    """
    One question at a time; a new one replaces the last, whose answer is never seen.

        thinker.ask(pow, 2, 10)
        if answer := thinker.poll():  # once a frame
            print(answer.value)
    """

    def __init__(self) -> None:
        self.progress: Any = None
        """The latest report on the open question."""
        self.busy = False
        self._ticket = 0
        self._worker: _Worker | None = None

    def ask(
        self, function: Callable[..., object], /, *arguments: object, with_progress: bool = False
    ) -> None:
        """
        All of it must pickle. `with_progress` also passes `progress=`, a function that takes any one value;
        a call that has been replaced ends at its next report.
        """
        self._send(pickle.dumps((function, arguments, with_progress)))
        self.busy = True

    def prepare(self, function: Callable[[], object]) -> None:
        """Starts a process on something that will speed up later questions, and awaits no answer."""
        self.ask(function)
        self._let_go()

    def poll(self) -> Answer | None:
        """The answer, once, when it is ready. After a `ThinkerFailed` the thinker can be asked again."""
        if not self.busy:
            return None
        try:
            if self._worker is None:
                raise OSError("no process could be started")
            for _ in range(_MOST_REPLIES_A_POLL):
                if not self._worker.replies.poll():
                    break
                ticket, kind, value = self._worker.replies.recv()
                if ticket != self._ticket:
                    continue
                if kind == "progress":
                    self.progress = value
                    continue
                self._let_go()
                if kind == "error":
                    raise ThinkerFailed(value)
                return Answer(value)
        except (EOFError, OSError) as error:
            self.close()
            raise ThinkerFailed("the thinking process is gone") from error
        return None

    def cancel(self) -> None:
        """Drops the open question and keeps the process for the next."""
        if self.busy:
            self._send(None)
            self._let_go()

    def close(self) -> None:
        """Ends its process, even in mid-thought, and any idle one. A later question starts another."""
        self._let_go()
        while _idle:
            _idle.pop().kill()

    def _let_go(self) -> None:
        if self._worker:
            _idle.append(self._worker)
        self._worker, self.busy = None, False

    def _send(self, call: bytes | None) -> None:
        self._ticket, self.progress = next(_tickets), None
        # If the system refuses a process, `poll` reports it like any other death.
        with suppress(OSError):
            self._worker = self._worker or (_idle.pop() if _idle else _Worker())
            self._worker.send((self._ticket, call))


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        their_questions, self._questions = context.Pipe(duplex=False)
        self.replies, their_replies = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(their_questions, their_replies), daemon=True)
        with their_questions, their_replies:
            self._process.start()
        # A full pipe would block the caller while the process is still starting.
        self._sender = ThreadPoolExecutor(1)

    def send(self, question: object) -> None:
        self._sender.submit(self._questions.send, question)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._sender.shutdown(cancel_futures=True)
        self._questions.close()
        self.replies.close()


def use_one_thread() -> None:
    """Before numpy loads: the CPU's small matrices gain nothing from threads that fight over the cores."""
    os.environ.update(dict.fromkeys(_BLAS_SETTINGS, "1"))


class _Replaced(BaseException):
    pass


def _serve(questions: Any, replies: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    use_one_thread()
    inbox: queue.SimpleQueue[tuple[int, bytes | None]] = queue.SimpleQueue()

    def listen() -> None:
        # The pipe closes however the parent ends, so this process never outlives it.
        with suppress(EOFError, OSError):
            while True:
                inbox.put(questions.recv())
        os._exit(0)

    def reply(kind: str, value: object) -> None:
        if not inbox.empty():
            raise _Replaced
        replies.send((ticket, kind, value))

    threading.Thread(target=listen, daemon=True).start()
    while True:
        ticket, call = inbox.get()
        if call is None or not inbox.empty():
            continue
        with suppress(_Replaced, OSError):
            try:
                function, arguments, with_progress = pickle.loads(call)
                extra = {"progress": lambda value: reply("progress", value)} if with_progress else {}
                reply("answer", function(*arguments, **extra))
            except Exception:
                reply("error", traceback.format_exc())
