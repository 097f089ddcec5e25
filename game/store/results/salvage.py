"""Reads the matches out of a damaged database, page by page, as sqlite.org/fileformat.html lays them out.

SQLite itself reads nothing once the header or the top of a table is hit, and Python has no `.recover`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from ...engine import InvalidInput
from ...engine.errors import NewerVersion
from ...play.journal import Save
from .. import save_file

PAGE_SIZE = 4096
_PAGE_SIZES = [2**power for power in range(9, 17)]
_TABLE_LEAF = 13
_JSON_START = re.compile(rb'\{\s*"')


def salvage(data: bytes) -> list[Save]:
    """Each match that is whole, in the order of filing. Raises `NewerVersion` if most are of one."""
    stated = int.from_bytes(data[16:18], "big")
    # The stated size may be the damage. Only a file restored by another program has any but ours.
    sizes = {PAGE_SIZE, 65536 if stated == 1 else stated}.intersection(_PAGE_SIZES)
    saves: dict[str, Save] = {}
    newer = []
    for _rowid, row in sorted(row for size in sizes for row in _rows(data, size)):
        if start := _JSON_START.search(row):
            try:
                save = save_file.from_text(row[start.start() :].decode())
                saves.setdefault(save.id, save)
            except NewerVersion as error:
                newer.append(error)
            except (InvalidInput, UnicodeDecodeError):
                continue
    if len(newer) > len(saves):
        raise newer[0]
    return list(saves.values())


def _rows(data: bytes, size: int) -> Iterator[tuple[int, bytes]]:
    for start in range(size, len(data), size):
        page = data[start : start + size]
        if page[0] == _TABLE_LEAF:
            cells = range(min(int.from_bytes(page[3:5], "big"), size // 6))
            for cell in {int.from_bytes(page[8 + 2 * index : 10 + 2 * index], "big") for index in cells}:
                with suppress(IndexError):
                    yield _row(data, size, page, cell)


def _row(data: bytes, size: int, page: bytes, at: int) -> tuple[int, bytes]:
    length, at = _varint(page, at)
    rowid, at = _varint(page, at)
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    here = length if length <= most else least + (length - least) % (size - 4)
    here = here if here <= most else least
    row, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
    followed = {0}
    while len(row) < length and (number := int.from_bytes(link, "big")) not in followed:
        followed.add(number)
        overflow = data[(number - 1) * size : number * size]
        link = overflow[:4]
        row += overflow[4:]
    return rowid, bytes(row[:length])


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next field starts."""
    number = 0
    while page[at] & 0x80:
        number, at = number << 7 | page[at] & 0x7F, at + 1
    return number << 7 | page[at], at + 1
