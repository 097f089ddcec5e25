from contextlib import ExitStack, closing
from itertools import count

import pytest

from game.net.server.limits import Limits
from tests.driver.servers import running_server


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture(autouse=True)
def quick_on_loopback(monkeypatch):
    monkeypatch.setenv("KOIKOI_LOOPBACK", "1")
    monkeypatch.setattr("game.net.client.FIRST_REDIAL", 0.01)
    monkeypatch.setattr("game.net.client.SLOWEST_REDIAL", 0.05)


@pytest.fixture
def serve(tmp_path):
    """Starts a server with those limits, which runs until the test ends."""
    with ExitStack() as stack:
        folders = (tmp_path / f"server-{number}" for number in count())

        def start(self_signed=False, behind_proxy=False, certificate=None, **limits):
            options = {"self_signed": self_signed, "behind_proxy": behind_proxy, "certificate": certificate}
            limits = Limits(**{"free_bytes": 0} | limits)
            return stack.enter_context(running_server(next(folders), seed=1, limits=limits, **options))

        yield start


@pytest.fixture
def server(serve):
    return serve()
