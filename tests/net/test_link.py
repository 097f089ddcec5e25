"""A host and a guest over loopback."""

import json
import random
import re
import socket
import time
from functools import cache

import pytest

from game.engine import Match, Rules
from game.net import wire
from game.net.address import LOOPBACK, Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.join_listener import GUESSES_EACH
from game.net.link import Status
from game.net.messages import MOST_BYTES, Reason, encode
from tests.driver.links import ANY_PORT, act, host_and_guest, until
from tests.fuzzing import damaged_json, damaged_text
from tests.support import ROOT


@pytest.fixture(autouse=True)
def redial_at_once(monkeypatch):
    monkeypatch.setattr("game.net.guest.REDIAL_SECONDS", 0.01)


def play(host, guest, done=None):
    rng = random.Random(0)
    done = done or (lambda: host.finished and guest.finished)
    until(lambda: done() or act(host, rng) or act(guest, rng))


def finishes(host, guest):
    play(host, guest)
    return host.whole_match().record == guest.whole_match().record


def later(link, seconds):
    clock = link.clock
    link.clock = lambda: clock() + seconds


def refusal(host, *texts):
    """What the host answers to a caller who says these things."""
    line = wire.dial(host.listener.address)
    for text in texts:
        line.send(text)
    heard = []
    until(lambda: heard.extend(line.receive()) or line.broken, host)
    return json.loads(heard[-1])["reason"] if heard else line.broken


def test_the_traffic_holds_no_hidden_card(keep, monkeypatch):
    host = keep(Host(Rules.preset("classic", rounds=3), "Aki", ANY_PORT, seed=3))
    sent, send = [], wire.Line.send

    def listen_in(line, text):
        if line.origin:
            match = host.whole_match()
            sent.append((text, match.view(1).unseen if match.to_move is not None else ()))
        send(line, text)

    monkeypatch.setattr(wire.Line, "send", listen_in)
    assert finishes(host, keep(Guest(host.listener.address, host.listener.code, "Ren")))
    named = [(set(re.findall(r"\d+-\d", text)), set(hidden)) for text, hidden in sent]
    assert sum(bool(cards and hidden) for cards, hidden in named) > 25
    assert not any(cards & hidden for cards, hidden in named)
    assert sum("salt" in text for text, _hidden in sent) == 3


def test_a_rematch_needs_both(keep):
    host, guest = map(keep, host_and_guest(Rules(rounds=1)))
    assert finishes(host, guest)
    first = host.whole_match().record
    guest.next_round()
    until(lambda: host.friend_ready, host, guest)
    assert host.matches == 1
    host.next_round()
    until(lambda: guest.matches == 2, host, guest)
    assert finishes(host, guest) and host.whole_match().record != first


def test_a_restarted_guest_takes_its_seat_again(pair, keep):
    host, guest = pair
    play(host, guest, lambda: len(guest.events) > 20)
    guest._hang_up()
    until(lambda: host.status is Status.DROPPED, host)
    again = keep(Guest(host.listener.address, host.listener.code, "Other"))
    until(lambda: again.rejoined and again.up_to_date, host, again)
    assert again.view == host.whole_match().view(1)
    assert finishes(host, again)


def test_a_dropped_match_waits_a_minute(pair):
    host, guest = pair
    guest._hang_up()
    until(lambda: host.status is Status.DROPPED, host)
    later(host, 58)
    host.poll()
    assert host.status is Status.DROPPED
    later(host, 2)
    host.poll()
    assert (host.status, host.reason) == (Status.ENDED, Reason.LOST)


@pytest.mark.parametrize("leaver", [0, 1])
def test_the_other_is_told_of_leaving(pair, leaver):
    pair[leaver].close()
    assert until(lambda: pair[1 - leaver].reason, pair[1 - leaver]) is Reason.LEFT


def test_strangers_are_refused_and_do_no_harm(pair, keep):
    host, guest = pair

    def turned_away(code):
        stranger = keep(Guest(host.listener.address, code, "X"))
        return until(lambda: stranger.reason, host, stranger)

    assert turned_away(host.listener.code) is Reason.FULL
    assert {turned_away("000000") for _ in range(GUESSES_EACH)} == {Reason.WRONG_CODE}
    assert turned_away(host.listener.code) is Reason.TOO_MANY_GUESSES
    assert refusal(host, '{"koikoi": 2, "type": "hello"}') == Reason.OTHER_VERSION
    assert {refusal(host, text) for text in ("hello", b"\x80", "[" * 5000, "[]")} == {Reason.GARBAGE}
    assert refusal(host, "x" * (MOST_BYTES + 1)) == Reason.TOO_BIG
    with socket.create_connection(host.listener.address, timeout=5) as browser:
        browser.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
        assert browser.recv(12).startswith(b"HTTP/1.1 4")
    guest._drop(Reason.LOST)
    assert finishes(host, guest)
    later(host, 61)
    assert turned_away("000000") is Reason.WRONG_CODE


def test_a_silent_caller_is_refused(host):
    start = time.monotonic()
    host.clock = lambda: (time.monotonic() - start) * 100
    assert refusal(host) == Reason.SILENT


def test_a_silent_host_is_given_up(host, keep):
    guest = keep(Guest(host.listener.address, host.listener.code, "Ren"))
    later(guest, wire.PATIENCE + 1)
    assert until(lambda: guest.reason, guest) is Reason.SILENT


def test_a_peer_that_stops_answering_pings_is_dropped(keep, monkeypatch):
    quick = wire._options() | {"ping_interval": 0.05, "ping_timeout": 0.1, "close_timeout": 0.05}
    monkeypatch.setattr(wire, "_options", lambda: quick)
    listener = keep(wire.Listener(ANY_PORT))
    with socket.create_connection(listener.address, timeout=5) as mute:
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        mute.sendall(
            f"GET / HTTP/1.1\r\nHost: x\r\n{upgrade}Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        (line,) = until(listener.accept)
        assert until(lambda: line.broken) is Reason.LOST


def test_a_port_in_use_and_a_port_with_nobody(host, keep):
    with pytest.raises(wire.CannotListen, match="in use"):
        Host(Rules(), "", host.listener.address)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        guest = keep(Guest(Address(*deaf.getsockname()), "000000", ""))
        assert until(lambda: guest.reason, guest) is Reason.UNREACHABLE


@pytest.mark.parametrize(
    ("turn", "text", "reason"),
    [
        (0, lambda at: encode("move", at=at, move="1-1"), Reason.OUT_OF_TURN),
        (0, lambda at: encode("ready", at=at), Reason.OUT_OF_TURN),
        (1, lambda at: encode("move", at=at, move="stop"), Reason.ILLEGAL_MOVE),
        (1, lambda at: "{", Reason.GARBAGE),
        (1, lambda at: "x" * 10**5, Reason.TOO_BIG),
    ],
)
def test_the_host_refuses_a_bad_message_and_the_match_goes_on(pair, turn, text, reason):
    host, guest = pair
    while host.whole_match().to_move != turn:
        host.submit(host.view.legal[0])
    before = host.whole_match().record
    guest._line.send(text(host._next))
    assert until(lambda: host.reason, host) is reason
    assert host.whole_match().record == before
    assert finishes(host, guest)


@pytest.mark.parametrize(
    ("turn", "text", "reason"),
    [
        (0, lambda at, own: encode("step", at=at, kind="move", move=own, drawn=[]), Reason.ILLEGAL_MOVE),
        (1, lambda at, own: encode("step", at=at, kind="move", move=own, drawn=[]), Reason.OUT_OF_TURN),
        (0, lambda at, own: encode("step", at=at, kind="start", cut=[]), Reason.OUT_OF_TURN),
        (0, lambda at, own: "null", Reason.GARBAGE),
        (0, lambda at, own: "x" * 10**5, Reason.TOO_BIG),
    ],
)
def test_the_guest_refuses_a_bad_message_and_the_match_goes_on(pair, turn, text, reason):
    host, guest = pair
    while host.whole_match().to_move != turn:
        host.submit(host.view.legal[0])
    host._line.send(text(host._next, guest.view.hand[0]))
    assert until(lambda: guest.reason, guest) is reason
    assert guest.view == host.whole_match().view(1)
    assert finishes(host, guest)


class Recording(wire.Line):
    """Gives the messages, and keeps the refusals."""

    def __init__(self, texts, end=None):
        super().__init__("recording")
        self._inbox += texts
        self._end, self.refusals = end, set()

    def send(self, text):
        self.refusals.add(json.loads(text).get("reason"))


@cache
def sample():
    """One round as it went over the wire: who sent each message, and the message."""
    lines = (ROOT / "tests" / "samples" / "network-1.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def damaged(message, rng):
    return damaged_json(message, rng) if rng.random() < 0.8 else damaged_text(json.dumps(message), rng)


def replay_to_guest(monkeypatch, damage_at=None, rng=None):
    line = Recording([])
    monkeypatch.setattr("game.net.guest.dial", lambda address: line)
    guest = Guest(ANY_PORT, "000000", "Ren")
    for index, (sender, message) in enumerate(sample()):
        if sender == "host":
            line._inbox.append(damaged(message, rng) if index == damage_at else json.dumps(message))
            guest.poll()
        elif message["type"] == "ready":
            guest.next_round()
        elif guest.view and not guest.moving and message.get("move") in guest.view.legal:
            guest.submit(message["move"])
    return guest


def test_the_sample_of_version_1_is_still_understood(monkeypatch):
    assert replay_to_guest(monkeypatch).whole_match().finished


def test_nothing_from_a_host_raises(monkeypatch):
    spots = [index for index, (sender, _message) in enumerate(sample()) if sender == "host"]
    reasons = set()
    for seed in range(150):
        rng = random.Random(seed)
        guest = replay_to_guest(monkeypatch, rng.choice(spots[: rng.choice((1, 3, 99))]), rng)
        reasons.add(guest.reason)
        if guest.matches:
            Match.from_record(guest.whole_match().record)
    assert reasons >= {None, Reason.GARBAGE, Reason.ILLEGAL_MOVE, Reason.OUT_OF_TURN, Reason.OTHER_VERSION}


def test_nothing_from_a_guest_raises(host, monkeypatch):
    rng, reasons, callers = random.Random(0), set(), []
    monkeypatch.setattr(host.listener._listener, "accept", lambda: [callers.pop()] if callers else [])
    for number in range(500):
        host.clock = lambda number=number: 10.0 * number
        hello = sample()[0][1] | {"code": host.listener.code, "token": str(number)}
        legal = (*host.whole_match().legal_moves, "stop")
        wish = {
            "koikoi": 1,
            "type": rng.choice(("move", "ready")),
            "at": host._next,
            "move": rng.choice(legal),
        }
        texts = [damaged(each, rng) if rng.random() < 0.4 else json.dumps(each) for each in (hello, wish)]
        callers.append(line := Recording(texts, Reason.LOST))
        host._dropped_at = host.clock()
        host.poll()
        act(host, rng)
        host.next_round()
        reasons |= line.refusals
    assert host.matches > 1 and Match.from_record(host.whole_match().record)
    assert reasons >= {Reason.GARBAGE, Reason.ILLEGAL_MOVE, Reason.OUT_OF_TURN, Reason.WRONG_CODE}
