"""Puts a server together: its folder, its certificate, its socket and its once-a-second work."""

import asyncio
import errno
import logging
import socket
import sqlite3
from contextlib import ExitStack, closing, suppress

from filelock import FileLock, Timeout

from ...locale import N_
from ..address import Address, is_loopback
from ..protocol import Reason
from ..server_address import ServerAddress
from . import certificate
from .connection import Connection
from .database import Database
from .door import Door
from .errors import CannotServe
from .options import Options

log = logging.getLogger("koikoi.server")
log.addHandler(logging.NullHandler())

LOCK_FILE = "server.lock"
_BACKLOG = 1024


class Server:
    def __init__(self, options: Options) -> None:
        """Takes the port and the folder, or raises `CannotServe`. `run` must follow, and gives them back."""
        with ExitStack() as stack:
            self._socket = stack.enter_context(_listen(options.listening))
            self.listening = Address(options.listening.host, self._socket.getsockname()[1])
            try:
                tls, fingerprint = options.certificate and certificate.from_files(*options.certificate), ""
                options.folder.mkdir(0o700, parents=True, exist_ok=True)
                stack.enter_context(FileLock(options.folder / LOCK_FILE, timeout=0, thread_local=False))
                if not tls and (options.self_signed or not is_loopback(self.listening.host)):
                    tls, fingerprint = certificate.self_signed(options.folder)
                self.database = stack.enter_context(closing(Database(options.folder)))
            except Timeout:
                raise CannotServe(N_("Another server is using {folder}."), folder=options.folder) from None
            except OSError as error:
                file = error.filename or options.folder
                raise CannotServe(
                    N_("{file} cannot be used ({reason})."), file=file, reason=error.strerror
                ) from None
            self.address = ServerAddress(*self.listening, secure=bool(tls), fingerprint=fingerprint)
            self.door = Door(options, self.database, tls, fingerprint)
            self._held = stack.pop_all()
        self._stopped = asyncio.Event()

    def stop(self) -> None:
        """From the thread of its loop."""
        self._stopped.set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        with self._held:
            listener = await loop.create_server(
                lambda: Connection(self.door), sock=self._socket, backlog=_BACKLOG
            )
            while not await self._stops_within(1):
                try:
                    self.door.tick()
                except sqlite3.Error as error:
                    log.error("the database cannot be read: %s", error)
            listener.close()
            await self._hang_up()

    async def _stops_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopped.wait(), seconds)
        return self._stopped.is_set()

    async def _hang_up(self) -> None:
        self.door.lobby.commit()
        for _ in range(50):
            for connection in self.door.connections:
                connection.refuse(Reason.RESTARTING)
            await asyncio.sleep(0.005)
            if not self.door.connections:
                break
        for connection in self.door.connections:
            connection.abort()
        await asyncio.sleep(0)
        self.door.lobby.commit()


def _listen(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    both = address.host == "::" and socket.has_dualstack_ipv6()
    try:
        listening = socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(
                N_("Port {port} is in use, perhaps by another game of Koi-Koi."), port=address.port
            ) from None
        raise CannotServe(
            N_("This computer cannot host at {address} ({reason})."),
            address=address.authority,
            reason=str(error.strerror).partition(" (while")[0],  # Without the address again.
        ) from None
    # Connections inherit it. asyncio would set it only on a socket of its own making.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listening
