"""Made-up progress through the year, and matches played by mouse."""

import random
import time
from collections.abc import Callable
from dataclasses import replace

from game import cpu
from game.cpu import HOSTS
from game.engine import Match
from game.play.findings import JUDGE, Rating
from game.play.flow import Choosing
from game.play.journal import Analysis, Save
from game.play.rows import to_rows
from game.play.year import month_setup

from .driver import Driver
from .positions import found


def rated(save: Save, accuracy: float, checked: bool = True, decisions: int = 20) -> Save:
    """As if the judge had found that accuracy."""
    rating = Rating(checked, accuracy, decisions, 0.0, {}, ())
    return replace(save, analysis=Analysis(JUDGE, {"seats": to_rows([rating, rating])}))


def month_match(host: str, won: bool, wanted: Callable[[Match], object] = bool) -> Save:
    """A finished match of random play."""
    setup = month_setup(HOSTS[host], "", None)
    match = found(lambda match: match.result.winner == (0 if won else 1) and wanted(match), setup.rules)
    return Save(setup, match)


def won_months(count: int) -> list[Save]:
    return [
        rated(month_match(host, True), 70.0 + 8 * (index % 3)) for index, host in enumerate([*HOSTS][:count])
    ]


def file(driver: Driver, *saves: Save) -> None:
    driver.app.matches.results(lambda archive: archive.file(*saves))
    driver.app.stack.top.enter()


def wait_for(driver: Driver, done: Callable[[], object], seconds: float = 120) -> None:
    """For a thread or a process, which go by the clock."""
    deadline = time.monotonic() + seconds
    driver.tick()
    while not done():
        assert time.monotonic() < deadline, f"still at {driver.keys()}"
        time.sleep(driver.pause)
        driver.tick()
    driver.tick()


def play_as(driver: Driver, level: str, done: Callable[[], object], rng: random.Random) -> None:
    """Clicks the moves that a CPU level would make with the same view."""
    while True:
        wait_for(driver, lambda: done() or driver.moves() or driver.keys("skip"))
        if done():
            return
        state, keys = driver.table.flow.state, driver.keys()
        if onward := [key for key in ("skip", "next", "seen") if key in keys]:
            driver.click(onward[0])
        elif isinstance(state, Choosing):
            move = cpu.choose(level, state.view, rng)
            driver.click(next(key for key in (move, f"field:{move}", f"hand:{move}") if key in keys))
            if driver.keys("field:") and driver.table.flow.state is state:
                # The table asks for the pick before the hand card is played.
                trial = Match.from_record(driver.table.flow.port.record)
                trial.play(move)
                driver.click(f"field:{cpu.choose(level, trial.view(0), rng)}")
