"""Placing, sharing, clipping and shading pieces of SVG."""

import hashlib
import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec

from .inks import PAPER

Art = str
"""A piece of SVG. Pieces join with `+` or `layers`, and the later one lies on top."""

Arguments = ParamSpec("Arguments")
_definitions: dict[str, str] = {}


def number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:g}"


def define(tag: str, attributes: str, content: str = "") -> str:
    """Register an element for `<defs>`. Its id comes from its content, so builds repeat exactly."""
    name = "d" + hashlib.sha256(f"{tag}{attributes}{content}".encode()).hexdigest()[:7]
    _definitions[name] = f'<{tag} id="{name}"{attributes}>{content}</{tag}>'
    return name


def document(art: Art, width: float, height: float) -> str:
    """A whole SVG file, with just the definitions that `art` needs."""
    needed: dict[str, str] = {}
    pending = [art]
    while pending:
        for name in re.findall(r"#(d[0-9a-f]{7})\b", pending.pop()):
            if name not in needed:
                needed[name] = _definitions[name]
                pending.append(needed[name])
    definitions = "\n".join(needed.values())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linejoin="round">\n'
        f"<defs>\n{definitions}\n</defs>\n{art}\n</svg>\n"
    )


def layers(*pieces: Art | Iterable[Art]) -> Art:
    """Pieces, or lists of them, from back to front."""
    return "".join("".join(piece) for piece in pieces)


def motif(draw: Callable[Arguments, Art]) -> Callable[Arguments, Art]:
    """Decorate a drawing that is used many times, so that a file stores it once."""

    @wraps(draw)
    def reference(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Art:
        return f'<use href="#{define("g", "", draw(*args, **kwargs))}"/>'

    return reference


def place(
    art: Art,
    x: float = 0,
    y: float = 0,
    turn: float = 0,
    scale: float = 1,
    flip: bool = False,
    squash: float = 1,
) -> Art:
    """Mirror `art` left to right, scale it (its height by `squash` too), turn it clockwise, then move it."""
    steps = f"translate({number(x)} {number(y)})" if x or y else ""
    if turn:
        steps += f"rotate({number(turn)})"
    if scale != 1 or flip or squash != 1:
        steps += f"scale({number(-scale if flip else scale, 3)} {number(scale * squash, 3)})"
    return f'<g transform="{steps}">{art}</g>' if steps else art


def swung(art: Art, x: float, y: float, turn: float) -> Art:
    """`art` turned clockwise about a joint at (x, y)."""
    return place(place(art, -x, -y), x, y, turn) if turn else art


def ring(art: Art, count: int, turn: float = 0) -> Art:
    """`count` copies turned about the origin, like petals."""
    return layers(place(art, turn=turn + 360 * i / count) for i in range(count))


def mirrored(art: Art) -> Art:
    """`art` and its reflection in x = 0."""
    return place(art, flip=True) + art


def clip(art: Art, window: Art) -> Art:
    """The part of `art` within `window`: plain shapes or discs, not placed ones."""
    return f'<g clip-path="url(#{define("clipPath", "", window)})">{art}</g>'


def fade(first: str, last: str, start: float = 0, end: float = 1, across: bool = False) -> str:
    """A wiped-block gradation to use as a fill: top to bottom of its shape, or left to right."""
    stops = f'<stop offset="{start}" stop-color="{first}"/><stop offset="{end}" stop-color="{last}"/>'
    direction = "" if across else ' x2="0" y2="1"'
    return f"url(#{define('linearGradient', direction, stops)})"


def halo(art: Art, width: float = 3, ink: str = PAPER) -> Art:
    """`art` with a margin of bare paper, which lifts a figure off busy foliage."""
    effect = define(
        "filter",
        ' x="-.25" y="-.25" width="1.5" height="1.5" color-interpolation-filters="sRGB"',
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{number(width * 0.75)}"/>'
        '<feComponentTransfer result="margin"><feFuncA type="linear" slope="14" intercept="-.8"/>'
        f'</feComponentTransfer><feFlood flood-color="{ink}"/><feComposite in2="margin" operator="in"/>'
        '<feComposite in="SourceGraphic"/>',
    )
    return f'<g filter="url(#{effect})">{art}</g>'
