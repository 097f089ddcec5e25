"""Installs the game away from the checkout and plays a match there: python -m tools.check_install [SOURCE]"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent

# Through the command's entry point, by mouse, in Korean so that both fonts and a catalogue load.
_MATCH = """
import random, sys, pygame, koikoi.cli
from koikoi.ui.app import App

def play(app):
    assert koikoi.locale._("Deer") != "Deer", "there is no catalogue"
    app.audio.start()
    app.settings.change(speed="instant")
    for _ in range(100_000):
        app.tick(0.5)
        controls = {control.key: control for control in app.controls.all}
        if "new_game" in controls:
            print("played a match")
            return app.close()
        moves = [key for key in controls if key.startswith(("hand:", "field:", "stop", "next", "seen"))]
        if moves:
            place = app.canvas.pixel(controls[random.choice(moves)].box.centre)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.event.Event(kind, pos=place, button=1))
        pygame.time.wait(1)

App.run = play
sys.exit(koikoi.cli.main(["--cpu", "master", "--rounds", "1", "--lang", "ko"]))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", nargs="?", help="what pip installs, such as a git URL (default: a fresh wheel)"
    )
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "KOIKOI_HOME": scratch,
        }

        def run(*command: str | Path) -> str:
            done = subprocess.run(command, cwd=folder, env=environment, text=True, capture_output=True)
            if done.returncode or "could not think" in done.stderr:
                sys.exit(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")
            return done.stdout

        if not source:
            run(sys.executable, "-m", "pip", "wheel", "--no-deps", _ROOT)
            source = next(folder.glob("*.whl"))
        venv.create(folder / "venv")
        programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "pip", "--python", programs / "python", "install", "--no-compile", source)
        print(run(programs / "koikoi", "--version"), end="")
        run(programs / "koikoi", "duel", "master", "easy", "--matches", "2")
        if "played a match" not in run(programs / "python", "-c", _MATCH):
            sys.exit("the installed game did not finish its match")
        print("The installed game played a match against master.")


if __name__ == "__main__":
    main()
