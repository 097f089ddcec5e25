"""April: wisteria, hanging from the top."""

from ..creatures.cuckoo import cuckoo
from ..kit import (
    BARK,
    DARK_PINE,
    GOLD,
    LILAC,
    NIGHT,
    PALE_GOLD,
    PAPER,
    PURPLE,
    SUMI,
    VERMILION,
    YOUNG_GREEN,
    Art,
    along,
    curve,
    disc,
    fade,
    gold_leaf,
    ground,
    halo,
    layers,
    limb,
    mist,
    mix,
    motif,
    place,
    polar,
    ribbon,
    route,
    run,
    shape,
    spread,
    stroke,
)

VIOLET = mix(PURPLE, NIGHT, 0.3)
MAUVE = mix(PURPLE, LILAC, 0.35)


@motif
def floret(banner: str, keel: str) -> Art:
    """A pea flower: a broad pale banner and a dark keel. It points up, away from its stalk."""
    return shape("0,-3! -11,0 -17,-11 -10,-22 0,-20! 10,-22 17,-11 11,0", banner, 2) + layers(
        disc(0, -10, 4, PALE_GOLD), shape("0,-11! -7,-21 0,-35! 7,-21", keel, 1.8)
    )


@motif
def bud() -> Art:
    return stroke("0,4 0,-8", (2, 2)) + shape("0,-5! -7,-17 0,-29 7,-17", PURPLE, 2.2)


def chain(spine: str, girth: float = 1) -> Art:
    """A raceme, from its open flowers at the top to the buds at its tip."""
    rows = along(spine, round(curve(spine).length / (23 * girth)), 0.04, 1)
    art = stroke(spine, (4, 3, 1.5))
    for i, spot in reversed(list(enumerate(rows))):
        size = girth * (1.12 - 0.5 * spot.t)
        if spot.t > 0.74:
            turns = (0,) if i == len(rows) - 1 else (-42, 36)
            art += layers(place(bud(), spot.x, spot.y, spot.turn + turn, size * 1.25) for turn in turns)
            continue
        reach = girth * (17 - 17 * spot.t)
        for side in (-1, 1):
            tints = (MAUVE, VIOLET) if (i + (side > 0)) % 2 or spot.t > 0.6 else (LILAC, PURPLE)
            art += place(floret(*tints), *spot.step(reach, side * 80 + 14), spot.turn + side * 52, size)
        if i % 2 == 0:
            art += place(floret(LILAC, PURPLE), spot.x, spot.y, spot.turn + i * 9 % 25 - 12, size * 0.95)
    return halo(art, 1.8)


@motif
def leaflet(fill: str) -> Art:
    return shape("0,0! -9,-14 -7,-30 1,-45! 8,-28 9,-13", fill, 1.6) + stroke(
        "0,-4 0,-20 1,-36", 1.8, YOUNG_GREEN
    )


def frond(spine: str) -> Art:
    """A compound leaf: leaflets in pairs, and one at the tip."""
    pairs = along(spine, round(curve(spine).length / 23), 0.14, 0.96)
    tip = curve(spine).at(1)
    leaflets = [
        place(
            leaflet(DARK_PINE if (i + side) % 3 == 0 else SUMI), spot.x, spot.y, spot.turn + side * 52, 0.92
        )
        for i, spot in enumerate(pairs)
        for side in (-1, 1)
    ]
    return halo(layers(stroke(spine, (4, 2)), leaflets, place(leaflet(SUMI), tip.x, tip.y, tip.turn)), 1.5)


def tendril(x: float, y: float, length: float, flip: bool = False) -> Art:
    coil = [(0, -length), (8, -length / 2), (-2, -20), (-14, 8), (-2, 24), (14, 12), (4, 0), (-4, 10)]
    return place(stroke(coil, (4, 3, 2.6, 1)), x, y, flip=flip)


def crescent() -> Art:
    outer = [polar(128, turn, 148, 334) for turn in spread(-22, -244, 9)]
    inner = [polar(119, turn, 174, 298) for turn in spread(136, 318, 7)]
    return shape(f"{run(outer)} {route(inner[1:-1])}", VERMILION, 3)


def cards() -> list[Art]:
    animal = layers(
        ground(fade(PAPER, PALE_GOLD, 0.3)),
        mist(-30, 446, 270, 26, GOLD, drop=130),
        crescent(),
        chain("300,30 304,290 280,506", 1),
        chain("48,20 42,120 48,220", 1.05),
        frond("340,10 270,26 220,62"),
        frond("-10,0 60,20 112,66"),
        frond("240,-10 180,8 120,10"),
        halo(place(cuckoo(), 168, 266, -20, 1.0), 3),
    )
    poem = layers(
        gold_leaf(4),
        chain("56,50 48,270 70,500", 1.15),
        chain("276,40 284,240 274,440", 1.1),
        chain("196,20 214,120 216,250", 0.85),
        frond("150,-6 70,26 30,90"),
        frond("150,-6 240,24 296,90"),
        ribbon("140,96 148,260 192,428"),
    )
    long_middle = layers(
        chain("56,70 46,230 54,380", 1.1),
        chain("276,60 286,200 278,340", 1.1),
        chain("164,60 174,290 160,496", 1.45),
        frond("170,-6 84,32 36,110"),
        frond("160,-6 250,36 296,116"),
        frond("166,-20 160,30 170,76"),
    )
    on_the_vine = layers(
        tendril(56, 462, 150),
        chain("262,40 280,290 262,500", 1.3),
        chain("150,90 166,260 158,440", 1.2),
        chain("58,130 64,230 56,340", 0.95),
        limb("-10,150 60,118 130,70 220,44 340,-6", (13, 17), BARK),
        stroke("-10,126 30,146 70,96 124,88 160,40 226,58 270,6", (6, 7, 6)),
        frond("130,70 70,40 30,44"),
        frond("250,30 190,14 130,16"),
        frond("180,54 206,100 212,160"),
        frond("270,20 300,60 306,110"),
        frond("90,96 104,140 104,170"),
    )
    return [animal, poem, long_middle, on_the_vine]
