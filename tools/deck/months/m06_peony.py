"""June: peonies."""

from ..creatures.butterfly import butterfly
from ..kit import (
    BARK,
    CRIMSON,
    DARK_PINE,
    GOLD,
    INDIGO,
    NONE,
    PALE_GOLD,
    PAPER,
    PINE,
    PINK,
    SUMI,
    VERMILION,
    YOUNG_GREEN,
    Art,
    box,
    clip,
    cloud,
    disc,
    fade,
    gold_leaf,
    ground,
    halo,
    hatch,
    layers,
    limb,
    mirrored,
    mix,
    motif,
    place,
    polar,
    ribbon,
    shape,
    stroke,
    strokes,
)

BLUSH = mix(VERMILION, PINK, 0.6)
SHADE = mix(CRIMSON, SUMI, 0.25)
RUFFLES = (
    "0,0! -30,-22 -42,-50 -33,-66! -25,-80 -10,-79! 2,-88 16,-80! 32,-78 36,-62! 41,-46 28,-20",
    "0,0! -28,-20 -41,-44 -38,-60! -34,-76 -18,-78! -6,-86 6,-79! 24,-84 33,-68! 43,-52 31,-22",
)


@motif
def petal(kind: int, tip: str = VERMILION) -> Art:
    """Ruffled, 85 long, deep at its base and pale on its lip."""
    lip = place(shape(RUFFLES[kind], NONE, 4, BLUSH), 0, -2, scale=0.92)
    veins = hatch("-6,-20 6,-20", "-22,-62 0,-70 22,-62", 5, 1.6, SHADE)
    return shape(
        RUFFLES[kind], fade(tip, SHADE, 0.3, 0.8), 3, inside=clip(lip, box(-50, -90, 100, 40, SUMI)) + veins
    )


@motif
def bloom() -> Art:
    """Fully open and seen from a little above, 220 across."""

    def whorl(count: int, reach: float, scale: float, lift: float, turn: float) -> Art:
        turns = sorted((turn + 360 * i / count for i in range(count)), key=lambda t: polar(1, t)[1])
        petals = (place(petal(i % 2), *polar(reach, t), t, scale) for i, t in enumerate(turns))
        return place(layers(petals), 0, -lift, squash=0.88)

    anthers = [polar(4.4 * i**0.5, i * 137.5) for i in range(26)]
    heart = layers(disc(0, 0, 22, SHADE), (disc(x, y, 3.6, GOLD, 1) for x, y in reversed(anthers)))
    cup = mirrored(place(petal(0), 34, 12, -38, 0.5, squash=0.8)) + place(
        petal(1), 0, 24, 0, 0.62, squash=0.62
    )
    return layers(
        whorl(8, 26, 1, 0, 20),
        whorl(7, 12, 0.86, 9, 0),
        whorl(6, 6, 0.6, 18, 30),
        place(heart, 0, -22, squash=0.8),
        cup,
    )


@motif
def bud() -> Art:
    """Just breaking, on its sepals."""
    sepal = shape("0,4! 18,4 36,-6 46,-24! 28,-18 10,-14", PINE, 2.4)
    return layers(
        place(petal(1), 0, -6, 0, 0.8),
        mirrored(place(petal(0), 2, 0, 26, 0.68)),
        place(petal(1), 0, 2, 0, 0.58),
        mirrored(sepal),
        shape("0,8! -10,-6 0,-24! 10,-6", YOUNG_GREEN, 2.2),
    )


@motif
def leaf(fill: str) -> Art:
    """Three-lobed, 100 long."""
    edge = (
        "0,0! -22,-16 -38,-42 -42,-70! -28,-62 -17,-52! -16,-78 0,-106! "
        "16,-78 17,-52! 28,-62 42,-70! 38,-42 22,-16"
    )
    ink = DARK_PINE if fill == PINE else YOUNG_GREEN
    veins = stroke("0,0 1,-50 0,-96", 2.8, ink) + mirrored(
        strokes("0,-10 20,-32 36,-60|0,-48 7,-60 10,-72|13,-24 22,-26 29,-34", 2, ink)
    )
    return shape(edge, fill, 2.8, inside=veins)


def foliage(x: float, y: float, turns: tuple[float, ...], reach: float = 60, scale: float = 1) -> Art:
    """Leaves that fan out from behind a flower."""
    fills = (DARK_PINE, SUMI, PINE)
    return layers(
        halo(place(leaf(fills[i % 3]), *polar(reach, turn, x, y), turn + i % 3 * 7 - 7, scale), 1.5)
        for i, turn in enumerate(turns)
    )


def stem(spine: str) -> Art:
    return limb(spine, (13, 8), BARK, 2.4)


def flower(x: float, y: float, turn: float, scale: float) -> Art:
    return halo(place(bloom(), x, y, turn, scale), 2)


def cards() -> list[Art]:
    animal = layers(
        ground(fade(PAPER, PALE_GOLD, 0.3, 0.8)),
        cloud("60,-4 130,4 200,14 270,20 330,30 250,62 316,84"),
        foliage(170, 430, (-100, 100, -58, 56, -135, 135, -16), 72),
        flower(168, 436, -4, 1.08),
        halo(place(butterfly(VERMILION), 104, 132, 20, 0.98), 2.5),
        halo(place(butterfly(INDIGO), 236, 250, -20, 0.82), 2.5),
    )
    poem = layers(
        gold_leaf(6),
        stem("130,540 70,340 66,130"),
        foliage(66, 250, (-40, 40, -110), 0, 0.85),
        place(bud(), 66, 130, -4),
        foliage(200, 424, (-100, 20, -60, 120, -140, 55), 66),
        stem("260,380 280,310 282,250"),
        foliage(282, 260, (-8, 60), 0, 0.9),
        foliage(96, 440, (-70, -130), 0, 0.9),
        flower(212, 432, 10, 0.98),
        ribbon("212,46 198,210 132,368", INDIGO),
    )
    pair = layers(
        stem("150,540 230,330 200,150"),
        foliage(196, 140, (-110, 130, -66, 175, 60), 58, 1.05),
        foliage(140, 384, (100, -40, 55, -135, 140, 185, -90), 72),
        flower(200, 136, 12, 0.86),
        flower(140, 384, -8, 1.12),
    )
    single = layers(
        stem("170,550 170,440 172,330"),
        stem("150,300 110,190 96,104"),
        foliage(112, 190, (60, -70), 0, 0.9),
        place(bud(), 96, 104, -10, 1.1),
        foliage(168, 490, (-80, 80), 4, 1.1),
        foliage(170, 316, (30, -130, 135, -60, 70, 180), 88, 1.1),
        flower(168, 318, 4, 1.3),
    )
    return [animal, poem, pair, single]
