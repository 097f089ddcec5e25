"""One line of a house-rule file: its settings, and what in it is only a comment or a title."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.declaration import Group, Value
from ..engine.errors import Translatable, quoted
from ..locale import N_
from .rule_names import KEYS, LONGEST, folded, key_named, nearest_name
from .rule_spelling import MONTHS, Reading, read_number, read_value

_NOTE = r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】"
_HEADING = re.compile(r"\[[^=]*\]|【[^=]*】")
_KEY = re.compile(rf"(?P<name>[^=:]{{0,{4 * LONGEST}}})(?P<sign>:?==?|:)\s*")
_BETWEEN = re.compile(rf"(?:[\s,、;。.)]|{_NOTE})*")
# The rest of a number that a space has split: "1 000", "1 1/2", "2 hundred".
_REST_OF_NUMBER = re.compile(
    r"\s(?:[0-9]{3}\b|[0-9]+[/.][0-9]+\s*$|(?:hundred|thousand|dozen|[千万])\b)", re.I
)
# Several keys begin with the game's name, but so do titles.
_THE_GAME = ("koikoi", "こいこい", "코이코이")
_CANNOT_BE = N_("{key} cannot be {value}; it takes {allowed}")


class Setting(NamedTuple):
    key: str
    value: Value
    """For a yaku, True stands for the preset's points."""


def content(line: str) -> str:
    """The line without its comment; nothing of a section's heading."""
    text = line.partition("#")[0].strip()
    return "" if text.startswith((";", "//")) or _HEADING.fullmatch(text) else text


def settings(text: str) -> Iterator[Setting]:
    """Those of a line's `content`. Raises `Translatable`."""
    if not (found := _KEY.match(text)):
        raise Translatable(N_("{text} has no =; write key = value, or # before a comment"), text=quoted(text))
    while found:
        name = found["name"].strip()
        key = _known_key(name)
        reading = _allowed_value(key, name, text, found.end())
        following = _BETWEEN.match(text, reading.end)
        position = following.end() if following else reading.end
        start, found = found.end(), _next_key(key, found["sign"], text, position)
        if not found and _has_second_number(key, reading, text, position):
            raise Translatable(_CANNOT_BE, key=name, value=quoted(text[start:]), allowed=KEYS[key].allowed)
        yield Setting(key, reading.value)


def is_title(text: str) -> bool:
    """Whether a line's `content` neither starts like a key nor sets anything."""
    if starts_like_key(text):
        return False
    if not (found := _KEY.match(text)):
        return True
    if found["sign"] == ":" and "=" not in text:
        ends = {reading.end for key in KEYS if (reading := read_value(key, text, found.end()))}
        return len(text) not in ends if " " in found["name"].strip() else not ends
    return text.startswith("==") and not _KEY.match(text.strip("= "))


def starts_like_key(text: str) -> bool:
    words = re.split(r"[=:0-9]", text[:LONGEST], maxsplit=1)[0].split()
    starts = [" ".join(words[: count + 1]) for count in range(min(len(words), 6))]
    starts = [start for start in starts if folded(start) not in _THE_GAME]
    if any(map(key_named, reversed(starts))) or any(nearest_name(start, 0.8) for start in starts):
        return True
    # Japanese has no spaces to end a word.
    return not text.isascii() and any(
        key_named(start) for end in range(2, 16) if not (start := text[:end]).isascii() and folded(start)[1:]
    )


def _key(name: str) -> str | None:
    return key_named(name) or key_named(re.sub(_NOTE, "", name))


def _known_key(name: str) -> str:
    if not name:
        raise Translatable(N_("there is no key before the ="))
    if (key := _key(name)) in KEYS:
        return str(key)
    if key:
        raise Translatable(N_("{key} always counts, and its points cannot be set"), key=name)
    if nearest := nearest_name(name, 0.65 if name.isascii() else 0.5):
        raise Translatable(
            N_("unknown rule {key}; did you mean {nearest}?"), key=quoted(name), nearest=nearest
        )
    raise Translatable(N_("unknown rule {key}"), key=quoted(name))


def _allowed_value(key: str, name: str, text: str, start: int) -> Reading:
    rule, reading = KEYS[key], read_value(key, text, start)
    if reading and (rule.allows(reading.value) or (reading.value is True and rule.group is Group.YAKU)):
        return reading
    if start == len(text):
        raise Translatable(N_("{key} has no value; it takes {allowed}"), key=name, allowed=rule.allowed)
    written = text[start : reading.end] if reading else text[start:]
    raise Translatable(_CANNOT_BE, key=name, value=quoted(written), allowed=rule.allowed)


def _next_key(key: str, sign: str, text: str, start: int) -> re.Match[str] | None:
    """A key, right or misspelt, that follows the value of `key`. Any other text is a comment."""
    found = _KEY.match(text, start)
    if not found or not (name := found["name"].strip()).lstrip('"')[:1].isalnum():
        return None
    following = _key(name)
    if following in KEYS and read_value(str(following), text, found.end()):
        return found
    is_prose = found["sign"] == ":" != sign or (key == "rounds" and name.lower() in MONTHS.split())
    return found if not is_prose and (following or _is_misspelt(name)) else None


def _is_misspelt(name: str) -> bool:
    likeness = 0.75 if name.isascii() else 0.6 if len(name) > 2 else 0.5
    if not (nearest := nearest_name(name, likeness)):
        return False
    # Words before a key that is spelt right make a remark: "was rounds = 3".
    starts = [word.start() for word in re.finditer(r"(?<=\s)\S|(?<=[^\x00-\x7f]).", name)]
    return all(folded(name[start:]) != folded(nearest) for start in starts)


def _has_second_number(key: str, first: Reading, text: str, start: int) -> bool:
    """Whether a number follows a number with nothing to make it a remark, so that either may be meant."""
    if KEYS[key].choices:
        return False
    if text[first.end - 1].isdigit() and _REST_OF_NUMBER.match(text, first.end):
        return True
    if not (second := read_number(key, text, start)):
        return False
    restates = second.value == first.value and not text[second.end - 1].isdigit()
    after = _BETWEEN.match(text, second.end)
    end = after.end() if after else second.end
    return not restates and bool(
        end == len(text) or read_number(key, text, end) or _next_key(key, ":", text, end)
    )
