"""A monkey that also drops files, has a friend on the network, and must always find its way home."""

import time

import pygame

from game.engine import Rules
from game.net.guest import Guest
from game.net.host import Host
from game.net.link import Status
from game.net.messages import Reason
from game.ui.core.controls import DOUBLE_CLICK_SECONDS
from game.ui.scenes.friend.connection import ConnectionScene
from game.ui.scenes.friend.join import Join
from game.ui.scenes.friend.lobby import Lobby

from ..driver import Driver
from ..links import ANY_PORT, act
from .gestures import Monkey
from .world import World

_WAYS_OUT = ("to_review", "really_leave", "leave", "title", "discard")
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
            friend.poll()
            if friend.status is Status.CONNECTED:
                act(friend, self._rng)
                if friend.finished and not friend.ready:
                    friend.next_round()
        super()._pass_time()

    def _drop_file(self) -> None:
        self._post(pygame.DROPFILE, file=str(self._rng.choice(self._world.files)))

    def _seek_friend(self) -> None:
        if ways := self._driver.keys("friend", "host", "join"):
            self._click(self._driver.control(self._rng.choice(ways)).box.centre)

    def _meet_friend(self) -> None:
        scene = self._app.stack.top
        if isinstance(scene, Lobby) and scene.host.status is Status.WAITING:
            self._world.set_friend(Guest(scene.host.listener.address, scene.host.listener.code, "Ren"))
        elif isinstance(scene, Join) and self._driver.keys("call"):
            rules = Rules.random(self._rng).replace(rounds=self._rng.randint(1, 3))
            host = Host(rules, "Aki", ANY_PORT, self._rng.getrandbits(32))
            self._world.set_friend(host)
            scene.address.text, scene.code.text = str(host.listener.address), host.listener.code
            self._click(self._driver.control("call").box.centre)
        else:
            self._move_on()
            return
        for _ in range(8):
            self._pass_time()

    def _upset_friend(self) -> None:
        """The friend leaves, or the line is cut and the guest calls again."""
        if friend := self._world.friend:
            friend.close() if self._rng.random() < 0.4 else friend._drop(Reason.LOST)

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
