"""A network match with the window at one end, on loopback."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from game.engine import Rules
from game.net.client import Client, Stage
from game.net.identity import Identity
from game.net.protocol import Terms
from game.net.server.server import Server
from game.ui.table.overlays.network import NetworkOverlay

from .driver import Driver
from .servers import ANY_PORT, act, running_server, until

REN = Identity("Ren")


def scratch(driver: Driver) -> Path:
    """For the other end's files. It goes with the window's own."""
    driver.app.matches.folder.mkdir(parents=True, exist_ok=True)
    return Path(mkdtemp(dir=driver.app.matches.folder))


@contextmanager
def chosen_server(driver: Driver, self_signed: bool = False) -> Iterator[Server]:
    with running_server(scratch(driver), seed=1, self_signed=self_signed) as server:
        driver.app.settings.change(server=str(server.address))
        yield server


def sit_down(driver: Driver, other: Client) -> Client:
    """The other end accepts what it is offered, until both are at the table."""

    def seated() -> bool:
        if not other.ready:
            other.accept()
        return bool(other.match) and driver.has(NetworkOverlay)

    until(seated, driver, other)
    return other


def open_lobby(driver: Driver, terms: Terms) -> Client:
    host = driver.app.navigation.people.open_lobby(ANY_PORT, terms).client
    until(lambda: host.stage is Stage.WAITING, driver)
    return host


def call_host(host: Client, code: str = "") -> Client:
    assert host.hosting
    return Client.join_host(REN, host.hosting.address, code or host.hosting.code)


def as_host(driver: Driver, terms: Terms) -> Client:
    """The window hosts, and is at the table. Returns the other end; so too the next three."""
    return sit_down(driver, call_host(open_lobby(driver, terms)))


def as_guest(driver: Driver, terms: Terms) -> Client:
    call(driver, host := Client.host(REN, ANY_PORT, terms, scratch(driver), 1))
    driver.click("accept")
    return sit_down(driver, host)


def as_invited(driver: Driver, server: Server, terms: Terms) -> Client:
    call(driver, inviter := Client.invite(REN, server.address, terms))
    driver.click("accept")
    return sit_down(driver, inviter)


def from_queue(driver: Driver, server: Server) -> Client:
    """The window came first, and is to move."""
    queue = driver.app.navigation.people.open_queue(server.address)
    queue.search()
    until(lambda: queue.client.stage is Stage.WAITING, queue.client)
    return sit_down(driver, Client.queue(REN, server.address, Rules().nearest_preset))


def call(driver: Driver, inviter: Client) -> None:
    """Up to the terms."""
    until(lambda: inviter.stage is Stage.WAITING, inviter)
    hosting = inviter.hosting
    driver.app.navigation.people.open_join()
    driver.control("address")
    driver.type(f"{hosting.address} {hosting.code}" if hosting else str(inviter.invitation))
    driver.click("call")
    until(lambda: driver.keys("accept"), driver, inviter)


def play_until(done: Callable[[], object], driver: Driver, other: Client, rng: random.Random) -> None:
    """The window plays by mouse, and the other end by script."""

    def step() -> object:
        if not (outcome := done()):
            act(other, rng)
            if moves := driver.moves():
                driver.click(rng.choice(sorted(moves)))
        return outcome

    until(step, driver, seconds=60)
