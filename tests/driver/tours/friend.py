"""Playing a friend: over loopback, and at one computer."""

import random
from collections.abc import Iterator
from contextlib import closing

import pygame

from game.engine import Rules
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Status
from game.ui.scenes.friend.lobby import host_game
from game.ui.table.overlays.curtain import Curtain

from ..driver import Driver
from ..friends import as_guest, as_host, call, open_lobby, play_until
from ..links import ANY_PORT, until


def tour_friend_lobby(driver: Driver) -> Iterator[str]:
    driver.click("friend")
    yield "friend-ways"
    host = open_lobby(driver, Rules())
    yield "friend-lobby"
    with closing(Guest(host.listener.address, "000000", "")) as stranger:
        until(lambda: stranger.reason, driver, stranger)
    yield "friend-lobby-wrong-code"
    with closing(Guest(host.listener.address, host.listener.code, "Ren")):
        until(lambda: host.status is Status.CONNECTED, driver)
        yield "friend-lobby-reading"
    host_game(driver.app.navigation, driver.app.settings, Rules(), host.listener.address)
    yield "friend-port-in-use"


def tour_friend_join(driver: Driver) -> Iterator[str]:
    rules = Rules(rounds=12, handicap=3, moon_viewing=0, hand_four="score")
    with closing(Host(rules, "Aki", ANY_PORT, rule_set="Grandma's table")) as host:
        call(driver, host.listener.address, host.listener.code, host)
        yield "friend-offer"
    until(lambda: driver.keys("call"), driver)
    yield "friend-join-closed"
    driver.click("cancel")
    driver.click("join")
    driver.type("192.168.1")
    driver.press(pygame.K_RETURN)
    yield "friend-join-mistyped"


def tour_friend_dropped(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    with closing(as_host(driver, Rules())) as guest:
        driver.control("leave_game")
        yield "friend-table"
        driver.click("leave_game")
        yield "friend-leave"
        driver.click("stay")
        guest._hang_up()
        until(lambda: driver.keys("cpu"), driver)
        yield "friend-dropped"


def tour_friend_left(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    as_guest(driver, Rules()).close()
    until(lambda: driver.keys("take_over"), driver)
    yield "friend-host-left"
    driver.press(pygame.K_ESCAPE)
    yield "friend-alone"


def tour_friend_rematch(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    with closing(as_guest(driver, Rules(rounds=1))) as host:
        play_until(lambda: driver.keys("new_game") and driver.keys("title"), driver, host, random.Random(1))
        yield "friend-result"
        driver.click("new_game")
        yield "friend-rematch"


def tour_friend_pair(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    driver.click("friend")
    driver.click("pair")
    yield "pair-names"
    driver.click("start")
    driver.control("lift")
    yield "pair-curtain"
    rng = random.Random(1)
    while driver.app.matches.unfinished()[0].save.match.to_move is not None:
        driver.click("lift")
        driver.play_until(lambda: isinstance(driver.app.stack.top, Curtain), rng)
    yield "pair-round-over"
    driver.click("lift")
    yield "pair-summary"
