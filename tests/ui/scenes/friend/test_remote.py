import json
import random
import socket
import stat
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.engine import Rules
from game.net.client import Client, Stage
from game.net.hosting import finish_stopping
from game.net.protocol import Phrase, Presence, Reason, Terms
from game.play.flow import RoundOver
from game.play.journal import HINT, TAKE_BACK, Cause
from game.play.setup import Mode
from game.store import save_file
from game.store.results.figures import Scope
from game.ui.scenes.friend.offer import Offer
from game.ui.scenes.friend.queue import Queue
from game.ui.scenes.title import Title
from game.ui.table.overlays.network import NetworkOverlay
from game.ui.table.overlays.network.phrases import Phrases
from game.ui.table.overlays.replay import ReplayOverlay
from game.ui.table.overlays.tutorial import TutorialOverlay
from game.ui.table.scene import Table
from game.ui.text import connection_words
from tests.driver.friends import (
    REN,
    as_guest,
    as_host,
    as_invited,
    call,
    chosen_server,
    from_queue,
    open_lobby,
    play_until,
    scratch,
    sit_down,
)
from tests.driver.past_matches import past_matches
from tests.driver.servers import ANY_PORT, begin, on_network_thread, running_server, skip_time, until
from tests.support import ROOT

SHORT, USUAL = Terms(Rules(rounds=1)), Terms(Rules())


@pytest.fixture
def driver(driver):
    driver.app.settings.change(speed="instant", reduced_motion=True)
    return driver


@pytest.fixture
def server(driver):
    with chosen_server(driver) as server:
        yield server


@pytest.fixture
def rng():
    return random.Random(1)


def filed(driver):
    return driver.app.matches.results(lambda archive: archive.page(Scope(), 0, 9))


def figures(driver):
    return driver.app.matches.results(lambda archive: archive.figures(Scope()))


def own_client(driver):
    return driver.table.flow.port.client


def play_a_little(driver, other, rng):
    play_until(lambda: len(driver.table.stage.board.log) > 12 and driver.keys("hand:"), driver, other, rng)


def play_to_the_end(driver, other, rng):
    play_until(lambda: driver.keys("title") and other.match.finished, driver, other, rng)


def crash(driver):
    """Nothing more is said or stored, and the game is back at its title."""
    driver.table.flow._journal = None
    own_client(driver).close()
    driver.app.stack.pop_to()
    driver.app.matches.close()
    driver.app.matches.recover()
    driver.app.stack.top.enter()


def test_a_match_is_filed_without_its_ticket_reviewed_and_followed_by_a_rematch(driver, rng):
    with closing(as_host(driver, SHORT)) as other:
        (path,) = driver.app.matches.folder.glob("saves/*.json")
        seat_id = json.loads(path.read_bytes())["ticket"]["seat_id"]
        for private in (path, driver.app.matches.folder / "player.key") * (sys.platform != "win32"):
            assert stat.S_IMODE(private.stat().st_mode) == 0o600
        assert not driver.keys("hint")
        play_to_the_end(driver, other, rng)
        assert [save.match.record for save in filed(driver)] == [other.match.record]
        assert seat_id.encode() not in (driver.app.matches.folder / "results.sqlite").read_bytes()
        driver.click("review")
        assert driver.has(ReplayOverlay)
        driver.app.stack.pop()
        driver.click("rematch")
        other.next_round()
        until(lambda: not (other.match.finished or driver.table.stage.board.result), driver, other)
        assert sum(isinstance(scene, Table) for scene in driver.app.stack.scenes) == 1
        assert len(filed(driver)) == len(driver.app.matches.unfinished()) == 1


@pytest.mark.parametrize("sit", [as_host, as_guest])
def test_a_match_comes_back_after_a_crash_and_is_filed_once(driver, sit, rng):
    with closing(sit(driver, SHORT)) as other:
        play_a_little(driver, other, rng)
        seen = driver.table.flow.port.view
        crash(driver)
        if sit is as_guest:
            # Not even a guest who joins afresh gets it twice.
            driver.app.navigation.people.open_join(other.hosting.address, other.hosting.code)
        else:
            driver.click("continue")
        until(lambda: driver.keys("hand:"), driver, other)
        assert driver.table.flow.port.view == seen
        play_to_the_end(driver, other, rng)
        assert [save.match.record for save in filed(driver)] == [other.match.record]
        assert not driver.app.matches.unfinished()


def test_a_window_whose_seat_is_taken_up_by_another_steps_aside(driver, server):
    with closing(as_invited(driver, server, USUAL)):
        me, ticket = driver.app.navigation.people.identity(), own_client(driver).ticket
        with closing(Client.resume(me, ticket, scratch(driver))) as second:
            until(lambda: second.match and isinstance(driver.app.stack.top, Title), driver, second)
    assert len(driver.app.matches.unfinished()) == 1 and not filed(driver)


def test_the_table_waits_for_a_server_to_restart(driver, rng):
    with running_server(folder := scratch(driver), seed=1) as server:
        other = as_invited(driver, server, SHORT)
        play_a_little(driver, other, rng)
    until(lambda: not own_client(driver).connected, driver)
    with running_server(folder, server.listening), closing(other):
        play_to_the_end(driver, other, rng)


def test_a_guest_follows_a_host_to_another_address(driver):
    host = Client.host(REN, ANY_PORT, USUAL, folder := scratch(driver))
    call(driver, host)
    driver.click("accept")
    sit_down(driver, host).adjourn()
    driver.click("leave_game", "adjourn")
    with closing(Client.resume(REN, host.ticket.moved_to(ANY_PORT), folder)) as moved:
        driver.click("continue")
        until(lambda: driver.keys("address"), driver)
        driver.app.stack.top.address.text = str(moved.hosting.address)
        driver.click("call")
        until(lambda: driver.has(NetworkOverlay) and moved.presence is Presence.HERE, driver, moved)


def test_a_host_whose_port_is_taken_continues_on_another(driver):
    with closing(as_host(driver, USUAL)):
        address = own_client(driver).hosting.address
        driver.click("leave_game", "adjourn")

    def take_port():
        try:
            return socket.create_server(address)
        except OSError:
            return None

    with until(take_port):
        driver.click("continue", "other")
        until(lambda: driver.has(NetworkOverlay), driver)
    assert own_client(driver).hosting.address != address


def test_a_match_whose_host_is_gone_can_be_finished_against_the_cpu(driver, rng):
    as_guest(driver, SHORT).close()
    driver.click("leave_game", "adjourn", "continue")
    until(lambda: driver.keys("end"), driver)
    driver.click("end", "take_over")
    driver.play_match(rng)
    assert [(save.match.finished, save.setup.mode) for save in filed(driver)] == [(True, Mode.TAKEN_OVER)]


def test_the_cpu_finishes_for_a_friend_who_left(driver, rng):
    play_a_little(driver, other := as_guest(driver, SHORT), rng)
    other.leave()
    until(lambda: driver.keys("take_over"), driver)
    seen = driver.table.flow.port.view
    driver.app.controls.find("take_over").press()
    assert not driver.has(NetworkOverlay) and driver.table.flow.port.view == seen
    driver.play_match(rng)
    assert [(save.match.finished, save.setup.mode) for save in filed(driver)] == [(True, Mode.TAKEN_OVER)]
    assert list(figures(driver).tallies) == [("remote", 1)]


@pytest.mark.parametrize("who", ["friend", "player", "player, from the list"])
def test_a_match_that_is_left_costs_only_whoever_left(driver, server, who):
    driver.app.matches.write(next(save for save in past_matches(6) if save.match.result.winner == 0))
    with closing(as_invited(driver, server, USUAL)) as other:
        if who == "friend":
            other.leave()
            until(lambda: driver.keys("take_over"), driver)
            driver.click("title")
        elif who == "player":
            driver.click("leave_game", "really_leave")
        else:
            driver.click("leave_game", "adjourn", "unfinished")
            driver.click(*driver.keys("give_up:"), "really_give_up")
        ending = until(lambda: other.match.ending, other)
    assert filed(driver)[0].ending == ending == (Cause.LEFT, int(who != "friend"))
    assert figures(driver).streaks.current == (who == "friend")
    assert not driver.app.matches.unfinished()


def test_closing_the_window_asks_even_under_a_sheet_and_adjourns(driver, server):
    with closing(as_invited(driver, server, USUAL)) as other:
        driver.click("menu")
        driver.quit()
        driver.quit()
        driver.click("stay")
        assert driver.app.stack.running and driver.keys("resume")
        driver.quit()
        driver.control("really_quit").press()
        driver.app._guarded_tick(0)
        until(lambda: other.presence is Presence.ADJOURNED, other)
        assert not driver.app.stack.running and len(driver.app.matches.unfinished()) == 1


def test_a_teaching_game_has_open_hands_hints_and_take_backs(driver, server, rng):
    with closing(as_invited(driver, server, Terms(Rules(), teaching=True))) as other:
        play_a_little(driver, other, rng)
        until(lambda: other.match.to_move == 1, other)
        board = driver.table.stage.board
        assert tuple(board.hands[0]) == other.match.view.hand and driver.keys("hint")
        driver.table.flow.view_for_hint()
        driver.click("take_back")
        until(lambda: other.match.take_backs and driver.keys("hand:"), driver, other)
        assert len(driver.table.stage.board.hands[1]) == len(board.hands[1]) + 1
        crash(driver)
        assert driver.app.matches.unfinished()[0].save.aids_used == {HINT, TAKE_BACK}


def test_a_rated_match_leads_to_a_rematch_or_to_the_queue(driver, server, rng):
    with closing(from_queue(driver, server)) as other:
        play_until(lambda: isinstance(driver.table.flow.state, RoundOver), driver, other, rng)
        until(lambda: other.match.to_move is None, other)
        other.next_round()
        until(lambda: own_client(driver).seconds_left, driver)
        skip_time(server, 31)
        until(lambda: driver.table.stage.board.round == 2, driver)
        play_to_the_end(driver, other, rng)
        assert filed(driver)[0].setup.mode is Mode.RATED and driver.keys("rematch")
        assert any(str(own_client(driver).you.rating) in said for said in driver.app.notices.waiting)
        driver.click("new_game")
        queue = driver.app.stack.top
        assert isinstance(queue, Queue)
        until(lambda: queue.client.stage is Stage.WAITING and other.presence is Presence.LEFT, driver, other)


def test_whoever_runs_out_of_time_loses_and_is_not_offered_the_cpu(driver, server):
    with closing(from_queue(driver, server)):
        skip_time(server, 61)
        until(lambda: driver.keys("new_game") and driver.keys("title"), driver)
        assert not driver.keys("take_over")
        driver.click("title")
    assert filed(driver)[0].ending == (Cause.OUT_OF_TIME, 0)
    assert figures(driver).tallies["remote", 3].losses == 1


def test_a_win_by_forfeit_stands_however_the_cpu_then_plays(driver, server, rng):
    from_queue(driver, server).leave()
    until(lambda: driver.keys("take_over"), driver)
    (won,) = filed(driver)
    driver.click("take_over")
    (practice,) = driver.app.matches.unfinished()
    assert practice.save.setup.mode is Mode.STUDY and driver.app.navigation.give_up(practice.save.id)
    assert (won.setup.mode, won.ending) == (Mode.RATED, (Cause.LEFT, 1))
    assert [save.id for save in filed(driver)] == [won.id] and figures(driver).tallies["remote", 3].wins == 1


def sent_link(driver):
    driver.click("friend", "invite", "start")
    link = until(lambda: driver.app.stack.top.client.invitation, driver)
    driver.tick()
    driver.app.stack.pop_to()
    return link


def test_a_link_works_while_its_maker_is_away(driver, server):
    link = sent_link(driver)
    driver.app.navigation.people.open_join(link)
    driver.click("call")
    until(lambda: driver.keys("copy"), driver)
    driver.app.stack.pop_to()
    with closing(Client.join(REN, link)) as guest:
        begin(guest)
        driver.click("continue")
        sit_down(driver, guest)
        (only,) = driver.app.matches.unfinished()
        assert only.save.setup.mode is Mode.ORDINARY and only.save.match.players[1] == "Ren"


@pytest.mark.parametrize("from_the_list", [False, True])
def test_an_invitation_that_is_withdrawn_leaves_nothing(driver, server, from_the_list):
    sent_link(driver)
    if from_the_list:
        driver.click("unfinished")
        driver.click(*driver.keys("give_up:"), "really_give_up")
    else:
        driver.click("continue", "stop_hosting")
    until(lambda: not on_network_thread(server.database.table_count))
    assert not driver.app.matches.unfinished() and not filed(driver)


def test_a_host_waits_for_an_absent_guest_and_then_still_tells_the_ending(driver, tmp_path):
    guest = as_host(driver, USUAL)
    until(lambda: driver.keys("hand:"), driver)
    guest.close()
    until(lambda: not driver.keys("hand:"), driver)
    driver.click("leave_game", "really_leave")
    back = Client.resume(REN, guest.ticket, tmp_path)
    until(lambda: back.presence is Presence.LEFT, back)
    assert back.match.ending == filed(driver)[0].ending
    back.leave()
    until(lambda: not any((driver.app.matches.folder / "hosting").iterdir()))


def test_hosting_clears_away_only_the_tables_that_nobody_can_go_back_to(driver):
    as_host(driver, USUAL).close()
    kept = {own_client(driver).ticket.seat_id}
    driver.click("leave_game", "adjourn")
    (save,) = driver.app.matches.folder.glob("saves/*.json")
    save.write_text("damaged")
    folder = driver.app.matches.folder / "hosting"
    crashed, elsewhere = (Client.host(REN, ANY_PORT, USUAL, folder) for _ in range(2))
    until(lambda: crashed.connected and elsewhere.connected, crashed, elsewhere)
    crashed.close()
    finish_stopping()
    with closing(elsewhere):
        kept |= {elsewhere.ticket.seat_id, open_lobby(driver, USUAL).ticket.seat_id}
        assert {each.name for each in folder.iterdir()} == kept


def test_playing_the_bot_keeps_the_place_in_the_queue(driver, server, rng):
    driver.click("friend", "find", "search")
    queue = driver.app.stack.top
    until(lambda: queue.client.connected, driver)
    driver.click("bot")
    driver.play_until(lambda: len(driver.table.stage.board.log) > 8, rng)
    with closing(Client.queue(REN, server.address, "quick")) as other:
        until(lambda: driver.keys("leave_queue"), driver, other)
        driver.click("accept")
        sit_down(driver, other)
        assert driver.table.flow.port.seat == 0
        assert sorted(each.save.over_network for each in driver.app.matches.unfinished()) == [False, True]


def test_phrases_are_shown_unless_muted(driver, server):
    with closing(as_invited(driver, server, USUAL)) as other:
        phrases = driver.overlay(Phrases)
        driver.click("say", "mute", "say:hello")
        assert until(other.heard, other) == [Phrase.HELLO]
        other.say(Phrase.THANKS)
        until(lambda: own_client(driver)._heard, own_client(driver))
        driver.tick()
        assert list(phrases.said) == [1]
        driver.app.settings.phrases_muted = False
        other.say(Phrase.GOOD_LUCK)
        assert until(lambda: phrases.said.get(0), driver)[0] is Phrase.GOOD_LUCK


def test_a_newcomer_takes_the_tutorial_and_comes_back_to_the_invitation(driver, server):
    with closing(Client.invite(REN, server.address, USUAL)) as inviter:
        call(driver, inviter)
        driver.click("learn")
        assert driver.has(TutorialOverlay)
        driver.click("leave")
        assert isinstance(driver.app.stack.top, Offer)
        driver.click("accept")
        sit_down(driver, inviter)


def test_nobody_is_called_until_the_player_says_so(driver, server, monkeypatch):
    with closing(Client.invite(REN, server.address, USUAL)) as inviter:
        link = until(lambda: inviter.invitation, inviter)
    monkeypatch.setattr(Client, "__init__", lambda *arguments, **options: pytest.fail("a call was made"))
    driver.app.settings.change(server="")
    driver.click("friend", "find", "close", "invite", "close")
    driver.app.navigation.people.open_join(link)
    driver.wait(1)
    assert driver.app.stack.top.address.text == str(link) and driver.keys("call")


def test_a_wrong_code_can_be_put_right_and_the_host_is_remembered(driver):
    with closing(Client.host(REN, ANY_PORT, USUAL, scratch(driver))) as host:
        until(lambda: host.connected, host)
        driver.click("friend", "join")
        driver.type(f"{host.hosting.address} 000-000")
        driver.press(pygame.K_RETURN)
        assert "code" in until(lambda: driver.app.stack.top.problem, driver, host)
        driver.app.stack.pop_to()
        call(driver, host)
        until(lambda: host.opponent, host)
        driver.click("decline")
        until(lambda: not host.opponent, host)
        driver.click("cancel", "friend", "join", "recent:0")
        assert driver.app.stack.top.address.text == str(host.hosting.address) and not host.match


def test_a_save_with_a_damaged_ticket_can_still_be_ended(driver, server):
    with closing(as_invited(driver, server, USUAL)):
        crash(driver)
    (path,) = driver.app.matches.folder.glob("saves/*.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"ticket": {"server": 1}}))
    assert save_file.read_if_save(path)
    driver.click("continue", "end_match")
    assert isinstance(driver.app.stack.top, Title) and filed(driver)[0].ending == (Cause.DISCONNECTED, None)


def test_a_study_leaves_a_live_match_connected(driver, server, rng):
    with closing(as_invited(driver, server, USUAL)) as other:
        live = driver.table
        driver.app.navigation.open_review(past_matches(1)[0].match.record)
        driver.click("play_on", "menu", "to_review", "back")
        assert driver.app.stack.top is live and not filed(driver)
        play_a_little(driver, other, rng)


def test_the_guest_learns_the_name_of_the_inviters_rule_set(driver, server, tmp_path):
    (path := tmp_path / "Our table.cnf").write_text("birds = 5")
    driver.app.navigation.open_file(path)
    driver.click("friend", "invite", "start")
    link = until(lambda: driver.app.stack.top.client.invitation, driver)
    with closing(sit_down(driver, Client.join(REN, link))) as guest:
        assert (guest.terms.rule_set, guest.terms.rules.birds) == ("Our table", 5)


def test_each_cause_of_failure_has_words_of_its_own():
    for direct in (False, True):
        assert len({connection_words.failure(reason, direct) for reason in Reason}) == len(Reason)
    assert connection_words.PHRASES.keys() == set(Phrase)


def test_the_start_does_not_load_the_network():
    check = (
        "import sys, game.cli as c, game.ui.launch; c.main(['--version']); exit('websockets' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True, capture_output=True)
