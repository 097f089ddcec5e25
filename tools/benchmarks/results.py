"""Start-up and the results screens with 10,000 matches stored, against the same with few. In CPU time."""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game.play.journal import Save
from game.store.match_store import MatchStore
from game.store.results import Archive, Scope
from game.ui.scenes.results.history import PAGE
from tests.driver.driver import Driver
from tests.driver.headless import headless_game
from tests.driver.past_matches import past_matches

_FEW, _FULL, _MANY = 10, 100, 10_000
"""At `_FULL` the chart and the tables already show all that they ever will."""
_REPEATS = 15


def _steps(driver: Driver, spare: list[Save]) -> dict[str, Callable[[], object]]:
    store = driver.app.matches

    def start() -> None:
        MatchStore(driver.app.stack.notify).recover()

    def oldest_page() -> object:
        return store.results(
            lambda archive: archive.page(Scope(), archive.figures(Scope()).matches - PAGE, PAGE)
        )

    return {
        "start": start,
        "overview": lambda: driver.click("results"),
        "album": lambda: driver.click("page:album"),
        "list": lambda: driver.click("page:history"),
        "oldest_page": oldest_page,
        "filing": lambda: store.results(lambda archive: archive.file(spare.pop())),
    }


def measure() -> dict[str, float]:
    saves = past_matches(_MANY + 3 * _REPEATS, different=_FEW)
    times: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder, headless_game() as driver:
        files = {count: Path(folder) / str(count) for count in (_FEW, _FULL, _MANY)}
        for count, path in files.items():
            Archive(path).file(*saves[:count])
        megabytes = files[_MANY].stat().st_size / 1e6
        in_use, steps = driver.app.matches.folder / "results.sqlite", _steps(driver, saves[_MANY:])
        for _ in range(_REPEATS):
            Archive(files[_FEW]).clear()
            Archive(files[_FEW]).file(*saves[:_FEW])
            for count, path in files.items():
                path.rename(in_use)
                for name, step in steps.items():
                    before = time.process_time()
                    step()
                    times.setdefault(f"results_{name}_ms_at_{count}", []).append(time.process_time() - before)
                driver.app.stack.pop_to()
                driver.tick()
                in_use.rename(path)
    medians = {name: 1000 * statistics.median(each) for name, each in sorted(times.items())}
    return medians | {f"results_mb_at_{_MANY}": megabytes}
