"""What a player, a listener and somebody in the middle can learn."""

import json
import random
import re
import ssl

import pytest

from game.engine import Match, Rules
from game.net.client import Client
from game.net.identity import Identity, load_key
from game.net.line import Line
from game.net.protocol import Reason, Terms
from game.net.server.certificate import new_certificate, self_signed
from game.net.server.door import Door
from game.net.server_address import Invitation, ServerAddress
from tests.driver.servers import ANY_PORT, begin, play_out, until
from tests.net.support import AKI, REN, SHORT, closed_for, friends, listening, play, relay_to, strangers

CARD = re.compile(r"(?<![\w-])\d\d?-[1-4](?![\w-])")


def hidden_after_each_step(record, seat):
    """The start, and then each deal and move."""
    unseen = [
        set(match.view(seat).unseen if match.to_move is not None else ())
        for match, *_ in Match.replay(record)
    ]
    return [set(), *unseen]


@pytest.mark.parametrize("seed", range(4))
def test_no_message_has_a_hidden_card_before_its_round_has_ended(server, keep, monkeypatch, tmp_path, seed):
    received, receive = {}, Line.receive

    def overhear(line):
        for text in receive(line):
            received.setdefault(line, []).append(text)
            yield text

    monkeypatch.setattr(Line, "receive", overhear)
    terms = Terms(Rules.random(random.Random(seed)).replace(rounds=2))
    first, second = map(keep, friends(server, terms) if seed else strangers(server))
    play((first, second), 6)
    lines = [(0, first._line), (1, second._line)]
    second.close()
    second = keep(Client.resume(REN, second.ticket, tmp_path))
    lines.append((1, second._line))
    play_out(first, second)
    assert len(received) == len(lines)
    for seat, line in lines:
        hidden, now, shown = hidden_after_each_step(first.match.record, seat), 0, set()
        for message in map(json.loads, received[line]):
            for now, step in enumerate(message.pop("steps", ()), message.get("at", 0)):
                shown |= (cards := set(CARD.findall(json.dumps(step))))
                assert not cards & hidden[now]
            # What comes before the first deal is held against that deal.
            assert not set(CARD.findall(json.dumps(message))) & hidden[max(now, 1)]
        assert len(shown) >= 16


def on_the_wire(target, join, host):
    seen = bytearray()
    with listening(relay_to(target, seen)) as relay:
        guest = join(relay)
        play_out(host, guest)
        guest.close()
    return bytes(seen)


@pytest.mark.parametrize("kind", ["direct", "server", "plain"])
def test_the_bytes_on_the_wire_have_no_card_name_or_code(serve, keep, tmp_path, kind):
    """Plain text on loopback shows that the search would find them."""
    hanako, minjun = Identity("Hanako"), Identity("Minjun")
    if kind == "direct":
        host = keep(Client.host(hanako, ANY_PORT, SHORT, tmp_path))
        code = host.hosting.code
        seen = on_the_wire(host.hosting.address, lambda relay: Client.join_host(minjun, relay, code), host)
    else:
        server = serve(self_signed=kind == "server")
        host = keep(Client.invite(hanako, server.address, SHORT))
        code = until(lambda: host.invitation, host).code

        def join(relay):
            return Client.join(minjun, Invitation(server.address._replace(port=relay.port), code))

        seen = on_the_wire(server.listening, join, host)
    found = [bool(re.search(each, seen)) for each in (rb'"\d\d?-[1-4]"', b"Hanako", b"Minjun", code.encode())]
    assert len(seen) > 3000 and found == [kind == "plain"] * 4


@pytest.mark.parametrize("kind", ["code", "fingerprint", "ticket", "trust store"])
def test_a_relay_with_another_certificate_is_refused(serve, keep, tmp_path, monkeypatch, kind):
    host = keep(Client.host(AKI, ANY_PORT, SHORT, tmp_path))
    server, seen, onward = serve(self_signed=True), bytearray(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    onward.check_hostname, onward.verify_mode = False, ssl.CERT_NONE
    if kind == "ticket":
        begin(host, guest := keep(Client.join_host(REN, host.hosting.address, host.hosting.code)))
    greetings = []
    until(lambda: host.connected, host)
    monkeypatch.setattr(Door, "_greet", lambda *arguments: greetings.append(arguments))
    target = host.hosting.address if kind in ("code", "ticket") else server.listening
    with listening(relay_to(target, seen, onward), self_signed(tmp_path / "relay")[0]) as relay:
        if kind == "code":
            caller, cause = Client.join_host(REN, relay, host.hosting.code), Reason.WRONG_CODE
        elif kind == "ticket":
            caller, cause = (
                Client.resume(REN, guest.ticket.moved_to(relay), tmp_path),
                Reason.OTHER_CERTIFICATE,
            )
        else:
            pinned = kind == "fingerprint"
            address = server.address._replace(port=relay.port) if pinned else ServerAddress(*relay)
            caller = Client.queue(REN, address, "quick")
            cause = Reason.OTHER_CERTIFICATE if pinned else Reason.UNTRUSTED
        assert until(lambda: caller.reason, keep(caller)) is cause
    assert not greetings and (b"101 Switching" in seen) == (kind != "trust store")


def test_a_certificate_from_the_trust_store_holds_for_its_own_name_alone(serve, keep, tmp_path, monkeypatch):
    (file := tmp_path / "club.pem").write_bytes(new_certificate("localhost"))
    server = serve(certificate=(file, file))
    by_name = server.address._replace(host="localhost")
    assert server.address.secure and not server.address.fingerprint
    assert closed_for(Client.standings(AKI, by_name)) is Reason.UNTRUSTED
    monkeypatch.setattr("truststore.SSLContext", lambda _protocol: ssl.create_default_context(cafile=file))
    assert closed_for(Client.standings(AKI, by_name)) is None
    assert closed_for(Client.standings(AKI, server.address)) is Reason.UNTRUSTED


def test_no_server_gets_the_secret_of_another():
    club = ServerAddress("club.example", 443)
    servers = [club, club._replace(host="evil.example"), club._replace(port=1), club._replace(path="/b")]
    servers += [club._replace(fingerprint=digit * 64) for digit in "ab"]
    # Whatever it claims its database to be.
    assert len({AKI.secret_for(each, "same") for each in servers}) == len(servers)
    assert AKI.secret_for(club, "one") not in (AKI.secret_for(club, "other"), REN.secret_for(club, "one"))
    pinned = servers[-1]
    assert AKI.secret_for(pinned, "one") == AKI.secret_for(pinned._replace(host="moved.example"), "one")


def test_a_key_is_made_once_and_a_damaged_one_is_left_alone(tmp_path):
    file = tmp_path / "new" / "player.key"
    assert load_key(file) == load_key(file) != load_key(tmp_path / "other.key")
    file.write_text(f"koikoi-key 1 {'ab' * 32}\r\n", encoding="utf-8-sig")
    assert load_key(file) == b"\xab" * 32
    file.write_bytes(b"")
    with pytest.raises(ValueError, match="damaged"):
        load_key(file)
    assert not file.read_bytes()
