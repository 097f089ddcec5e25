"""WebSockets on a background thread. The window's thread only ever touches queues, so it never waits."""

import asyncio
import atexit
import errno
import logging
import socket
import threading
from collections import deque
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from typing import Any

from websockets import CloseCode, ConnectionClosed, InvalidHandshake
from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import serve

from ..engine.errors import Translatable
from ..locale import N_
from .address import LOOPBACK, Address, loopback_only
from .messages import MOST_BYTES, Reason

PATIENCE = 5.0
"""Seconds for anything that a program, not a person, has to answer."""
_MOST_WAITING = 32
"""Unread messages, after which a line stops reading; and so the most that one frame has to deal with."""

# The library logs a traceback for every stray connection.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False


def _options() -> dict[str, Any]:
    timing = {"open_timeout": PATIENCE, "ping_interval": 2, "ping_timeout": PATIENCE, "close_timeout": 1}
    return timing | {"max_size": MOST_BYTES, "compression": None, "logger": _LOG}


_running: set[Future[None]] = set()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="network", daemon=True).start()
    # So that a goodbye gets out when the window is closed.
    atexit.register(lambda: wait(_running.copy(), timeout=1))
    return loop


def _start(work: Coroutine[None, None, None]) -> None:
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    _running.add(future)
    future.add_done_callback(_running.discard)


class Line:
    """One connection."""

    def __init__(self, origin: str = "") -> None:
        self.origin = origin
        """The caller's IP address."""
        self._inbox: deque[str | bytes] = deque()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._end: Reason | None = None
        self._hung_up = False

    @property
    def broken(self) -> Reason | None:
        """Why it has ended, once all that came before has been read."""
        end = self._end
        return None if self._inbox else end

    def receive(self) -> Iterator[str | bytes]:
        for _ in range(len(self._inbox)):
            if not self._hung_up:
                yield self._inbox.popleft()

    def send(self, text: str) -> None:
        _loop().call_soon_threadsafe(self._outbox.put_nowait, text)

    def hang_up(self) -> None:
        """What was sent before still goes out."""
        self._hung_up = True
        _loop().call_soon_threadsafe(self._outbox.put_nowait, None)

    async def carry(self, connection: Connection) -> None:
        writer = asyncio.create_task(self._write(connection))
        try:
            while True:
                text = await connection.recv()
                while len(self._inbox) >= _MOST_WAITING and not self._hung_up:
                    await asyncio.sleep(0.01)
                if not self._hung_up:
                    self._inbox.append(text)
        except ConnectionClosed as closed:
            codes = {frame.code for frame in (closed.sent, closed.rcvd) if frame}
            self._end = Reason.TOO_BIG if CloseCode.MESSAGE_TOO_BIG in codes else Reason.LOST
        finally:
            writer.cancel()

    async def _write(self, connection: Connection) -> None:
        with suppress(ConnectionClosed):
            while (text := await self._outbox.get()) is not None:
                await connection.send(text)
            await connection.close()

    async def call(self, address: Address) -> None:
        if loopback_only() and address.host != LOOPBACK:
            self._end = Reason.UNREACHABLE
            return
        try:
            await self.carry(await _Direct(f"ws://{address.authority}/", proxy=None, **_options()))
        except socket.gaierror:
            self._end = Reason.UNKNOWN_NAME
        except TimeoutError:
            self._end = Reason.SILENT
        except OSError:
            self._end = Reason.UNREACHABLE
        except InvalidHandshake:
            self._end = Reason.GARBAGE


class _Direct(connect):
    """Goes only where the player said."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


def dial(address: Address) -> Line:
    line = Line()
    _start(line.call(address))
    return line


class CannotListen(Translatable):
    pass


class Listener:
    def __init__(self, address: Address) -> None:
        """The address is a number, so that nothing is looked up; port 0 takes any free one."""
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            door = socket.create_server(address, family=family)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotListen(
                    N_("Port {port} is in use, perhaps by another game of Koi-Koi."), port=address.port
                ) from None
            raise CannotListen(
                N_("This computer cannot host at {address} ({reason})."),
                address=address.authority,
                reason=str(error.strerror).partition(" (while")[0],  # Without the address again.
            ) from None
        self.address = Address(address.host, door.getsockname()[1])
        self._callers: deque[Line] = deque()
        self._closing = asyncio.Event()
        _start(self._serve(door))

    def accept(self) -> list[Line]:
        return [self._callers.popleft() for _ in range(len(self._callers))]

    def close(self) -> None:
        """Takes no more calls. The lines that were accepted are for their owner to hang up."""
        _loop().call_soon_threadsafe(self._closing.set)

    async def _serve(self, door: socket.socket) -> None:
        # A web page names its origin, and has no business here.
        server = await serve(self._answer, sock=door, origins=[None], server_header=None, **_options())
        await self._closing.wait()
        server.close(close_connections=False)
        for line in self.accept():
            line.hang_up()
        await server.wait_closed()

    async def _answer(self, connection: Connection) -> None:
        if not self._closing.is_set():
            line = Line(connection.remote_address[0])
            self._callers.append(line)
            await line.carry(connection)
