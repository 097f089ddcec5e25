"""Both ends of a network match in one process, on loopback, for tests, screenshots and benchmarks."""

import random
import time
from collections.abc import Callable
from typing import TypeVar

from game.engine import Rules
from game.net.address import LOOPBACK, Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Link, Status
from game.ui.scenes.friend.lobby import Lobby, host_game
from game.ui.scenes.friend.remote_table import RemoteTable

from .driver import Driver

ANY_PORT = Address(LOOPBACK, 0)
T = TypeVar("T")


def until(done: Callable[[], T | None], *parties: Link | Driver, seconds: float = 20) -> T:
    """Keeps every party going, in real time."""
    deadline = time.monotonic() + seconds
    while not (outcome := done()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting, with {[_state(party) for party in parties]}")
        for party in parties:
            party.tick() if isinstance(party, Driver) else party.poll(True)
        time.sleep(0.0005)
    return outcome


def _state(party: Link | Driver) -> object:
    return party.keys() if isinstance(party, Driver) else (party.status, party.reason)


def act(link: Link, rng: random.Random) -> None:
    """Does at random what is due from a player, short of asking for a rematch."""
    link.poll(True)
    view = link.view
    if isinstance(link, Guest) and (link.moving or link.status is Status.WAITING):
        return
    if view and view.legal:
        link.submit(rng.choice(view.legal))
    elif not (link.ready or link.finished) and (not view or view.phase == "deal"):
        link.next_round()


def seated(rules: Rules, seed: int = 1) -> tuple[Host, Guest]:
    """With the first round dealt."""
    host = Host(rules, "Aki", ANY_PORT, seed)
    guest = Guest(host.door.address, host.door.code, "Ren")
    guest.next_round()
    until(lambda: guest.view, host, guest)
    return host, guest


def open_lobby(driver: Driver, rules: Rules) -> Host:
    host_game(driver.app, rules, ANY_PORT)
    lobby = driver.app.scene
    assert isinstance(lobby, Lobby)
    driver.tick()
    return lobby.host


def as_host(driver: Driver, rules: Rules) -> Guest:
    """The window hosts, and is at the table. Returns the other end."""
    host = open_lobby(driver, rules)
    guest = Guest(host.door.address, host.door.code, "Ren")
    guest.next_round()
    until(lambda: guest.view and isinstance(driver.app.scene, RemoteTable), driver, guest)
    return guest


def call(driver: Driver, address: Address, code: str, *others: Link) -> None:
    """From the title screen up to the host's rules."""
    driver.click("friend")
    driver.click("join")
    driver.type(f"{address} {code}")
    driver.click("call")
    until(lambda: driver.keys("accept"), driver, *others)


def as_guest(driver: Driver, rules: Rules, seed: int = 1) -> Host:
    """The window joins, and is at the table. Returns the other end."""
    host = Host(rules, "Aki", ANY_PORT, seed)
    call(driver, host.door.address, host.door.code, host)
    driver.click("accept")
    until(lambda: isinstance(driver.app.scene, RemoteTable) and driver.table.port.view, driver, host)
    return host


def play_until(done: Callable[[], object], driver: Driver, other: Link, rng: random.Random) -> None:
    """The window plays by mouse, and the other end by script."""

    def step() -> object:
        if not (outcome := done()):
            act(other, rng)
            if moves := driver.moves():
                driver.click(rng.choice(sorted(moves)))
        return outcome

    until(step, driver, seconds=60)
