"""One caller: TLS, the WebSocket, and the limits on what it may send and leave unread."""

import asyncio
import logging
import ssl
from contextlib import suppress
from http import HTTPStatus
from typing import Protocol, cast

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from ...engine import InvalidInput
from ..protocol import MOST_BYTES, SERVER_HEADER, Message, Reason, Refused, decode, encode, reason_for
from .limits import Allowance, Limits
from .tls import Tls

_MOST_BEFORE_OPEN = 32 * 1024
_LINGER = 1.0
"""Seconds for a refusal to be read. Closing on unread bytes would reset the connection, and lose it."""
_BUFFER = memoryview(bytearray(4096))
"""Shared, and small so that one caller's flood takes turns with everybody else."""

# The library logs a traceback for every stray connection.
_LIBRARY_LOG = logging.Logger(__name__, logging.CRITICAL)


class Owner(Protocol):
    limits: Limits
    tls: ssl.SSLContext | None
    database_name: str

    def clock(self) -> float: ...

    @property
    def healthy(self) -> bool: ...

    def arrived(self, connection: "Connection", peer: str) -> None: ...

    def requested(self, connection: "Connection", forwarded_for: list[str]) -> None: ...

    def heard(self, connection: "Connection", message: Message) -> bool:
        """True if the message moved a match on. Raises `InvalidInput` to refuse it."""

    def refused(self, connection: "Connection", reason: Reason) -> None: ...

    def ended(self, connection: "Connection") -> None:
        """Nothing more will be heard or sent."""

    def gone(self, connection: "Connection") -> None:
        """Its socket is closed."""


class Connection(asyncio.BufferedProtocol):
    def __init__(self, owner: Owner) -> None:
        self.origin = ""
        """The address that its limits count against."""
        self.player = ""
        """Known once it has greeted."""
        self.refusal: Reason | None = None
        """To be said as soon as the WebSocket is open."""
        self.closed = False
        self._owner = owner
        self._tls: Tls | None = None
        # A web page names its origin, and has no business here.
        self._socket = ServerProtocol(origins=[None], max_size=MOST_BYTES, logger=_LIBRARY_LOG)
        self._messages = Allowance(owner.limits.messages)
        self._arrived_at = self._heard_at = owner.clock()
        self._pinged = False
        self._unframed_bytes = 0
        self._text = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._owner.arrived(self, (transport.get_extra_info("peername") or ("::",))[0])

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        self._owner.gone(self)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self._unframed_bytes += nbytes
        if self._unframed_bytes > _MOST_BEFORE_OPEN:
            self._transport.pause_reading() if self.closed else self.abort()
        if self.closed:
            return
        data = bytes(_BUFFER[:nbytes])
        if self._owner.tls:
            self._tls = self._tls or Tls(self._owner.tls)
            try:
                data = self._tls.decrypt(data)
            except ssl.SSLError:
                if data.startswith(b"GET / ") and b"websocket" in data:
                    self._owner.refused(self, Reason.OLDER)
                self.abort()
                return
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, Frame) and not self.closed:
                self._take(event)
        self._write()

    def send(self, text: str) -> None:
        if not self.closed and self._socket.state is State.OPEN:
            self._socket.send_text(text.encode())
            self._write()

    def refuse(self, reason: Reason) -> None:
        if not self.closed:
            self._owner.refused(self, reason)
            self.send(encode("refused", reason=reason))
            self.close()

    def close(self) -> None:
        if not self.closed and self._socket.state is State.OPEN:
            self._socket.send_close(1000)
        self._write(last=True)

    def abort(self) -> None:
        self._end()
        self._transport.abort()

    def check_time(self, now: float) -> None:
        limits = self._owner.limits
        if now - self._heard_at > limits.silence or (
            not self.player and now - self._arrived_at > limits.greeting
        ):
            self.refuse(Reason.SILENT)
        elif (
            now - self._heard_at > limits.silence / 2
            and not self._pinged
            and self._socket.state is State.OPEN
        ):
            self._pinged = True
            self._socket.send_ping(b"")
            self._write()

    def _answer(self, request: Request) -> None:
        self._owner.requested(self, request.headers.get_all("X-Forwarded-For"))
        if self.closed:
            return
        if request.path.partition("?")[0].endswith("/health"):
            well = self._owner.healthy
            status = HTTPStatus.OK if well else HTTPStatus.SERVICE_UNAVAILABLE
            response = self._socket.reject(status, "ok\n" if well else "moves cannot be stored\n")
        elif "Upgrade" not in request.headers:
            words = "This is a server of Koi-Koi. Paste its address, or your invitation, into the game.\n"
            response = self._socket.reject(HTTPStatus.UPGRADE_REQUIRED, words)
        else:
            response = self._socket.accept(request)
            response.headers[SERVER_HEADER] = self._owner.database_name
        self._socket.send_response(response)
        if self.refusal:
            self.refuse(self.refusal)

    def _take(self, frame: Frame) -> None:
        self._heard_at, self._pinged, self._unframed_bytes = self._owner.clock(), False, 0
        try:
            if not self._messages.take(None, self._heard_at):
                raise Refused(Reason.TOO_FAST)
            if frame.opcode is Opcode.BINARY:
                raise Refused(Reason.GARBAGE)
            if frame.opcode in (Opcode.TEXT, Opcode.CONT):
                self._text += frame.data
                if frame.fin:
                    text, self._text = self._text, b""
                    if self._owner.heard(self, decode(text)):
                        self._messages.give_back(None)
        except InvalidInput as error:
            self.refuse(reason_for(error))

    def _write(self, last: bool = False) -> None:
        pieces = self._socket.data_to_send()
        if self.closed:
            return
        last = last or b"" in pieces
        data = self._tls.encrypt(b"".join(pieces), last) if self._tls else b"".join(pieces)
        if data and not self._transport.is_closing():
            self._transport.write(data)
        if self._transport.get_write_buffer_size() > self._owner.limits.unread_bytes:
            self.abort()
        elif last:
            self._end()
            with suppress(OSError):
                self._transport.write_eof()
            asyncio.get_running_loop().call_later(_LINGER, self._transport.abort)

    def _end(self) -> None:
        if not self.closed:
            self.closed = True
            # Later, so that whoever is sending does not find its tables changed underneath.
            asyncio.get_running_loop().call_soon(self._owner.ended, self)
