"""Plays scripted matches through a local proxy that delays, splits and cuts."""

import asyncio
import random
import time
from collections import Counter
from contextlib import closing, suppress

from game.engine import Match, Rules
from game.net.address import LOOPBACK, Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Status
from game.net.messages import GUEST

from .links import ANY_PORT, act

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
    rng, deadline = random.Random(seed), time.monotonic() + _LONGEST_MATCH
    with closing(Host(rules, "Aki", ANY_PORT, seed)) as host:
        with closing(RoughProxy(host.listener.address, random.Random(seed), cut_chance, delay)) as proxy:
            address = await proxy.open()
            guest = Guest(address, host.listener.code, "Ren")
            while not (host.finished and guest.finished):
                if guest.status is Status.ENDED and not guest.players[GUEST]:
                    # Cut before it was ever welcomed: a player would press Join again.
                    proxy.counts["fresh calls"] += 1
                    await asyncio.sleep(0.5)
                    guest = Guest(address, host.listener.code, "Ren")
                if Status.ENDED in (host.status, guest.status) or time.monotonic() > deadline:
                    raise AssertionError(f"match {seed} broke off: {host.reason}, {guest.reason}")
                act(host, rng)
                act(guest, rng)
                await asyncio.sleep(0.002)
            guest.close()
        record = host.whole_match().record
        if guest.whole_match().record != record:
            raise AssertionError(f"match {seed}: the records differ")
        told = Match.from_record(record).events(GUEST)
        if guest.events[-len(told) :] != told:
            raise AssertionError(f"match {seed}: the guest's events differ")
        return proxy.counts + Counter(matches=1, rounds=len(record.rounds))
