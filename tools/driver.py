"""Plays the game through its real scene loop, with mouse and key events and no clock."""

import random
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.app import App
from game.ui.controls import DOUBLE_CLICK_SECONDS, Control
from game.ui.geometry import Point
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.scenes.table import Table

FRAME_SECONDS = 1 / 60


class Driver:
    def __init__(self, app: App, step: float = FRAME_SECONDS) -> None:
        self.app = app
        self.step = step
        pygame.event.clear()
        self.tick()

    @property
    def table(self) -> Table:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, Table))

    def tick(self) -> None:
        self.app.tick(self.step)
        if self.app.keeper.errands.pending:
            time.sleep(0.005)  # The disk goes by the clock.

    def wait(self, seconds: float) -> None:
        for _ in range(max(round(seconds / self.step), 1)):
            self.tick()

    def until(self, done: Callable[[], object], seconds: float = 60) -> None:
        for _ in range(round(seconds / self.step)):
            if done():
                return
            self.tick()
        raise TimeoutError(f"still at {type(self.app.scene).__name__}, with {self.keys()}")

    def keys(self, *prefixes: str) -> list[str]:
        """Of the controls on the screen."""
        return [control.key for control in self.app.controls.all if control.key.startswith(prefixes or "")]

    def control(self, key: str) -> Control:
        self.until(lambda: self.app.controls.find(key))
        control = self.app.controls.find(key)
        assert control
        return control

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.event.Event(kind, attributes))

    def mouse(self, kind: int, point: Point) -> None:
        self.post(kind, pos=self.app.canvas.pixel(point), button=pygame.BUTTON_LEFT)

    def hover(self, point: Point) -> None:
        self.mouse(pygame.MOUSEMOTION, point)
        self.tick()

    def click_at(self, point: Point) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point)
        self.tick()

    def click(self, key: str) -> None:
        """Waits for the control, and for long enough that this is no double click."""
        box = self.control(key).box
        self.app.time += DOUBLE_CLICK_SECONDS
        self.click_at(box.centre)

    def drag(self, start: Point, end: Point) -> None:
        self.app.time += DOUBLE_CLICK_SECONDS
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.hover(end)
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.tick()

    def press(self, key: int, mod: int = 0) -> None:
        self.app.time += DOUBLE_CLICK_SECONDS
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self.post(pygame.KEYUP, key=key, mod=mod, unicode="")
        self.tick()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def resize(self, width: int, height: int) -> None:
        self.app.change_settings(window_width=width, window_height=height)
        self.tick()

    def moves(self) -> list[str]:
        """The controls that would take the match a step further."""
        return self.keys("field:") or [
            *self.keys("hand:"),
            *{"koikoi", "next", "seen", "stop"} & set(self.keys()),
        ]

    def play_until(self, done: Callable[[], object], rng: random.Random) -> None:
        """Plays by mouse, at random."""
        while True:
            self.until(lambda: done() or self.moves())
            if done():
                return
            self.click(rng.choice(sorted(self.moves())))

    def play_match(self, rng: random.Random) -> None:
        self.play_until(lambda: isinstance(self.app.scene, ScoreSheet), rng)

    def save(self, path: Path) -> None:
        self.tick()
        self.until(lambda: not self.app.entrance.under_way)
        pygame.image.save(self.app.window.surface, path)
