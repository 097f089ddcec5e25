"""A monkey that also drops files, has a friend on the network, and must always find its way home."""

import time
from functools import partial

import pygame

from game.engine import Rules
from game.net.client import Client, Stage
from game.net.protocol import Phrase, Reason, Terms
from game.ui.core.controls import DOUBLE_CLICK_SECONDS
from game.ui.scenes.friend.connection import ConnectionScene
from game.ui.scenes.friend.join import Join
from game.ui.scenes.friend.lobby import Lobby
from game.ui.scenes.friend.queue import Queue
from game.ui.scenes.friend.server_choice import ServerChoice

from ..driver import Driver
from ..friends import REN, call_host, scratch
from ..servers import ANY_PORT, act, until
from .gestures import Monkey
from .world import World

_WAYS_OUT = ("to_review", "to_waiting", "really_leave", "leave", "title", "discard")
_FURTHEST_FROM_HOME = 40


class RoamingMonkey(Monkey):
    def __init__(self, driver: Driver, seed: int, world: World) -> None:
        super().__init__(driver, seed)
        self._world = world
        self._gestures |= {
            self._drop_file: 0.6,
            self._meet_friend: 20,
            self._seek_friend: 5,
            self._upset_friend: 0.15,
            self._go_home: 0.15,
            lambda: self._post(pygame.QUIT): 0.05,
            lambda: self._press_keys(pygame.K_F11): 0.02,
        }

    def _pass_time(self) -> None:
        friend = self._world.friend
        if friend and any(isinstance(scene, ConnectionScene | Join) for scene in self._app.stack.scenes):
            time.sleep(0.001)  # For the network's thread.
            act(friend, self._rng)
            if friend.match and friend.match.finished and not friend.ready:
                friend.say(Phrase.GOOD_GAME)
                friend.next_round()
        super()._pass_time()

    def _drop_file(self) -> None:
        self._post(pygame.DROPFILE, file=str(self._rng.choice(self._world.files)))

    def _seek_friend(self) -> None:
        if ways := self._driver.keys("friend", "find", "search", "invite", "host", "join"):
            self._click(self._driver.control(self._rng.choice(ways)).box.centre)

    def _meet_friend(self) -> None:
        scene = self._app.stack.top
        world = self._world
        assert world.server
        if isinstance(scene, ServerChoice):
            self._app.settings.change(server=str(world.server))
            self._escape()
        elif isinstance(scene, Lobby) and scene.invitation and not scene.client.opponent:
            link = scene.client.invitation
            world.set_friend(Client.join(REN, link) if link else call_host(scene.client))
        elif isinstance(scene, Queue) and scene.client.stage is Stage.WAITING:
            world.set_friend(Client.queue(REN, world.server, scene.preset))
        elif isinstance(scene, Join) and self._driver.keys("call"):
            rules = Rules.random(self._rng).replace(rounds=self._rng.randint(1, 3))
            terms = Terms(rules, teaching=self._rng.random() < 0.5)
            world.set_friend(host := Client.host(REN, ANY_PORT, terms, scratch(self._driver)))
            until(lambda: host.connected, host)
            assert host.hosting
            scene.address.text, scene.code.text = str(host.hosting.address), host.hosting.code
            self._click(self._driver.control("call").box.centre)
        else:
            self._move_on()
            return
        for _ in range(8):
            self._pass_time()

    def _upset_friend(self) -> None:
        """The friend leaves or adjourns, or the line is cut and they call again."""
        if (friend := self._world.friend) and friend.connected:
            self._rng.choice((friend.leave, friend.adjourn, partial(friend._drop, Reason.LOST)))()

    def _go_home(self) -> None:
        """Wherever it has got to, Escape and the buttons for leaving lead to the title screen."""
        for _ in range(_FURTHEST_FROM_HOME):
            if len(self._app.stack.scenes) == 1:
                return
            self._app.time += DOUBLE_CLICK_SECONDS
            if way := next(filter(None, map(self._app.controls.find, _WAYS_OUT)), None):
                self._click(way.box.centre)
            else:
                self._escape()
            self._pass_time()
        raise AssertionError(f"a dead end at {self._app.stack.scenes}, with {self._driver.keys()}")
