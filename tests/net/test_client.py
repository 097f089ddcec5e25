"""A client that is told damaged or false things."""

import json
import random
from types import SimpleNamespace

import pytest

from game.engine import Match
from game.net.client import Client, Stage
from game.net.line import Line
from game.net.protocol import Reason
from tests.driver.servers import play_out
from tests.fuzzing import damaged_json
from tests.net.support import REN, strangers


@pytest.fixture
def told(server, keep, monkeypatch):
    """All that a server says to the second player of a public match."""
    heard, receive = [], Line.receive
    monkeypatch.setattr(
        Line, "receive", lambda line: (heard.append((line, text)) or text for text in receive(line))
    )
    first, second = map(keep, strangers(server))
    play_out(first, second)
    return [json.loads(text) for line, text in heard if line is second._line]


def hearing(texts, server, monkeypatch):
    line = SimpleNamespace(receive=lambda: texts, broken=None, send=lambda text: None, hang_up=texts.clear)
    monkeypatch.setattr("game.net.client.Line", lambda *_: line)
    client = Client.queue(REN, server.address, "quick")
    client.poll()
    return client


def test_nothing_from_a_server_raises(told, server, monkeypatch):
    reasons = set()
    for seed in range(400):
        rng = random.Random(seed)
        at = rng.randrange(5)
        texts = [*map(json.dumps, told[:at]), damaged_json(told[at], rng), json.dumps(told[at + 1])]
        client = hearing(texts, server, monkeypatch)
        reasons.add(client.reason)
        if client.stage is Stage.PLAYING:
            assert Match.from_record(client.match.completed().record).to_move == client.match.to_move
    assert {None, Reason.GARBAGE} <= reasons


def test_a_server_cannot_move_for_the_player(told, server, monkeypatch):
    client = hearing(list(map(json.dumps, told)), server, monkeypatch)
    assert client.reason is Reason.ILLEGAL_MOVE and client.match.to_move == client.seat


def test_a_server_that_stops_answering_is_called_again(told, server, monkeypatch):
    turn = next(index for index, message in enumerate(told) if message.get("legal"))
    client = hearing(texts := list(map(json.dumps, told[: turn + 1])), server, monkeypatch)
    texts.clear()
    client.submit(client.match.view.legal[0])
    client.clock = lambda: 1e12
    client.poll()
    assert (client.connected, client.reason, client.stage) == (False, Reason.SILENT, Stage.PLAYING)
