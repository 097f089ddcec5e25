"""Direct hosting: a server for one table, inside the game."""

import asyncio
import atexit
import ipaddress
import shutil
import sqlite3
from collections.abc import Container
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock

from ..locale import N_
from . import background
from .address import LOOPBACK, Address, loopback_only
from .line import Line
from .protocol import Reason
from .server.database import Database
from .server.errors import CannotServe
from .server.limits import DIRECT
from .server.options import Options
from .server.server import LOCK_FILE, Server
from .ticket import Ticket

_stopping: dict[Future[None], "Hosting"] = {}


class Hosting:
    def __init__(self, folder: Path, seat_id: str, listening: Address, seed: int | None = None) -> None:
        """Listens until `stop`. Its certificate and its table are kept in a folder of their own."""
        finish_stopping()  # An earlier table may still hold the port.
        self._waits_for_guest = True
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
        atexit.register(finish_stopping)  # Now, so that it runs before the network thread's own wait.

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
        """
        Once the host's own last words have arrived. A table that is to be deleted first waits for its guest
        to leave too, until `finish_stopping`, so that one who was away still learns how the match ended.
        """
        future = background.start(self._stop(after, delete))
        _stopping[future] = self
        future.add_done_callback(_stopping.pop)

    async def _stop(self, after: Line | None, delete: bool) -> None:
        with suppress(TimeoutError):
            if after:
                await asyncio.wait_for(asyncio.wrap_future(after.done), 1)
        with suppress(sqlite3.Error):
            while delete and self._waits_for_guest and self._server.database.table_count():
                await asyncio.sleep(0.05)
        self._server.stop()
        await asyncio.wrap_future(self._running)
        if delete:
            shutil.rmtree(self._folder, ignore_errors=True)


def finish_stopping() -> None:
    stopping = _stopping.copy()
    for hosting in stopping.values():
        hosting._waits_for_guest = False
    wait(stopping, timeout=3)


def delete_leftovers(folder: Path, saved_seat_ids: Container[object]) -> None:
    """The tables that a crash left behind. One in mid-match stays, as its save may only be unreadable."""
    for table in folder.glob("[0-9a-f]" * 32):
        with suppress(OSError, ValueError, sqlite3.Error):
            if table.name not in saved_seat_ids and _is_idle(table):
                shutil.rmtree(table)


def _is_idle(folder: Path) -> bool:
    """Raises `OSError` if a window is hosting it."""
    with FileLock(folder / LOCK_FILE, timeout=0), closing(Database(folder)) as database:
        table_id = database.table_with(database.join_code)
        return table_id is None or not database.load(table_id, DIRECT).in_play
