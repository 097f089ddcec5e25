import signal
from contextlib import closing

from game.engine import Rules
from game.net.protocol import Presence, Terms
from tests.driver.friends import as_guest
from tests.driver.servers import until


def test_sigterm_saves_a_network_match_and_ends_without_a_question(driver, monkeypatch):
    usual = signal.getsignal(signal.SIGTERM)
    monkeypatch.setattr(driver.app, "start_background_work", lambda: signal.raise_signal(signal.SIGTERM))
    with closing(as_guest(driver, Terms(Rules()))) as host:
        try:
            driver.app.run()
        finally:
            signal.signal(signal.SIGTERM, usual or signal.SIG_DFL)
        until(lambda: host.presence is Presence.ADJOURNED, host)
    assert len(list(driver.app.matches.folder.glob("saves/*.json"))) == 1
