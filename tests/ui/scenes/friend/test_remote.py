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
from game.store.results.figures import Scope
from game.ui.scenes.friend.lobby import Lobby
from game.ui.scenes.friend.remote_table import RemoteTable
from game.ui.scenes.replay import Replay
from game.ui.scenes.table import Table
from game.ui.scenes.title import Title
from tests.support import ROOT
from tools.friends import ANY_PORT, as_guest, as_host, call, open_lobby, play_until, until

either_side = pytest.mark.parametrize("sit", [as_host, as_guest])


def filed(driver):
    return driver.app.keeper.results(lambda archive: archive.page(Scope(), 0, 9))


@either_side
def test_a_match_by_mouse_is_filed_reviewed_and_followed_by_a_rematch(quick_driver, sit):
    driver = quick_driver
    with closing(sit(driver, Rules(rounds=1))) as other:
        driver.control("leave_game")
        assert not driver.keys("hint")
        play_until(lambda: driver.keys("title") and other.finished, driver, other, random.Random(1))
        assert [save.match.record for save in filed(driver)] == [other.whole_match().record]
        driver.click("review")
        assert isinstance(driver.app.scene, Replay)
        driver.app.pop()
        driver.click("new_game")
        other.next_round()
        until(lambda: other.matches == 2 and not driver.table.stage.board.result, driver, other)
        assert sum(isinstance(scene, Table) for scene in driver.app.scenes) == 1
        assert other.status is Status.CONNECTED and len(filed(driver)) == 1


@either_side
def test_the_cpu_finishes_for_a_friend_who_left(quick_driver, sit):
    driver, rng = quick_driver, random.Random(1)
    other = sit(driver, Rules(rounds=1))
    play_until(lambda: len(driver.table.stage.events) > 12, driver, other, rng)
    other.close()
    until(lambda: driver.keys("take_over"), driver)
    link = driver.table.link
    seen, real = link.view, (link if isinstance(link, Host) else other).whole_match().record.rounds[0].deal
    driver.app.controls.find("take_over").press()
    assert not isinstance(driver.table, RemoteTable) and driver.table.port.view == seen
    assert (driver.app.keeper.kept.match.record.rounds[0].deal == real) == (sit is as_host)
    driver.play_match(rng)
    assert [save.match.finished for save in filed(driver)] == [True]


@either_side
def test_leave_game_tells_the_other(quick_driver, sit):
    with closing(sit(quick_driver, Rules())) as other:
        quick_driver.click("leave_game")
        quick_driver.click("really_leave")
        assert isinstance(quick_driver.app.scene, Title)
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
        driver.type(f"{host.door.address} 000-000")
        driver.press(pygame.K_RETURN)
        assert "code" in until(lambda: driver.app.scene.problem, driver, host)
        driver.app.unwind()
        call(driver, host.door.address, host.door.code, host)
        driver.click("decline")
        until(lambda: host.status is Status.WAITING, host)
        driver.click("cancel")
        driver.click("join")
        driver.click("recent:0")
        assert driver.app.scene.address.text == str(host.door.address) and not host.matches


def test_playing_the_bot_stops_the_hosting(driver):
    door = open_lobby(driver, Rules(rounds=5)).door
    driver.click("bot")
    assert driver.table.port.rules.rounds == 5
    assert not any(isinstance(scene, Lobby) for scene in driver.app.scenes)
    with closing(Guest(door.address, door.code, "")) as late:
        assert until(lambda: late.reason, late)
        assert late.status is Status.ENDED


def test_the_start_does_not_load_the_network():
    check = (
        "import sys, game.cli as c, game.ui.launch; c.main(['--version']); exit('websockets' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True, capture_output=True)
