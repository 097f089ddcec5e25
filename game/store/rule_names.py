"""Every name that a house rule or one of its values goes by, in any language."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from ..engine.declaration import Choice, Group, HouseRule, Value
from ..engine.rules import HOUSE_RULES, PRESETS
from ..engine.yaku import YAKU
from ..locale import N_, translations

_JAPANESE_PRESETS = {"quick": "クイック", "classic": "クラシック", "traditional": "伝統", "arena": "アリーナ"}

PRESET = HouseRule(
    Group.MATCH,
    "quick",
    ("プリセット", "基本ルール"),
    N_("Preset"),
    N_("Gives its value to every key that the file does not set."),
    choices=tuple(Choice(name, name.title(), _JAPANESE_PRESETS.get(name, name)) for name in PRESETS),
)
KEYS = {"preset": PRESET, **HOUSE_RULES}
"""All that a file may set."""

SWITCHES = {
    True: ("true", "yes", "on", "1", "あり", "有り", "有", "はい", "オン", "有効", "있음", "켜짐"),
    False: ("false", "no", "off", "0", "なし", "無し", "無", "いいえ", "オフ", "無効", "없음", "꺼짐"),
}
ZERO = ("none", "never")
"""More words for the 0 that switches a number off."""
_NOT_SWITCHED_OFF = ("bright_multiplier_from",)

# Names in use that the game does not show, or no longer does. A file may have them, so none is ever removed.
_OTHER_NAMES = {
    "five_brights": "고코",
    "four_brights": "시코",
    "rainy_four_brights": "아메시코",
    "three_brights": "산코",
    "red_ribbons": "아카탄",
    "blue_ribbons": "아오탄",
    "red_blue_bonus": "아카탄 아오탄 중복",
    "flower_viewing": "Hanami-zake",
    "moon_viewing": "Tsukimi-zake",
    "both_viewings": "Teppo",
    "plain_ribbons": "쿠사",
    "animals": "타네",
    "ribbons": "단자쿠",
    "chaff": "카스",
    "hand_four": "총통/패 4장",
    "draw_dealer": "무승부 뒤의 선",
    "viewing_after_koikoi": "코이코이 후 술잔 족보",
    "viewing_alone": "一杯のみで成立/술잔 족보 단독 인정",
    "rain_spoils_viewing": "비가 오면 술잔 무효",
    "fog_spoils_viewing": "안개가 끼면 술잔 무효",
}
_OTHER_VALUES: dict[str, dict[Value, str]] = {
    "rounds": {12: "a year/one year/일 년", 6: "half a year/半年/반년"},
    "first_dealer": {"player": "player 1", "opponent": "player 2"},
    "draw_dealer": {"stays": "親を続ける/그대로"},
    "sake_cup": {
        "both": "chaff and animal/animal & chaff/animal + chaff/タネとカス",
        "either": "animal or chaff/chaff or animal/どちらか",
    },
    "koikoi_limit": {0: "no limit/unlimited/無制限/무제한"},
}

LONGEST = 100
_IGNORED = re.compile(r"[\s_\-‐‑−–,・·•*'’\"()\u0304]")


def folded(name: str) -> str:
    """Without case, macrons, or the spaces and marks between its words."""
    letters = _IGNORED.sub("", unicodedata.normalize("NFKD", name))
    return unicodedata.normalize("NFC", letters).lower()


def names(key: str, translated: bool = True) -> Iterator[str]:
    """Of a rule or a yaku."""
    yield key
    yield from filter(None, _OTHER_NAMES.get(key, "").split("/"))
    for each in (KEYS.get(key), YAKU.get(key)):
        if each:
            yield from (each.title, *each.japanese)
        if each and translated:
            yield from translations(each.title) + translations(each.title, "full name")
    if key in YAKU:
        yield YAKU[key].romanised


@cache
def _by_name(translated: bool) -> dict[str, tuple[str, str]]:
    """The key, and the name as it is written."""
    found: dict[str, tuple[str, str]] = {}
    for key in KEYS | YAKU:
        for name in names(key, translated):
            found.setdefault(folded(name), (key, name))
    return found


def key_named(name: str) -> str | None:
    """One of `KEYS`, or of the yaku that always count."""
    # The catalogues are slow to load, and most files do without them.
    found = _by_name(False).get(folded(name)) or _by_name(True).get(folded(name))
    return found[0] if found else None


def nearest_name(name: str, likeness: float) -> str | None:
    near = difflib.get_close_matches(folded(name[:LONGEST]), _by_name(True), 1, likeness)
    return _by_name(True)[near[0]][1] if near else None


@cache
def values_by_name(key: str, translated: bool = True) -> dict[str, Value]:
    """The words for a rule's values, folded. For a yaku, True stands for its usual points."""
    rule = KEYS[key]

    def shown(title: str, context: str = "") -> list[str]:
        return [title, *translations(title, context)] if translated else [title]

    on, off = [*SWITCHES[True], *shown("On", "of a rule")], [*SWITCHES[False], *shown("Off", "of a rule")]
    words: list[tuple[Value, list[str]]] = [
        (each.value, [each.value, each.japanese, *shown(each.title)]) for each in rule.choices
    ]
    words += [(value, other.split("/")) for value, other in _OTHER_VALUES.get(key, {}).items()]
    if isinstance(rule.default, bool):
        words += [(False, off)]
    elif rule.span and 0 in rule.span and key not in _NOT_SWITCHED_OFF:
        words += [(0, [*off, *ZERO])]
    if isinstance(rule.default, bool) or rule.group is Group.YAKU:
        words += [(True, on)]
    return {folded(word): value for value, some in words for word in some}
