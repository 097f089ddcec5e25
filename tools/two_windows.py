"""
Two real games play a match over loopback, by xdotool's mouse under Xvfb: python -m tools.two_windows FOLDER
The folder gets each game's files, and pictures of its window.
"""

import argparse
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
from game.store.files import write_text
from game.store.results import Archive
from game.store.results.figures import Scope
from game.ui.app import App

_WIDTH, _HEIGHT = 960, 540
_PATIENCE = 600


def run_watched(arguments: list[str]) -> int:
    """The game as it is, but that it tells where its controls are, and takes its picture when asked."""
    home, tick = Path(os.environ["KOIKOI_HOME"]), App.tick
    told: dict[str, object] = {}

    def tick_and_tell(app: App, seconds: float) -> None:
        tick(app, seconds)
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
    def __init__(self, stack: ExitStack, display: str, left: int, home: Path, *arguments: str) -> None:
        self.home, self._left, self.clicks = home, left, 0
        settings = {
            "name": home.name.title(),
            "speed": "fast",
            "window_width": _WIDTH,
            "window_height": _HEIGHT,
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
        script = "import sys, tools.two_windows as w; sys.exit(w.run_watched(sys.argv[1:]))"
        self._game = stack.enter_context(
            subprocess.Popen([sys.executable, "-c", script, *arguments], env=self._environment)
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

    def paste(self) -> None:
        window = self.xdotool("getmouselocation").rpartition("window:")[2].strip()
        self.xdotool("windowfocus", window, "sleep", 1, "key", "ctrl+v", "sleep", 1)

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
        return "new_game" not in places


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder, rng = parser.parse_args().folder.resolve(), random.Random(1)
    with ExitStack() as stack:
        screen = [
            "Xvfb",
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            f"{2 * _WIDTH}x{2 * _HEIGHT}x24",
        ]
        server = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        host = Window(stack, display, 0, folder / "host", "host", "--rules", "classic", "--rounds", "3")
        guest = Window(stack, display, _WIDTH, folder / "guest")
        host.click("copy")
        for key in ("friend", "join", "address"):
            guest.click(key)
        guest.paste()
        guest.photograph("join")
        guest.click("call")
        guest.click("accept")
        while host.play_on(rng) | guest.play_on(rng):
            if host.clicks == 8:
                host.photograph("table")
                guest.photograph("table")
        records = []
        for window in (host, guest):
            window.photograph("end")
            (save,) = Archive(window.home / "results.sqlite").page(Scope(), 0, 1)
            assert save and save.match.finished
            records.append(save.match.record)
    if records[0] != records[1]:
        raise SystemExit("the records differ")
    print(f"The records agree: {len(records[0].rounds)} rounds, {host.clicks + guest.clicks} clicks")


if __name__ == "__main__":
    main()
