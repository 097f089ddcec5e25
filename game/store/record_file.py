"""Files of records: one record, however it is indented, or one after another as in JSON Lines."""

import json
import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from ..engine import InvalidInput, Match, Record
from ..locale import N_
from .files import FileError, read_text, write_text
from .json_text import MOST_CHARACTERS, decode_first

MOST_FILE_CHARACTERS = 200_000_000

# Files joined end to end keep their byte-order marks.
_START = re.compile(r"[^\s\ufeff]")


def read_matches(path: Path) -> Iterator[Match]:
    """Each record, refereed. A refusal names the file, the record's first line, the round and the move."""
    return parse_matches(read_text(path, MOST_FILE_CHARACTERS), str(path))


def parse_matches(text: str, name: str) -> Iterator[Match]:
    line, start, end = 1, 0, 0
    while found := _START.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            data, length = decode_first(text[start : start + MOST_CHARACTERS], line)
            match = Match.from_record(Record.from_json(data))
        except InvalidInput as error:
            raise FileError(name, "{problem}", (line,), problem=error) from None
        end = start + length
        yield match
    if not end:
        raise FileError(name, N_("there is no record in it"))


def export_record(record: Record, folder: Path, name: str) -> Path:
    """Writes a new file, never over one that is there. May raise OSError."""
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}.json" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_text(path, json.dumps(record.to_json()) + "\n")
    return path
