"""March: cherry blossom."""

import math
import random

from ..creatures.curtain import curtain
from ..kit import (
    CRIMSON,
    GOLD,
    PINK,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    Point,
    disc,
    fade,
    gold_leaf,
    ground,
    halo,
    hatch,
    layers,
    mirrored,
    mix,
    motif,
    place,
    polar,
    ribbon,
    ring,
    shape,
    stroke,
)
from .bough import bough

PETAL = "0,0! -12,-13 -15,-26 -7,-39! 0,-33! 7,-39! 15,-26 12,-13"
ROSE = mix(PINK, VERMILION, 0.36)
WINE = mix(CRIMSON, SUMI, 0.72)
GOLDEN_ANGLE = 137.5


@motif
def blossom(tip: str = PINK, heart: str = WHITE) -> Art:
    """Five notched petals, 78 across."""
    petal = shape(PETAL, fade(tip, heart, 0.4, 0.8), 2.5, WINE)
    stamen = stroke("0,-4 0,-17", (2, 1.2), CRIMSON) + disc(0, -18, 2, CRIMSON)
    return ring(petal, 5) + ring(stamen, 5) + disc(0, 0, 6.5, VERMILION) + disc(0, 0, 3, GOLD)


@motif
def leaf(fill: str = VERMILION) -> Art:
    veins = stroke("0,0 1,-28 0,-54", 2) + mirrored(hatch("0,-14 0,-38", "10,-25 7,-47", 3, 1.3))
    return shape("0,0! -13,-20 -10,-42 1,-62! 11,-42 13,-20", fill, 2.2, inside=veins)


@motif
def buds() -> Art:
    bud = stroke("0,0 2,-20 0,-38", (2.4, 2)) + shape("0,-34! -7,-44 0,-57! 7,-44", ROSE, 2, WINE)
    return place(bud, turn=-16, scale=0.85) + place(bud, turn=12)


def petal(x: float, y: float) -> Art:
    """A petal on the wind."""
    return place(shape(PETAL, PINK, 3, WINE), x, y, x * 5 + y * 3, 0.55)


def cluster(x: float, y: float, count: int, stretch: float = 1, scale: float = 1.16) -> Art:
    """A cloud of blossoms set in a spiral, fringed with red leaves and buds."""
    chance = random.Random(x * 1000 + y)
    start = chance.uniform(0, 360)
    seats = [(29 * math.sqrt(i + 0.3), start + i * GOLDEN_ANGLE) for i in range(count)]

    def at(radius: float, turn: float) -> Point:
        dx, dy = polar(radius, turn)
        return dx * stretch, dy / stretch

    fringe = [
        place(sprig, *at(radius + 4, turn), turn + lean + chance.uniform(-9, 9), 0.95)
        for i, (radius, turn) in enumerate(seats[-5:])
        for sprig, lean in ((leaf(), -24), (buds() if i % 2 else leaf(CRIMSON), 24))
    ]
    depth = [disc(*at(*seat), 27, CRIMSON) for seat in seats]
    tints = ((PINK, WHITE), (ROSE, PINK), (WHITE, WHITE), (PINK, WHITE))
    flowers = [
        place(blossom(*tints[i % 4]), *at(*seat), chance.uniform(0, 72), chance.uniform(0.9, 1))
        for i, seat in reversed(list(enumerate(seats)))
    ]
    return halo(place(layers(fringe, depth, flowers), x, y, scale=scale), 1.8)


def cards() -> list[Art]:
    bright = layers(
        ground(GOLD),
        bough("340,270 250,170! 150,150! 40,90", 38, 8),
        cluster(270, 50, 5),
        cluster(50, 214, 4),
        cluster(84, 70, 6, 1.1),
        cluster(226, 200, 6, 1.2),
        curtain(),
        petal(150, 512),
        petal(262, 520),
    )
    poem = layers(
        gold_leaf(3),
        bough("-10,520 80,440! 220,380! 284,270! 270,120", 42, 10),
        bough("-10,250 40,190! 60,100", 20, 8),
        cluster(56, 104, 5, 0.9),
        cluster(286, 190, 4, 0.85),
        cluster(236, 456, 7, 1.15),
        petal(50, 330),
        petal(90, 500),
        ribbon("190,48 176,210 128,384", writing="みよしの"),
    )
    standing = layers(
        bough("262,580 284,440! 236,330! 266,230! 200,90", 72, 22),
        bough("246,340 170,300! 60,280", 26, 8),
        bough("284,460 200,480! 90,450", 24, 8),
        cluster(170, 96, 10, 1.35),
        cluster(78, 284, 4),
        cluster(104, 456, 5, 1.15),
        petal(180, 376),
        petal(190, 250),
    )
    spreading = layers(
        bough("20,580 76,476! 48,376! 104,270! 70,110", 70, 16),
        bough("98,286 170,240! 250,140", 26, 8),
        bough("70,480 150,440! 240,420", 28, 10),
        cluster(64, 88, 5),
        cluster(246, 156, 6, 0.9),
        cluster(232, 406, 9, 0.95),
        petal(126, 516),
        petal(170, 44),
        petal(40, 246),
    )
    return [bright, poem, standing, spreading]
