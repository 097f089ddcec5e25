"""February: plum blossom."""

from ..creatures.warbler import warbler
from ..kit import (
    CRIMSON,
    DARK_PINE,
    GOLD,
    PALE_GOLD,
    PAPER,
    SUMI,
    VERMILION,
    Art,
    along,
    cloud,
    disc,
    fade,
    gold_leaf,
    ground,
    halo,
    layers,
    mirrored,
    mix,
    motif,
    place,
    polar,
    ribbon,
    ring,
    shape,
    spread,
    stroke,
)
from .bough import bough

Bloom = tuple[float, float, float]


def _stamens(turns: list[float], reach: float) -> Art:
    tips = [polar(reach - i % 2 * 4, turn) for i, turn in enumerate(turns)]
    return layers(stroke([(0, 0), tip], (1.6, 1), PALE_GOLD) + disc(*tip, 2.1, GOLD) for tip in tips)


@motif
def blossom(fill: str = VERMILION) -> Art:
    """Seen face on, 76 across."""
    heart = mix(fill, SUMI, 0.4) if fill == CRIMSON else CRIMSON
    petal = shape("0,0! -15,-13 -17,-28 0,-39 17,-28 15,-13", fade(fill, heart, 0.4, 0.9), 2.8)
    return ring(petal, 5) + _stamens(spread(0, 337.5, 16), 21) + disc(0, 0, 5.5, GOLD, 1.8)


@motif
def half_blossom() -> Art:
    """Seen from the side, in its calyx."""
    petal = "0,6! -14,-8 -15,-22 0,-31 15,-22 14,-8"
    calyx = shape("0,13! -12,6 -15,-3! -5,0! 0,-7! 5,0! 15,-3! 12,6", DARK_PINE, 1.8)
    back = mirrored(place(shape(petal, CRIMSON), turn=24, scale=1.08))
    front = mirrored(place(shape(petal, VERMILION), turn=68, scale=0.95))
    return (
        back + _stamens(spread(-36, 36, 7), 29) + front + place(shape(petal, VERMILION), squash=0.6) + calyx
    )


@motif
def bud() -> Art:
    calyx = shape("0,14! -9,9 -10,2! -3,5! 0,0! 3,5! 10,2! 9,9", SUMI, 1)
    return disc(0, -1, 11, VERMILION, 2.4) + stroke("-4,-10 2,-5 3,2", 1.8) + calyx


def shoot(spine: str, butt: float = 9, buds: int = 3) -> Art:
    """A straight young shoot, its buds smaller towards the tip."""
    return bough(spine, butt) + layers(
        place(bud(), *spot.step(12, side), spot.turn + side, 1.5 - spot.t * 0.6)
        for spot, side in zip(along(spine, buds, 0.36, 0.92), (60, -60) * buds, strict=False)
    )


def blossoms(*blooms: Bloom) -> Art:
    """Each is (x, y, scale). Every third is the deeper red."""
    flowers = (
        place(blossom(CRIMSON if i % 3 == 1 else VERMILION), x, y, x * 7 + y, scale)
        for i, (x, y, scale) in enumerate(blooms)
    )
    return layers(halo(flower, 1.8) for flower in flowers)


def cards() -> list[Art]:
    animal = layers(
        ground(fade(PAPER, PALE_GOLD, 0.3)),
        cloud("20,10 90,6 160,10 230,14 300,14 40,52 250,54 318,66"),
        shoot("216,250 214,190 196,110", 9, 2),
        shoot("60,374 38,330! 34,256", 9, 2),
        bough("340,580 256,474! 280,424! 200,394! 120,374! 60,380! 4,350", 64, 10),
        bough("262,478 180,492! 126,460! 30,480", 26, 6),
        shoot("290,420 312,340 306,270", 9, 2),
        blossoms((236, 150, 0.9), (190, 172, 0.72)),
        blossoms((52, 462, 1.1), (166, 500, 0.95), (112, 466, 1.15), (296, 392, 1)),
        place(half_blossom(), 206, 470, 10, 0.85),
        halo(warbler(), 3),
    )
    poem = layers(
        gold_leaf(2),
        shoot("256,250 284,150 278,30", 12, 4),
        shoot("70,420 44,280 52,96", 12, 5),
        bough("10,580 88,474! 66,414! 180,372! 262,304! 246,240! 300,200", 64, 10),
        bough("84,474 190,470! 240,500! 330,452", 28, 6),
        blossoms((282, 300, 0.95), (280, 190, 0.9), (258, 240, 1.2)),
        blossoms((44, 330, 1.05), (58, 276, 0.8)),
        blossoms((164, 480, 1.05), (286, 424, 0.95), (244, 470, 1.3)),
        place(half_blossom(), 52, 92, 4, 1.1),
        ribbon("150,48 146,210 176,388", writing="あかよろし"),
    )
    old_tree = layers(
        shoot("90,340 66,190 80,24", 14, 6),
        shoot("192,270 176,160 170,44", 11, 4),
        shoot("250,470 292,400 300,300", 11, 3),
        bough("20,580 116,456! 80,352! 190,288! 206,214! 280,156! 290,96", 76, 7),
        bough("108,460 200,436! 250,474! 336,470", 32, 10),
        blossoms((104, 232, 0.9), (76, 140, 0.95), (58, 272, 1.25)),
        blossoms((270, 246, 1.05), (246, 150, 0.9), (216, 208, 1.3)),
        blossoms((276, 480, 1), (244, 378, 1), (192, 424, 1.45)),
        place(half_blossom(), 290, 88, 6, 1.1),
        place(half_blossom(), 44, 384, -70, 1.1),
    )
    hanging_bough = layers(
        shoot("236,330 262,200 250,50", 13, 5),
        shoot("150,290 146,160 168,24", 12, 5),
        shoot("70,300 44,200 56,90", 10, 3),
        bough("370,420 262,386! 232,318! 140,290! 80,320! 20,280", 74, 2),
        bough("264,392 196,440! 130,424! 84,480! 14,496", 34, 1),
        bough("200,438 226,490! 290,510", 15, 1),
        blossoms((92, 232, 0.9), (46, 348, 0.85), (104, 296, 1.4)),
        blossoms((280, 250, 0.95), (160, 130, 0.9), (226, 214, 1.25)),
        blossoms((80, 474, 1.05), (244, 486, 0.95), (150, 434, 1.35)),
        place(half_blossom(), 56, 86, 8, 1.1),
        place(half_blossom(), 274, 130, 60, 0.95),
    )
    return [animal, poem, old_tree, hanging_bough]
