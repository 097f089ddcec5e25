"""December: paulownia, the only tree in which the phoenix will perch."""

from ..creatures.phoenix import phoenix
from ..kit import *


@motif
def leaf(fill: str) -> Art:
    """A great heart with shoulders, hanging 150 from its stalk."""
    edge = "0,0! -24,-14 -54,-6 -70,22 -76,62! -62,66! -58,92 -48,114! -36,110! -20,132 0,152! 20,132 36,110! 48,114! 58,92 62,66! 76,62! 70,22 54,-6 24,-14"
    ribs = strokes(
        "0,4 -30,6 -56,20|0,6 -38,26 -66,56|0,30 -28,62 -45,102|0,76 -12,96 -19,118", (3.6, 2.6, 0), GOLD
    )
    veins = strokes(
        "-28,20 -44,24 -60,36|-36,26 -42,46 -50,66|-22,54 -38,64 -50,82|-24,58 -22,78 -26,98",
        1.9,
        YOUNG_GREEN,
    )
    lit_half = box(0, -20, 80, 180, mix(fill, PINE, 0.3))
    return shape(
        edge, fill, 3.2, inside=lit_half + mirrored(veins + ribs) + stroke("0,0 0,70 0,142", (5, 4, 0), GOLD)
    )


@motif
def flower() -> Art:
    """A five-lobed trumpet, 44 tall."""
    tube = shape("-3,-6! -6,-18 -11,-30! 11,-30! 6,-18 3,-6!", LILAC, 2)
    lobes = "-6,-25! -16,-24 -21,-32! -14,-35! -15,-43 -11,-48! -5,-44! 0,-53! 5,-44! 11,-48! 15,-43 14,-35! 21,-32! 16,-24 6,-25! 0,-22"
    calyx = shape("0,2! -7,-5 -7,-13! -3,-9! 0,-14! 3,-9! 7,-13! 7,-5", GOLD, 1.7)
    return (
        tube
        + shape(lobes, PURPLE, 2)
        + place(disc(0, 0, 5.5, WHITE), 0, -34, squash=0.7)
        + disc(0, -34, 2, GOLD)
        + calyx
    )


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
    ray = shape("0,0! -34,-520! 34,-520!", PALE_GOLD, 0)
    bright = layers(
        ground(GOLD),
        place(ring(ray, 24), 110, 150),
        halo(phoenix(), 2.6),
        spike("70,470 48,410 40,340", 3, 0.75),
        spike("96,470 104,420 106,384", 2, 0.7),
        three_leaves(92, 462, 0.78, -6),
    )
    yellow = layers(
        shape("-10,300! 340,300! 340,550! -10,550!", GOLD, 3),
        spike("130,310 78,240 62,140", 3),
        spike("200,310 252,240 268,140", 3),
        spike("165,310 165,180 165,62", 5, 1.1),
        three_leaves(165, 312, 1.05),
    )
    leaning_left = layers(
        spike("200,370 258,300 274,190", 3, 1.05),
        spike("170,370 166,220 130,62", 6, 1.15),
        spike("130,380 72,320 52,236", 3, 0.95),
        three_leaves(160, 364, 1.14, -12),
    )
    two_storeys = layers(
        spike("220,270 238,170 232,72", 4, 1.05),
        spike("190,270 146,200 132,130", 3, 0.95),
        three_leaves(226, 262, 0.8, -14),
        spike("96,420 60,320 58,200", 4, 1),
        three_leaves(128, 408, 0.98, 14),
    )
    return [bright, yellow, leaning_left, two_storeys]
