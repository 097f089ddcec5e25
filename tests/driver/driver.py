"""Plays the game through its real scene loop, with mouse and key events and no clock."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from game.engine import Match
from game.play.journal import Save
from game.play.local_port import LocalPort
from game.play.players import Cpu, Person
from game.play.session import Session
from game.play.setup import Aids, MatchSetup
from game.ui.app import App
from game.ui.core.controls import DOUBLE_CLICK_SECONDS, Control
from game.ui.core.geometry import Point
from game.ui.table.overlay import Overlay
from game.ui.table.scene import Table
from game.ui.table.sheets.score_sheet import ScoreSheet

FRAME_SECONDS = 1 / 60
HINTS, PRACTICE = Aids(hints=True), Aids(hints=True, take_backs=True)
T = TypeVar("T")


class Driver:
    pause = 0.01
    """Seconds between ticks, while a thread or a process is waited for."""

    def __init__(self, app: App, step: float = FRAME_SECONDS) -> None:
        self.app = app
        self.step = step
        pygame.event.clear()
        self.tick()

    @property
    def table(self) -> Table:
        return next(scene for scene in reversed(self.app.stack.scenes) if isinstance(scene, Table))

    def has(self, kind: type[Overlay]) -> bool:
        """The top scene is a table with such an overlay."""
        top = self.app.stack.top
        return isinstance(top, Table) and any(isinstance(each, kind) for each in top.overlays)

    def overlay(self, kind: type[T]) -> T:
        return next(each for each in self.table.overlays if isinstance(each, kind))

    def sit_at(self, match: Match, resumed: bool = True, aids: Aids = HINTS) -> Session:
        """In seat 0, against `normal`."""
        setup = MatchSetup(match.rules, (Person(), Cpu("normal")), aids, seed=1)
        session = Session(Save(setup, match))
        self.app.navigation.open_local_table(LocalPort(session, resumed))
        self.skip_opening()
        return session

    def skip_opening(self) -> None:
        """Time stands still for a screen until its doors have parted."""
        self.tick()
        self.app.opening.held = False
        while self.app.opening.under_way:
            self.app.opening.update(1)
        self.app.opening.forget()

    def tick(self) -> None:
        self.app.tick(self.step)
        if self.app.matches.writes.pending:
            time.sleep(0.005)  # The disk goes by the clock.

    def wait(self, seconds: float) -> None:
        for _ in range(max(round(seconds / self.step), 1)):
            self.tick()

    def until(self, done: Callable[[], object], seconds: float = 60) -> None:
        for _ in range(round(seconds / self.step)):
            if done():
                return
            self.tick()
        raise TimeoutError(f"still at {type(self.app.stack.top).__name__}, with {self.keys()}")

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

    def click(self, *keys: str) -> None:
        for key in keys:
            self._click(key)

    def _click(self, key: str) -> None:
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

    def quit(self) -> None:
        """The window's close button, in a tick of the real run."""
        self.post(pygame.QUIT)
        self.app._guarded_tick(self.step)

    def resize(self, width: int, height: int) -> None:
        self.app.settings.change(window_width=width, window_height=height)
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
        self.play_until(lambda: isinstance(self.app.stack.top, ScoreSheet), rng)

    def until_painted(self) -> None:
        """A score sheet's pictures are read by the clock."""
        self.tick()
        while isinstance(self.app.stack.top, ScoreSheet) and self.app.stack.top.loading:
            time.sleep(0.01)
        self.tick()

    def save(self, path: Path) -> None:
        self.until_painted()
        self.until(lambda: not (self.app.sheet_animation.under_way or self.app.doors.under_way))
        self.app.tick(0)  # The transition's last frame is the picture that it kept.
        pygame.image.save(self.app.window.surface, path)
