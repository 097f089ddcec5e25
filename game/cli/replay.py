"""Watch a recorded match, or referee records and print their results."""

import json
from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path

from ..engine import InvalidInput
from ..store.record_file import read_matches
from .options import whole_number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one record, or JSON Lines of records")
    parser.add_argument("--json", action="store_true", help="open no window; print one result a line")
    parser.add_argument("--match", type=whole_number(1, 10**9), metavar="N", help="only the Nth record")


def run(arguments: Namespace) -> int:
    matches = read_matches(arguments.file)
    if arguments.match:
        chosen = next(islice(matches, arguments.match - 1, None), None)
        if chosen is None:
            raise InvalidInput(f"{arguments.file}: it has fewer than {arguments.match} records")
        matches = iter([chosen])
    if arguments.json:
        for match in matches:
            print(json.dumps(match.result.to_json()))
        return 0
    record = next(matches).record

    from ..ui.launch import open_replay

    return open_replay(record)
