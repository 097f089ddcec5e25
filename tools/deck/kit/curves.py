"""Smooth curves through points."""

import cmath
import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

Point = tuple[float, float]
Route = str | Sequence[Point]
"""Points that a curve passes through: `"10,20 40,25! 60,80"`, where `!` marks a corner, or (x, y) pairs."""

Bezier = tuple[complex, complex, complex, complex]
STEPS = 12


class Spot(NamedTuple):
    """A place on a curve. `turn` points an upright motif along it; `t` runs from 0 to 1 by length."""

    x: float
    y: float
    turn: float
    t: float

    def step(self, distance: float, turn: float = 0) -> Point:
        """The point `distance` ahead, after turning clockwise by `turn` degrees."""
        return polar(distance, self.turn + turn, self.x, self.y)


def polar(distance: float, turn: float, x: float = 0, y: float = 0) -> Point:
    """The point `distance` from (x, y), `turn` degrees clockwise from straight up."""
    return x + distance * math.sin(math.radians(turn)), y - distance * math.cos(math.radians(turn))


def route(points: Iterable[Point], sharp: bool = False) -> str:
    """Computed points as text, to join to other points or to make every one a corner."""
    return " ".join(f"{x:.2f},{y:.2f}{'!' if sharp else ''}" for x, y in points)


def run(points: Sequence[Point]) -> str:
    """Computed points as one smooth side of a shape, with a corner at each end."""
    return f"{route(points[:1])}! {route(points[1:-1])} {route(points[-1:])}!"


def beziers(through: Route, closed: bool = False) -> list[Bezier]:
    words = (through if isinstance(through, str) else route(through)).split()
    knots = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(knots)

    def tangent(i: int) -> complex | None:
        if words[i].endswith("!") or (not closed and i in (0, count - 1)):
            return None
        return unit(unit(knots[i] - knots[i - 1]) + unit(knots[(i + 1) % count] - knots[i]))

    spans = []
    for i in range(count if closed else count - 1):
        start, end = knots[i], knots[(i + 1) % count]
        chord, reach = unit(end - start), abs(end - start) * 0.35
        leave, arrive = tangent(i), tangent((i + 1) % count)
        # A free end mirrors the other end's tangent, which makes the span an arc.
        if leave is None:
            leave = chord if arrive is None else chord * chord * arrive.conjugate()
        if arrive is None:
            arrive = chord * chord * leave.conjugate()
        spans.append((start, start + leave * reach, end - arrive * reach, end))
    return spans


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


class Curve:
    """A curve measured by length."""

    def __init__(self, spans: Sequence[Bezier]) -> None:
        self._points = [spans[0][0]] + [
            a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3
            for a, b, c, d in spans
            for t in (step / STEPS for step in range(1, STEPS + 1))
        ]
        self._marks = [0.0, *accumulate(abs(b - a) for a, b in pairwise(self._points))]
        self.length = self._marks[-1]

    def point(self, t: float) -> complex:
        distance = min(max(t, 0), 1) * self.length
        i = max(1, bisect_left(self._marks, distance))
        share = (distance - self._marks[i - 1]) / (self._marks[i] - self._marks[i - 1] or 1)
        return self._points[i - 1] + (self._points[i] - self._points[i - 1]) * share

    def heading(self, t: float) -> complex:
        nudge = 2 / (self.length or 1)
        return unit(self.point(t + nudge) - self.point(t - nudge))

    def at(self, t: float) -> Spot:
        point = self.point(t)
        return Spot(point.real, point.imag, math.degrees(cmath.phase(self.heading(t))) + 90, t)


def curve(through: Route) -> Curve:
    return Curve(beziers(through))


def spread(start: float, end: float, count: int) -> list[float]:
    """`count` evenly spaced numbers, both ends included."""
    return [start + (end - start) * i / max(count - 1, 1) for i in range(count)]


def along(through: Route, count: int, start: float = 0, end: float = 1) -> list[Spot]:
    """`count` evenly spaced spots on a curve: where to put leaves, feathers or bristles."""
    path = curve(through)
    return [path.at(t) for t in spread(start, end, count)]


def bow(start: Point, end: Point, bend: float = 0) -> list[Point]:
    """An arc that bulges to the right of its travel by `bend` times its length."""
    a, b = complex(*start), complex(*end)
    middle = (a + b) / 2 + (b - a) * 1j * bend
    return [start, (middle.real, middle.imag), end]
