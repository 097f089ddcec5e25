"""The one thread on which a game does its networking, so that the window never waits."""

import asyncio
import atexit
import threading
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from functools import cache

_running: set[Future[None]] = set()


@cache
def loop() -> asyncio.AbstractEventLoop:
    made = asyncio.new_event_loop()
    threading.Thread(target=made.run_forever, name="network", daemon=True).start()
    # So that a goodbye gets out when the window is closed.
    atexit.register(lambda: wait(_running.copy(), timeout=2))
    return made


def start(work: Coroutine[None, None, None]) -> Future[None]:
    future = asyncio.run_coroutine_threadsafe(work, loop())
    _running.add(future)
    future.add_done_callback(_running.discard)
    return future
