import random
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.engine import Rules
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Status
from game.net.messages import Reason
from game.play.journal import Cause
from game.play.setup import Mode
from game.store.results.figures import Scope
from game.ui.scenes.friend.lobby import Lobby
from game.ui.scenes.title import Title
from game.ui.table.overlays.network import NetworkOverlay
from game.ui.table.overlays.replay import ReplayOverlay
from game.ui.table.scene import Table
from tests.driver.friends import as_guest, as_host, call, open_lobby, play_until
from tests.driver.links import ANY_PORT, until
from tests.driver.past_matches import past_matches
from tests.support import ROOT

either_side = pytest.mark.parametrize("sit", [as_host, as_guest])


def filed(driver):
    return driver.app.matches.results(lambda archive: archive.page(Scope(), 0, 9))


def figures(driver):
    return driver.app.matches.results(lambda archive: archive.figures(Scope()))


@either_side
def test_a_match_by_mouse_is_filed_reviewed_and_followed_by_a_rematch(quick_driver, sit):
    driver = quick_driver
    with closing(sit(driver, Rules(rounds=1))) as other:
        driver.control("leave_game")
        assert not driver.keys("hint")
        play_until(lambda: driver.keys("title") and other.finished, driver, other, random.Random(1))
        assert [save.match.record for save in filed(driver)] == [other.whole_match().record]
        driver.click("review")
        assert driver.has(ReplayOverlay)
        driver.app.stack.pop()
        driver.click("new_game")
        other.next_round()
        until(lambda: other.matches == 2 and not driver.table.stage.board.result, driver, other)
        assert sum(isinstance(scene, Table) for scene in driver.app.stack.scenes) == 1
        assert other.status is Status.CONNECTED and len(filed(driver)) == 1


@either_side
def test_the_cpu_finishes_for_a_friend_who_left(quick_driver, sit):
    driver, rng = quick_driver, random.Random(1)
    other = sit(driver, Rules(rounds=1))
    play_until(lambda: len(driver.table.stage.board.log) > 12, driver, other, rng)
    other.close()
    until(lambda: driver.keys("take_over"), driver)
    link = driver.table.flow.port.link
    seen, real = link.view, (link if isinstance(link, Host) else other).whole_match().record.rounds[0].deal
    driver.app.controls.find("take_over").press()
    assert not driver.has(NetworkOverlay) and driver.table.flow.port.view == seen
    assert (driver.app.matches.unfinished()[0].save.match.record.rounds[0].deal == real) == (sit is as_host)
    driver.play_match(rng)
    assert [(save.match.finished, save.setup.mode) for save in filed(driver)] == [(True, Mode.TAKEN_OVER)]
    assert list(figures(driver).tallies) == [("remote", 1)]


@either_side
@pytest.mark.parametrize("who", ["friend", "player", "nobody"])
def test_a_match_broken_off_in_round_one_is_filed_and_costs_only_whoever_left(quick_driver, sit, who):
    driver = quick_driver
    driver.app.matches.write(next(save for save in past_matches(6) if save.match.result.winner == 0))
    with closing(sit(driver, Rules())) as other:
        if who == "friend":
            other.close()
            until(lambda: driver.keys("take_over"), driver)
        elif who == "nobody":
            other._drop(Reason.LOST)
            until(lambda: driver.keys("cpu"), driver)
        driver.table.leave()
    endings = {"friend": (Cause.LEFT, other.seat), "player": (Cause.LEFT, 1 - other.seat)}
    assert filed(driver)[0].ending == endings.get(who, (Cause.DISCONNECTED, None))
    assert figures(driver).streaks.current == (who != "player")
    assert figures(driver).tallies["remote", 3].abandoned == (who == "player")


def test_a_study_leaves_a_live_match_connected(quick_driver):
    driver = quick_driver
    with closing(as_host(driver, Rules())) as guest:
        live = driver.table
        driver.app.navigation.open_review(past_matches(1)[0].match.record)
        for key in ("play_on", "menu", "to_review", "back"):
            driver.click(key)
        assert driver.app.stack.top is live and not filed(driver)
        play_until(lambda: len(live.stage.board.log) > 12, driver, guest, random.Random(1))
        assert guest.status is Status.CONNECTED


def test_the_guest_learns_the_name_of_the_hosts_rule_set(quick_driver, tmp_path):
    (path := tmp_path / "Our table.cnf").write_text("birds = 5")
    quick_driver.app.navigation.open_file(path)
    with closing(as_host(quick_driver, quick_driver.app.navigation.rule_choice.rules)) as guest:
        quick_driver.table.leave()
        assert guest.rule_set == filed(quick_driver)[0].setup.rule_set == "Our table"


@either_side
def test_leave_game_tells_the_other(quick_driver, sit):
    with closing(sit(quick_driver, Rules())) as other:
        quick_driver.click("leave_game")
        quick_driver.click("really_leave")
        assert isinstance(quick_driver.app.stack.top, Title)
        assert until(lambda: other.reason, other) is Reason.LEFT


def test_a_drop_shows_until_the_guest_is_back(quick_driver):
    with closing(as_host(quick_driver, Rules())) as guest:
        guest._drop(Reason.LOST)
        until(lambda: quick_driver.keys("cpu"), quick_driver)
        until(lambda: not quick_driver.keys("cpu"), quick_driver, guest)
        assert quick_driver.keys("hand:")


def test_a_wrong_code_can_be_put_right_and_the_host_is_remembered(driver):
    with closing(Host(Rules(), "Aki", ANY_PORT)) as host:
        driver.click("friend")
        driver.click("join")
        driver.type(f"{host.listener.address} 000-000")
        driver.press(pygame.K_RETURN)
        assert "code" in until(lambda: driver.app.stack.top.problem, driver, host)
        driver.app.stack.pop_to()
        call(driver, host.listener.address, host.listener.code, host)
        driver.click("decline")
        until(lambda: host.status is Status.WAITING, host)
        driver.click("cancel")
        driver.click("join")
        driver.click("recent:0")
        assert driver.app.stack.top.address.text == str(host.listener.address) and not host.matches


def test_playing_the_bot_stops_the_hosting(driver):
    listener = open_lobby(driver, Rules(rounds=5)).listener
    driver.click("bot")
    assert driver.table.flow.port.setup.rules.rounds == 5
    assert not any(isinstance(scene, Lobby) for scene in driver.app.stack.scenes)
    with closing(Guest(listener.address, listener.code, "")) as late:
        assert until(lambda: late.reason, late)
        assert late.status is Status.ENDED


def test_the_start_does_not_load_the_network():
    check = (
        "import sys, game.cli as c, game.ui.launch; c.main(['--version']); exit('websockets' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True, capture_output=True)
