"""The game as a whole process: its start, its idling and its memory. Needs Linux."""

import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.scenes.year.month_result import MonthResult
from game.ui.table.overlays.coach.coach import Coach
from game.ui.table.overlays.replay import ReplayOverlay
from game.ui.table.sheets.score_sheet import ScoreSheet
from tests.driver.driver import Driver
from tests.driver.headless import headless_game
from tests.driver.years import wait_for

_ROOT = Path(__file__).resolve().parents[2]
_LAUNCHES = 7
_IDLE_SECONDS = 8

_QUIT_AT_FIRST_FRAME = (
    "import os, pygame; pygame.display.update = pygame.display.flip = lambda *_: os._exit(0)\n"
)
_BARE = "pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()"
_GAME = "import runpy; runpy.run_path('main.py', run_name='__main__')"
_SOLVING = (
    "from tools.benchmarks import master; master.measure()\n"
    "print(open('/proc/self/status').read().partition('VmHWM:')[2].split()[0])"
)
"""A year against itself and its review meet the largest endings, which one short match may not."""


def run_python(code: str) -> str:
    """What it prints, in a new process with a home folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "KOIKOI_HOME": home}
        command = [sys.executable, "-c", code]
        return subprocess.check_output(command, cwd=_ROOT, env=unseen | os.environ, text=True)


def _launch_seconds(code: str) -> float:
    start = time.perf_counter()
    run_python(_QUIT_AT_FIRST_FRAME + code)
    return time.perf_counter() - start


def peak_megabytes(process: int | str | None) -> float:
    status = Path(f"/proc/{process}/status").read_text(encoding="utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _children_megabytes() -> float:
    return sum(peak_megabytes(child.pid) for child in multiprocessing.active_children())


def _megabytes_together() -> float:
    """Of all the game's processes at this moment, with the libraries that they share counted once."""
    processes = "self", *(child.pid for child in multiprocessing.active_children())
    texts = (Path(f"/proc/{each}/smaps_rollup").read_text(encoding="utf-8") for each in processes)
    return sum(int(text.partition("Pss:")[2].split()[0]) for text in texts) * 1024 / 1e6


def _play_until(done: Callable[[], object], driver: Driver, rng: random.Random) -> None:
    while not done():
        wait_for(driver, lambda: done() or driver.moves())
        if not done():
            driver.click(rng.choice(sorted(driver.moves())))


def play_then_wait() -> None:
    """At 1080p: a month of the year, a match against `master` with a hint, its review, and a wait."""
    with headless_game((1920, 1080), step=1 / 30) as driver:
        driver.pause = 0.0005
        driver.app.start_background_work()
        driver.wait(5)
        rng = random.Random(1)
        driver.click("year", "play")
        _play_until(lambda: isinstance(driver.app.stack.top, MonthResult), driver, rng)
        driver.app.stack.pop_to()
        driver.click("options", "level:master")
        driver.click("play")
        driver.click("yaku", "page:cards", "close")
        _play_until(lambda: driver.keys("hint"), driver, rng)
        driver.click("hint")
        wait_for(driver, lambda: driver.overlay(Coach).hints.advice)
        _play_until(lambda: driver.table.stage.board.round == 3, driver, rng)
        thinking = _children_megabytes()
        _play_until(lambda: isinstance(driver.app.stack.top, ScoreSheet), driver, rng)
        thinking = max(thinking, _children_megabytes())
        driver.click("review")
        reviewing = 0.0
        while not driver.overlay(ReplayOverlay).grading.done:
            driver.tick()
            reviewing = max(reviewing, _megabytes_together())
            time.sleep(0.03)
        review_peaks = peak_megabytes("self") + _children_megabytes()
        driver.press(pygame.K_ESCAPE)
        driver.click("new_game")
        _play_until(lambda: driver.keys("hand:"), driver, rng)
        driver.wait(4)
        pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000)
        start, busy = time.perf_counter(), time.process_time()
        driver.app.run()
        print(
            100 * (time.process_time() - busy) / (time.perf_counter() - start),
            peak_megabytes("self"),
            thinking,
            reviewing,
            review_peaks,
        )


def measure() -> dict[str, float]:
    launches = [(_launch_seconds(_BARE), _launch_seconds(_GAME)) for _ in range(_LAUNCHES)]
    bare, game = map(statistics.median, zip(*launches, strict=True))
    printed = run_python(f"import game.ui.footprint, {__name__} as m; m.play_then_wait()").splitlines()[-1]
    idle, window, thinker, reviewing, review_peaks = map(float, printed.split())
    solving = float(run_python(_SOLVING)) * 1024 / 1e6
    shipped = [path for folder in ("art", "sounds") for path in (_ROOT / folder).rglob("*") if path.is_file()]
    return {
        "launch_seconds": game,
        "launch_over_bare": game / bare,
        "idle_cpu_percent": idle,
        "window_mb_1080p": window,
        "thinker_mb": thinker,
        "memory_mb_1080p": window + thinker,
        "memory_mb_1080p_solving": window + solving,
        "memory_mb_1080p_reviewing": reviewing,
        "reviewing_peaks_added_mb": review_peaks,
        "art_and_sounds_mb": sum(path.stat().st_size for path in shipped) / 1e6,
    }
