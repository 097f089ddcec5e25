"""A brush of separate bristles, which spread under pressure and run dry."""

import cmath
import math
import random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from ..kit import curve
from .characters import STROKES

Numbers = NDArray[np.float64]

_PRESSURES = {
    "": ((0, 0.1, 0.4, 0.7, 0.94, 1), (1.08, 0.98, 0.7, 0.72, 0.98, 0.9)),
    "s": ((0, 0.12, 0.45, 0.75, 1), (1.1, 0.98, 0.86, 0.62, 0.1)),
    "p": ((0, 0.35, 0.74, 1), (0.4, 0.8, 1.4, 0.14)),
    "d": ((0, 0.35, 0.8, 1), (0.5, 0.92, 1.22, 1.05)),
    "h": ((0, 0.1, 0.4, 1), (1.05, 0.92, 0.74, 0.9)),
}
"""Along a stroke that stops, sweeps away, presses out to a point, is a dot, or ends in a hook."""
_BRISTLES = 150
_RISE = 0.09
"""Level strokes climb to the right, as a hand writes them."""
_OVERSAMPLING = 2


def _noise(chance: random.Random, at: Numbers, bumps: int) -> Numbers:
    """A wandering line between 0 and 1, for `at` between 0 and 1."""
    return np.interp(at, np.linspace(0, 1, bumps), [chance.random() for _ in range(bumps)])


def _path(written: str, chance: random.Random) -> tuple[NDArray[np.complex128], Numbers]:
    """The points of a stroke, and the pressure at each."""
    kind, route = (written[0], written[2:]) if written[0].isalpha() else ("", written)
    knots = [complex(*map(float, word.rstrip("!").split(","))) for word in route.split()]
    if len(knots) == 2:
        middle = sum(knots) / 2 - (knots[1] - knots[0]) * 1j * chance.uniform(0.01, 0.04)
        route = route.replace(" ", f" {middle.real},{middle.imag} ")
    line = curve(route)
    along = np.linspace(0, 1, max(round(line.length * 1.5), 16))
    points = np.array([line.point(t) for t in along])
    pressure = np.interp(along, *_PRESSURES[kind])
    corners = [knot for knot, word in zip(knots, written.split()[bool(kind) :], strict=True) if "!" in word]
    for corner in corners:
        pressure += 0.3 * np.exp(-((abs(points - corner) / 7) ** 2))
    if kind == "h":
        pressure *= np.interp(along, (along[np.argmin(abs(points - corners[-1]))], 1), (1, 0.1))
    return points, pressure * chance.uniform(0.92, 1.1) * (0.93 + 0.14 * _noise(chance, along, 7))


def _stroke(
    pen: ImageDraw.ImageDraw,
    points: NDArray[np.complex128],
    widths: Numbers,
    dryness: float,
    chance: random.Random,
) -> None:
    along = np.linspace(0, 1, len(points))
    heading = np.gradient(points)
    side = 1j * heading[len(points) * 3 // 4] / abs(heading[len(points) * 3 // 4])
    # Bristles that follow one another share a furrow, so that the paper shows in streaks.
    furrows = [_noise(chance, along, 5) * 0.55 + chance.random() * 0.45 for _ in range(17)]
    thirst = dryness * np.interp(along, (0, 0.3, 0.85, 1), (0, 0.25, 0.95, 1))
    for bristle in range(_BRISTLES):
        radius, turn = math.sqrt((bristle + 0.5) / _BRISTLES), bristle * 2.39996
        seat = cmath.rect(radius, turn)
        # The tuft lies on the paper as a drop, its tip to the upper left.
        drop = complex(seat.real * (1.5 if seat.real < 0 else 1), seat.imag * (0.86 + 0.26 * seat.real))
        offset = drop * cmath.rect(0.46, math.radians(48))
        across = (offset / side).real
        furrow = furrows[min(max(round(across * 15 + 8), 0), 16)]
        ink = furrow + 0.3 * (_noise(chance, along, len(points) // 3) - 0.5) - 0.25 * abs(across)
        wet = ink > thirst - 0.08
        track = points + offset * widths * (0.93 + 0.14 * _noise(chance, along, len(points) // 4))
        for i in np.flatnonzero(wet[:-1]):
            start, end = track[i], track[i + 1]
            thickness = max(round(widths[i] * (0.13 - 0.11 * min(thirst[i] * 1.6, 0.85))), 1)
            pen.line((start.real, start.imag, end.real, end.imag), 255, thickness)
            if thirst[i] < 0.12 and i < 4:
                pen.circle((start.real, start.imag), thickness / 2, 255)


def brushed(text: str, size: int, dryness: float = 0.6, weight: float = 1) -> Image.Image:
    """White writing, left to right, each character about `size` pixels tall."""
    chance, unit = random.Random(text), size * _OVERSAMPLING / 100
    advances = [104 if "一" <= letter <= "鿿" else 94 for letter in text]
    paper = Image.new("L", (round((sum(advances) + 50) * unit), round(150 * unit)))
    pen = ImageDraw.Draw(paper)
    for index, letter in enumerate(text):
        strokes = [(written[0], *_path(written, chance)) for written in STROKES[letter].split("|")]
        length = sum(abs(np.diff(points)).sum() for _, points, _ in strokes)
        width = weight * float(np.interp(length, (150, 300, 450, 600, 800), (16, 13.6, 11, 9.2, 7.6)))
        width *= 0.84 if letter in "あのみめ" else 1  # Their loops would fill with ink.
        centre = complex(
            25 + sum(advances[:index]) + advances[index] / 2, 75 + (-2, 3)[index % 2] * bool(index)
        )
        for kind, upright, pressure in strokes:
            points = upright - 1j * _RISE * (upright.real - 50) + (centre - 50 - 50j)
            speed = min(len(points) / 100, 1) * (1.1 if kind in "sp" else chance.uniform(0.6, 1))
            _stroke(pen, points * unit, pressure * width * unit, dryness * speed, chance)
    soaked = paper.filter(ImageFilter.GaussianBlur(unit * 0.2)).point(lambda ink: (ink - 70) * 2.4)
    picture = Image.new("RGBA", soaked.reduce(_OVERSAMPLING).size, "white")
    picture.putalpha(soaked.reduce(_OVERSAMPLING))
    return picture
