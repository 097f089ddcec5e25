"""The cost of a frame in each animation, against the least that redrawing a table could cost."""

import random
import statistics
import time
from collections import defaultdict

import pygame

from game.engine import DECK
from game.ui.app import App
from game.ui.scenes.year.month_result import MonthResult
from game.ui.table.cut_ins import pictures
from game.ui.table.scene import Table
from tests.driver.driver import Driver
from tests.driver.headless import headless_game
from tests.driver.years import play_as

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160)}
_MATCHES = _MONTHS = 2
_FEWEST_FRAMES = 200
"""An animation with fewer has no 99th percentile to speak of, so all such are taken together."""


class TimingDriver(Driver):
    """Follows each frame that is drawn with one of the floor: a background and 48 ready sprites."""

    pause = 0.0002

    def __init__(self, app: App) -> None:
        self.frames: dict[str, list[float]] = defaultdict(list)
        self.floors: list[float] = []
        self.openings: list[float] = []
        """The ticks in which a screen or a sheet is drawn ahead of its transition, and nothing is shown."""
        screen, self._shown = app.window.surface, app.canvas.frame
        self._screen, self._background = screen.copy(), screen.copy()
        self._sprites = [
            (
                app.deck.sprite(card, app.canvas.pixels(114), app.canvas.scale),
                app.canvas.pixel((60 + n % 12 * 98, 90 + n // 12 * 140)),
            )
            for n, card in enumerate(DECK)
        ]
        super().__init__(app)

    def _acted(self) -> str | None:
        scene = self.app.stack.top
        return type(scene.stage.acted).__name__ if isinstance(scene, Table) and scene.stage.acting else None

    def tick(self) -> None:
        before, start = self._acted(), time.thread_time()
        super().tick()
        drawn = time.thread_time()
        if self.app.opening.held:
            self.openings.append(drawn - start)
        elif self.app.canvas.frame != self._shown:
            self._shown = self.app.canvas.frame
            # The click that begins an animation belongs to it, and so does the frame that follows its end.
            self.frames[before or self._acted() or type(self.app.stack.top).__name__].append(drawn - start)
            self._screen.blit(self._background, (0, 0))
            self._screen.blits(self._sprites)
            self.floors.append(time.thread_time() - drawn)
        # These ticks come much faster than real ones, and would outrun the threads that read pictures.
        next_tick = time.monotonic() + self.step
        while (pictures.loading() or self.app.stack.top.loading) and time.monotonic() < next_tick:
            time.sleep(0.002)

    def _click(self, key: str) -> None:
        """As a player's: after a look, with the pointer resting there, and the button down for a moment."""
        if key == "skip":
            self.until(lambda: not self.keys(key))
            return
        self.wait(3 if self.app.stack.top.is_sheet else 0.3)
        point = self.control(key).box.centre
        for event in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.mouse(event, point)
            self.wait(0.15)
        self.mouse(pygame.MOUSEBUTTONUP, point)
        self.tick()

    def until_graded(self) -> None:
        """In play that soon ends. With ticks this quick it would go on beside all of the next match."""
        self.wait(3)
        while self.app.matches.analyses.behind:
            time.sleep(0.01)
            self.app.matches.analyses.update(0)

    def animations(self) -> dict[str, list[float]]:
        pooled: dict[str, list[float]] = defaultdict(list)
        for name, times in self.frames.items():
            pooled[name if len(times) >= _FEWEST_FRAMES else "others"] += times
        return pooled


def _p99(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[-1]


def timed_matches(size: tuple[int, int]) -> TimingDriver:
    with headless_game(size) as plain:
        plain.app.start_background_work()
        plain.wait(3)
        driver, rng = TimingDriver(plain.app), random.Random(1)
        driver.click("play")
        for _ in range(_MATCHES):
            driver.play_match(rng)
            driver.until_graded()
            driver.click("new_game")
        driver.click("menu", "leave", "year")
        for _ in range(_MONTHS):
            driver.click("play")
            play_as(driver, "hard", lambda: isinstance(driver.app.stack.top, MonthResult), rng)
            driver.until_graded()
            driver.click("year")
        driver.wait(3)
    pygame.mixer.quit()
    return driver


def measure() -> dict[str, float]:
    figures: dict[str, float] = {}
    for name, size in SIZES.items():
        driver = timed_matches(size)
        animations, floor = driver.animations(), _p99(driver.floors)
        every = [seconds for times in animations.values() for seconds in times]
        each = {kind: _p99(times) for kind, times in animations.items()}
        figures |= {f"frame_p99_ms_{name}_{kind.lower()}": each[kind] for kind in sorted(each)}
        figures[f"frame_p99_ms_{name}_all"] = _p99(every)
        figures[f"slowest_frame_ms_{name}"] = 1000 * max(every)
        figures[f"slowest_opening_ms_{name}"] = 1000 * max(driver.openings)
        figures[f"floor_p99_ms_{name}"] = floor
        figures[f"frame_over_floor_{name}"] = max(each.values()) / floor
    return figures
