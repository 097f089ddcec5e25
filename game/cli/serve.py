"""Run a server, where players find opponents and invite friends."""

import re
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine import InvalidInput
from ..engine.errors import quoted
from ..store.folders import data_folder
from .options import whole_number

if TYPE_CHECKING:
    from ..net.server.server import Server

DEFAULT_PORT = 5152
"""Beside that of direct hosting, so that one computer can do both."""
_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGINT", "SIGBREAK") if hasattr(signal, name)]


def ip_address(text: str) -> str:
    from ..net.address import LOOPBACK, is_number

    if text == "localhost":
        return LOOPBACK
    if not is_number(text):
        raise ArgumentTypeError(f"{quoted(text)} is not an IP address, such as 192.168.1.20")
    return text


def add_arguments(parser: ArgumentParser) -> None:
    add, many = parser.add_argument, whole_number(1, 10**6)
    add(
        "--bind",
        type=ip_address,
        metavar="ADDRESS",
        help="the IP address to listen at (default: all of IPv4)",
    )
    ports = whole_number(0, 65535)
    add("--port", type=ports, default=DEFAULT_PORT, metavar="N", help="5152, or 0 for any free one")
    add("--data", type=Path, metavar="FOLDER", help="for its database (default: server, in the data folder)")
    add("--cert", type=Path, metavar="FILE", help="a certificate chain in PEM; without one it makes its own")
    add("--key", type=Path, metavar="FILE", help="that certificate's key")
    add("--self-signed", action="store_true", help="make its own certificate on loopback too, for a tunnel")
    add("--behind-proxy", action="store_true", help="believe the X-Forwarded-For of a proxy on loopback")
    add("--connections", type=many, metavar="N", help="the most at once (default: 5000)")
    add("--per-address", type=many, metavar="N", help="the most connections from one address (default: 64)")
    owner = parser.add_argument_group(
        "instead of serving, also while a server runs"
    ).add_mutually_exclusive_group()
    owner.add_argument("--players", action="store_true", help="list the rated players' ids, and the bans")
    owner.add_argument("--ban", metavar="ID|ADDRESS", help="shut out a player, or an IP address")
    owner.add_argument("--unban", metavar="ID|ADDRESS", help="lift that ban")


def run(arguments: Namespace) -> int:
    folder = arguments.data or data_folder() / "server"
    if arguments.players or arguments.ban is not None or arguments.unban is not None:
        _administer(folder, arguments)
    else:
        _serve(_server(folder, arguments))
    return 0


def _server(folder: Path, arguments: Namespace) -> "Server":
    from ..net.address import Address, is_loopback, usual_listening_address
    from ..net.server.limits import Limits
    from ..net.server.options import Options
    from ..net.server.server import Server

    if bool(arguments.cert) != bool(arguments.key):
        raise InvalidInput("--cert and --key go together")
    host = arguments.bind or ("127.0.0.1" if arguments.behind_proxy else usual_listening_address().host)
    if arguments.behind_proxy and not is_loopback(host):
        raise InvalidInput(
            f"--behind-proxy listens on loopback, not at {host}, so that nobody gets past the proxy"
        )
    limits = Limits().sized(_room_for(arguments.connections or Limits.connections), arguments.per_address)
    options = Options(
        Address(host, arguments.port),
        folder,
        limits,
        (arguments.cert, arguments.key) if arguments.cert else None,
        arguments.self_signed,
        arguments.behind_proxy,
    )
    return Server(options)


def _room_for(connections: int) -> int:
    """As many of them as this process may have files for."""
    if sys.platform == "win32":
        return connections
    import resource

    from .terminal import tell

    wanted, (soft, hard) = int(connections * 1.1) + 100, resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))
        if (files := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < wanted:
            connections = max(int((files - 100) / 1.1), 2)
            tell(f"The limit of {files} open files leaves room for {connections} connections.")
    return connections


def _serve(server: "Server") -> None:
    import asyncio
    import gc
    import logging

    from ..net.address import own_addresses

    async def run_until_told() -> None:
        loop = asyncio.get_running_loop()
        for number in _ENDINGS:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.stop))
        shown = server.address._replace(host=own_addresses(server.listening)[0].host)
        print(f"Listening at {shown}", flush=True)
        await server.run()
        for number in _ENDINGS:
            signal.signal(number, signal.SIG_IGN)

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    logging.raiseExceptions = False  # The log may be on the disk that is full.
    # Looking through thousands of matches for garbage holds up every move, and play makes little.
    gc.set_threshold(20_000, 20, 50)
    asyncio.run(run_until_told())
    logging.info("stopped")


def _administer(folder: Path, arguments: Namespace) -> None:
    import sqlite3

    from ..net.server.database import FILE, Database

    if not (folder / FILE).is_file():
        raise InvalidInput(f"{folder}: no server has its data here; give its --data")
    try:
        with closing(Database(folder)) as database:
            if arguments.players:
                for id, player in database.best(-1).items():
                    print(
                        id,
                        f"{player.rating:5} {player.matches:6}",
                        "bot" if player.bot else "   ",
                        player.name,
                    )
                for who in sorted(database.bans()):
                    print(f"{who} banned")
            elif arguments.ban is not None:
                database.ban(who := _player_or_address(arguments.ban))
                print(f"{who} is banned")
            elif (who := _player_or_address(arguments.unban)) in database.bans():
                database.unban(who)
                print(f"{who} is no longer banned")
            else:
                raise InvalidInput(f"{who} is not banned")
    except (sqlite3.Error, PermissionError) as error:
        raise InvalidInput(f"{folder / FILE}: {error}") from None


def _player_or_address(typed: str) -> str:
    from ..net.address import is_number
    from ..net.server.door import origin_of

    if is_number(host := typed.removesuffix("/64")):
        return origin_of(host)
    if not re.fullmatch("[0-9a-f]{24}", typed):
        raise InvalidInput(f"{quoted(typed)} is no IP address, nor a player's id from the log or --players")
    return typed
