"""
Two real games play a match over loopback, by xdotool's mouse under Xvfb: python -m tools.two_windows FOLDER
The folder gets each game's files, and pictures of its window.
"""

import argparse
import random
from contextlib import ExitStack
from pathlib import Path

from tests.driver.real_window import WIDTH, Window, virtual_display


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder, rng = parser.parse_args().folder.resolve(), random.Random(1)
    with ExitStack() as stack:
        display = virtual_display(stack)
        host = Window(stack, display, 0, folder / "host", "host", "--rules", "classic", "--rounds", "3")
        guest = Window(stack, display, WIDTH, folder / "guest")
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
        for window in (host, guest):
            window.photograph("end")
        records = host.finished_record(), guest.finished_record()
    if records[0] != records[1]:
        raise SystemExit("the records differ")
    print(f"The records agree: {len(records[0].rounds)} rounds, {host.clicks + guest.clicks} clicks")


if __name__ == "__main__":
    main()
