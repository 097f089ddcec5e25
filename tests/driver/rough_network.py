"""Plays scripted matches through a local proxy that delays, splits and cuts."""

import asyncio
import random
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine import Match, Rules
from game.net.address import LOOPBACK, Address
from game.net.client import Client, Stage
from game.net.identity import Identity
from game.net.protocol import Terms

from .servers import ANY_PORT, act

_LONGEST_MATCH = 300
"""Seconds."""


class RoughProxy:
    """Passes bytes on late and in pieces. A cut may come in mid-message, and only one side may notice it."""

    def __init__(self, target: Address, rng: random.Random, cut_chance: float, delay: float) -> None:
        self._target, self._rng, self._cut_chance, self._delay = target, rng, cut_chance, delay
        self.counts: Counter[str] = Counter()
        self._writers: list[asyncio.StreamWriter] = []

    async def open(self) -> Address:
        self._server = await asyncio.start_server(self._connect, LOOPBACK, 0)
        return Address(LOOPBACK, self._server.sockets[0].getsockname()[1])

    def close(self) -> None:
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()

    async def _connect(self, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        self._writers.append(to_guest)
        with suppress(OSError, asyncio.CancelledError):
            from_host, to_host = await asyncio.open_connection(*self._target)
            self._writers.append(to_host)
            pumps = [
                asyncio.create_task(self._pump(*ends))
                for ends in ((from_guest, to_host), (from_host, to_guest))
            ]
            await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
            for pump in pumps:
                pump.cancel()
            to_guest.transport.abort()
            if self._rng.random() < 0.5:
                to_host.transport.abort()

    async def _pump(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while piece := await source.read(self._rng.choice((1, 7, 60, 4096))):
                if self._rng.random() < self._cut_chance:
                    self.counts["cuts"] += 1
                    return
                await asyncio.sleep(self._rng.uniform(0, self._delay))
                self.counts["pieces"] += 1
                sink.write(piece)
                await sink.drain()


async def play_match(seed: int, rules: Rules, cut_chance: float, delay: float) -> Counter[str]:
    """Raises unless the match ends with the same record, and the same events, on both sides."""
    rng, deadline, ren = random.Random(seed), time.monotonic() + _LONGEST_MATCH, Identity("Ren")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as stack:
        host = stack.enter_context(
            closing(Client.host(Identity("Aki"), ANY_PORT, Terms(rules), Path(folder), seed))
        )
        assert host.hosting
        proxy = RoughProxy(host.hosting.address, random.Random(seed), cut_chance, delay)
        address = await proxy.open()
        stack.callback(proxy.close)
        guest = Client.join_host(ren, address, host.hosting.code)
        while not (host.match and host.match.finished and guest.match and guest.match.finished):
            if guest.stage is Stage.CLOSED and not guest.terms:
                # Cut before it was ever welcomed: a player would press Join again.
                proxy.counts["fresh calls"] += 1
                await asyncio.sleep(0.5)
                guest = Client.join_host(ren, address, host.hosting.code)
            if Stage.CLOSED in (host.stage, guest.stage) or time.monotonic() > deadline:
                raise AssertionError(f"match {seed} broke off: {host.reason}, {guest.reason}")
            act(host, rng)
            act(guest, rng)
            await asyncio.sleep(0.002)
        guest.close()
        host.close()
        await asyncio.wrap_future(host.hosting._running)  # Windows deletes no open file.
        record = host.match.record
        if guest.match.record != record:
            raise AssertionError(f"match {seed}: the records differ")
        told = Match.from_record(record).events(guest.seat)
        if guest.match.events[-len(told) :] != told:
            raise AssertionError(f"match {seed}: the guest's events differ")
        return proxy.counts + Counter(matches=1, rounds=len(record.rounds))
