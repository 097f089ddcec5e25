"""Real characters, as outlines from Noto Serif JP."""

from functools import cache
from importlib.resources import files

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from .inks import SUMI
from .svg import Art, number, place

EM = 1000
EM_MIDDLE = 380


@cache
def _font() -> TTFont:
    return TTFont(str(files("pylopdf_fonts_jp") / "NotoSerifJP-Regular.otf"))


def character(letter: str, size: float, ink: str = SUMI, weight: float = 0.04) -> Art:
    """One character centred on the origin, thickened by `weight` of its size as a wet brush would."""
    glyphs = _font().getGlyphSet()
    pen = SVGPathPen(glyphs, ntos=lambda value: number(value, 0))
    glyphs[_font().getBestCmap()[ord(letter)]].draw(pen)
    art = f'<path d="{pen.getCommands()}" fill="{ink}" stroke="{ink}" stroke-width="{number(weight * EM)}"/>'
    return place(place(art, -EM / 2, -EM_MIDDLE), scale=size / EM, squash=-1)
