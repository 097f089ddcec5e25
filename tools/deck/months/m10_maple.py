"""October: maple leaves."""

import random

from ..creatures.stag import stag
from ..kit import *

ORANGE = mix(VERMILION, GOLD, 0.45)
AUTUMN = (VERMILION, GOLD, VERMILION, CRIMSON, ORANGE, VERMILION, SUMI)
LOBES = ((-122, 28), (-78, 43), (-38, 53), (0, 60), (38, 53), (78, 43), (122, 28))


@motif
def leaf(fill: str) -> Art:
    """Seven pointed lobes round the origin, about 100 across."""
    edge = ["0,7!"]
    for turn, length in LOBES:
        left, right = (route([polar(length * 0.62, turn + side * 14)]) for side in (-1, 1))
        edge += [left, route([polar(length, turn)], sharp=True), right]
        if turn < LOBES[-1][0]:
            edge.append(route([polar(21 - abs(turn + 20) / 14, turn + 20)], sharp=True))
    vein = GOLD if fill in (SUMI, CRIMSON) else mix(CRIMSON, SUMI, 0.45)
    veins = [stroke([(0, 0), polar(length * 0.84, turn)], (2.2, 1.6, 0), vein) for turn, length in LOBES]
    return layers(stroke("0,4 1,20 6,34", (3, 2)), shape(" ".join(edge), fill, 2.3), veins)


def foliage(centres: str, seed: int, size: float = 1) -> Art:
    """A leaf hanging at each point, back to front; `seed` picks their colours and tilts."""
    chance = random.Random(seed)
    leaves = []
    for i, word in enumerate(centres.split()):
        x, y = map(float, word.split(","))
        tilt, scale = 180 + chance.uniform(-65, 65), size * chance.uniform(0.88, 1.1)
        leaves.append(halo(place(leaf(AUTUMN[(i + seed) % len(AUTUMN)]), x, y, tilt, scale), 1.4))
    return layers(leaves)


def bough(spine: str, girth: float, twigs: str) -> Art:
    grain = [stroke(bow((s.x, s.y), s.step(34), 0.05), girth / 7, OCHRE) for s in along(spine, 9, 0, 0.7)]
    return strokes(twigs, (8, 5, 2)) + limb(
        spine, (girth, girth * 0.7, girth * 0.5, 3), BARK, 3, inside=layers(grain)
    )


def cards() -> list[Art]:
    turf = hatch("0,530 160,522 330,534", "6,506 166,496 338,510", 26, 2.4, PINE, -0.12)
    deer = layers(
        mist(-30, 226, 150, 30, drop=150),
        mist(120, 400, 240, 30),
        bough("336,420 318,260 290,130 220,30", 34, "312,230 280,200 240,190|296,140 310,80 306,20"),
        foliage("312,150 296,28 236,20 262,84 308,92 214,104 270,160 306,222 236,206 176,18 16,30", 3, 0.82),
        shape("-10,496! 90,482 220,484 340,498! 340,550! -10,550!", DARK_PINE, 3, inside=turf),
        halo(stag(), 2.6),
        foliage("158,502 308,470 30,500", 0, 0.56),
    )
    poem = layers(
        gold_leaf(10),
        bough("340,60 270,170 250,320 180,470", 20, "270,170 230,100 220,40|250,320 290,380 290,460"),
        foliage(
            "40,40 216,44 290,104 226,150 290,230 40,250 232,270 290,350 50,370 120,440 270,452 40,480 190,490",
            1,
        ),
        ribbon("104,54 122,220 190,386", INDIGO),
    )
    hanging = layers(
        bough(
            "-10,30 90,110 170,240 210,420",
            28,
            "80,100 170,80 260,100|130,170 80,250 70,360|172,250 240,270 280,340",
        ),
        foliage(
            "150,40 262,70 50,130 190,140 276,200 110,226 40,300 200,270 284,340 120,350 214,420 64,450",
            6,
            1.14,
        ),
    )
    rising = layers(
        bough(
            "300,560 240,420 150,290 110,110",
            36,
            "236,410 270,300 250,190|190,350 110,380 50,360|140,260 80,220 50,170",
        ),
        foliage(
            "110,70 212,120 48,170 270,226 150,190 72,280 200,290 290,340 50,390 140,400 70,486 190,480",
            2,
            1.12,
        ),
    )
    return [deer, poem, hanging, rising]
