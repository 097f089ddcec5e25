"""Kills a server in mid-play, again and again, and looks for every step that any player was told of."""

import json
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from game.engine import Rules
from game.net.client import Client, Stage
from game.net.identity import Identity
from game.net.protocol import Terms
from game.net.server.database import FILE
from game.net.server_address import ServerAddress

from .server_process import ServerProcess
from .servers import act, begin, until

_STEPS = "SELECT number, step FROM steps JOIN seats USING (table_id) WHERE seats.id = ?"


def kill_and_restart(folder: Path, kills: int, pairs: int, seed: int = 0) -> Counter[str]:
    """Raises at the first step that is lost, and unless each public match was rated exactly once."""
    rng, counts, port = random.Random(seed), Counter[str](), 0
    clients: list[Client] = []
    finished: set[tuple[bool, str]] = set()

    def play() -> None:
        for client in clients:
            act(client, rng)
            assert client.match and client.stage is Stage.PLAYING and not client.match.early_ending
            assert not client.match.rewinds, "the server told of another past"
            if client.match.finished:
                finished.add((client.ticket.public, client.match.id))
                if not client.ready:
                    client.next_round()

    for kill in range(kills + 1):
        with ServerProcess(folder, "--self-signed", port=port) as server:
            port = server.address.port
            for client in clients:
                _look_for_steps(server.data / FILE, client)
            if not clients:
                clients.extend(each for pair in range(pairs) for each in _pair(server.address, pair))
            until(lambda: all(client.connected for client in clients), *clients)
            end, before = time.monotonic() + rng.uniform(0.02, 0.3), sum(each._next for each in clients)
            while time.monotonic() < end or sum(each._next for each in clients) == before:
                play()
            if kill == kills:
                until(lambda: not any(each.moving for each in clients), *clients)
                break
            server.process.kill()
            counts["moves unanswered at a kill"] += sum(client.moving for client in clients)
        until(lambda: not any(client.connected for client in clients), *clients)
    until(lambda: not any(client.connected for client in clients), *clients)
    play()
    rated = sum(public for public, _id in finished)
    with closing(sqlite3.connect(server.data / FILE)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert database.execute("SELECT total(matches) FROM players").fetchone()[0] == rated
    for first, second in zip(clients[::2], clients[1::2], strict=True):
        assert first.match and second.match
        assert first._next != second._next or first.match.record == second.match.record
        first.close()
        second.close()
    return counts + Counter(
        kills=kills, steps=sum(each._next for each in clients[::2]), matches=len(finished) // 2
    )


def _pair(address: ServerAddress, number: int) -> tuple[Client, Client]:
    if number % 2:
        first = Client.invite(Identity("Aki"), address, Terms(Rules.random(random.Random(number))))
        second = Client.join(Identity("Ren"), until(lambda: first.invitation, first))
    else:
        first, second = (Client.queue(Identity(name), address, "quick") for name in ("Aki", "Ren"))
    begin(first, second)
    return first, second


def _look_for_steps(file: Path, client: Client) -> None:
    with closing(sqlite3.connect(file)) as database:
        stored = {
            number: json.loads(step) for number, step in database.execute(_STEPS, (client.ticket.seat_id,))
        }
    assert max(stored) >= client._next - 1, f"step {client._next - 1} was told, and is not stored"
    for number, step in enumerate(client._steps, client._next - len(client._steps)):
        if number >= min(stored):  # A rematch replaces the match before it.
            assert (stored[number]["kind"], stored[number].get("move")) == (step["kind"], step.get("move"))
