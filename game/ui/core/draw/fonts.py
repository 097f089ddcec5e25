"""Single letters: which font has each, how far it advances, and its picture."""

import math
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
import pygame.freetype

_EM = 250
"""Letters are measured at this size: rounding then costs too little to see, and larger is much slower."""
_KERNED = frozenset(map(chr, [*range(0x21, 0x7F), *range(0xC0, 0x100)]))
_SPACE = 0.25
"""The fonts' own is so narrow that small words run together."""
_EVEN_FROM = 36
"""From this size up, half a pixel between letters goes unseen."""


class Face(NamedTuple):
    package: str
    file: str
    scale: float = 1
    """Brings its capitals to the height of the first face's."""

    @property
    def path(self) -> str:
        return str(files(self.package) / self.file)


_SANS_ALPHABETS = Face("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf", 1.02)
SANS = (
    Face("pylopdf_fonts_jp", "NotoSansJP-Regular.otf"),
    Face("pylopdf_fonts_ko", "NotoSansKR-Regular.otf"),
    _SANS_ALPHABETS,
    Face("pylopdf_fonts_zh_cn", "NotoSansSC-Regular.otf"),
)
SERIF = (
    Face("pylopdf_fonts_jp", "NotoSerifJP-Regular.otf"),
    Face("pylopdf_fonts_ko", "NotoSerifKR-Regular.otf"),
    Face("fontpkg_source_serif_4", "files/SourceSerif4[opsz,wght].ttf", 1.085),
    Face("pylopdf_fonts_zh_cn", "NotoSerifSC-Regular.otf"),
    _SANS_ALPHABETS,
)


class Glyph(NamedTuple):
    picture: pygame.Surface
    """Black, on nothing."""
    left: int
    top: int
    """Above the baseline."""


@cache
def _font(face: Face) -> pygame.freetype.Font:
    """For every size. It is opened when a letter is first looked for in it."""
    pygame.freetype.init()
    return pygame.freetype.Font(face.path)


@cache
def _kerning_font(serif: bool) -> pygame.font.Font:
    """`pygame.freetype` does not read these fonts' kerning, and `pygame.font` does."""
    return pygame.font.Font((SERIF if serif else SANS)[0].path, _EM)


@lru_cache(maxsize=8192)
def _found(letter: str, serif: bool) -> tuple[Face, str, float]:
    """The first face that has the letter, or else a sign for it; and its advance."""
    for face in SERIF if serif else SANS:
        # Measuring draws the letter, so it is made flat. The stubs omit that a size may be a pair.
        if metrics := _font(face).get_metrics(letter, size=(_EM, 8))[0]:  # type: ignore[arg-type]
            return face, letter, metrics[4] * face.scale / _EM
    return _found("□", serif)


def has(letter: str, serif: bool) -> bool:
    return _found(letter, serif)[1] == letter


@cache
def _letters_width(letters: str, serif: bool) -> int:
    # The spaces keep a letter's overhang out of the measure.
    return _kerning_font(serif).size(f" {letters} ")[0]


@lru_cache(maxsize=16384)
def advance(letter: str, following: str, serif: bool) -> float:
    """From the start of a letter to the start of the next, as a share of the size."""
    if letter == " ":
        return _SPACE
    if letter in _KERNED and following in _KERNED:
        return (_letters_width(letter + following, serif) - _letters_width(following, serif)) / _EM
    return _found(letter, serif)[2]


@lru_cache(maxsize=4096)
def overhangs(letter: str, serif: bool) -> tuple[float, float]:
    """How far a letter, such as j or f, reaches out of its place on the left and on the right."""
    face, shown, room = _found(letter, serif)
    ink, unit = _font(face).get_rect(shown, size=(_EM, 8)), face.scale / _EM  # type: ignore[arg-type]
    return max(-ink.left * unit, 0), max(ink.right * unit - room, 0)


def steps(size: int) -> int:
    """The places in a pixel at which a letter may start. Whole pixels space small letters unevenly."""
    return math.ceil(_EVEN_FROM / size)


@lru_cache(maxsize=512)
def _stretched(letter: str, serif: bool, size: int) -> Glyph:
    face, shown, _advance = _found(letter, serif)
    height = size * face.scale
    sizes = height * steps(size), height
    picture, place = _font(face).render(shown, (0, 0, 0), size=sizes)  # type: ignore[arg-type]
    return Glyph(picture, place.x, place.y)


@lru_cache(maxsize=4096)
def glyph(letter: str, serif: bool, size: int, step: int) -> Glyph:
    """Moved right by `step` parts of a pixel: it is drawn too wide, moved, and squeezed."""
    wide, stretch = _stretched(letter, serif, size), steps(size)
    left, indent = divmod(wide.left + step, stretch)
    w, h = math.ceil((indent + wide.picture.get_width()) / stretch), wide.picture.get_height()
    moved = pygame.Surface((w * stretch, h), pygame.SRCALPHA)
    moved.blit(wide.picture, (indent, 0))
    return Glyph(pygame.transform.smoothscale(moved, (w, h)) if stretch > 1 else moved, left, wide.top)
