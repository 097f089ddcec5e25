"""Direct hosting, and the causes that a failed call is given."""

import asyncio
import socket
import sqlite3
from contextlib import closing

import pytest
from websockets import InvalidHandshake
from websockets.sync.client import connect

from game.engine import Rules
from game.net import background
from game.net.address import LOOPBACK
from game.net.client import Client, Stage
from game.net.protocol import VERSION, Presence, Reason
from game.net.server.database import FILE
from game.net.server.errors import CannotServe
from game.net.server_address import ServerAddress
from game.play.journal import Cause, Ending
from tests.driver.rough_network import play_match
from tests.driver.servers import ANY_PORT, begin, play_out, until
from tests.net.support import AKI, JUN, REN, SHORT, closed_for, listening, play


@pytest.fixture
def hosting(keep, tmp_path):
    return keep(Client.host(AKI, ANY_PORT, SHORT, tmp_path, seed=1))


def join(host, me=REN, code=None):
    return Client.join_host(me, host.hosting.address, code or host.hosting.code)


def test_a_hosted_match_survives_the_end_of_either_program_and_a_new_address(hosting, keep, tmp_path):
    begin(hosting, guest := keep(join(hosting)))
    play((hosting, guest), 3)
    hosting.adjourn()
    until(lambda: not guest.connected, guest)
    assert guest.presence is Presence.ADJOURNED
    host = keep(Client.resume(AKI, hosting.ticket, tmp_path))
    until(lambda: guest.connected and host.match, guest, host)
    play((host, guest), 3)
    host.close()
    guest.close()
    moved = keep(Client.resume(AKI, host.ticket.moved_to(ANY_PORT), tmp_path))
    back = keep(Client.join_host(REN, moved.hosting.address, hosting.hosting.code))
    play_out(moved, back)
    assert (moved.match.id, back.match.id) == (hosting.match.id, guest.match.id)
    assert moved.match.finished and moved.match.record == back.match.record


def test_a_host_who_leaves_says_so_and_keeps_nothing(hosting, keep, tmp_path):
    begin(hosting, guest := keep(join(hosting)))
    hosting.leave()
    assert until(lambda: guest.match.ending, guest) == Ending(Cause.LEFT, 0)
    guest.leave()
    until(lambda: not any(tmp_path.iterdir()))
    with pytest.raises(CannotServe, match="no longer"):
        Client.resume(AKI, hosting.ticket, tmp_path)


def test_a_host_cannot_take_back_what_it_has_told(hosting, keep, tmp_path):
    begin(hosting, guest := keep(join(hosting)))
    play((hosting, guest), 3)
    hosting.close()
    hosting.hosting._running.result(10)
    with closing(sqlite3.connect(tmp_path / hosting.ticket.seat_id / FILE)) as database, database:
        database.execute("DELETE FROM steps WHERE number > 2")
    keep(Client.resume(AKI, hosting.ticket, tmp_path))
    assert closed_for(guest) is Reason.DEAL_CHANGED


def test_guesses_are_limited_but_never_lock_out_the_guest(hosting, keep, tmp_path):
    begin(hosting, guest := keep(join(hosting)))
    assert closed_for(join(hosting, JUN)) is Reason.TABLE_FULL
    assert closed_for(Client.queue(JUN, guest.ticket.server, "quick")) is Reason.NOT_A_SERVER
    assert [closed_for(join(hosting, JUN, "AAAAA0")) for _ in range(5)] == [Reason.WRONG_CODE] * 5
    assert closed_for(join(hosting, JUN)) is hosting.hosting.turned_away is Reason.TOO_MANY_GUESSES
    play_out(hosting, keep(Client.resume(REN, guest.ticket, tmp_path)))


def test_a_port_in_use_is_named_and_leaves_no_folder(hosting, tmp_path):
    with pytest.raises(CannotServe, match="in use"):
        Client.host(REN, hosting.hosting.address, SHORT, tmp_path)
    assert len(list(tmp_path.iterdir())) == 1


def test_a_host_takes_no_plain_text_and_knows_an_older_game_by_it(hosting):
    until(lambda: hosting.stage is Stage.WAITING, hosting)  # Its own arrival would clear the note.
    with pytest.raises((InvalidHandshake, OSError)):
        connect(f"ws://{hosting.hosting.address.authority}/", proxy=None)
    until(lambda: hosting.hosting.turned_away, hosting)
    assert hosting.hosting.turned_away is Reason.OLDER


def answering(http, tls=b""):
    async def handle(reader, writer):
        writer.write(http if (await reader.read(4096)).startswith(b"GET") else tls)

    return listening(handle)


@pytest.mark.parametrize(
    ("http", "tls", "cause"),
    [
        (b"", b"", Reason.NOBODY_BEHIND),
        (b"HTTP/1.1 426 Upgrade Required\r\n\r\n", b"", Reason.OLDER),
        (b"HTTP/1.1 200 OK\r\n\r\n", b"", Reason.NOT_KOIKOI),
        (b"", b"HTTP/1.1 400 Bad Request\r\n\r\n", Reason.NOT_ENCRYPTED),
    ],
)
def test_what_answers_in_place_of_a_host_is_named(http, tls, cause):
    with answering(http, tls) as address:
        assert closed_for(Client.join_host(REN, address, "AAAAAA")) is cause


@pytest.mark.parametrize(
    ("http", "cause"),
    [
        (b"", Reason.NOBODY_BEHIND),
        (b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n", Reason.NOBODY_BEHIND),
        (b"HTTP/1.1 302 Found\r\nLocation: ws://127.0.0.1/\r\nContent-Length: 0\r\n\r\n", Reason.NOT_KOIKOI),
        (b"SSH-2.0-OpenSSH\r\n", Reason.NOT_KOIKOI),
    ],
)
def test_what_answers_in_place_of_a_server_is_named(http, cause):
    with answering(http) as address:
        assert closed_for(Client.standings(REN, ServerAddress(*address, secure=False))) is cause


@pytest.mark.parametrize(("step", "cause"), [(-1, Reason.OLDER), (1, Reason.NEWER)])
def test_a_server_of_another_version_is_named(server, monkeypatch, step, cause):
    monkeypatch.setattr("game.net.server.lobby.encode", lambda *_, **__: f'{{"koikoi":{VERSION + step}}}')
    assert closed_for(Client.standings(REN, server.address)) is cause


def test_a_join_code_is_no_use_at_a_server(serve):
    assert closed_for(Client.join_host(REN, serve(self_signed=True).listening, "AAAAAA")) is Reason.NOT_A_HOST


def test_a_dead_address_of_a_name_does_not_hold_up_the_next(server, monkeypatch):
    loop, connect = background.loop(), background.loop().sock_connect

    async def both_families(*_, **__):
        stream = socket.SOCK_STREAM, 0, ""
        return [(socket.AF_INET, *stream, (LOOPBACK, 0)), (socket.AF_INET, *stream, server.listening)]

    async def filtered(sock, address):
        await (connect(sock, address) if address[1] else asyncio.Event().wait())

    monkeypatch.setattr(loop, "getaddrinfo", both_families)
    monkeypatch.setattr(loop, "sock_connect", filtered)
    assert closed_for(Client.standings(REN, server.address._replace(host="localhost"))) is None


def test_plain_text_is_never_dialled_off_this_computer(monkeypatch):
    monkeypatch.delenv("KOIKOI_LOOPBACK")
    monkeypatch.setattr("game.net.dialing._open", dialled := [].append)
    client = Client.standings(REN, ServerAddress("club.invalid", 80, secure=False))
    assert closed_for(client) is Reason.UNREACHABLE and not dialled.__self__


def test_matches_survive_a_rough_connection():
    async def several():
        return await asyncio.gather(*(play_match(seed, Rules(rounds=1), 0.02, 0.001) for seed in range(3)))

    assert sum(counts["cuts"] for counts in asyncio.run(several())) > 2
