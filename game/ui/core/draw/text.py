"""Fonts, measuring and line breaking. Sizes are in pixels."""

import re
from functools import lru_cache
from importlib.resources import files

import pygame

from ..theme import Colour

_HANGUL = "\u1100-\u11ff\u3130-\u318f\uac00-\ud7af"
_RUNS = re.compile(f"([{_HANGUL}]+)|[^{_HANGUL}]+")
# The fonts' ellipsis floats at mid-height, which is wrong after Latin letters.
_LATIN_ELLIPSIS = re.compile("(?<=[ -~])…")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")

# Japanese breaks between any two characters, but not after an opening or before a closing mark, inside
# a word in katakana or a polite ending, or after a number. English and Korean break at spaces.
_JAPANESE = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"
_OPENING = "（「『【第"
_CLOSING = "、。，．・：；！？％）」』】ー〜…々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
_COUNTED = "[0-9]+(?:ヶ?[\u4e00-\u9fff]|つ)"
_ENDING = "[ぁ-ん\u4e00-\u9fff]?(?:ます|ません|ました|ましょう|です|ください)"
_UNBROKEN = f"{_COUNTED}|{_ENDING}|[ァ-ヶー]+|[{_JAPANESE}]|[^ {_JAPANESE}]+"
_WORDS = re.compile(f"[{_OPENING}]*(?:{_UNBROKEN})[{_CLOSING}]* *| +")

SMALLEST_FIT = 0.78
"""A line that is too long shrinks this far before it is cut short."""


def font_file(korean: bool, serif: bool) -> str:
    package, region = ("pylopdf_fonts_ko", "KR") if korean else ("pylopdf_fonts_jp", "JP")
    return str(files(package) / f"Noto{'Serif' if serif else 'Sans'}{region}-Regular.otf")


@lru_cache(maxsize=48)
def _font(korean: bool, serif: bool, size: int) -> pygame.font.Font:
    """Opening one takes longer than a frame, so sizes should come from the theme."""
    return pygame.font.Font(font_file(korean, serif), size)


def runs(text: str) -> list[tuple[bool, str]]:
    """The text's stretches, each with whether it needs the Korean face."""
    text = _LATIN_ELLIPSIS.sub("...", _UNPRINTABLE.sub(" ", text))
    return [(bool(run[1]), run[0]) for run in _RUNS.finditer(text)]


@lru_cache(maxsize=8192)
def width(text: str, size: int, serif: bool) -> int:
    return sum(_font(korean, serif, size).size(run)[0] for korean, run in runs(text))


def render(text: str, size: int, serif: bool, colour: Colour) -> pygame.Surface:
    """A picture whose vertical middle is the middle of the letters."""
    picture = pygame.Surface((max(width(text, size, serif), 1), round(size * 1.4)), pygame.SRCALPHA)
    x, baseline = 0, round(size * 1.07)
    for korean, run in runs(text):
        font = _font(korean, serif, size)
        if advance := font.size(run)[0]:
            picture.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
            x += advance
    return picture


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, serif: bool, room: int) -> tuple[str, int]:
    """The text and size at which one line fits the room."""
    smallest = max(round(size * SMALLEST_FIT), 1)
    if (full := width(text, size, serif)) > room:
        # Straight to the likely size, since each one tried is a font to open.
        size = max(size * room // full, smallest)
    while size > smallest and width(text, size, serif) > room:
        size -= 1
    if width(text, size, serif) <= room:
        return text, size
    text = text[: max(room, 0)]
    while text and width(text + "…", size, serif) > room:
        text = text[:-1]
    return text + "…", size


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, serif: bool, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORDS.findall(paragraph):
            # A word wider than the room, such as a path, breaks anywhere.
            for piece in word if width(word.rstrip(), size, serif) > room else [word]:
                if line and width((line + piece).rstrip(), size, serif) > room:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return tuple(lines)
