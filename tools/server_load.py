"""
Holds many matches on a server at a human pace, and then as many on a bare WebSocket relay:
python -m tools.server_load. Both run on one core, with TLS on loopback; the players run on another.
"""

import argparse
import asyncio
import asyncio.sslproto
import gc
import json
import multiprocessing
import os
import random
import secrets
import socket
import ssl
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve

from game.net.address import LOOPBACK
from game.net.protocol import PATIENCE, encode
from game.net.server.certificate import self_signed
from tests.driver.server_process import ServerProcess

MOST_MEGABYTES, MOST_RATIO = 500, 5
_IDLE_PACE = 40
"""Seconds between a match's moves while others are still starting: inside the move clock."""
_HEAD_START = 50
"""The most moves that a match has made when the timing begins."""

# Otherwise the players and the relay would each take a gigabyte, and be slower for it.
asyncio.sslproto.SSLProtocol.max_size = 16 * 1024
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_TLS.check_hostname, _TLS.verify_mode = False, ssl.CERT_NONE

Move = Callable[[], Awaitable[float | None]]
"""Makes a match's next move, and returns the seconds until the other player had it; None for a deal."""


class Figures(NamedTuple):
    moves: int
    median_ms: float
    p99_ms: float
    worst_ms: float
    core_percent: float
    megabytes: float


async def _call(url: str) -> ClientConnection:
    """It pings as the game does."""
    return await connect(url, ssl=_TLS, proxy=None, compression=None, ping_interval=PATIENCE, ping_timeout=60)


async def _next(player: ClientConnection, kind: str) -> tuple[dict[str, Any], float]:
    while True:
        text, arrived = await player.recv(), time.perf_counter()
        if (message := json.loads(text))["type"] == "refused":
            raise RuntimeError(f"the server refused a player: {message['reason']}")
        if message["type"] == kind and (kind != "queued" or message["opponent"]):
            return message, arrived


async def _server_match(url: str, one_at_a_time: asyncio.Lock) -> Move:
    players = [await _call(url), await _call(url)]
    async with one_at_a_time:
        for player in players:
            who = {"secret": secrets.token_hex(32), "seat_id": secrets.token_hex(16), "name": "Load"}
            await player.send(encode("hello", want="queue", preset="classic", **who))
        for player in players:
            await _next(player, "queued")
    for player in players:
        await player.send(encode("ready", at=0))
    latest = [(await _next(player, "update"))[0] for player in players]

    async def send(mover: int, kind: str, **fields: object) -> float:
        text = encode(kind, at=latest[mover]["at"] + len(latest[mover]["steps"]), **fields)
        sent = time.perf_counter()
        await players[mover].send(text)
        latest[1 - mover], arrived = await _next(players[1 - mover], "update")
        latest[mover], _ = await _next(players[mover], "update")
        if latest[0]["ending"] or (kind == "move" and not latest[0]["steps"]):
            raise RuntimeError(f"a match broke off: {latest[0]}")
        return arrived - sent

    async def move() -> float | None:
        for mover in (0, 1):
            if legal := latest[mover]["legal"]:
                return await send(mover, "move", moves=[random.choice(legal)])
        await send(0, "ready")
        await send(1, "ready")
        return None

    for _ in range(random.randrange(_HEAD_START)):
        await move()
    return move


async def _relay_match(url: str, _one_at_a_time: asyncio.Lock) -> Move:
    room = url + secrets.token_hex(8)
    players = [await _call(room), await _call(room)]

    async def move() -> float:
        players.reverse()
        text = encode("move", at=100, moves=["12-4"])
        sent = time.perf_counter()
        await players[0].send(text)
        await players[1].recv()
        return time.perf_counter() - sent

    return move


def _relay(listening: socket.socket, folder: Path) -> None:
    rooms: dict[str, list[ServerConnection]] = {}

    async def forward(player: ServerConnection) -> None:
        assert player.request
        (room := rooms.setdefault(player.request.path, [])).append(player)
        with suppress(ConnectionClosed):
            async for text in player:
                await room[room[0] is player].send(text)

    async def run() -> None:
        async with serve(forward, sock=listening, ssl=self_signed(folder)[0], compression=None) as relay:
            await relay.serve_forever()

    gc.disable()
    asyncio.run(run())


async def _measure(
    start: Callable[[str, asyncio.Lock], Awaitable[Move]],
    url: str,
    pid: int,
    matches: int,
    seconds: int,
    pace: float,
) -> Figures:
    process, delays = psutil.Process(pid), list[float]()
    if hasattr(os, "sched_setaffinity") and len(_CORES) > 1:
        for thread in process.threads():
            os.sched_setaffinity(thread.id, _CORES[:1])
        os.sched_setaffinity(0, _CORES[1:])
    starting, one_at_a_time, started = asyncio.Semaphore(8), asyncio.Lock(), asyncio.Semaphore(0)
    all_started = asyncio.Event()

    async def play() -> None:
        async with starting:
            move = await start(url, one_at_a_time)
        started.release()
        while not all_started.is_set():
            try:
                await asyncio.wait_for(all_started.wait(), _IDLE_PACE)
            except TimeoutError:
                await move()
        while True:
            await asyncio.sleep(pace * random.uniform(1, 5) / 3)
            if (delay := await move()) is not None:
                delays.append(1000 * delay)

    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(play()) for _ in range(matches)]
        for _ in playing:
            await started.acquire()
        all_started.set()
        print(f"{matches:,} matches are in play at {url}", file=sys.stderr)
        await asyncio.sleep(3 * pace)  # Until they are out of step.
        delays.clear()
        busy, most = sum(process.cpu_times()[:2]), 0
        for _ in range(seconds):
            await asyncio.sleep(1)
            most = max(most, process.memory_info().rss)
        share = 100 * (sum(process.cpu_times()[:2]) - busy) / seconds
        for task in playing:
            task.cancel()
    cuts = statistics.quantiles(delays, n=100)
    process.kill()  # So that the players' connections end at once.
    return Figures(len(delays), cuts[49], cuts[98], max(delays), share, most / 1e6)


_CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=30, help="of timing, for each of the two")
    parser.add_argument("--pace", type=float, default=3, help="the mean seconds before a move")
    arguments = parser.parse_args()
    load, room = (arguments.matches, arguments.seconds, arguments.pace), str(2 * arguments.matches + 100)
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (2 * int(room) + 500, hard))
    gc.disable()  # The players' own pauses would hide the difference.
    flags = ["--self-signed", "--connections", room, "--per-address", room]
    with tempfile.TemporaryDirectory() as folder:
        with ServerProcess(Path(folder), *flags) as server:
            ours = asyncio.run(_measure(_server_match, server.address.url, server.process.pid, *load))
        gc.collect()
        with socket.create_server((LOOPBACK, 0)) as listening:
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            spawn = multiprocessing.get_context("spawn")
            relay = spawn.Process(target=_relay, args=(listening, Path(folder)), daemon=True)
            relay.start()
            url = f"wss://{LOOPBACK}:{listening.getsockname()[1]}/"
            bare = asyncio.run(_measure(_relay_match, url, relay.pid or 0, *load))
    print(f"{arguments.matches:,} matches", *Figures._fields, sep="\t")
    for name, figures in (("server", ours), ("bare relay", bare)):
        print(f"{name:13}", figures.moves, *(f"{each:.2f}" for each in figures[1:]), sep="\t")
    ratio = ours.p99_ms / bare.p99_ms
    print(f"The 99th percentile is {ratio:.1f} times the relay's (at most {MOST_RATIO}).")
    print(f"The server took {ours.megabytes:.0f} MB (under {MOST_MEGABYTES}).")
    sys.exit(ratio > MOST_RATIO or ours.megabytes >= MOST_MEGABYTES)


if __name__ == "__main__":
    main()
