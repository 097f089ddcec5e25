"""JSON from outside, held to limits. Whatever is wrong with it is an `InvalidInput`."""

import json
from collections import Counter
from typing import Any

from ..engine import InvalidInput
from ..engine.errors import quoted

MOST_CHARACTERS = 1_000_000
"""In one record, request or reply."""
MOST_NESTING = 32
MOST_DIGITS = 100

_TOO_DEEP = f"the JSON is nested deeper than the limit of {MOST_NESTING}"
_TOO_LONG = f"the JSON is longer than the limit of {MOST_CHARACTERS:,} characters"
_LONGEST_TOKEN = len("-Infinity")


def decode(text: str, first_line: int = 1) -> Any:
    """A text that is one value and nothing else."""
    first_line += text.count("\n", 0, len(text) - len(text.lstrip())) if text.strip() else 0
    value, length = decode_first(text := text.strip(), first_line)
    if rest := text[length:].lstrip():
        line = first_line + text.count("\n", 0, len(text) - len(rest))
        raise InvalidInput(f"{quoted(rest)} follows the JSON, at line {line}")
    return value


def decode_line(line: bytes, number: int = 1) -> Any:
    """A line of the bot protocol, read with `readline(MOST_CHARACTERS + 1)`."""
    if len(line) > MOST_CHARACTERS:
        raise InvalidInput(_TOO_LONG)
    try:
        return decode(line.decode("utf-8-sig"), number)
    except UnicodeDecodeError:
        raise InvalidInput("this is not UTF-8 text") from None


def decode_first(text: str, first_line: int = 1) -> tuple[Any, int]:
    """The value that a text starts with, and its length."""
    try:
        value, length = _DECODER.raw_decode(text)
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated") or error.pos >= len(text) - _LONGEST_TOKEN
        if ran_out and len(text) >= MOST_CHARACTERS:
            raise InvalidInput(_TOO_LONG) from None
        before = text[: error.pos].rstrip()
        if before.endswith(",") and text.startswith(("}", "]"), error.pos):
            # Before 3.13, Python blames the bracket, which is often on the next line.
            error = json.JSONDecodeError("Illegal trailing comma", text, len(before) - 1)
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise InvalidInput(f"not valid JSON: {error.msg.removesuffix(' at')} at {place}") from None
    except RecursionError:
        raise InvalidInput(_TOO_DEEP) from None
    _check_nesting(value)
    return value, length


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MOST_NESTING + 1):
        groups = [
            part.values() if isinstance(part, dict) else part
            for part in level
            if isinstance(part, dict | list)
        ]
        if not groups:
            return
        level = [part for group in groups for part in group if not isinstance(part, str)]
    raise InvalidInput(_TOO_DEEP)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidInput(f"{quoted(twice)} is given twice")
    return found


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > MOST_DIGITS:
        raise InvalidInput(f"a number is longer than the limit of {MOST_DIGITS} digits")
    return int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_whole_number)
