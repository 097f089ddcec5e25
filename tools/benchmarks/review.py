"""How long a player waits for a 12-round review's grades, and for their check, in the game's own loop."""

import multiprocessing
import random
import time

from game import cpu
from game.engine import Match, Record, Rules
from game.ui.table.overlays.replay import ReplayOverlay
from tests.driver.headless import headless_game

from .process import peak_megabytes

_FRAME = 1 / 60
_PLAYERS = {"normal": "hard", "easy": "master"}
"""The weaker a player, the more there is to check."""


def _record(*levels: str) -> Record:
    rng, match = random.Random(1), Match(Rules.preset("classic", rounds=12), players=("", levels[1]))
    while not match.finished:
        if (seat := match.to_move) is None:
            match.deal(rng=rng)
        else:
            match.play(cpu.choose(levels[seat], match.view(seat), rng))
    return match.record


def _review(record: Record) -> tuple[float, float, float]:
    """Seconds until the grades, and until they are checked; and the peak megabytes of the other processes."""
    with headless_game((1920, 1080)) as driver:
        start, graded, peaks = time.perf_counter(), 0.0, {}
        driver.app.navigation.open_review(record)
        grading = driver.overlay(ReplayOverlay).grading
        while not grading.done:
            driver.app.tick(_FRAME, driver.app.frame_due)
            time.sleep(_FRAME)
            graded = graded or (time.perf_counter() - start) * bool(grading.review)
            peaks |= {child.pid: peak_megabytes(child.pid) for child in multiprocessing.active_children()}
        assert grading.checked
        return graded, time.perf_counter() - start, sum(peaks.values())


def measure() -> dict[str, float]:
    figures = {}
    for level, opponent in _PLAYERS.items():
        names = "review_graded_seconds", "review_checked_seconds", "review_thinkers_mb"
        for name, figure in zip(names, _review(_record(level, opponent)), strict=True):
            figures[f"{name}_{level}"] = figure
    return figures
