"""
Play as a bot: answer each JSON request on stdin with a move on stdout.
With --server, play in that server's queue instead, and print the record of each finished match.
"""

import json
import sys
from argparse import ArgumentParser, Namespace

from .. import cpu
from ..engine import InvalidInput, from_request
from ..engine.errors import quoted
from ..engine.rules import PRESETS
from ..store.json_text import MOST_CHARACTERS, decode_line
from .options import LEVEL_HELP, add_seed, whole_number


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("level", metavar="LEVEL", help=f"{LEVEL_HELP}; with --server, also a bot's command in quotes")
    add_seed(parser, "always give the same move for the same request")
    add("--server", metavar="URL", help="a server's address, as `serve` prints it")
    add("--rules", choices=PRESETS, type=str.lower, help="the preset to queue for (default: quick)")
    add("--matches", type=whole_number(1, 10**9), metavar="N", help="exit after so many (default: never)")
    add("--name", help="what its opponents see (default: the level)")


def run(arguments: Namespace) -> int:
    if arguments.server is not None:
        from .queue_bot import play_in_queue

        return play_in_queue(arguments)
    for option in ("rules", "matches", "name"):
        if getattr(arguments, option) is not None:
            raise InvalidInput(f"--{option} needs --server")
    if (level := arguments.level.lower()) not in cpu.OPPONENTS:
        raise InvalidInput(f"invalid choice: {quoted(arguments.level)} is not {LEVEL_HELP}")
    if sys.stdin is None:
        raise InvalidInput("stdin is closed, and a bot reads its requests there")
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MOST_CHARACTERS + 1), b""), 1):
        if line.isspace():
            continue
        try:
            view = from_request(decode_line(line, number))
            move = cpu.choose(level, view, cpu.randomness(arguments.seed, view))
        except InvalidInput as error:
            raise InvalidInput(f"stdin, line {number}: {error}") from None
        print(json.dumps({"move": move}), flush=True)
    return 0
