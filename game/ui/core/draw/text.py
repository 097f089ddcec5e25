"""Measures, breaks and draws lines of text. Sizes are in pixels."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, repeat

import pygame

from ..theme import Colour
from . import fonts

# The fonts' ellipsis floats at mid-height, which is wrong after Latin letters.
_LATIN_ELLIPSIS = re.compile("(?<=[ -~])…")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")

# Japanese breaks between any two characters, but not after an opening or before a closing mark, inside
# a word in katakana or a polite ending, or after a number. English and Korean break at spaces.
_JAPANESE = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"
_OPENING = "（「『【第"
_CLOSING = "、。，．・：；！？％）」』】ー〜…々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
_COUNTED = "[0-9]+(?:ヶ?[\u4e00-\u9fff]|つ)"
_ENDING = "[ぁ-ん\u4e00-\u9fff]?(?:ます|ません|ました|ましょう|です|ください)"
_UNBROKEN = f"{_COUNTED}|{_ENDING}|[ァ-ヶー]+|[{_JAPANESE}]|[^ {_JAPANESE}]+"
_WORDS = re.compile(f"[{_OPENING}]*(?:{_UNBROKEN})[{_CLOSING}]* *| +")


def _letters(text: str) -> str:
    text = _LATIN_ELLIPSIS.sub("...", _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)))
    return _INVISIBLE.sub("", text)


def _advances(letters: str, serif: bool) -> Iterator[float]:
    """The room before the first letter, then each letter's, then the room after the last."""
    if letters:
        yield fonts.overhangs(letters[0], serif)[0]
        yield from map(fonts.advance, letters, letters[1:] + " ", repeat(serif))
        yield fonts.overhangs(letters[-1], serif)[1]


@lru_cache(maxsize=8192)
def width(text: str, size: int, serif: bool) -> int:
    return math.ceil(sum(_advances(_letters(text), serif)) * size)


def render(text: str, size: int, serif: bool, colour: Colour) -> pygame.Surface:
    """A picture whose vertical middle is the middle of the letters."""
    picture = pygame.Surface((max(width(text, size, serif), 1), round(size * 1.4)), pygame.SRCALPHA)
    picture.fill((*colour[:3], 0))
    letters, steps, baseline = _letters(text), fonts.steps(size), round(size * 1.07)
    for letter, start in zip(letters, accumulate(_advances(letters, serif)), strict=False):
        if letter != " ":
            x, step = divmod(round(start * size * steps), steps)
            shape, left, top = fonts.glyph(letter, serif, size, step)
            picture.blit(shape, (x + left, baseline - top), None, pygame.BLEND_RGBA_MAX)
    return picture


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, smallest: int, serif: bool, room: int) -> tuple[str, int]:
    """The text and size at which one line fits the room."""
    smallest = min(smallest, size)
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
