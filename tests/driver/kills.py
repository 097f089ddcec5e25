"""Kills a running game again and again, and checks every Continue.

Each life of the game is a process that presses Continue, plays on by mouse, and reports each position
that it is about to save and each that it has shown. The next life must open at the last position shown, or at
one reported after it.
"""

import json
import multiprocessing
import os
import random
import sys
import time
import zlib
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from unittest.mock import patch

from game.engine import Rules
from game.play.board import Board
from game.play.journal import Save
from game.store.results import Archive, Scope
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.table.scene import Table

from .driver import Driver

Report = dict[str, Any]
_AIMS = {"shown": (10, 0.1), "saving": (10, 0.01), "filing": (0, 0.02), "resumed": (0, 0.0)}
"""For each kind of report: the most that are let pass, and the most seconds from the next to the kill."""

if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["game.ui.launch", "tests.driver.driver"])


def _position(save: Save, board: Board) -> Report:
    match = save.match
    return {
        "id": save.id,
        "phase": "cpu" if match.to_move == 1 else match.phase.value,
        "record": zlib.crc32(json.dumps(match.record.to_json()).encode()),
        "cards": repr(
            [board.hands, board.field, board.captured, board.pending, board.deciding, board.scores]
        ),
    }


def _progress(table: Table) -> tuple[int, int]:
    return table.stage.board.round, len(table.stage.board.log)


class _Witness(Driver):
    def __init__(self, app: App, reports: Connection) -> None:
        self._reports = reports
        self._filed = app.matches.results(lambda archive: archive.figures(Scope()).matches) or 0
        self._latest: Report | None = None
        self._unshown: list[tuple[tuple[int, int], Report]] = []
        """Each change, with how far the table had got before it."""
        super().__init__(app, step=1 / 20)

    def report(self, what: str) -> Report:
        report = {"kept": self._latest, "filed": self._filed}
        self._reports.send((what, report))
        return report

    def resume(self) -> None:
        if button := self.app.controls.find("continue"):
            assert button.press
            button.press()  # With no tick, in which the CPU might move.
            ((save, _elsewhere),) = self.app.matches.unfinished()
            self._latest = _position(save, self.table.stage.board)
        assert not self.app.notices.waiting, self.app.notices.waiting
        self.report("resumed")

    def note_change(self, save: Save) -> None:
        match = save.match
        self._latest = None if match.finished else _position(save, Board(match.rules, match.events(0)))
        self._filed += match.finished
        table = self.app.stack.top
        earlier = _progress(table) if isinstance(table, Table) else (0, 0)
        self._unshown.append((earlier, self.report("filing" if match.finished else "saving")))

    def tick(self) -> None:
        super().tick()
        # Going by the table alone, not by what the store says of itself.
        table = next((scene for scene in self.app.stack.scenes if isinstance(scene, Table)), None)
        if table and self._unshown and _progress(table) > self._unshown[0][0]:
            while self._unshown and _progress(table) > self._unshown[0][0]:
                shown = self._unshown.pop(0)[1]
            self._reports.send(("shown", shown))


def _live(home: Path, seed: int, reports: Connection) -> None:
    """Plays until it is killed."""
    os.environ.update(KOIKOI_HOME=str(home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    rng, app = random.Random(seed), open_app(language="en")
    app.settings.change(speed="instant", window_width=640, window_height=360, tutorial_offered=True)
    app.matches.writes.in_background = True
    witness, write, fsync = _Witness(app, reports), app.matches.write, os.fsync

    def report_and_write(save: Save) -> None:
        witness.note_change(save)
        write(save)

    def sometimes_slow(handle: int) -> None:
        """On a quick disk, a move shown too soon would be stored before any kill could tell."""
        time.sleep(random.choice((0, 0.04)))
        fsync(handle)

    with patch("os.fsync", sometimes_slow):
        witness.resume()
        app.matches.write = report_and_write  # type: ignore[method-assign]
        while True:
            if not app.matches.unfinished():
                rules = Rules.preset(rng.choice(["quick", "classic"]), rounds=2)
                app.navigation.start_match(rules, rng.choice(["easy", "normal"]))
            witness.play_match(rng)


def _one_life(home: Path, rng: random.Random, aim: str) -> list[tuple[str, Report]]:
    """Its reports. The kill comes a random moment after some report of the kind aimed at."""
    hearing, telling = PROCESSES.Pipe(duplex=False)
    game = PROCESSES.Process(target=_live, args=(home, rng.getrandbits(32), telling))
    game.start()
    telling.close()
    most_passed, longest_delay = _AIMS[aim]
    reports, to_pass = [], rng.randint(0, most_passed)
    try:
        while to_pass >= 0:
            reports.append(hearing.recv())
            to_pass -= reports[-1][0] == aim
        time.sleep(rng.uniform(0, longest_delay))
    finally:
        game.kill()
        game.join()
    with hearing, suppress(EOFError):
        while True:
            reports.append(hearing.recv())
    return reports


def kill_and_continue(home: Path, kills: int, seed: int = 0) -> Counter[str]:
    """Counts where the kills fell and what was continued. A mismatch is an AssertionError."""
    rng, seen = random.Random(seed), Counter[str]()
    allowed: list[Report] = [{"kept": None, "filed": 0}]
    for life in range(kills + 1):
        aim = (
            ("shown", "saving", "filing", "shown", "saving", "shown")[life % 6] if life < kills else "resumed"
        )
        (_, resumed), *reports = _one_life(home, rng, aim)
        assert resumed in allowed, f"after kill {life}: {resumed} is none of {allowed}"
        if life:
            seen[
                f"continued at: {resumed['kept']['phase']}" if resumed["kept"] else "nothing to continue"
            ] += 1
        allowed = [resumed]
        for what, report in reports:
            allowed = allowed[allowed.index(report) :] if what == "shown" else [*allowed, report]
        if life < kills:
            seen["killed while a move was being stored"] += len(allowed) > 1
            left = [path.stem for path in home.glob("saves/*.json")]
            seen["killed between the last move and the end of filing"] += bool(
                left and not allowed[-1]["kept"]
            )
    archive = Archive(home / "results.sqlite")
    figures = archive.figures(Scope())
    ids = {save.id for save in archive.page(Scope(), 0, figures.matches) if save}
    assert len(ids) == figures.matches == sum(tally.finished for tally in figures.tallies.values())
    return seen + Counter({"matches filed, each once": len(ids)})
