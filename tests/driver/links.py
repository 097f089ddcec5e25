"""Both ends of a network match in one process, on loopback, with no window."""

import random
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from game.engine import Rules
from game.net.address import LOOPBACK, Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Link, Status

if TYPE_CHECKING:
    from .driver import Driver

ANY_PORT = Address(LOOPBACK, 0)
T = TypeVar("T")


def until(done: Callable[[], T | None], *parties: "Link | Driver", seconds: float = 20) -> T:
    """Keeps every party going, in real time."""
    deadline = time.monotonic() + seconds
    while not (outcome := done()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting, with {[_state(party) for party in parties]}")
        for party in parties:
            party.poll() if isinstance(party, Link) else party.tick()
        time.sleep(0.0005)
    return outcome


def _state(party: "Link | Driver") -> object:
    return (party.status, party.reason) if isinstance(party, Link) else party.keys()


def act(link: Link, rng: random.Random) -> None:
    """Does at random what is due from a player, short of asking for a rematch."""
    link.poll()
    view = link.view
    if isinstance(link, Guest) and (link.moving or link.status is Status.WAITING):
        return
    if view and view.legal:
        link.submit(rng.choice(view.legal))
    elif not (link.ready or link.finished) and (not view or view.phase == "deal"):
        link.next_round()


def host_and_guest(rules: Rules, seed: int = 1) -> tuple[Host, Guest]:
    """With the first round dealt."""
    host = Host(rules, "Aki", ANY_PORT, seed)
    guest = Guest(host.listener.address, host.listener.code, "Ren")
    guest.next_round()
    until(lambda: guest.view, host, guest)
    return host, guest
