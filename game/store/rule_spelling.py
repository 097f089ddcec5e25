"""The ways that people write the value of a house rule: a number, or one of its names."""

import re
import unicodedata
from itertools import product
from typing import NamedTuple

from ..engine.declaration import Value
from .rule_names import KEYS, LONGEST, folded, key_named, values_by_name

POINTS = "点 文 점 pt pts point points mon"
TIMES = "回 번 회 time times call calls"
MONTHS = "回戦 局 ヶ月 ヶ月戦 ケ月 ヵ月 カ月 か月 판 개월 달 round rounds month months game games"
YEARS = "年 年間 년 year years"

JOINERS = "/|&・と"
"""These end a value only where another setting follows: 1/2 is not 1."""

_END = rf"(?=$|[\s;、。※()\[【{JOINERS}]|[,.](?![0-9]))"
_VALUE_END = re.compile(_END)
_DIGIT = "[一二三四五六七八九]"
_KANJI = f"(?={_DIGIT}|[十百])(?:{_DIGIT}?百)?(?:{_DIGIT}?十)?{_DIGIT}?|[〇零]"
_UNIT = "|".join(f"{POINTS} {TIMES} {MONTHS} {YEARS}".split())
# A Japanese keyboard gives ー for the minus key, and a word processor a dash.
_NUMBER = re.compile(
    rf"(?:\+\s*|(?P<minus>[-−–ー])\s*)?(?P<digits>[0-9]{{1,20}}|{_KANJI})"
    rf"(?:(?P<space>\s*)(?P<unit>{_UNIT})(?:以上|まで|까지)?)?{_END}",
    re.IGNORECASE,
)
_QUOTED = re.compile(
    rf"""(?:"([^"]*)"|'([^']*)'|[“”]([^”]*)”|[‘’]([^’]*)’|「([^」]*)」|『([^』]*)』){_END}"""
)
_WIDE = re.compile("[\uff01-\uffef]+")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")


class Reading(NamedTuple):
    value: Value
    """Not always one that the rule allows. For a yaku, True stands for its usual points."""
    end: int
    """Where its text ends."""


def plain(text: str) -> str:
    """Without differences of width. Full NFKC would go too far: it reads 1² as 12."""
    narrow = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", narrow)


def read_value(key: str, text: str, start: int = 0) -> Reading | None:
    """The longest value of that rule that begins at `start`."""
    if quoted := _QUOTED.match(text, start):
        value = value_of(key, quoted[quoted.lastindex or 0].strip())
        return None if value is None else Reading(value, quoted.end())
    return (read_number(key, text, start) if KEYS[key].span else None) or _read_name(key, text, start)


def value_of(key: str, text: str) -> Value | None:
    """What all of the text means for that rule."""
    reading = read_value(key, text)
    return reading.value if reading and reading.end == len(text) else None


def read_number(key: str, text: str, start: int = 0) -> Reading | None:
    if not (found := _NUMBER.match(text, start)):
        return None
    digits, unit = found["digits"], (found["unit"] or "").lower()
    number = (int(digits) if digits.isascii() else _kanji_number(digits)) * (-1 if found["minus"] else 1)
    is_year = unit in YEARS.split()
    if is_year and key == "rounds" and not (unit == "year" and number > 1):
        return Reading(12 * number, found.end())
    # A word that stands apart may begin a comment, or the next key: "five_brights = 10 rounds = 6".
    name, *after_sign = re.split("[=:]", text[found.end("digits") : found.end() + LONGEST], maxsplit=1)
    if found["space"] and (is_year or (after_sign and (folded(name) == unit or key_named(name)))):
        return Reading(number, found.end("digits"))
    return None if is_year else Reading(number, found.end())


def _kanji_number(kanji: str) -> int:
    total = digit = 0
    for value in map(int, map(unicodedata.numeric, kanji)):
        total, digit = (total, value) if value < 10 else (total + (digit or 1) * value, 0)
    return total + digit


def _read_name(key: str, text: str, start: int) -> Reading | None:
    rest = text[start : start + LONGEST]
    if not rest[:1].isalnum():
        return None
    for length in range(len(rest.partition("(")[0]), 0, -1):
        if rest[length - 1].isalnum() and _VALUE_END.match(text, start + length):
            spellings = folded(rest[:length]), folded(rest[:length].replace(",", "&"))
            for translated, name in product((False, True), spellings):
                if name in (values := values_by_name(key, translated)):
                    return Reading(values[name], start + length)
    return None


def spelled(value: Value) -> str:
    return str(value).lower()
