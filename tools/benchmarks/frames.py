"""The cost of a frame in each animation, against the least that redrawing a table could cost."""

import random
import statistics
import time
from collections import defaultdict

import pygame

from game.engine import DECK
from game.ui.app import App
from game.ui.scenes.table import Table

from ..driver import Driver
from ..headless import headless_game

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}
_MATCHES = 2
_FEWEST_FRAMES = 200
"""An animation with fewer has no 99th percentile to speak of."""


class TimingDriver(Driver):
    """Follows each animated frame with one of the floor: a background and 48 ready sprites."""

    def __init__(self, app: App) -> None:
        self.frames: dict[str, list[float]] = defaultdict(list)
        self.floors: list[float] = []
        self.stills: list[float] = []
        screen = app.window.surface
        self._screen, self._background = screen.copy(), screen.copy()
        self._sprites = [
            (
                app.canvas.card_picture(card, 114).copy(),
                app.canvas.pixel((60 + n % 12 * 98, 90 + n // 12 * 140)),
            )
            for n, card in enumerate(DECK)
        ]
        super().__init__(app)

    def _animation(self) -> str | None:
        scene = self.app.scene
        return type(scene.stage.acted).__name__ if isinstance(scene, Table) and scene.stage.acting else None

    def tick(self) -> None:
        animation, start = self._animation(), time.thread_time()
        super().tick()
        drawn = time.thread_time()
        # The frame in which the table comes to rest, or a sheet opens, is a still one.
        if not (animation and self._animation()):
            self.stills.append(drawn - start)
            return
        self._screen.blit(self._background, (0, 0))
        self._screen.blits(self._sprites)
        self.floors.append(time.thread_time() - drawn)
        self.frames[animation].append(drawn - start)


def _p99(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=100)[-1]


def timed_matches(size: tuple[int, int]) -> TimingDriver:
    with headless_game(size) as plain:
        plain.app.audio.start()
        driver, rng = TimingDriver(plain.app), random.Random(1)
        driver.wait(2)
        driver.click("play")
        for _ in range(_MATCHES):
            driver.play_match(rng)
            driver.click("new_game")
    pygame.mixer.quit()
    return driver


def measure() -> dict[str, float]:
    figures = {}
    for name, size in SIZES.items():
        driver = timed_matches(size)
        busiest = max(_p99(times) for times in driver.frames.values() if len(times) >= _FEWEST_FRAMES)
        figures[f"frame_p99_ms_{name}"] = busiest
        figures[f"still_frame_p99_ms_{name}"] = _p99(driver.stills)
        figures[f"floor_p99_ms_{name}"] = _p99(driver.floors)
        figures[f"frame_over_floor_{name}"] = busiest / _p99(driver.floors)
    return figures
