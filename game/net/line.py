"""One connection of a client. It runs on the network thread, and its owner only ever touches queues."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.client import ClientConnection

from ..engine import InvalidInput
from . import background
from .dialing import dial
from .identity import Identity
from .protocol import SERVER_HEADER, Message, Reason, encode, reason_for
from .server_address import ServerAddress

_MOST_WAITING = 32
"""Unread messages, after which a line stops reading; and so the most that one frame has to deal with."""


class Line:
    def __init__(self, server: ServerAddress, me: Identity, hello: Message, join_code: str = "") -> None:
        """Says `hello`, with the player's secret, only once the server has proved who it is."""
        self.server = server
        """After a call with a `join_code`, it has the host's fingerprint."""
        self._inbox: deque[str | bytes] = deque()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._end: Reason | None = None
        self._hung_up = False
        self.done = background.start(self._run(me, hello, join_code))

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
        background.loop().call_soon_threadsafe(self._outbox.put_nowait, text)

    def hang_up(self) -> None:
        """What was sent before still goes out."""
        self._hung_up = True
        background.loop().call_soon_threadsafe(self._outbox.put_nowait, None)

    async def _run(self, me: Identity, hello: Message, join_code: str) -> None:
        try:
            connection, self.server = await dial(self.server, join_code)
            assert connection.response
            secret = me.secret_for(self.server, " ".join(connection.response.headers.get_all(SERVER_HEADER)))
            await self._carry(connection, encode("hello", secret=secret, **hello))
        except InvalidInput as error:
            self._end = reason_for(error)
        finally:
            self._end = self._end or Reason.LOST

    async def _carry(self, connection: ClientConnection, hello: str) -> None:
        writer = asyncio.create_task(self._write(connection, hello))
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

    async def _write(self, connection: ClientConnection, hello: str) -> None:
        with suppress(ConnectionClosed):
            await connection.send(hello)
            while (text := await self._outbox.get()) is not None:
                await connection.send(text)
            await connection.close()
