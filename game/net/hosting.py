"""Direct hosting: a server for one table, inside the game."""

import asyncio
import ipaddress
import shutil
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path

from ..locale import N_
from . import background
from .address import LOOPBACK, Address, loopback_only
from .line import Line
from .protocol import Reason
from .server.errors import CannotServe
from .server.limits import DIRECT
from .server.options import Options
from .server.server import Server
from .ticket import Ticket

_stopping: set[Future[None]] = set()


class Hosting:
    def __init__(self, folder: Path, seat_id: str, listening: Address, seed: int | None = None) -> None:
        """Listens until `stop`. Its certificate and its table are kept in a folder of their own."""
        wait(_stopping.copy(), timeout=3)  # One that has just been stopped may still hold the port.
        self._folder = folder / seat_id
        new = not self._folder.exists()
        options = Options(listening, self._folder, DIRECT, self_signed=True, host_seat=seat_id, seed=seed)
        try:
            self._server = Server(options)
        except CannotServe:
            if new:
                shutil.rmtree(self._folder, ignore_errors=True)
            raise
        self.address = self._server.listening
        self.code = self._server.door.join_code
        self.server_address = self._server.address
        """With the address that is listened at, which may stand for all."""
        self._running = background.start(self._server.run())

    @staticmethod
    def again(folder: Path, ticket: Ticket) -> "Hosting":
        """On the same port, so that the guest's calls arrive."""
        if not (folder / ticket.seat_id).is_dir():
            raise CannotServe(N_("The table that this computer hosted is no longer here."))
        host = LOOPBACK if loopback_only() else ticket.server.host
        return Hosting(folder, ticket.seat_id, Address(host, ticket.server.port))

    @property
    def own_host(self) -> str:
        """Where the host's own client calls."""
        bound = ipaddress.ip_address(self.address.host)
        return self.address.host if not bound.is_unspecified else LOOPBACK if bound.version == 4 else "::1"

    @property
    def turned_away(self) -> Reason | None:
        """Why the latest caller was."""
        return self._server.door.turned_away

    def stop(self, after: Line | None, delete: bool) -> None:
        """Once the host's own last words have arrived."""
        future = background.start(self._stop(after, delete))
        _stopping.add(future)
        future.add_done_callback(_stopping.discard)

    async def _stop(self, after: Line | None, delete: bool) -> None:
        with suppress(TimeoutError):
            if after:
                await asyncio.wait_for(asyncio.wrap_future(after.done), 1)
        self._server.stop()
        await asyncio.wrap_future(self._running)
        if delete:
            shutil.rmtree(self._folder, ignore_errors=True)
