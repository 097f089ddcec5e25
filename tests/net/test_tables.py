"""Matches on a server, as its players see them."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.engine import IllegalMove, Match, Rules, events
from game.net.client import Client, Stage
from game.net.identity import Identity
from game.net.protocol import Phrase, Presence, Reason, Terms
from game.net.server.database import FILE
from game.net.server_address import read_invitation
from game.net.ticket import Ticket
from game.play.journal import Cause, Ending
from tests.driver.servers import begin, on_network_thread, play_out, running_server, skip_time, until
from tests.net.support import AKI, JUN, REN, SHORT, closed_for, friends, in_step, play, strangers
from tests.support import ROOT


def test_the_queue_pairs_by_preset_and_whoever_came_first_deals(server, keep):
    other = keep(Client.queue(JUN, server.address, "classic"))
    until(lambda: other.stage is Stage.WAITING, other)
    first, second = map(keep, strangers(server))
    play_out(first, second)
    record = first.match.record
    assert record == second.match.record and (record.players, record.first_dealer) == (("Aki", "Ren"), 0)
    assert second.match.events == Match.from_record(record).events(1)
    other.poll()
    assert other.stage is Stage.WAITING


def test_a_person_meets_a_bot_only_by_asking(server, keep):
    bot = keep(Client.queue(Identity("easy", bot=True), server.address, "quick", bots=True))
    person = keep(Client.queue(AKI, server.address, "quick"))
    until(lambda: bot.stage is person.stage is Stage.WAITING, bot, person)
    person.leave()
    asking = keep(Client.queue(AKI, server.address, "quick", bots=True))
    assert until(lambda: asking.opponent, asking).bot


def test_who_does_not_accept_is_dropped_and_the_other_keeps_the_first_place(server, keep):
    first, idle = (keep(Client.queue(each, server.address, "quick")) for each in (AKI, REN))
    until(lambda: first.stage is idle.stage is Stage.OFFERED, first, idle)
    first.accept()
    late = keep(Client.queue(JUN, server.address, "quick"))
    until(lambda: late.stage is Stage.WAITING, late)
    skip_time(server, 31)
    assert closed_for(idle) is Reason.NOT_ACCEPTED
    begin(first, late)
    assert (first.seat, first.opponent.name) == (0, "Jun")


def test_public_matches_are_rated_and_private_ones_are_not(server, keep):
    play_out(*map(keep, friends(server)))
    first, second = map(keep, strangers(server))
    assert first.you.rating is None
    second.leave()
    assert until(lambda: first.match.ending, first) == second.match.ending == Ending(Cause.LEFT, 1)
    assert first.you.rating > 1000 > first.opponent.rating and first.presence is Presence.LEFT
    asking = Client.standings(REN, server.address)
    assert closed_for(asking) is None
    assert (asking.best, asking.rank) == ([first.you, first.opponent], 2) and asking.you.matches == 1


def test_playing_oneself_earns_no_rating(server, keep):
    first, second = map(keep, strangers(server, players=(AKI, AKI)))
    second.leave()
    until(lambda: first.match.ending, first)
    assert first.you.rating is None


def test_who_runs_out_of_time_loses(server, keep):
    first, second = map(keep, strangers(server))
    assert 50 < second.seconds_left <= 60
    skip_time(server, 50)
    play((first, second), 1)
    skip_time(server, 50)
    play((first, second), 1)
    late = first.match.to_move
    skip_time(server, 61)
    until(lambda: first.match.ending and second.match.ending, first, second)
    assert first.match.ending == second.match.ending == Ending(Cause.OUT_OF_TIME, late)
    taken_over = first.match.completed()
    assert taken_over.view(0) == first.match.view
    assert set(taken_over.view(1).hand) != set(second.match.view.hand)


def test_who_stays_away_has_a_minute_more_and_then_loses(server, keep, tmp_path):
    first, second = map(keep, strangers(server))
    first.close()
    until(lambda: second.presence is Presence.AWAY, second)
    assert second.seconds_left > 100
    skip_time(server, 121)
    assert until(lambda: second.match.ending, second) == Ending(Cause.DISCONNECTED, 0)
    back = keep(Client.resume(AKI, first.ticket, tmp_path))
    assert until(lambda: back.match, back).ending == second.match.ending and back.you.rating < 1000


def test_the_next_deal_does_not_wait_for_ever_in_public(server, keep):
    pair = first, second = tuple(map(keep, strangers(server)))
    while first.match.to_move is not None:
        mover = pair[first.match.to_move]
        mover.submit(mover.match.view.legal[-1])
        until(lambda: not (first.moving or second.moving) and in_step(pair), *pair)
    first.next_round()
    until(lambda: second.opponent_ready, second)
    skip_time(server, 31)
    until(lambda: second.match.view.round == 2, second)


def test_a_link_seats_one_friend_under_any_rules_and_with_no_clock(server, keep):
    terms = Terms(Rules(rounds=1, moon_viewing=0), "Ours")
    host = keep(Client.invite(AKI, server.address, terms))
    link = read_invitation(str(until(lambda: host.invitation, host)))
    declining = Client.join(JUN, link)
    until(lambda: declining.stage is Stage.OFFERED and host.opponent, host, declining)
    assert declining.terms == terms and declining.opponent.name == "Aki"
    declining.leave()
    until(lambda: not host.opponent, host)
    guest = keep(Client.join(REN, link))
    begin(host, guest)
    assert closed_for(Client.join(JUN, link)) is Reason.TABLE_FULL
    skip_time(server, 3600)
    play_out(host, guest)
    assert guest.match.finished and guest.seconds_left is None
    before = guest.match
    guest.next_round()
    until(lambda: host.opponent_ready, host)
    host.next_round()
    until(lambda: guest.match is not before, host, guest)
    assert guest.match.id != before.id and not guest.match.past
    host.leave()
    guest.leave()
    until(lambda: not server.door.connections)
    assert closed_for(Client.join(REN, link)) is Reason.NO_SUCH_TABLE


def test_a_seat_comes_back_by_its_ticket_or_its_link_and_only_to_its_owner(server, keep, tmp_path):
    host, guest = map(keep, friends(server))
    play((host, guest), 4)
    ticket = Ticket.from_json(json.loads(json.dumps(guest.ticket.to_json())))
    assert closed_for(Client.resume(JUN, ticket, tmp_path)) is Reason.NO_SUCH_TABLE
    guest.adjourn()
    until(lambda: host.presence is Presence.ADJOURNED, host)
    back = keep(Client.resume(REN, ticket, tmp_path))
    until(lambda: back.match and host.presence is Presence.HERE, back, host)
    again = keep(Client.join(REN, host.invitation))
    until(lambda: again.match, again)
    assert closed_for(back) is Reason.REPLACED
    for each in (back.match, again.match):
        assert (each.id, each.events, each.past) == (guest.match.id, guest.match.events, len(each.events))
    play_out(host, again)


def test_a_link_does_not_lead_back_to_a_seat_that_was_given_up(server, keep):
    host, guest = map(keep, friends(server))
    guest.leave()
    until(lambda: host.match.ending, host)
    assert closed_for(Client.join(REN, host.invitation)) is Reason.NO_SUCH_TABLE


def test_a_match_is_left_without_opening_it(server, keep, tmp_path):
    host, guest = map(keep, friends(server))
    guest.close()
    Client.resume(REN, guest.ticket, tmp_path).leave()
    assert until(lambda: host.match.ending, host) == Ending(Cause.LEFT, 1)


def test_a_move_made_while_the_server_is_down_is_played_once(keep, tmp_path):
    with running_server(tmp_path, self_signed=True, seed=1) as server:
        pair = first, second = tuple(map(keep, strangers(server)))
    until(lambda: first.reason is second.reason is Reason.RESTARTING or not first.connected, *pair)
    first.submit(card := first.match.view.legal[0])
    with running_server(tmp_path, server.listening, self_signed=True):
        play_out(*pair)
    assert second.match.finished and second.match.record.rounds[0].moves[0] == card
    assert first.match.record == second.match.record and not first.match.rewinds


def test_moves_that_wait_together_share_one_sync_before_anybody_is_told(server, keep):
    pairs = [tuple(map(keep, friends(server))) for _ in range(3)]
    sql, commits = server.database._sql, []

    def note(statement):
        if statement == "COMMIT":
            commits.append({seat.next_step for table in tables for seat in table.seats})

    def move_while_the_server_is_busy():
        sql.set_trace_callback(note)
        for table in tables:
            move = {"type": "move", "at": 2, "moves": [table.referee.match.legal_moves[0]]}
            server.door.heard(table.seats[0].connection, move)
        return sql.execute("PRAGMA synchronous").fetchone()

    tables = list(server.door.lobby._tables.values())
    assert on_network_thread(move_while_the_server_is_busy) == (2,)  # FULL: a commit waits for the disk.
    guests = [guest for _, guest in pairs]
    until(lambda: all(guest._next == 3 for guest in guests), *guests)
    assert commits == [{2}]


def test_players_follow_a_server_that_was_restored_from_a_backup(keep, tmp_path):
    with running_server(tmp_path, seed=1) as server:
        pair = first, second = tuple(map(keep, friends(server)))
        play(pair, 5)
    with closing(sqlite3.connect(tmp_path / FILE)) as database, database:
        database.execute("DELETE FROM steps WHERE number > 3")
    with running_server(tmp_path, server.listening):
        until(lambda: first.match.rewinds and second.match.rewinds, *pair)
        play_out(*pair)
    assert second.match.events == Match.from_record(first.match.record).events(1)


def test_a_teaching_game_has_open_hands_and_take_backs_for_both(server, keep, tmp_path):
    pair = host, guest = tuple(map(keep, friends(server, replace(SHORT, teaching=True))))
    assert host.match.events[0].hands == (host.match.view.hand, guest.match.view.hand)
    opening = list(host.match.events)
    assert not host.match.can_take_back
    play(pair, 4)
    for taker in (guest, host):
        while taker.match.can_take_back:
            taker.take_back()
            until(lambda: not (host.moving or guest.moving) and in_step(pair), *pair)
    assert host.match.events == guest.match.events == opening and set(guest.match.take_backs) == {0, 1}
    host.close()
    guest.close()
    pair = [keep(Client.resume(me, each.ticket, tmp_path)) for me, each in ((AKI, host), (REN, guest))]
    play_out(*pair)
    assert pair[0].match.events == Match.from_record(pair[1].match.record).events()


def test_an_ordinary_game_has_neither(server, keep):
    pair = host, guest = tuple(map(keep, friends(server)))
    play(pair, 3)
    assert isinstance(dealt := guest.match.events[0], events.Dealt) and dealt.hands[0] is None
    with pytest.raises(IllegalMove):
        host.take_back()
    host._send("take_back", at=host._next)
    assert until(lambda: host.reason, host) is Reason.ILLEGAL_MOVE
    play_out(*pair)
    assert not guest.match.rewinds


def test_only_fixed_phrases_are_passed_on_and_only_a_few(server, keep):
    pair = first, second = tuple(map(keep, strangers(server)))
    first._send("say", phrase="free text")
    for phrase in Phrase:
        first.say(phrase)
    play(pair, 1)
    assert second.heard() == list(Phrase)[:3] and not second.heard() and not first.heard()


def test_a_table_that_nobody_comes_back_to_expires(server, keep, tmp_path):
    kept, _ = map(keep, friends(server))
    first, second = strangers(server)
    first.close()
    second.close()
    until(lambda: len(server.door.lobby._tables) == 1)
    with closing(sqlite3.connect(server.database.file)) as database, database:
        database.execute("UPDATE tables SET expires = 0")
    skip_time(server, 61)
    assert closed_for(Client.resume(AKI, first.ticket, tmp_path)) is Reason.NO_SUCH_TABLE
    again = keep(Client.resume(AKI, kept.ticket, tmp_path))
    until(lambda: again.match, again)


def test_a_database_of_version_1_opens_whole(keep, tmp_path):
    sample = json.loads((ROOT / "tests/samples/server-1.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / FILE)) as database:
        database.executescript("\n".join(sample["database"]))
    with running_server(tmp_path) as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Identity, "secret_for", lambda me, *_: me.name * 16)
        tickets = [Ticket(server.address, seat_id) for seat_id in sample["seat_ids"]]
        pair = [keep(Client.resume(me, each, tmp_path)) for me, each in zip((AKI, REN), tickets, strict=True)]
        until(lambda: pair[0].match and pair[1].match, *pair)
        assert [list(each.match.view.hand) for each in pair] == sample["hands"]
        play_out(*pair)
        asking = Client.standings(AKI, server.address)
        assert closed_for(asking) is None and [list(each) for each in asking.best] == sample["best"]
        assert closed_for(Client.standings(JUN, server.address)) is Reason.BANNED
