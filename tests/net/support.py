"""Pairs of players, and callers that are not the game."""

import asyncio
import json
import random
import secrets
from contextlib import contextmanager, suppress

from websockets.sync.client import connect

from game.engine import Rules
from game.net import background
from game.net.address import LOOPBACK, Address
from game.net.client import Client, Stage
from game.net.identity import Identity
from game.net.protocol import Terms, encode
from tests.driver.servers import act, begin, until

AKI, REN, JUN = Identity("Aki"), Identity("Ren"), Identity("Jun")
SHORT = Terms(Rules(rounds=1))


def strangers(server, preset="quick", players=(AKI, REN)):
    first = Client.queue(players[0], server.address, preset)
    until(lambda: first.stage is Stage.WAITING, first)
    second = Client.queue(players[1], server.address, preset)
    begin(first, second)
    return first, second


def friends(server, terms=SHORT):
    first = Client.invite(AKI, server.address, terms)
    second = Client.join(REN, until(lambda: first.invitation, first))
    begin(first, second)
    return first, second


def play(clients, steps):
    """Until so many more steps have come, and both have heard of them."""
    rng, goal = random.Random(0), clients[0]._next + steps
    while clients[0]._next < goal:
        for client in clients:
            act(client, rng)
            until(lambda: not any(each.moving for each in clients) and in_step(clients), *clients)


def in_step(clients):
    return len({each._next for each in clients}) == 1


def closed_for(client):
    until(lambda: client.stage is Stage.CLOSED, client)
    return client.reason


def hello(want="queue", **fields):
    who = {"secret": secrets.token_hex(32), "seat_id": secrets.token_hex(16), "name": "Raw"}
    return encode("hello", **{**who, "want": want, "preset": "arena", **fields})


def call(server, **options):
    return connect(server.address.url, proxy=None, **options)


def first_answer(server, *texts, **options):
    """Its type, or the reason of a refusal."""
    with call(server, **options) as raw:
        with suppress(Exception):  # It may have been refused already.
            for text in texts:
                raw.send(text)
        message = json.loads(raw.recv(10))
        return message.get("reason", message["type"])


def refusal(raw):
    return next(message["reason"] for message in map(json.loads, raw) if message["type"] == "refused")


@contextmanager
def listening(handle, tls=None):
    """The address of a TCP server that calls `handle(reader, writer)`."""

    async def guarded(reader, writer):
        with suppress(OSError, EOFError):
            await handle(reader, writer)
        writer.close()

    starting = asyncio.start_server(guarded, LOOPBACK, 0, ssl=tls)
    listener = asyncio.run_coroutine_threadsafe(starting, background.loop()).result()
    try:
        yield Address(LOOPBACK, listener.sockets[0].getsockname()[1])
    finally:
        background.loop().call_soon_threadsafe(listener.close)


def relay_to(target, seen, tls=None):
    """A handler for `listening` that passes everything on, and adds it to `seen`."""

    async def pump(source, sink):
        with suppress(OSError):
            while piece := await source.read(65536):
                seen.extend(piece)
                sink.write(piece)
        sink.close()

    async def handle(reader, writer):
        answers, onward = await asyncio.open_connection(*target, ssl=tls)
        await asyncio.gather(pump(reader, onward), pump(answers, writer))

    return handle
