"""What the faces share: the five moods, and the eyes, mouths and marks that show them."""

from typing import NamedTuple

from ..kit import (
    CRIMSON,
    GOLD,
    PINK,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    Point,
    disc,
    layers,
    mix,
    place,
    polar,
    route,
    shape,
    stroke,
    swung,
)

TONGUE = mix(PINK, VERMILION, 0.45)


class Mood(NamedTuple):
    name: str
    tilt: float
    """Degrees by which the head bows."""
    gape: float
    """How far the mouth is open, from 0 to 1."""
    smile: float
    """Its corner, from -1 for down to 1 for up."""
    lift: float
    """How far the arm that gestures is raised, from -1 to 1."""


MOODS = CALM, THINKING, PLEASED, SHAKEN, CALLING = (
    Mood("calm", 0, 0, 0.35, 0),
    Mood("thinking", 10, 0, -0.45, 0.35),
    Mood("pleased", -7, 0.35, 1, 0.2),
    Mood("shaken", -12, 0.55, -1, -1),
    Mood("calling", -3, 1, 0.5, 1),
)


class _Eye(NamedTuple):
    upper: list[Point]
    lower: list[Point]
    pupil: Point
    iris: float
    brow: list[Point]


_EYES = {
    CALM: _Eye([(-24, 1), (-10, -12), (8, -12), (23, 5)], [(8, 12), (-10, 11)], (4, -1), 13,
               [(-20, -22), (0, -29), (20, -22)]),
    THINKING: _Eye([(-24, 0), (-8, -3), (8, -2), (23, 4)], [(8, 12), (-10, 11)], (8, 4), 12,
                   [(-20, -27), (2, -22), (24, -17)]),
    SHAKEN: _Eye([(-22, 2), (-12, -17), (11, -18), (22, 1)], [(11, 17), (-11, 17)], (3, 0), 6.5,
                 [(-24, -21), (0, -29), (18, -40)]),
    CALLING: _Eye([(-24, -6), (-11, -14), (7, -8), (24, 6)], [(6, 14), (-14, 10)], (4, 1), 10.5,
                  [(-22, -34), (2, -24), (27, -7)]),
}  # fmt: skip


def eye(
    mood: Mood, iris: str = GOLD, tall: float = 1, ink: str = SUMI, brow: str = SUMI, far: bool = False
) -> Art:
    """48 wide, its inner corner to the right. The `far` one is its mirror, but looks the same way."""
    way = -1 if far else 1

    def fitted(points: list[Point]) -> list[Point]:
        return [(x * way, y * (tall if mood is not SHAKEN else max(tall * 0.85, 1))) for x, y in points]

    if mood is PLEASED:
        shut = stroke(fitted([(-25, 7), (-10, -6), (8, -7), (23, 7)]), (2, 7.5, 7.5, 2), ink)
        return shut + stroke(fitted([(-20, -21), (0, -29), (19, -25)]), 6, brow)
    form = _EYES[mood]
    upper, lower, (x, y) = fitted(form.upper), fitted(form.lower), form.pupil
    radius = form.iris * (1 if mood is SHAKEN else tall**0.8)
    ball = disc(x, y, radius, iris, 1.8) + disc(x + 0.5, y, radius * 0.62, SUMI)
    glint = disc(x - radius * 0.3, y - radius * 0.22, radius * 0.24, WHITE)
    edge = f"{route(upper[:1])}! {route(upper[1:3])} {route(upper[3:])}! {route(lower)}"
    flick = (upper[0][0] - 7 * way, upper[0][1] - 1)
    return layers(
        shape(route(upper + lower) if mood is SHAKEN else edge, WHITE, 2.8, inside=ball + glint),
        stroke(upper, 5) if mood is SHAKEN else stroke([flick, *upper], (0, 5.5, 6.5, 5.5, 2)),
        stroke(fitted([(-19, -8), (-2, -14), (17, -7)]), 2.4, ink) if mood is THINKING else "",
        stroke(fitted(form.brow), 8 if mood is CALLING else 6, brow),
    )


def jaw(mood: Mood, art: Art, hinge: Point, tip: Point, widest: float, inside: str = CRIMSON) -> Art:
    """A lower jaw or bill, dropped by up to `widest` degrees, and the mouth that this opens up to `tip`."""
    turn = widest * mood.gape
    if not turn:
        return art
    joint, reach = complex(*hinge), complex(*tip) - complex(*hinge)

    def at(length: float, share: float) -> Point:
        across, up = polar(1, turn * share)
        point = joint + reach * length * complex(-up, across)
        return point.real, point.imag

    edge = f"{route([hinge, at(0.8, -0.2)], True)} {route([at(0.62, 0.5)])} {route([at(0.8, 1.15)], True)}"
    tongue = stroke([at(0.1, 0.9), at(0.45, 0.9), at(0.62, 0.8)], (4, 9 + 7 * mood.gape, 5), TONGUE)
    return shape(edge, inside, 3) + tongue + swung(art, *hinge, turn)


def lip(mood: Mood, x: float, y: float, length: float = 26, ink: str = SUMI) -> Art:
    """The corner of a mouth that ends at (x, y), drawn back to the left."""
    end = x - length, y - mood.smile * length * 0.62
    line = stroke([(x + 6, y), (x - length * 0.5, y - mood.smile * length * 0.14), end], (3.5, 4.6, 2), ink)
    return line + place(stroke("3,-8 -1,0 3,8", 3.2, ink), *end, mood.smile * 45)


def marks(mood: Mood, brow: Point, mouth: Point, turn: float = 90) -> Art:
    """Sweat that flies from the `brow` of one who is shaken, or the sound of a call from the `mouth`."""
    if mood is SHAKEN:
        drop = shape("0,20! -9,-3 0,-14 9,-3", mix(SKY, WHITE, 0.5), 3)
        return layers(place(drop, *polar(34, a, *brow), a, s) for a, s in ((-78, 0.8), (-32, 1.1), (12, 0.8)))
    if mood is CALLING:
        ray = shape("0,0! -6,-38! 6,-40!", GOLD, 3)
        return layers(place(ray, *polar(22, turn + a, *mouth), turn + a) for a in (-34, 0, 34))
    return ""
