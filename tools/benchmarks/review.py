"""How long a player waits for a 12-round review's grades, and for their check, in the game's own loop.

Needs Linux.
"""

import json
import multiprocessing
import os
import random
import time
from contextlib import suppress
from pathlib import Path

from game import cpu
from game.engine import Match, Record, Rules
from game.ui.table.overlays.replay import ReplayOverlay
from tests.driver.headless import headless_game

from .process import peak_megabytes, run_python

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


def _processor_seconds(process: int | None) -> float:
    fields = Path(f"/proc/{process}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _review(record: Record) -> dict[str, float]:
    with headless_game((1920, 1080)) as driver:
        earlier, used = set(multiprocessing.active_children()), {}
        start, figures = time.perf_counter(), dict[str, float]()
        driver.app.navigation.open_review(record)
        grading = driver.overlay(ReplayOverlay).grading
        while not grading.done:
            driver.app.tick(_FRAME, driver.app.frame_due)
            time.sleep(_FRAME)
            for child in set(multiprocessing.active_children()) - earlier:
                with suppress(OSError, IndexError):  # It has just ended.
                    used[child] = _processor_seconds(child.pid), peak_megabytes(child.pid)
            busy = sum(seconds for seconds, _megabytes in used.values())
            if grading.review and not figures:
                figures = {"review_graded_seconds": time.perf_counter() - start, "review_graded_cpu": busy}
        assert grading.checked
        return figures | {
            "review_checked_seconds": time.perf_counter() - start,
            "review_checked_cpu": busy,
            "review_window_mb": peak_megabytes("self"),
            "memory_mb_review": peak_megabytes("self") + sum(each for _seconds, each in used.values()),
        }


def print_figures(saved: str) -> None:
    print(json.dumps(_review(Record.from_json(json.loads(saved)))))


def _in_new_process(record: Record) -> dict[str, float]:
    """A peak of memory would otherwise include the match's making and any earlier benchmark."""
    code = f"import game.ui.footprint, {__name__} as m; m.print_figures({json.dumps(record.to_json())!r})"
    figures: dict[str, float] = json.loads(run_python(code).splitlines()[-1])
    return figures


def measure() -> dict[str, float]:
    """A `cpu` figure is the seconds of all the thinking processes, which a busy machine changes little."""
    return {
        f"{name}_{level}": figure
        for level, opponent in _PLAYERS.items()
        for name, figure in _in_new_process(_record(level, opponent)).items()
    }
