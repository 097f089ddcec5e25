"""The game in a process and a window of its own, under Xvfb, played by xdotool's mouse."""

import json
import os
import random
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pygame

from game.cli import main as koikoi
from game.engine import Record
from game.store.files import write_text
from game.store.results import Archive
from game.store.results.figures import Scope
from game.ui.app import App

WIDTH, HEIGHT = 960, 540
_PATIENCE = 600


def run_watched(arguments: list[str]) -> int:
    """The game as it is, but that it tells where its controls are, and takes its picture when asked."""
    home, tick = Path(os.environ["KOIKOI_HOME"]), App.tick
    told: dict[str, object] = {}

    def tick_and_tell(app: App, seconds: float, draw: bool = True) -> None:
        tick(app, seconds, draw)
        if (places := {each.key: app.canvas.pixel(each.box.centre) for each in app.controls.all}) != told:
            told.clear()
            told.update(places)
            write_text(home / "controls.json", json.dumps(places))
        for wanted in home.glob("*.wanted"):
            pygame.image.save(app.window.surface, wanted.with_suffix(".png"))
            wanted.unlink()

    with patch.object(App, "tick", tick_and_tell):
        return koikoi(arguments)


class Window:
    def __init__(
        self, stack: ExitStack, display: str, left: int, home: Path, *arguments: str, **chosen: object
    ) -> None:
        self.home, self._left, self.clicks = home, left, 0
        settings = {
            "name": home.name.title(),
            "speed": "fast",
            "window_width": WIDTH,
            "window_height": HEIGHT,
            **chosen,
        }
        write_text(home / "settings.json", json.dumps({"format": "koikoi-settings", "version": 1} | settings))
        write_text(home / "controls.json", "{}")
        self._environment = os.environ | {
            "DISPLAY": display,
            "KOIKOI_HOME": str(home),
            "KOIKOI_LOOPBACK": "1",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEO_WINDOW_POS": f"{left},0",
        }
        script = "import sys, tests.driver.real_window as w; sys.exit(w.run_watched(sys.argv[1:]))"
        self._game = stack.enter_context(
            subprocess.Popen(
                [sys.executable, "-c", script, *arguments],
                env=self._environment,
                cwd=Path(__file__).parents[2],
            )
        )
        stack.callback(self._game.terminate)
        self._deadline = time.monotonic() + _PATIENCE

    def controls(self) -> dict[str, list[int]]:
        if self._game.poll() is not None or time.monotonic() > self._deadline:
            raise SystemExit(f"the {self.home.name} has ended or is stuck")
        time.sleep(0.1)
        places: dict[str, list[int]] = json.loads((self.home / "controls.json").read_text(encoding="utf-8"))
        return places

    def xdotool(self, *words: object) -> str:
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._environment, text=True)

    def click(self, key: str) -> None:
        while not (place := self.controls().get(key)):
            pass
        self.click_at(place)

    def click_at(self, place: list[int]) -> None:
        self.xdotool("mousemove", self._left + place[0], place[1], "sleep", 0.1, "click", 1, "sleep", 0.4)
        self.clicks += 1

    def finished_record(self) -> Record:
        """Of the only match in its results."""
        (save,) = Archive(self.home / "results.sqlite").page(Scope(), 0, 2)
        assert save and save.match.finished
        return save.match.record

    def type(self, text: str) -> None:
        window = self.xdotool("getmouselocation").rpartition("window:")[2].strip()
        self.xdotool("windowfocus", window, "sleep", 1, "type", "--delay", 60, text)

    def kill(self) -> None:
        self._game.kill()
        self._game.wait()

    def photograph(self, name: str) -> None:
        (wanted := self.home / f"{name}.wanted").touch()
        while wanted.exists():
            self.controls()

    def play_on(self, rng: random.Random) -> bool:
        """False once the match is over."""
        places = self.controls()
        for kinds in (("field:",), ("hand:", "koikoi", "stop", "seen", "next")):
            if keys := [key for key in places if key.startswith(kinds)]:
                self.click_at(places[rng.choice(keys)])
                break
        return places.keys().isdisjoint(("new_game", "rematch"))


def virtual_display(stack: ExitStack) -> str:
    """Starts Xvfb, with room for two windows side by side, and returns its DISPLAY."""
    command = f"Xvfb -displayfd 1 -nolisten tcp -screen 0 {2 * WIDTH}x{2 * HEIGHT}x24".split()
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(server.terminate)
    assert server.stdout
    return f":{server.stdout.readline().strip()}"
