"""Spreads the pairs over processes. Not a pool: a worker must end its bots, however the duel ends."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

from ...engine import InvalidInput
from .bot_process import BotOptions
from .pairs import Outcome, Referee, Terms

MOST_JOBS = 60 if sys.platform == "win32" else 256
"""Windows cannot wait on many more pipes at once."""


def play_pairs(
    terms: Terms, pairs: Sequence[int], jobs: int, options: BotOptions
) -> Generator[tuple[int, Outcome], None, None]:
    """Each pair's number and outcome, as they finish. Close it to stop early."""
    context = multiprocessing.get_context("spawn")
    workers = {}
    try:
        for job in range(min(jobs, len(pairs))):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_work, args=(theirs, terms, pairs[job::jobs], options))
            with theirs, _ignoring_ctrl_c():
                worker.start()
                workers[ours] = worker
        busy = list(workers)
        while busy:
            ready: list[Any] = wait(busy, timeout=1)  # Windows notices Ctrl-C only between waits.
            for pipe in ready:
                if report := _receive(pipe):
                    yield report
                else:
                    busy.remove(pipe)
    finally:
        for pipe in workers:
            pipe.close()
        for worker in workers.values():
            worker.join()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback if it comes during start-up."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _receive(pipe: Any) -> tuple[int, Outcome] | None:
    try:
        report: tuple[int, Outcome] | str | None = pipe.recv()
    except (EOFError, OSError):
        raise InvalidInput("a process that played the duel has died") from None
    if isinstance(report, str):
        raise InvalidInput(report)
    return report


def _work(pipe: Any, terms: Terms, pairs: Sequence[int], options: BotOptions) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    referee = Referee(terms, options)
    leaving = threading.Lock()

    def leave() -> None:
        with leaving:
            for bot in referee.bots.values():
                bot.kill()
            os._exit(0)

    def leave_with_parent() -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        leave()

    threading.Thread(target=leave_with_parent, daemon=True).start()
    try:
        with suppress(ConnectionError):
            pipe.send(_play_all(referee, pairs, pipe))
    except Exception:
        traceback.print_exc()
    leave()


def _play_all(referee: Referee, pairs: Sequence[int], pipe: Any) -> str | None:
    """Reports each pair; returns why it could not go on, if so."""
    try:
        for pair in pairs:
            pipe.send((pair, referee.play_pair(pair)))
    except InvalidInput as error:
        return str(error)
    for bot in referee.bots.values():
        bot.dismiss()
    return None
