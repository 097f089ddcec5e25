"""October: maple leaves."""

import random

from ..creatures.stag import stag
from ..kit import (
    CRIMSON,
    DARK_PINE,
    GOLD,
    INDIGO,
    PALE_GOLD,
    PAPER,
    PINE,
    SUMI,
    VERMILION,
    Art,
    fade,
    gold_leaf,
    ground,
    halo,
    hatch,
    layers,
    mix,
    motif,
    place,
    polar,
    ribbon,
    route,
    shape,
    stroke,
    strokes,
)
from .bough import bough

ORANGE = mix(VERMILION, GOLD, 0.45)
AUTUMN = (VERMILION, GOLD, VERMILION, CRIMSON, ORANGE, VERMILION, SUMI)
LOBES = ((-122, 28), (-78, 43), (-38, 53), (0, 60), (38, 53), (78, 43), (122, 28))


@motif
def leaf(fill: str) -> Art:
    """Seven pointed lobes round the origin, about 100 across."""
    edge = ["0,7!"]
    for turn, length in LOBES:
        left, right = (route([polar(length * 0.6, turn + side * 15)]) for side in (-1, 1))
        edge += [left, route([polar(length, turn)], sharp=True), right]
        if turn < LOBES[-1][0]:
            edge.append(route([polar(24 - abs(turn + 20) / 14, turn + 20)], sharp=True))
    vein = GOLD if fill in (SUMI, CRIMSON) else mix(CRIMSON, SUMI, 0.45)
    veins = [stroke([(0, 0), polar(length * 0.84, turn)], (2.2, 1.6, 0), vein) for turn, length in LOBES]
    return layers(stroke("0,4 1,16 4,27", (3, 1.5)), shape(" ".join(edge), fill, 2.3), veins)


def foliage(centres: str, seed: int, size: float = 1) -> Art:
    """A leaf hanging at each point, front to back; `seed` picks their colours and tilts."""
    chance = random.Random(seed)
    leaves = []
    for i, word in enumerate(centres.split()):
        x, y = map(float, word.split(","))
        tilt, scale = 180 + chance.uniform(-55, 55), size * chance.uniform(0.88, 1.1)
        leaves.append(halo(place(leaf(AUTUMN[(i + seed) % len(AUTUMN)]), x, y, tilt, scale), 1.4))
    return layers(reversed(leaves))


def branch(spine: str, girth: float, twigs: str) -> Art:
    return strokes(twigs, (8, 5, 2)) + bough(spine, girth, 6)


def cards() -> list[Art]:
    turf = hatch("0,530 160,522 330,534", "6,506 166,496 338,510", 26, 2.4, PINE, -0.12)
    deer = layers(
        ground(fade(PAPER, PALE_GOLD, 0.45, 1)),
        branch("328,520 316,300 296,140 220,20", 44, "312,230 280,200 240,190|296,140 310,80 306,20"),
        foliage(
            "270,204 308,160 256,122 270,62 314,228 232,34 312,104 160,4 306,16 290,140 240,4 90,-6", 0, 0.92
        ),
        foliage("14,14 8,80", 2, 0.78),
        shape("-10,496! 90,482 220,484 340,498! 340,550! -10,550!", DARK_PINE, 3, inside=turf),
        halo(stag(), 2.6),
        foliage("152,490 304,480 40,496", 0, 0.66),
    )
    poem = layers(
        gold_leaf(10),
        branch("340,30 270,160 250,320 170,470", 22, "270,160 230,100 210,30|250,320 290,380 290,460"),
        branch("-10,170 40,270 60,440", 14, "40,270 90,330 110,420"),
        foliage(
            "220,50 284,116 222,168 286,236 36,40 240,290 296,350 262,448 60,350 168,462 34,250 "
            "50,464 106,410 24,150 296,26 226,384",
            0,
            1.08,
        ),
        ribbon("104,54 122,220 190,386", INDIGO),
    )
    hanging = layers(
        branch("-10,40 90,80 190,170 228,424", 40, "80,76 170,50 258,72|90,84 62,176 84,320 92,436"),
        foliage(
            "208,196 258,72 228,424 84,320 62,176 284,296 92,436 176,306 150,20 140,130 300,160", 0, 1.56
        ),
    )
    rising = layers(
        branch("310,560 246,430 150,290 110,110", 42, "240,420 274,300 254,190|190,350 110,390 50,380"),
        foliage(
            "112,84 206,140 84,270 262,236 54,390 176,250 44,166 140,430 286,330 130,180 "
            "70,484 120,340 290,120 180,500 214,40 214,330 24,30 14,310",
            1,
            1.24,
        ),
    )
    return [deer, poem, hanging, rising]
