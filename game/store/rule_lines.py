"""One line of a house-rule file: its settings, and what in it is only a comment or a title."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.declaration import Group, Value
from ..engine.errors import Translatable, quoted
from ..locale import N_
from .rule_names import KEYS, LONGEST, folded, key_named, nearest_name
from .rule_spelling import JOINERS, MONTHS, Reading, read_number, read_value, value_of

_NOTE = r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】"
_HEADING = re.compile(r"\[[^=]*\]|【[^=]*】")
_KEY = re.compile(rf"(?P<name>[^=:]{{0,{4 * LONGEST}}})(?P<sign>:?==?|:)\s*")
_BETWEEN = re.compile(rf"(?:[\s,、;。.)]|{_NOTE})*")
_JOINER = re.compile(rf"(?:[{JOINERS}+]|(?:and|그리고|및)\s)\s*", re.I)
_GLUED = re.compile(rf"(?!//)[{JOINERS}]")
# What sets a comment off from a value, and what carries a phrase on.
_GAP = re.compile(r"\s\s|\t|\s[-‐‑−–*•'’\"]")
_NEXT_WORD = re.compile(r"[^\S\t]\w")
_WORD_START = re.compile(r"(?<![A-Za-z0-9_])\w")
# The rest of a number that a space has split: "1 000", "1 1/2", "2 hundred".
_REST_OF_NUMBER = re.compile(
    r"\s(?:[0-9]{3}\b|[0-9]+[/.][0-9]+\s*$|(?:hundred|thousand|dozen|[千万])\b)", re.I
)
_MOST_MISSPELT = 5  # Looking for them is slow.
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
        start, sign = found.end(), found["sign"]
        reading = _allowed_value(key, name, text, start)
        position = _after(_BETWEEN, text, reading.end)
        found = _next_key(key, sign, text, position)
        is_cut_short = _GLUED.match(text, reading.end) and value_of(key, text[start:].split()[0]) is None
        if not found and (is_cut_short or _has_second_number(key, reading, text, position)):
            raise Translatable(_CANNOT_BE, key=name, value=quoted(text[start:]), allowed=KEYS[key].allowed)
        # The same key again is a remark on it: "was rounds = 3".
        if not found and (others := [each for each in _keys_set_in(text[position:]) if _key(each) != key]):
            template = N_("{key} is set inside a comment; give it a line of its own, or put # before it")
            raise Translatable(template, key=others[0])
        yield Setting(key, reading.value)


def is_title(text: str) -> bool:
    """Whether a line's `content` neither starts like a key nor sets anything."""
    if starts_like_key(text) or _starts_with_value(text) or any(_keys_set_in(text)):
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


def _starts_with_value(text: str) -> bool:
    """A setting as it is spoken: "12 rounds", "半年", "no moon viewing"."""
    if (length := read_value("rounds", text)) and KEYS["rounds"].allows(length.value):
        has_unit = text[: length.end].lower().endswith(tuple(MONTHS.split()))
        if has_unit or length.end == len(text):
            return True
    points = read_value("five_brights", text)
    return bool(points and _NEXT_WORD.match(text, points.end) and starts_like_key(text[points.end :]))


def _after(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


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
    rule, reading = KEYS[key], _value_before_comment(key, name, text, start)
    if reading and (rule.allows(reading.value) or (reading.value is True and rule.group is Group.YAKU)):
        return reading
    if start == len(text):
        raise Translatable(N_("{key} has no value; it takes {allowed}"), key=name, allowed=rule.allowed)
    written = text[start : reading.end] if reading else text[start:]
    raise Translatable(_CANNOT_BE, key=name, value=quoted(written), allowed=rule.allowed)


def _value_before_comment(key: str, name: str, text: str, start: int) -> Reading | None:
    """Where a value's first word is another value, the rest may belong to it or begin a comment."""
    if not (longest := read_value(key, text, start)):
        return None
    written = text[start : longest.end]
    word = re.split(r"[\s,]", written, maxsplit=1)[0]
    if (value := value_of(key, word)) in (None, longest.value):
        return longest
    is_set_off = _GAP.search(written)
    more = _NEXT_WORD.match(text, longest.end) or _GLUED.match(text, longest.end)
    runs_on = more and not _next_key(key, ":", text, longest.end + 1)
    if not is_set_off and not runs_on:
        return longest
    if value is not None and ((is_set_off and runs_on) or not KEYS[key].allows(longest.value)):
        return Reading(value, start + len(word))
    template = N_("{key} may be {first} or {second} here; put # before a comment")
    raise Translatable(template, key=name, first=quoted(word), second=quoted(written))


def _keys_set_in(comment: str) -> Iterator[str]:
    """Outside brackets: the name of each, though it be slightly misspelt."""
    text = re.sub(_NOTE, " ", re.sub(_NOTE, " ", comment))
    for count, found in enumerate(re.finditer(r"([^=:]+)(:?==?|:|$)\s*", text)):
        if not found[2]:
            return
        before = found[1].rstrip()[-LONGEST:]
        endings = [before[word.start() :] for word in _WORD_START.finditer(before)]
        name = next(filter(key_named, endings), None)
        is_sure = name and found[2] != ":"
        if not name and count < _MOST_MISSPELT:
            name = next(filter(None, (nearest_name(ending, 0.85) for ending in endings[-4:])), None)
        if name and (key := str(key_named(name))) in KEYS and (is_sure or read_value(key, text, found.end())):
            yield name


def _next_key(key: str, sign: str, text: str, start: int) -> re.Match[str] | None:
    """A key, right or misspelt, that follows the value of `key`. Any other text is a comment."""
    found = _KEY.match(text, _after(_JOINER, text, start))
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
    if not (KEYS[key].span or (isinstance(first.value, bool) and text[first.end - 1].isdigit())):
        return False
    if text[first.end - 1].isdigit() and _REST_OF_NUMBER.match(text, first.end):
        return True
    if not (second := read_number(key, text, start)):
        return False
    restates = second.value == first.value and not text[second.end - 1].isdigit()
    end = _after(_BETWEEN, text, second.end)
    return not restates and bool(
        end == len(text) or read_number(key, text, end) or _next_key(key, ":", text, end)
    )
