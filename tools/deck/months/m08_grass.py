"""August: pampas grass on a round black hill."""

import random

from ..creatures.goose import goose
from ..kit import (
    CRIMSON,
    GOLD,
    GREY,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SUMI,
    VERMILION,
    WHITE,
    WIDTH,
    Art,
    along,
    bow,
    clip,
    cloud,
    disc,
    fade,
    ground,
    halo,
    layers,
    limb,
    mix,
    motif,
    place,
    stroke,
)

SILVER = mix(GREY, PAPER, 0.45)


@motif
def tussock(blade: str) -> Art:
    """Blades combed to the right by the wind, 110 tall."""
    tips = along("-14,-104 32,-112 72,-90 96,-48", 7)
    blades = [bow((i * 6 - 24, 0), (tip.x, tip.y), -0.07 - 0.17 * tip.t) for i, tip in enumerate(tips)]
    return layers(
        (stroke(line, (12, 16, 13, 3)) for line in blades),
        (stroke(line, (1, 3.6, 4, 2.8, 0), PINE if i % 3 == 1 else blade) for i, line in enumerate(blades)),
    )


@motif
def plume(fill: str) -> Art:
    """A silky seed head nodding to the right, 90 tall."""
    tips = along("40,-102 70,-80 74,-46 56,-10", 7)
    strands = [bow((2 - 2 * tip.t, -30 + 30 * tip.t), (tip.x, tip.y), -0.17 - 0.22 * tip.t) for tip in tips]
    silk = [
        stroke(bow((spot.x, spot.y), spot.step(15, 22), -0.06), 1.5, OCHRE if fill == GOLD else GREY)
        for strand in strands
        for spot in along(strand, 8, 0.3, 0.86)
    ]
    rachis = stroke("0,2 0,-14 2,-32", (3.2, 3))
    return layers((limb(strand, (1, 7, 11, 9, 0.5), fill, 1.7) for strand in strands), silk, rachis)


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
    tussocks = []
    for row in range(4):
        blade = mix(SILVER, SUMI, 0.1 * row)
        for column in range(3, -4, -1):
            across = (column + row % 2 / 2) * (-92 if flip else 92) + chance.uniform(-7, 7)
            drop = across**2 / radius / 1.8 + row * 66 + chance.uniform(-5, 5)
            root = x + across + (30 if flip else -30)
            if -110 < root < WIDTH + 110:
                tussocks.append(place(tussock(blade), root, top + 120 + drop, across / 16, 1, flip))
    summit = disc(x, top + radius, radius, SUMI)
    return summit + clip(layers(tussocks), disc(x, top + radius, radius - 6, SUMI))


def cards() -> list[Art]:
    moon = layers(
        ground(fade(CRIMSON, VERMILION, -0.1, 0.25)),
        disc(160, 156, 120, fade(WHITE, PALE_GOLD, 0.55, 1.5), 3.4),
        stalk("10,400 12,360 20,322", GOLD, 0.7),
        stalk("290,400 292,330 282,268", GOLD, 0.9, flip=True),
        stalk("326,420 326,370 322,330", GOLD, 0.66, flip=True),
        hill(165, 304, 1),
    )
    geese = layers(
        ground(fade(PAPER, PALE_GOLD, 0.3, 0.75)),
        cloud("10,16 80,8 14,62"),
        stalk("20,430 22,390 30,352", WHITE, 0.72),
        stalk("70,420 74,390 82,366", WHITE, 0.56),
        hill(160, 370, 2, 290),
        place(halo(goose(-0.7, 0.85), 2.5), 234, 96, 10, 0.9),
        place(halo(goose(0.68, 0.72), 2.5), 234, 332, 6, 0.92),
        place(halo(goose(0.92, 1), 2.5), 124, 214, 4, 0.96),
    )
    wind_from_left = layers(
        stalk("40,320 44,220 62,142", size=1.1),
        stalk("128,300 136,240 152,186"),
        stalk("220,330 226,280 240,236", size=0.95),
        hill(110, 262, 3, 290),
    )
    wind_from_right = layers(
        stalk("304,300 304,270 298,240", WHITE, 0.8, flip=True),
        stalk("214,290 212,210 192,140", WHITE, 1.15, flip=True),
        stalk("110,320 106,270 94,232", WHITE, 0.9, flip=True),
        hill(222, 250, 4, 280, flip=True),
    )
    return [moon, geese, wind_from_left, wind_from_right]
