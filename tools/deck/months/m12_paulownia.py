"""December: paulownia, the only tree in which the phoenix will perch."""

from ..creatures.phoenix import phoenix
from ..kit import (
    DARK_PINE,
    GOLD,
    HEIGHT,
    INDIGO,
    LILAC,
    NIGHT,
    OCHRE,
    PALE_GOLD,
    PINE,
    PURPLE,
    SUMI,
    WHITE,
    WIDTH,
    YOUNG_GREEN,
    Art,
    along,
    box,
    cloud,
    disc,
    fade,
    ground,
    halo,
    layers,
    mirrored,
    mix,
    motif,
    place,
    ring,
    shape,
    stroke,
    strokes,
)


@motif
def leaf(fill: str) -> Art:
    """A great heart with shoulders, hanging 150 from its stalk."""
    edge = (
        "0,0! -24,-16 -56,-8 -72,22 -77,64! -65,68! -59,92 -48,114! -38,112! -19,132 0,154! "
        "19,132 38,112! 48,114! 59,92 65,68! 77,64! 72,22 56,-8 24,-16"
    )
    ribs = "0,4 -30,4 -58,18|0,6 -38,26 -68,58|0,30 -28,62 -45,104|0,76 -12,96 -19,118"
    veins = "-28,19 -44,23 -62,36|-36,25 -44,44 -54,64|-22,54 -38,64 -52,82|-24,57 -23,78 -28,100"
    lit_half = box(0, -20, 80, 180, mix(fill, PINE, 0.3))
    half = strokes(veins, (2, 1.6, 0), YOUNG_GREEN) + strokes(ribs, (3.4, 2.4, 0), GOLD)
    return shape(
        edge, fill, 3.2, inside=lit_half + mirrored(half) + stroke("0,0 0,70 0,144", (5, 4, 0), GOLD)
    )


@motif
def flower() -> Art:
    """A five-lobed trumpet, 50 tall."""
    tube = shape("-3,-6! -6,-18 -11,-30! 11,-30! 6,-18 3,-6!", LILAC, 2)
    lobe = shape("-5,0! -8.5,-11 0,-20! 8.5,-11 5,0!", PURPLE, 2)
    mouth = (
        ring(lobe, 5)
        + disc(0, 0, 8, PURPLE)
        + ring(stroke("0,0 0,-5 0,-12", 3.4, WHITE), 5)
        + disc(0, 0, 3, GOLD)
    )
    calyx = shape("0,2! -7,-5 -7,-13! -3,-9! 0,-14! 3,-9! 7,-13! 7,-5", GOLD, 1.7)
    return tube + place(mouth, 0, -35, squash=0.78) + calyx


@motif
def bud() -> Art:
    return shape("0,-2 -8,-15 0,-28 8,-15", PURPLE, 2) + shape(
        "0,2! -6,-4 -6,-10! 0,-6! 6,-10! 6,-4", GOLD, 1.6
    )


def spike(stem: str, pairs: int, size: float = 1) -> Art:
    """An upright flower stalk, open below and in bud at the tip."""
    *tiers, tip = along(stem, pairs + 1, 0.3, 1)
    art = stroke(stem, (6, 3)) + place(bud(), tip.x, tip.y, tip.turn, size)
    for tier in reversed(tiers):
        bloom = bud() if tier is tiers[-1] else flower()
        for side in (-1, 1):
            end = tier.step(12 * size, side * 55)
            art += stroke([(tier.x, tier.y), end], (3, 2.4))
            art += place(bloom, *end, tier.turn + side * 48, size * (1.15 - tier.t * 0.4))
    return halo(art, 1.6)


def three_leaves(x: float, y: float, size: float = 1, turn: float = 0) -> Art:
    sides = mirrored(place(leaf(DARK_PINE), -22, 0, 62, 0.92))
    return place(
        halo(sides, 1.8) + halo(place(leaf(mix(DARK_PINE, SUMI, 0.6)), 0, 6, 0, 1.08), 1.8), x, y, turn, size
    )


def cards() -> list[Art]:
    bright = layers(
        ground(fade(NIGHT, INDIGO, -0.2, 0.6)),
        box(0, 452, WIDTH, HEIGHT, GOLD),
        cloud("20,436 96,446 170,430 240,444 316,440 0,484 330,488 110,500 220,500", GOLD, OCHRE, 1.2),
        halo(phoenix(), 1.6, PALE_GOLD),
        spike("110,540 56,512 38,448", 3, 0.78),
        spike("240,540 286,514 298,456", 3, 0.78),
        spike("170,470 170,420 172,366", 3, 0.78),
        three_leaves(168, 456, 0.68, -2),
    )
    yellow = layers(
        shape("-10,330! 340,330! 340,550! -10,550!", GOLD, 3),
        spike("120,330 70,260 56,160", 3),
        spike("210,330 260,260 274,160", 3),
        spike("165,320 165,190 165,58", 5, 1.1),
        three_leaves(165, 328, 1.1),
    )
    leaning_left = layers(
        spike("210,360 266,290 280,170", 3, 1.05),
        spike("172,360 168,220 136,62", 5, 1.2),
        spike("120,370 66,300 50,200", 3, 0.95),
        three_leaves(160, 356, 1.14, -12),
    )
    two_storeys = layers(
        spike("226,270 246,170 244,72", 4, 1.05),
        spike("190,270 144,190 128,100", 3, 0.95),
        three_leaves(226, 262, 0.8, -14),
        spike("96,420 58,320 54,190", 4, 1),
        three_leaves(138, 404, 1.02, 10),
    )
    return [bright, yellow, leaning_left, two_storeys]
