"""Key lines that swell and taper, and the shapes that they enclose."""

import math
from collections.abc import Sequence
from itertools import pairwise

from .curves import Bezier, Curve, Point, Route, along, beziers, bow, curve, run, spread, unit
from .inks import NONE, SUMI
from .svg import Art, clip, layers, number

Widths = float | Sequence[float]
"""One number is the widest point of a stroke with pointed ends; several are spaced along its length."""

KEY_LINE = 2.6


def _width_at(widths: Widths, t: float) -> float:
    if not isinstance(widths, Sequence):
        return widths * math.pow(max(math.sin(math.pi * t), 0), 0.7)
    position = t * (len(widths) - 1)
    i = min(int(position), len(widths) - 2)
    before, start, end, after = (widths[min(max(i + k, 0), len(widths) - 1)] for k in (-1, 0, 1, 2))
    leave = (end - before) / (2 if i else 1)
    arrive = (after - start) / (2 if i + 2 < len(widths) else 1)
    u = position - i
    eased = start + (end - start) * u * u * (3 - 2 * u)
    return max(0, eased + leave * u * (1 - u) ** 2 - arrive * u * u * (1 - u))


def _edges(path: Curve, widths: Widths, step: float) -> tuple[list[complex], list[complex]]:
    """The left edge of a stroke going out, and the right edge coming back."""
    ts = spread(0, 1, max(7, round(path.length / step)))
    ribs = [(path.point(t), path.heading(t) * 0.5j * _width_at(widths, t)) for t in ts]
    return [p - rib for p, rib in ribs], [p + rib for p, rib in reversed(ribs)]


def _xy(*points: complex) -> str:
    return " ".join(f"{number(p.real)} {number(p.imag)}" for p in points)


def _stroke_data(path: Curve, widths: Widths) -> str:
    data = ""
    for command, edge in zip("ML", _edges(path, widths, 8), strict=True):
        inner = [_xy(a, (a + b) / 2) for a, b in pairwise(edge[1:-1])]
        data += f"{command}{_xy(edge[0])}Q{' '.join(inner)} {_xy(*edge[-2:])}"
    return data + "Z"


def _runs(spans: list[Bezier]) -> list[list[Bezier]]:
    """An outline cut at its corners: each run is one pass of the brush."""
    runs = [[spans[0]]]
    for before, span in pairwise(spans):
        if abs(unit(before[3] - before[2]) - unit(span[1] - span[0])) > 0.2:
            runs.append([])
        runs[-1].append(span)
    return runs


def stroke(through: Route, widths: Widths = KEY_LINE, ink: str = SUMI) -> Art:
    """One pass of the brush."""
    return f'<path d="{_stroke_data(curve(through), widths)}" fill="{ink}"/>'


def strokes(routes: str, widths: Widths = KEY_LINE, ink: str = SUMI) -> Art:
    """Several passes, their routes separated by `|`."""
    return layers(stroke(through, widths, ink) for through in routes.split("|"))


def shape(through: Route, fill: str, line: float = KEY_LINE, ink: str = SUMI, inside: Art = "") -> Art:
    """A closed shape whose key line swells between corners. `inside` is clipped to it, under the line."""
    spans = beziers(through, closed=True)
    data = f"M{_xy(spans[0][0])}C{' '.join(_xy(*span[1:]) for span in spans)}Z"
    edge = f' stroke="{ink}" stroke-width="{number(line * 0.65)}"' if line else ""
    if inside:
        art = f'<path d="{data}" fill="{fill}"/>' + clip(inside, f'<path d="{data}"/>')
        art += f'<path d="{data}" fill="{NONE}"{edge}/>' if line else ""
    else:
        art = f'<path d="{data}" fill="{fill}"{edge}/>'
    passes = [path for path in map(Curve, _runs(spans)) if line and path.length > 16]
    swells = "".join(_stroke_data(path, (0, line * 1.2, line * 1.1, 0)) for path in passes)
    return art + (f'<path d="{swells}" fill="{ink}"/>' if swells else "")


def outline(spine: Route, widths: Widths) -> str:
    """The route round a stroke of these widths."""
    edges = _edges(curve(spine), widths, 13)
    sides = " ".join(run([(p.real, p.imag) for p in edge]) for edge in edges).split()
    return " ".join(word for i, word in enumerate(sides) if word != sides[i - 1])


def limb(
    spine: Route, widths: Widths, fill: str, line: float = KEY_LINE, ink: str = SUMI, inside: Art = ""
) -> Art:
    """An outlined stroke: a branch, a neck, a leg, a sword leaf."""
    return shape(outline(spine, widths), fill, line, ink, inside)


def feather(
    base: Point, tip: Point, width: float, fill: str, bend: float = 0, line: float = 1.8, ink: str = SUMI
) -> Art:
    """A feather or petal, fullest near its blunt tip."""
    left, right = _edges(curve(bow(base, tip, bend)), [width * w for w in (0.5, 0.85, 1, 0.95, 0.5)], 1e3)
    points = [*left[0:5:2], left[5], complex(*tip), right[1], *right[2::2]]
    return shape([(p.real, p.imag) for p in points], fill, line, ink)


def hatch(
    roots: Route, tips: Route, count: int, widths: Widths = 1.6, ink: str = SUMI, bend: float = 0
) -> Art:
    """`count` strokes from one guide curve to another: fur, grass, ribs, rain."""
    pairs = zip(along(roots, count), along(tips, count), strict=True)
    return layers(stroke(bow((a.x, a.y), (b.x, b.y), bend), widths, ink) for a, b in pairs)


def plumage(
    roots: Route,
    tips: Route,
    count: int,
    width: float,
    fill: str,
    bend: float = 0,
    line: float = 1.8,
    ink: str = SUMI,
) -> Art:
    """A row of feathers from one guide curve to another, each lapping the one before."""
    pairs = zip(along(roots, count), along(tips, count), strict=True)
    return layers(feather((a.x, a.y), (b.x, b.y), width, fill, bend, line, ink) for a, b in pairs)


def disc(x: float, y: float, radius: float, fill: str, line: float = 0, ink: str = SUMI) -> Art:
    edge = f' stroke="{ink}" stroke-width="{number(line)}"' if line else ""
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}" fill="{fill}"{edge}/>'


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> Art:
    size = f'x="{number(x)}" y="{number(y)}" width="{number(width)}" height="{number(height)}"'
    return f'<rect {size} rx="{number(radius)}" fill="{fill}"/>'
