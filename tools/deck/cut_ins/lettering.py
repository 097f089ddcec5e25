"""What the cut-ins have in brush writing. It is white, and the game inks it."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from .calligraphy import brushed

_NAMES = {
    "five_brights": "五光", "four_brights": "四光", "rainy_four_brights": "雨四光", "three_brights": "三光",
    "rainy_three_brights": "雨三光", "boar_deer_butterfly": "猪鹿蝶", "red_ribbons": "赤短",
    "blue_ribbons": "青短", "red_blue_bonus": "赤短青短", "flower_viewing": "花見酒",
    "moon_viewing": "月見酒", "both_viewings": "飲み", "month_cards": "月札", "any_month": "同月四枚",
    "plain_ribbons": "草短", "six_ribbons": "六短", "seven_ribbons": "七短", "birds": "五鳥",
    "sugawara": "表菅原", "pine_paulownia_moon": "松桐坊主", "animals": "タネ", "ribbons": "タン",
    "chaff": "カス", "hand_four": "手四", "hand_pairs": "くっつき", "field_four": "場四",
    "field_pairs": "場のくっつき",
    "extra": "追加",
    "cut": "親決め", "koikoi": "こいこい", "stop": "あがり", "suspense": "勝負", "win": "勝利",
    "loss": "無念", "tie": "引分",
}  # fmt: skip
_PLANTS = ("松", "梅", "桜", "藤", "菖蒲", "牡丹", "萩", "芒", "菊", "紅葉", "柳", "桐")
_SIZES = {1: 215, 2: 185, 3: 138, 4: 108, 6: 80}
"""Units, by the number of characters."""
_LARGER = {"five_brights": 250, "win": 250, "koikoi": 138, "stop": 165}

Writing = Callable[[int], list[Image.Image]]
"""The frames, at so many pixels a unit, each with the origin in its middle."""


def _name(key: str, text: str, density: int) -> list[Image.Image]:
    return [brushed(text, _LARGER.get(key, _SIZES[len(text)]) * density, weight=1.06)]


def _on_seal(letters: str, size: int, weight: float, density: int) -> list[Image.Image]:
    written = [brushed(letter, 200, 0, weight).rotate(5, Image.Resampling.BICUBIC) for letter in letters]
    return [each.resize([side * size * density // 200 for side in each.size]) for each in written]


def _numerals(density: int) -> list[Image.Image]:
    return [brushed(numeral, 100 * density, 0.55, 1.05) for numeral in "0123456789−"]


WRITINGS: dict[str, Writing] = {
    **{f"name-{key}": partial(_name, key, text) for key, text in _NAMES.items()},
    **{f"name-month-{month}": partial(_name, "", text) for month, text in enumerate(_PLANTS, 1)},
    "digits": partial(_on_seal, "0123456789", 48, 1),
    "numerals": _numerals,
    "mon": partial(_on_seal, "文", 21, 0.9),
    "dealer": partial(_on_seal, "親", 60, 1),
}
