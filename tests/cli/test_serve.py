import json
import signal
import subprocess
import sys

import pytest

from game.engine import Match, Record
from game.net.client import Client
from game.net.protocol import Reason
from tests.driver.server_kills import kill_and_restart
from tests.driver.server_process import MAIN, ServerProcess
from tests.driver.servers import running_server, until
from tests.net.support import AKI, closed_for

FIRST_LEGAL = """import sys, json
for line in sys.stdin:
    print(json.dumps({"move": json.loads(line)["legal"][0]}), flush=True)
"""
ON_LOOPBACK = ("serve", "--bind", "127.0.0.1", "--port", 0)


def test_bots_meet_on_a_server_that_needs_no_pygame_and_ends_cleanly(koikoi, tmp_path, monkeypatch):
    (tmp_path / "pygame.py").write_text("raise ImportError", encoding="utf-8")
    (tmp_path / "first.py").write_text(FIRST_LEGAL, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with ServerProcess(tmp_path) as server:
        assert server.line == f"Listening at ws://127.0.0.1:{server.address.port}\n"
        where = ["--server", str(server.address), "--matches", "2", "--rules", "classic"]
        command = [sys.executable, MAIN, "bot", f'"{sys.executable}" "{tmp_path / "first.py"}"', *where]
        with subprocess.Popen([*command, "--name", "First"], stdout=subprocess.PIPE, text=True) as other:
            run = koikoi("bot", "Easy", *where)
            assert other.communicate(timeout=30)[0] == run.out and other.returncode == run.status == 0
        records = [Record.from_json(json.loads(line)) for line in run.out.splitlines()]
        assert [(Match.from_record(each).finished, set(each.players)) for each in records] == [
            (True, {"easy", "First"})
        ] * 2
        listed = koikoi("serve", "--data", server.data, "--players").out.splitlines()
        easy = next(line.split()[0] for line in listed if line.endswith("2 bot easy"))
        assert koikoi("serve", "--data", server.data, "--ban", easy).status == 0
        waiting = Client.queue(AKI, server.address, "quick")
        until(lambda: waiting.connected, waiting)
        assert "banned" in koikoi("bot", "easy", "--server", server.address).refusal()
        assert koikoi("serve", "--data", server.data, "--unban", easy).status == 0
        if sys.platform != "win32":
            server.process.send_signal(signal.SIGTERM)
            assert until(lambda: waiting.reason, waiting) is Reason.RESTARTING
            assert server.process.wait(10) == 0
        waiting.close()
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


def test_a_killed_server_loses_no_move(tmp_path):
    assert kill_and_restart(tmp_path, kills=2, pairs=2)["steps"] > 4


def test_off_loopback_a_server_always_encrypts(tmp_path, monkeypatch):
    monkeypatch.setattr("game.net.server.server.is_loopback", lambda _host: False)
    with running_server(tmp_path) as server:
        assert str(server.address).startswith("wss://") and "#sha256=" in str(server.address)
        assert closed_for(Client.standings(AKI, server.address)) is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--cert", "a.pem"), "go together"),
        (("--cert", "absent.pem", "--key", "absent.pem"), "absent.pem"),
        (("--cert", __file__, "--key", __file__), "not a PEM certificate"),
        (("--data", __file__), "cannot be used"),
        (("--ban", "Aki"), "no server has its data here"),
    ],
)
def test_a_server_that_cannot_start_says_why(koikoi, arguments, cause):
    assert cause in koikoi(*ON_LOOPBACK, *arguments).refusal()


def test_a_folder_that_is_in_use_damaged_or_newer_is_left_alone(koikoi, tmp_path):
    with running_server(tmp_path) as server:
        assert "Another server" in koikoi(*ON_LOOPBACK, "--data", tmp_path).refusal()
        assert "in use" in koikoi(*ON_LOOPBACK[:-1], server.listening.port).refusal()
    good = (file := server.database.file).read_bytes()
    for content, cause in (
        (b"not SQLite" * 99, "not a database"),
        (good[:63] + b"\x09" + good[64:], "newer"),
    ):
        file.write_bytes(content)
        assert cause in koikoi(*ON_LOOPBACK, "--data", tmp_path).refusal() and file.read_bytes() == content


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("easy", "--matches", 2), "needs --server"),
        (("easy", "--server", "ws://club.invalid"), "not encrypted"),
        (("mastr", "--server", "wss://club.invalid"), "nor a command"),
    ],
)
def test_a_bot_that_cannot_start_says_why(koikoi, monkeypatch, arguments, cause):
    monkeypatch.setenv("KOIKOI_LOOPBACK", "1")
    assert cause in koikoi("bot", *arguments).refusal()
