"""Uses every screen of the game at random: python -m tools.monkey"""

import argparse
import os
import pkgutil
import signal
import sys
from importlib import import_module

import game.ui
from game.ui.core.scene import Scene
from game.ui.table.overlay import Overlay
from tests.driver.monkey import run_monkey


def _kinds(base: type[object]) -> set[str]:
    return {name for kind in base.__subclasses__() for name in {kind.__name__} | _kinds(kind)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    # SDL would turn SIGTERM into a click on the close button, which the monkey makes all the time.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    monkey = run_monkey(arguments.events, arguments.seed)
    print(f"{monkey.posted.total()} events: {dict(monkey.posted.most_common())}")
    print(f"gestures, by scene and overlay: {dict(monkey.scenes.most_common())}")
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    # ConnectionScene is only a base, and ErrorScreen follows an exception, which ends a run.
    unreached = (_kinds(Scene) | _kinds(Overlay)) - {"ConnectionScene", "ErrorScreen", *monkey.scenes}
    print("not reached:", sorted(unreached) or "none")


if __name__ == "__main__":
    main()
