"""How a CPU player chooses, without blocking."""

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor

from .. import cpu
from ..engine import View
from .thinker import Thinker, ThinkerFailed

_ATTEMPTS = 2
_TIMEOUT = 20.0
"""Seconds, far beyond any real thought, after which the process is taken to be stuck."""


class CpuChooser:
    """A slow level thinks in its own process. If that fails twice on one move, it thinks on a thread.

    That costs frames for the rest of the match, but no other level ever moves in its name.
    """

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = level
        self.seed = seed
        self._thinker = Thinker()
        self._view: View | None = None
        self._attempts = 0
        self._deadline = 0.0
        self._thread: ThreadPoolExecutor | None = None
        self._thought: Future[str] | None = None
        if cpu.OPPONENTS[level].slow:
            # Loads while the cards are dealt.
            self._thinker.prepare(cpu.OPPONENTS[level].load)

    def answer(self, view: View) -> str | None:
        if not cpu.OPPONENTS[self.level].slow or len(view.legal) == 1:
            return cpu.choose(self.level, view, cpu.randomness(self.seed, view))
        if view != self._view:
            self._view, self._attempts = view, 0
            self._ask(view)
        if self._thought:
            return self._thought.result() if self._thought.done() else None
        try:
            return self._collect()
        except ThinkerFailed as failure:
            logging.getLogger(__name__).warning("%s could not think: %s", self.level, failure)
        if self._attempts >= _ATTEMPTS:
            self._thread = ThreadPoolExecutor(1)
        self._ask(view)
        return None

    def close(self) -> None:
        self._view = None
        self._thinker.close()

    def _ask(self, view: View) -> None:
        self._attempts += 1
        self._deadline = time.monotonic() + _TIMEOUT
        rng = cpu.randomness(self.seed, view)
        if self._thread:
            self._thought = self._thread.submit(cpu.choose, self.level, view, rng)
        else:
            self._thinker.ask(cpu.choose, self.level, view, rng)

    def _collect(self) -> str | None:
        if answer := self._thinker.poll():
            self._view = None
            move: str = answer.value
            return move
        if time.monotonic() > self._deadline:
            self._thinker.close()
            raise ThinkerFailed("no answer in time")
        return None
