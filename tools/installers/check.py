"""
Tries the Windows installer under Wine, in a Windows with no Python, by mouse under Xvfb, all on loopback:
python -m tools.installers.check SETUP.exe FOLDER
The new folder gets that Windows, and pictures of the screen. It needs Xvfb, xdotool and xsel.
"""

import argparse
import getpass
import json
import random
import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from PIL import ImageGrab

from game import __version__
from game.play.journal import Save
from game.store.files import write_text
from game.store.results import Archive, Damaged, Scope
from tests.driver.headless import headless_game
from tests.driver.real_window import HEIGHT, WIDTH, Window, virtual_display

from .. import wine
from ..two_windows import give_server, start_server

Place = tuple[int, int]
_PATIENCE = 900
_WINDOW = ("--onlyvisible", "--classname", "koi-koi.exe")
_MOVES = ("hand:", "field:", "stop", "seen", "next", "new_game")
_SETTINGS = {"level": "master", "rounds": 1, "speed": "fast", "tutorial_offered": True, "name": "Win"}


def _places() -> tuple[Place, list[Place]]:
    """Play, and the table's cards and buttons: the installed game cannot tell where its controls are."""
    seen: dict[str, set[Place]] = defaultdict(set)
    with headless_game((WIDTH, HEIGHT), step=0.1) as driver:
        driver.app.settings.change(speed="instant", tutorial_offered=True)
        driver.tick()
        pixel, rng = driver.app.canvas.pixel, random.Random(1)
        play = pixel(driver.control("play").box.centre)
        driver.click("play")
        while not seen["stop"] or not seen["next"]:
            driver.until(lambda: driver.keys(*_MOVES))
            for key in (keys := driver.keys(*_MOVES)):
                seen[key.partition(":")[0]].add(pixel(driver.control(key).box.centre))
            driver.click(rng.choice(keys))
        field = [pixel(box.centre) for box in driver.table.stage.zones.field]
    return play, [*field, *sorted(seen["hand"] | seen["stop"] | seen["next"])]


class Windows:
    def __init__(self, stack: ExitStack, folder: Path) -> None:
        self.display, self._folder = virtual_display(stack), folder
        self._environment = wine.environment(folder / "windows") | {
            "DISPLAY": self.display,
            "KOIKOI_LOOPBACK": "1",
            "SDL_AUDIODRIVER": "dummy",
        }
        self._environment.pop("SDL_VIDEODRIVER", None)
        stack.callback(self.run, "wineserver", "--kill")
        self.files = folder / "windows/drive_c/users" / getpass.getuser() / "AppData"
        self.home, self.program = self.files / "Local/koikoi", self.files / "Local/Programs/Koi-Koi"

    def run(self, *command: str | Path) -> str:
        return subprocess.run(command, env=self._environment, input="", capture_output=True, text=True).stdout

    def start(self, *what: str | Path) -> None:
        """As a double click does."""
        nowhere = subprocess.DEVNULL
        subprocess.run(
            ["wine", "start", *what], env=self._environment, stdout=nowhere, stderr=nowhere, check=True
        )
        self.run("xdotool", "search", "--sync", *_WINDOW)
        time.sleep(10)
        self.run("xdotool", "search", *_WINDOW, "windowmove", "0", "0", "windowfocus")

    def click(self, place: Place) -> None:
        self.run("xdotool", "mousemove", *map(str, place), "sleep", "0.05", "click", "1", "sleep", "0.1")

    def photograph(self, name: str) -> None:
        ImageGrab.grab(xdisplay=self.display).save(self._folder / f"{name}.png")

    def results(self) -> list[Save]:
        """Of a copy, since Linux and Wine do not see each other's locks."""
        with suppress(FileNotFoundError, Damaged):
            copy = Path(shutil.copy(self.home / "results.sqlite", self._folder))
            return [save for save in Archive(copy).page(Scope(), 0, 9) if save and save.match.finished]
        return []

    def play(self, places: list[Place], meanwhile: Callable[[], object] = int) -> None:
        """Clicks at random until the results have one match more."""
        before, deadline, rng = self.results(), time.monotonic() + _PATIENCE, random.Random(1)
        while len(self.results()) == len(before) and time.monotonic() < deadline:
            for place in rng.sample(places, 4):
                self.click(place)
            meanwhile()


def _check(what: str, holds: object) -> None:
    print("ok  " if holds else "FAIL", what, flush=True)
    if not holds:
        raise SystemExit(1)


def _play_linux(stack: ExitStack, windows: Windows, folder: Path, places: list[Place]) -> None:
    linux = Window(stack, windows.display, WIDTH, folder / "linux", rounds=1)
    give_server(linux, "invite", start_server(stack, folder / "server"))
    for key in ("start", "copy"):
        time.sleep(2)  # Or a slow game takes it for a double click.
        linux.click(key)
    # Windows looks for a link's program among the user's too; Wine 8 only among the machine's.
    places_of_links = (rf"{root}\Software\Classes\koikoi" for root in ("HKCU", "HKLM"))
    windows.run("wine", "reg", "copy", *places_of_links, "/s", "/f")
    windows.start(windows.run("xsel", "--clipboard", "--output").strip())
    windows.photograph("link")
    for _question in ("call", "accept"):
        windows.run("xdotool", "key", "Return", "sleep", "8")
    rng = random.Random(1)
    windows.play(places, lambda: linux.play_on(rng))
    while linux.play_on(rng):
        pass
    windows.photograph("against-linux")
    _check("a link opens a match against Linux", windows.results()[0].match.record == linux.finished_record())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    wine.require("Xvfb", "xdotool", "xsel")
    folder, (play, places) = arguments.folder.resolve(), _places()
    with ExitStack() as stack:
        windows = Windows(stack, folder)
        windows.run("wine", arguments.setup, "/S")
        _check(
            "the command is on the PATH", __version__ in windows.run("wine", "cmd", "/c", "koikoi --version")
        )
        settings = {"format": "koikoi-settings", "version": 1, "window_width": WIDTH, "window_height": HEIGHT}
        write_text(windows.home / "settings.json", json.dumps(settings | _SETTINGS))
        shortcut = windows.files / "Roaming/Microsoft/Windows/Start Menu/Programs/Koi-Koi.lnk"
        windows.start("/unix", shortcut)
        windows.click(play)
        windows.play(places)
        windows.photograph("against-master")
        _check(
            "the shortcut leads to a match", [save.setup.kinds[1] for save in windows.results()] == ["master"]
        )
        _check("no error is logged", not (windows.home / "logs").exists())
        windows.run("wineserver", "--kill")
        (old := windows.program / "koikoi-files" / "old.dll").touch()
        windows.run("wine", arguments.setup, "/S")
        _check("installing again keeps the results, and no old file", windows.results() and not old.exists())
        _play_linux(stack, windows, folder, places)
        windows.run("wineserver", "--kill")
        windows.run("wine", windows.program / "Uninstall.exe", "/S")
        windows.run("wineserver", "--wait")
        registry = (folder / "windows" / "user.reg").read_text(encoding="utf-8")
        _check("uninstalling removes the game", not (windows.program.exists() or shortcut.exists()))
        _check("and its links and PATH", "Programs\\\\Koi-Koi" not in registry)
        _check("and leaves the results", len(windows.results()) == 2)


if __name__ == "__main__":
    main()
