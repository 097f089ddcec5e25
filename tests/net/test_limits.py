"""Callers that misbehave get a refusal, and the match at the next table goes on."""

import json
import logging
import random
import socket

import pytest
from websockets import ConnectionClosedError, InvalidStatus

from game.engine import Rules
from game.net.client import Client
from game.net.identity import Identity
from game.net.protocol import Reason, Terms, encode
from game.net.server.door import origin_of
from game.net.server.limits import Rate
from game.net.server_address import Invitation
from game.play.journal import Cause, Ending
from tests.driver.servers import on_network_thread, play_out, skip_time, until
from tests.fuzzing import damaged_json
from tests.net.support import (
    AKI,
    JUN,
    SHORT,
    call,
    closed_for,
    first_answer,
    friends,
    hello,
    refusal,
    strangers,
)


def health(server):
    with socket.create_connection(server.listening) as raw:
        raw.sendall(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n")
        return int(raw.recv(99).split()[1])


def test_garbage_and_floods_are_refused_beside_a_running_match(server, keep, caplog):
    pair = tuple(map(keep, strangers(server)))
    for garbage in (
        "",
        "[" * 4000,
        b"{}",
        '{"koikoi":2}',
        encode("move"),
        hello(secret="short"),
        hello("tea"),
    ):
        assert first_answer(server, garbage) == "garbage"
    assert first_answer(server, '{"koikoi":3,"type":"hello"}') == "newer"
    assert first_answer(server, hello(preset="of the future")) == "unknown_rules"
    with call(server) as raw, pytest.raises(ConnectionClosedError, match="1009"):
        raw.send("x" * 5000)
        raw.recv(10)
    with call(server) as raw:
        raw.send(hello())
        for _ in range(3):  # In one write, so that no slow machine spreads them out.
            raw.protocol.send_text(encode("ready", at=0).encode())
            raw.socket.sendall(b"".join(raw.protocol.data_to_send()) * 100)
        assert refusal(raw) == "too_fast"
    with pytest.raises(InvalidStatus, match="403"):
        call(server, origin="https://page.example")
    with socket.create_connection(server.listening) as raw:
        raw.sendall(random.Random(0).randbytes(3000))
    play_out(*pair)
    assert pair[0].match.finished and health(server) == 200 and not caplog.records


def test_damaged_messages_never_raise_in_the_server(serve, caplog):
    server = serve(
        calls_per_address=Rate(999, 1), tables_per_address=Rate(999, 1), guesses_per_address=Rate(999, 1)
    )
    terms = Terms(Rules(rounds=2, moon_viewing=0)).to_json()
    for seed in range(40):
        rng = random.Random(seed)
        greeting = hello(rng.choice(("invite", "queue", "join")), terms=terms, code="x")
        assert first_answer(server, damaged_json(json.loads(greeting), rng))
    for seed in range(12):
        first, second = friends(server)
        move = json.loads(encode("move", at=first._next, moves=[first.match.view.legal[0]]))
        first._line.send(damaged_json(move, random.Random(seed)))
        first.close()
        second.close()
    until(lambda: not server.door.connections)
    assert not caplog.records


def test_a_move_out_of_turn_changes_nothing(server, keep):
    pair = first, second = tuple(map(keep, friends(server)))
    second._send("move", at=second._next, moves=[first.match.view.legal[0]])
    assert until(lambda: second.reason, second) is Reason.ILLEGAL_MOVE
    until(lambda: second.connected, *pair)
    assert second._next == first._next == 2


def test_a_caller_who_reads_nothing_is_dropped(serve, keep):
    server = serve(unread_bytes=10_000, messages=Rate(10**6, 1))
    pair = tuple(map(keep, friends(server)))
    with call(server, max_queue=1) as raw:
        raw.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        raw.send(hello())
        entries = server.door.lobby._queue.entries
        slow = until(lambda: next(iter(entries), None))
        until(lambda: on_network_thread(lambda: slow.send("x" * 100_000) or slow.closed))
        raw.close_socket()
    play_out(*pair)


def test_a_caller_who_says_nothing_is_dropped(server):
    with call(server) as raw:
        skip_time(server, 11)
        assert refusal(raw) == "silent"


@pytest.mark.parametrize("behind_proxy", [False, True])
def test_a_forged_forwarding_header_gets_round_no_limit(serve, behind_proxy):
    server = serve(behind_proxy=behind_proxy, connections_per_address=2)

    def claiming(number, seen_by_proxy="198.51.100.1"):
        headers = [("X-Forwarded-For", f"203.0.113.{number}"), ("X-Real-IP", f"203.0.113.{number}")]
        return {"additional_headers": [*headers, ("X-Forwarded-For", f"10.0.0.{number}, {seen_by_proxy}")]}

    with call(server, **claiming(1)), call(server, **claiming(2)):
        assert first_answer(server, hello(), **claiming(3)) == "too_many_connections"
        neighbour = first_answer(server, hello(), **claiming(4, "198.51.100.2"))
        assert neighbour == ("standings" if behind_proxy else "too_many_connections")


def test_one_home_is_one_address():
    assert origin_of("2001:db8::1") == origin_of("2001:db8::ffff:2") != origin_of("2001:db8:0:1::1")
    assert origin_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_full_server_still_takes_back_its_players(serve, keep, tmp_path):
    server = serve(connections=2)
    first, second = map(keep, friends(server))
    assert closed_for(Client.queue(JUN, server.address, "quick")) is Reason.SERVER_FULL
    play_out(keep(Client.resume(AKI, first.ticket, tmp_path)), second)


def test_guesses_at_links_and_new_tables_are_limited(serve, keep):
    server = serve(tables_per_address=Rate(2, 3600))
    guesses = [closed_for(Client.join(JUN, Invitation(server.address, "0" * 24))) for _ in range(6)]
    assert guesses == [Reason.NO_SUCH_TABLE] * 5 + [Reason.TOO_MANY_GUESSES]
    tables = [keep(Client.invite(JUN, server.address, SHORT)) for _ in range(2)]
    until(lambda: all(each.invitation for each in tables), *tables)
    assert closed_for(Client.invite(JUN, server.address, SHORT)) is Reason.TOO_MANY_TABLES
    tables[0].leave()
    until(lambda: len(server.door.lobby._tables) == 1)
    another = keep(Client.invite(JUN, server.address, SHORT))
    until(lambda: another.invitation, another)


def test_a_disk_that_is_nearly_full_takes_no_new_table(serve):
    server = serve(free_bytes=10**18)
    assert closed_for(Client.queue(AKI, server.address, "quick")) is Reason.DISK_FULL


def test_a_move_that_cannot_be_stored_is_told_to_nobody_and_is_not_lost(server, keep):
    pair = first, second = tuple(map(keep, strangers(server)))
    sql = server.database._sql

    def fill():
        """SQLite's own error for a full disk, at the next step."""
        sql.execute("CREATE TABLE ballast (filler)")
        sql.execute(
            "CREATE TRIGGER t AFTER INSERT ON steps BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
        sql.execute("PRAGMA max_page_count = 1")

    on_network_thread(fill)
    first.submit(card := first.match.view.legal[0])
    until(lambda: first.paused and second.paused, *pair)
    skip_time(server, 600)
    assert closed_for(Client.queue(JUN, server.address, "quick")) is Reason.DISK_FULL
    until(lambda: health(server) == 503, *pair)
    assert first._next == second._next == 2 and first.seconds_left is None
    on_network_thread(
        lambda: sql.execute("PRAGMA max_page_count = 1000000") and sql.execute("DROP TRIGGER t")
    )
    skip_time(server, 0)
    play_out(*pair)
    assert second.match.finished and second.match.record.rounds[0].moves[0] == card and health(server) == 200


def test_a_ban_ends_a_players_connections_and_place_in_the_list(server, keep):
    first, second = map(keep, strangers(server))
    player = next(iter(server.door.lobby._tables.values())).seats[0].player
    on_network_thread(lambda: server.database.ban(player))
    skip_time(server, 0)
    assert closed_for(first) is closed_for(Client.queue(AKI, server.address, "quick")) is Reason.BANNED
    until(lambda: second.presence == "away", second)
    skip_time(server, 121)
    assert until(lambda: second.match.ending, second) == Ending(Cause.DISCONNECTED, 0)
    asking = Client.standings(JUN, server.address)
    assert closed_for(asking) is None and [each.name for each in asking.best] == ["Ren"]
    on_network_thread(lambda: server.database.ban("127.0.0.1"))
    skip_time(server, 0)
    assert closed_for(Client.standings(Identity("New"), server.address)) is Reason.BANNED


def test_names_stay_text_in_the_log(server, caplog):
    caplog.set_level(logging.INFO, "koikoi.server")
    first_answer(server, hello("invite", terms=SHORT.to_json(), name="%s\"\n\x1b[2J\u202e\ud800' --"))
    assert caplog.messages[0].endswith(r'''named "%s\" [2J' --"''')
