"""August: pampas grass on a round black hill."""

import random

from ..creatures.goose import goose
from ..kit import *

SILVER = mix(GREY, PAPER, 0.45)


@motif
def tussock(blade: str) -> Art:
    """Blades combed to the right by the wind, 95 tall."""
    tips = along("-26,-72 14,-96 62,-80 92,-38", 8)
    blades = [bow((i * 2.2 - 6, 0), (tip.x, tip.y), -0.08 - 0.2 * tip.t) for i, tip in enumerate(tips)]
    return layers(
        (stroke(line, 10) for line in blades),
        (stroke(line, 3.2, blade if i % 3 else PINE) for i, line in enumerate(blades)),
    )


@motif
def plume(fill: str) -> Art:
    """A silky seed head nodding to the right, 90 tall."""
    tips = along("30,-92 60,-76 68,-46 54,-14", 6)
    strands = [bow((2 - 4 * tip.t, -24 + 24 * tip.t), (tip.x, tip.y), -0.17 - 0.22 * tip.t) for tip in tips]
    silk = [
        stroke([(spot.x, spot.y), spot.step(11, side)], 2.4)
        for strand in strands
        for spot in along(strand, 7, 0.35, 0.92)
        for side in (-34, 34)
    ]
    return layers(silk, (limb(strand, (2, 6, 8.5, 7.5, 0.5), fill, 1.6) for strand in strands))


def stalk(stem: str, fill: str = GOLD, size: float = 1, flip: bool = False) -> Art:
    """A plume and two arching leaves. `stem` runs upwards."""
    lower, upper, tip = along(stem, 3, 0.2, 1)
    leaf = stroke("0,0 16,-44 48,-66 84,-56", (2, 6, 5.5, 0))
    return layers(
        place(leaf, lower.x, lower.y, lower.turn, size, not flip),
        place(leaf, upper.x, upper.y + 14, upper.turn + 4, size * 0.7, flip),
        stroke(stem, (4.5, 3.2)),
        place(plume(fill), *tip.step(-2), tip.turn, size, flip),
    )


def hill(x: float, top: float, seed: int, radius: float = 270, flip: bool = False) -> Art:
    """Rows of tussocks that follow the curve of the summit at (x, top)."""
    chance = random.Random(seed)
    dome = disc(x, top + radius, radius, SUMI)
    tussocks = []
    for row in range(6):
        blade = mix(SILVER, SUMI, min(0.13 * row, 0.5))
        for column in range(-3, 4):
            across = (column + row % 2 / 2) * 84 + chance.uniform(-9, 9)
            drop = across**2 / radius / 1.8 + row * 54 + chance.uniform(-6, 6)
            lean = across / 14 + chance.uniform(-6, 6)
            root = x + across + (30 if flip else -30)
            if -90 < root < WIDTH + 90:
                tussocks.append(place(tussock(blade), root, top + 104 + drop, lean, 1, flip))
    return dome + clip(layers(tussocks), disc(x, top + radius, radius - 6, SUMI))


def cards() -> list[Art]:
    moon = layers(
        ground(fade(CRIMSON, VERMILION, -0.1, 0.25)),
        disc(158, 158, 120, WHITE, 3.4),
        stalk("16,400 18,350 26,312", GOLD, 0.72),
        stalk("318,410 314,350 304,300", GOLD, 0.8, flip=True),
        hill(165, 304, 1),
    )
    geese = layers(
        ground(fade(PAPER, PALE_GOLD, 0.1, 0.6)),
        mist(-30, 38, 150, 26, VERMILION, drop=-50),
        mist(-30, 296, 150, 24, VERMILION),
        hill(150, 356, 2, 290),
        place(halo(goose(0.8, 0.85), 2.5), 232, 106, 8, 0.9),
        place(halo(goose(-0.75, 0.8), 2.5), 236, 286, 10, 0.92),
        place(halo(goose(0.9, 0.95), 2.5), 124, 208, 6, 0.95),
    )
    wind_from_left = layers(
        stalk("40,320 44,220 62,142", size=1.1),
        stalk("128,300 136,240 152,186", PALE_GOLD),
        stalk("220,330 226,280 240,236", size=0.95),
        hill(110, 262, 3, 290),
    )
    wind_from_right = layers(
        stalk("292,300 290,250 278,206", WHITE, flip=True),
        stalk("204,290 200,200 180,124", WHITE, 1.15, flip=True),
        stalk("110,320 106,270 94,226", WHITE, 0.9, flip=True),
        hill(222, 250, 4, 280, flip=True),
    )
    return [moon, geese, wind_from_left, wind_from_right]
