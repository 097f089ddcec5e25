"""A network match with the window at one end, on loopback."""

import random
from collections.abc import Callable

from game.engine import Rules
from game.net.address import Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Link
from game.ui.scenes.friend.lobby import Lobby, host_game
from game.ui.table.overlays.network import NetworkOverlay

from .driver import Driver
from .links import ANY_PORT, act, until


def open_lobby(driver: Driver, rules: Rules) -> Host:
    host_game(driver.app.navigation, driver.app.settings, rules, ANY_PORT)
    lobby = driver.app.stack.top
    assert isinstance(lobby, Lobby)
    driver.tick()
    return lobby.host


def as_host(driver: Driver, rules: Rules) -> Guest:
    """The window hosts, and is at the table. Returns the other end."""
    host = open_lobby(driver, rules)
    guest = Guest(host.listener.address, host.listener.code, "Ren")
    guest.next_round()
    until(lambda: guest.view and driver.has(NetworkOverlay), driver, guest)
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
    call(driver, host.listener.address, host.listener.code, host)
    driver.click("accept")
    until(lambda: driver.has(NetworkOverlay) and driver.table.flow.port.view, driver, host)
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
