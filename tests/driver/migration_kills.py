"""Kills the first run over the release's home folder, a step later each time, and checks what is left.

The run continues one old save and gives up the other, which migrates the results. In a second series it first
has to salvage them. A step is an SQL statement, or the replacing, syncing or deleting of a file.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

from game.store.match_store import MatchStore

from .kills import PROCESSES
from .release_home import EXPECTED, all_figures, copy_release_home

_KILLED = 9


def _upgrade(store: MatchStore) -> None:
    store.recover()
    kept, given_up = sorted(
        EXPECTED["unfinished"], key=lambda key: "hard" in EXPECTED["unfinished"][key]["players"]
    )
    save = store.claim(kept)
    assert save
    store.write(save)
    store.give_up(given_up)


def _live(home: Path, fatal_step: int) -> None:
    os.environ["KOIKOI_HOME"] = str(home)
    steps, connect = count(), sqlite3.connect

    def step(_statement: str = "") -> None:
        if next(steps) == fatal_step:
            os._exit(_KILLED)

    def stepping(function: Callable[..., object]) -> Callable[..., object]:
        def wrapper(*arguments: object, **options: object) -> object:
            step()
            return function(*arguments, **options)

        return wrapper

    def traced(*arguments: Any, **options: Any) -> sqlite3.Connection:
        database: sqlite3.Connection = connect(*arguments, **options)
        # With so small a cache, pages reach the file before the commit, and a kill leaves a journal to undo.
        with suppress(sqlite3.Error):
            database.execute("PRAGMA cache_size = 1")
        database.set_trace_callback(step)
        return database

    calls = {name: stepping(getattr(os, name)) for name in ("replace", "fsync", "unlink")}
    with patch.multiple("os", **calls), patch("sqlite3.connect", traced):  # type: ignore[call-overload]
        _upgrade(MatchStore(lambda _notice: None))


def _finish(home: Path, damaged: bool) -> dict[str, Any]:
    """Starts again, does what is left to do, and returns the figures."""
    told: list[str] = []
    with patch.dict(os.environ, KOIKOI_HOME=str(home)), closing(MatchStore(told.append)) as store:
        store.recover()
        waiting = {save.id: save.match.record.to_json() for save, _elsewhere in store.unfinished()}
        assert waiting.items() <= EXPECTED["unfinished"].items()
        figures = store.results(all_figures)
        assert figures
        assert sorted([*waiting, *figures["all"][-1]]) == sorted(
            [*EXPECTED["unfinished"], *EXPECTED["figures"]["all"][-1]]
        )
        assert len(waiting) == 1 or figures == EXPECTED["figures"]
        _upgrade(store)
        assert len(told) <= damaged, told
        return store.results(all_figures) or {}


def kill_the_migration(folder: Path, strides: tuple[int, int] = (1, 1)) -> int:
    """Kills at every so many steps of each series, and counts the kills. A loss is an AssertionError."""
    kills, home = 0, folder / "migrated"
    copy_release_home(home)
    unbroken = _finish(home, False)
    for damaged, stride in zip((False, True), strides, strict=True):
        for fatal_step in count(0, stride):
            shutil.rmtree(home)
            copy_release_home(home)
            if damaged:
                with (home / "results.sqlite").open("r+b") as file:
                    file.write(bytes(100))
            run = PROCESSES.Process(target=_live, args=(home, fatal_step))
            run.start()
            run.join()
            assert run.exitcode in (0, _KILLED)
            assert _finish(home, damaged) == unbroken, f"after a kill at step {fatal_step}"
            if not run.exitcode:
                break
            kills += 1
    return kills
