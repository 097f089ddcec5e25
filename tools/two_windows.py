"""
Two real games meet in a real server's queue and play a match, by xdotool's mouse under Xvfb, all on loopback:
python -m tools.two_windows FOLDER [--way queue|link|direct] [--kill]
The folder gets each game's files, and pictures of its window.
"""

import argparse
import random
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.driver.real_window import WIDTH, Window, virtual_display

_CLICKS_BEFORE_KILL = 14


def start_server(stack: ExitStack, folder: Path) -> str:
    """Returns the address that it prints."""
    command = [sys.executable, str(Path(__file__).parents[1] / "main.py"), "serve", "--self-signed"]
    command += ["--bind", "127.0.0.1", "--port", "0", "--data", str(folder)]
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(server.terminate)
    assert server.stdout
    return next(word for word in server.stdout.readline().split() if "://" in word)


def give_server(window: Window, way: str, address: str) -> None:
    for key in ("friend", way, "server_address"):
        window.click(key)
    window.type(address)
    window.click("use_server")


def _meet(way: str, first: Window, second: Window, server: str) -> None:
    if way == "queue":
        for window in (first, second):
            give_server(window, "find", server)
            window.click("search")
            window.photograph("queue")
        return
    if way == "link":
        give_server(first, "invite", server)
    else:
        first.click("friend")
        first.click("host")
    first.click("start")
    first.click("copy")
    first.photograph("lobby")
    for key in ("friend", "join", "paste"):
        second.click(key)
    second.photograph("join")
    second.click("call")
    second.click("accept")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--way", choices=("queue", "link", "direct"), default="queue")
    parser.add_argument("--kill", action="store_true", help="kill the first game in mid-match, and continue")
    arguments, rng = parser.parse_args(), random.Random(1)
    folder, to_kill = arguments.folder.resolve(), arguments.kill
    with ExitStack() as stack:
        display = virtual_display(stack)
        server = "" if arguments.way == "direct" else start_server(stack, folder / "server")
        first, second = (
            Window(stack, display, 0, folder / "aki"),
            Window(stack, display, WIDTH, folder / "ren"),
        )
        # In mid-match a window would only ask whether to quit.
        stack.callback(lambda: first.kill())
        stack.callback(second.kill)
        _meet(arguments.way, first, second, server)
        while first.play_on(rng) | second.play_on(rng):
            if first.clicks == _CLICKS_BEFORE_KILL:
                first.photograph("table")
                second.photograph("table")
            if to_kill and first.clicks >= _CLICKS_BEFORE_KILL:
                first.kill()
                first, to_kill = Window(stack, display, 0, first.home), False
                second.photograph("alone")
                first.click("continue")
        for window in (first, second):
            window.photograph("end")
        records = first.finished_record(), second.finished_record()
    if records[0] != records[1]:
        raise SystemExit("the records differ")
    print(f"Each has the match once, and the records agree: {len(records[0].rounds)} rounds")


if __name__ == "__main__":
    main()
