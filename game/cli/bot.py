"""Play as a bot: answer each JSON request on stdin with a move on stdout."""

import json
import sys
from argparse import ArgumentParser, Namespace

from .. import cpu
from ..engine import InvalidInput, from_request
from ..store.json_text import MOST_CHARACTERS, decode_line
from .options import add_seed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("level", choices=cpu.LEVELS, type=str.lower, help="the level that plays")
    add_seed(parser, "always give the same move for the same request")


def run(arguments: Namespace) -> int:
    if sys.stdin is None:
        raise InvalidInput("stdin is closed, and a bot reads its requests there")
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MOST_CHARACTERS + 1), b""), 1):
        if line.isspace():
            continue
        try:
            view = from_request(decode_line(line, number))
            move = cpu.choose(arguments.level, view, cpu.randomness(arguments.seed, view))
        except InvalidInput as error:
            raise InvalidInput(f"stdin, line {number}: {error}") from None
        print(json.dumps({"move": move}), flush=True)
    return 0
