from contextlib import ExitStack, closing

import pytest

from game.engine import Rules
from game.net.host import Host
from tests.driver.links import ANY_PORT, host_and_guest


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def host(keep):
    return keep(Host(Rules(), "Aki", ANY_PORT, seed=1))


@pytest.fixture
def pair(keep):
    """A host and a guest, with the host to make the first move."""
    return tuple(map(keep, host_and_guest(Rules(rounds=1))))
