"""Plays many matches by mouse in one process and watches its memory (Linux): python -m tools.soak"""

import argparse
import random
import resource
from pathlib import Path

from tests.driver.headless import headless_game


def _resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1])
    return pages * resource.getpagesize() / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    matches = parser.parse_args().matches
    with headless_game((960, 540)) as driver:
        driver.app.settings.change(speed="instant")
        driver.click("play")
        rng = random.Random(0)
        for played in range(1, matches + 1):
            driver.play_match(rng)
            driver.click("new_game")
            if played % max(matches // 10, 1) == 0:
                print(f"after {played} matches: {_resident_megabytes():.1f} MB", flush=True)


if __name__ == "__main__":
    main()
