"""A server and its clients in one process, on loopback, with no window."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.net import background
from game.net.address import LOOPBACK, Address
from game.net.client import Client, Stage
from game.net.server.options import Options
from game.net.server.server import Server

if TYPE_CHECKING:
    from .driver import Driver

ANY_PORT = Address(LOOPBACK, 0)
T = TypeVar("T")


@contextmanager
def running_server(folder: Path, listening: Address = ANY_PORT, **options: Any) -> Iterator[Server]:
    """Its `address` is for clients. To restart it, give the same folder and its `listening`."""
    server = Server(Options(listening, folder, **options))
    running = background.start(server.run())
    try:
        yield server
    finally:
        background.loop().call_soon_threadsafe(server.stop)
        running.result(10)


def on_network_thread(work: Callable[[], T]) -> T:
    async def run() -> T:
        return work()

    return asyncio.run_coroutine_threadsafe(run(), background.loop()).result(10)


def skip_time(server: Server, seconds: float) -> None:
    """For its clocks and allowances. No connection counts as silent for that."""

    def skip() -> None:
        server.door.skipped += seconds
        for connection in server.door.connections:
            connection._heard_at += seconds
        server.door.tick()

    on_network_thread(skip)


def until(done: Callable[[], T | None], *parties: "Client | Driver", seconds: float = 20) -> T:
    """Keeps every party going, in real time."""
    deadline = time.monotonic() + seconds
    while not (outcome := done()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting, with {[_state(party) for party in parties]}")
        for party in parties:
            party.poll() if isinstance(party, Client) else party.tick()
        time.sleep(0.0005)
    return outcome


def _state(party: "Client | Driver") -> object:
    return (party.stage, party.reason) if isinstance(party, Client) else party.keys()


def act(client: Client, rng: random.Random) -> None:
    """Does at random what is due from a player, short of asking for a rematch."""
    client.poll()
    match = client.match
    if client.ready or client.moving:
        return
    if client.stage is Stage.OFFERED:
        client.accept()
    elif match and match.view and not match.ending:
        if match.view.legal:
            client.submit(rng.choice(match.view.legal))
        elif match.to_move is None:
            client.next_round()


def begin(*clients: Client) -> None:
    """Accepts what is offered, until each has its first deal."""

    def dealt() -> bool:
        for client in clients:
            if not client.ready:
                client.accept()
        return all(client.match for client in clients)

    until(dealt, *clients)


def play_out(*clients: Client, seed: int = 0) -> None:
    rng = random.Random(seed)

    def over() -> bool:
        for client in clients:
            act(client, rng)
        return all(client.match and client.match.ending for client in clients)

    until(over, *clients)
