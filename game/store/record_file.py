"""Files of records or requests: one, however it is indented, or one after another as in JSON Lines."""

import json
import os
import re
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import TypeVar

from ..engine import InvalidInput, Match, Record, View, from_request
from ..locale import N_
from .files import FileError, read_text, write_text
from .json_text import MOST_CHARACTERS, decode_first

T = TypeVar("T")

MOST_FILE_CHARACTERS = 200_000_000

# Files joined end to end keep their byte-order marks.
_START = re.compile(r"[^\s\ufeff]")


def read_matches(path: Path) -> Iterator[Match]:
    """Each record, refereed. A refusal names the file, the record's first line, the round and the move."""
    return parse_matches(read_text(path, MOST_FILE_CHARACTERS), str(path))


def parse_matches(text: str, name: str) -> Iterator[Match]:
    return _parse_each(
        text, name, lambda data: Match.from_record(Record.from_json(data)), N_("there is no record in it")
    )


def read_requests(path: Path) -> Iterator[View]:
    """As `read_matches`, for the requests of the bot protocol."""
    return _parse_each(
        read_text(path, MOST_FILE_CHARACTERS), str(path), from_request, "there is no request in it"
    )


def _parse_each(text: str, name: str, parse: Callable[[object], T], if_empty: str) -> Iterator[T]:
    line, start, end = 1, 0, 0
    while found := _START.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            data, length = decode_first(text[start : start + MOST_CHARACTERS], line)
            value = parse(data)
        except InvalidInput as error:
            raise FileError(name, "{problem}", (line,), problem=error) from None
        end = start + length
        yield value
    if not end:
        raise FileError(name, if_empty)


def export_record(record: Record, folder: Path, name: str) -> Path:
    """Writes a new file, never over one that is there. May raise OSError."""
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}.json" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_text(path, json.dumps(record.to_json()) + "\n")
    return path
