"""Playing people: over loopback, and at one computer."""

import random
from collections.abc import Iterator
from contextlib import closing

import pygame

from game.engine import Rules
from game.net.client import Client
from game.net.identity import Identity
from game.net.protocol import Phrase, Profile, Terms
from game.ui.scenes.friend.queue import Queue
from game.ui.table.overlays.curtain import Curtain
from game.ui.table.overlays.network.phrases import Phrases

from ..driver import Driver
from ..friends import REN, as_guest, call, call_host, chosen_server, from_queue, open_lobby, play_until
from ..servers import skip_time, until

_BEST = ("Hanako", "민준", "Grandma", "さくら", "Oskar", "master", "Yuki", "Léa", "Tomás", "지우")


def _pass(client: Client, seconds: float) -> None:
    clock = client.clock
    client.clock = lambda: clock() + seconds


def tour_friend_lobby(driver: Driver) -> Iterator[str]:
    driver.click("friend")
    yield "friend-ways"
    driver.click("invite")
    driver.type("ws://example.org")
    driver.click("use_server")
    yield "friend-server"
    driver.click("close", "host", "teaching:True")
    yield "friend-setup"
    host = open_lobby(driver, Terms(Rules()))
    yield "friend-lobby"
    _pass(host, 60)
    driver.tick()
    yield "friend-lobby-firewall"
    with closing(call_host(host)) as guest:
        until(lambda: host.opponent, driver, guest)
        yield "friend-lobby-reading"


def tour_friend_link(driver: Driver) -> Iterator[str]:
    rules = Rules(rounds=12, handicap=3, moon_viewing=0, hand_four="score")
    with chosen_server(driver, self_signed=True) as server:
        driver.click("friend", "invite", "start")
        until(lambda: driver.keys("copy"), driver)
        yield "friend-link"
        driver.app.stack.pop_to()
        driver.click("unfinished")
        yield "friend-link-kept"
        driver.app.stack.pop_to()
        with closing(Client.invite(REN, server.address, Terms(rules, "Grandma's table", True))) as inviter:
            call(driver, inviter)
            yield "friend-offer"
            driver.click("decline")
            yield "friend-join-link"
        driver.click("cancel", "friend", "join")
        driver.type("192.168.1")
        driver.press(pygame.K_RETURN)
        yield "friend-join-mistyped"


def tour_friend_queue(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    with chosen_server(driver) as server:
        driver.click("friend", "find")
        queue = driver.app.stack.top
        assert isinstance(queue, Queue)
        until(lambda: queue.client.best is not None, driver)
        # As on a server that has been played on.
        queue.client.best = [Profile(name, name == "master", 1840 - 31 * n) for n, name in enumerate(_BEST)]
        queue.client.you, queue.client.rank = Profile("", rating=1512), 23
        driver.tick()
        yield "friend-find"
        driver.click("search")
        until(lambda: queue.client.connected, driver)
        yield "friend-queue"
        driver.click("bot")
        yield "friend-queue-bot"
        with closing(Client.queue(Identity("Ren"), server.address, "quick")) as other:
            until(lambda: driver.keys("leave_queue"), driver, other)
            yield "friend-queue-called"


def tour_friend_rated(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    with chosen_server(driver) as server, closing(from_queue(driver, server)) as other:
        driver.app.notices.waiting.clear()
        driver.click("say")
        yield "friend-phrases"
        driver.click("say:good_luck")
        other.say(Phrase.HELLO)
        until(lambda: len(driver.overlay(Phrases).said) == 2, driver)
        yield "friend-table"
        driver.click("leave_game")
        yield "friend-leave-rated"
        driver.click("stay")
        driver.play_until(lambda: driver.table.stage.board.to_move == 1, random.Random(1))
        skip_time(server, 61)
        until(lambda: driver.keys("take_over"), driver)
        yield "friend-out-of-time"
        driver.press(pygame.K_ESCAPE)
        yield "friend-alone"


def tour_friend_adjourned(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    host = as_guest(driver, Terms(Rules(first_dealer="opponent"), teaching=True))
    driver.control("hint")
    yield "friend-teaching"
    driver.click("leave_game")
    yield "friend-leave"
    driver.click("stay")
    host.adjourn()
    client = driver.table.flow.port.client  # type: ignore[attr-defined]
    until(lambda: not client.connected, driver)
    _pass(client, 2)
    driver.control("cpu")
    yield "friend-adjourned"
    driver.click("leave_game", "adjourn", "continue")
    until(lambda: driver.keys("end"), driver)
    yield "friend-rejoin"
    driver.click("end")
    yield "friend-rejoin-end"


def tour_friend_rematch(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    with closing(as_guest(driver, Terms(Rules(rounds=1)))) as host:
        play_until(lambda: driver.keys("rematch") and driver.keys("title"), driver, host, random.Random(1))
        yield "friend-result"
        driver.click("rematch")
        yield "friend-rematch"


def tour_friend_pair(driver: Driver) -> Iterator[str]:
    driver.app.settings.change(speed="instant")
    driver.click("friend", "pair")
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
    driver.app.stack.pop_to()
    driver.click("friend", "pair", "teaching:True", "start")
    driver.play_until(lambda: driver.table.flow.port.seat and driver.keys("hand:"), rng)
    yield "pair-teaching"
