"""The ways that people write the keys and values of house rules."""

import difflib
import re
import unicodedata

from ..engine.declaration import Choice, Group, HouseRule, Value
from ..engine.rules import HOUSE_RULES, PRESETS
from ..locale import N_

_JAPANESE_PRESETS = {"quick": "クイック", "classic": "クラシック", "traditional": "伝統", "arena": "アリーナ"}

PRESET = HouseRule(
    Group.MATCH,
    "quick",
    ("プリセット", "基本ルール"),
    N_("Preset"),
    N_("Gives its value to every key that the file does not set."),
    choices=tuple(Choice(name, name, _JAPANESE_PRESETS.get(name, name)) for name in PRESETS),
)
KEYS = {"preset": PRESET, **HOUSE_RULES}
"""All that a file may set."""

SWITCHES = {
    True: ("true", "yes", "on", "1", "あり", "有り", "有", "はい", "オン", "有効"),
    False: ("false", "no", "off", "0", "なし", "無し", "無", "いいえ", "オフ", "無効"),
}
UNITS = "点 文 점 回 回戦 局 ヶ月 ヶ月戦 ケ月 ヵ月 カ月 か月 pt pts point points round rounds month months"

_KEY_BY_NAME = {name: key for key, rule in KEYS.items() for name in (key, *rule.japanese)}
# A Japanese keyboard gives ー for the minus key, and a word processor a dash.
_NUMBER = re.compile(rf"(?:\+|([-−–ー]))?([0-9]{{1,20}})(?:{UNITS.replace(' ', '|')})?")
_QUOTES = {'""', "''", "“”", "””", "‘’", "’’", "「」", "『』"}
_WIDE = re.compile("[\uff01-\uffef]+")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")


def plain(text: str) -> str:
    """Without differences of width. Full NFKC would go too far: it reads 1² as 12."""
    return _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), _INVISIBLE.sub("", text))


def folded(name: str) -> str:
    return re.sub("[-‐‑−–]", "_", unicodedata.normalize("NFC", name[:100]).lower())


def key_named(name: str) -> str | None:
    return _KEY_BY_NAME.get(folded(name))


def nearest_name(name: str, likeness: float = 0) -> str | None:
    return next(iter(difflib.get_close_matches(folded(name), _KEY_BY_NAME, 1, likeness)), None)


def value_of(rule: HouseRule, word: str) -> Value | None:
    """What the word means for that rule, if it is a value that the rule allows."""
    if len(word) > 1 and word[0] + word[-1] in _QUOTES:
        word = word[1:-1]
    if rule.span:
        found = _NUMBER.fullmatch(word.lower())
        number = found and int(found[2]) * (-1 if found[1] else 1)
        return number if number in rule.span else None
    word = folded(word)
    if rule.choices:
        return next((each.value for each in rule.choices if word in (each.value, each.japanese)), None)
    return next((value for value, words in SWITCHES.items() if word in words), None)


def spelled(value: Value) -> str:
    return str(value).lower()
