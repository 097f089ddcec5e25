"""Symbols as outlines in the unit square; the fonts lack most of them."""

import math
from itertools import pairwise

from ..geometry import Point
from .shapes import Outline

Icon = tuple[Outline, ...]


def polar(angle: float, radius: float, centre: Point = (0.5, 0.5)) -> Point:
    return centre[0] + radius * math.sin(angle * math.tau), centre[1] - radius * math.cos(angle * math.tau)


def disc(radius: float, centre: Point = (0.5, 0.5)) -> Outline:
    return tuple(polar(step / 40, radius, centre) for step in range(40))


def curve(*points: Point) -> Outline:
    """Quadratic arcs: a point on the curve, a control point, a point on the curve, and so on."""
    return tuple(
        ((1 - t) ** 2 * a[0] + 2 * t * (1 - t) * b[0] + t * t * c[0],
         (1 - t) ** 2 * a[1] + 2 * t * (1 - t) * b[1] + t * t * c[1])
        for a, b, c in zip(points[::2], points[1::2], points[2::2], strict=False)
        for t in (step / 8 for step in range(9))
    )  # fmt: skip


def stroke(*points: Point, width: float = 0.13) -> Icon:
    bars = []
    for (ax, ay), (bx, by) in pairwise(points):
        reach = width / 2 / math.hypot(bx - ax, by - ay)
        x, y = (ay - by) * reach, (bx - ax) * reach
        bars.append(((ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)))
    return (*bars, *(disc(width / 2, point) for point in points))


LEFT: Icon = (((0.72, 0.16), (0.72, 0.84), (0.16, 0.5)),)
RIGHT: Icon = (((0.28, 0.16), (0.28, 0.84), (0.84, 0.5)),)
UP: Icon = (((0.08, 0.8), (0.92, 0.8), (0.5, 0.16)),)
DOWN: Icon = (((0.08, 0.2), (0.92, 0.2), (0.5, 0.84)),)
_BAR_LEFT, _BAR_RIGHT = (stroke((x, 0.2), (x, 0.8), width=0.14) for x in (0.1, 0.9))
PAUSE: Icon = stroke((0.3, 0.22), (0.3, 0.78), width=0.2) + stroke((0.7, 0.22), (0.7, 0.78), width=0.2)
STEP_BACK: Icon = stroke((0.64, 0.16), (0.3, 0.5), (0.64, 0.84), width=0.16)
STEP_ON: Icon = stroke((0.36, 0.16), (0.7, 0.5), (0.36, 0.84), width=0.16)
TO_START: Icon = LEFT + _BAR_LEFT
TO_END: Icon = RIGHT + _BAR_RIGHT
CLOSE: Icon = stroke((0.2, 0.2), (0.8, 0.8)) + stroke((0.8, 0.2), (0.2, 0.8))
CHECK: Icon = stroke((0.14, 0.54), (0.4, 0.8), (0.86, 0.22), width=0.16)
MINUS: Icon = stroke((0.18, 0.5), (0.82, 0.5))
PLUS: Icon = MINUS + stroke((0.5, 0.18), (0.5, 0.82))
MENU: Icon = tuple(part for y in (0.22, 0.5, 0.78) for part in stroke((0.12, y), (0.88, y), width=0.11))
DIAMOND: Icon = (((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),)
DISC: Icon = (disc(0.48),)
BLOSSOM: Icon = (disc(0.09), *(disc(0.175, polar(petal / 5, 0.315)) for petal in range(5)))
"""Half of a snowflake's arm, in degrees and radii."""
