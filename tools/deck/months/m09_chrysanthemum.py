"""September: chrysanthemums, and the cup of long life."""

from ..kit import *

Tints = tuple[str, str]
YELLOW: Tints = (GOLD, mix(GOLD, WHITE, 0.4))
RED: Tints = (mix(VERMILION, CRIMSON, 0.3), VERMILION)


@motif
def petal(fill: str, rib: str) -> Art:
    """70 long, curling a little."""
    return shape("-2,0! -7,-36 -7,-60 2,-71 9,-60 6,-34 2,0!", fill, 2) + stroke(
        "0,-34 0,-50 2,-63", 1.7, rib
    )


@motif
def bloom(tints: Tints) -> Art:
    """A full head of radius 72, its tiers stepping up towards the heart."""
    deep, light = tints
    rib, heart = (OCHRE, VERMILION) if tints == YELLOW else (CRIMSON, GOLD)
    tiers = ((24, 1.02, 0, deep), (19, 0.8, -4, light), (14, 0.56, -8, deep), (10, 0.35, -11, light))
    petals = [
        place(ring(place(petal(fill, rib), scale=size**0.35, squash=size**0.65), count, count * 7), 0, rise)
        for count, size, rise, fill in tiers
    ]
    seeds = place(ring(disc(0, -5.5, 1.4, SUMI), 6), 0, -12)
    return layers(disc(0, 0, 60, SUMI), petals, disc(0, -12, 10.5, heart, 2), seeds)


@motif
def half_bloom(tints: Tints) -> Art:
    """A head seen from the side, opening upwards from its calyx."""
    rib = OCHRE if tints == YELLOW else CRIMSON
    fans = [
        place(petal(fill, rib), turn=turn, flip=turn > 0, squash=length)
        for fill, length, reach, count in ((tints[0], 0.92, 88, 13), (tints[1], 0.64, 76, 8))
        for turn in sorted(spread(-reach, reach, count), key=abs, reverse=True)
    ]
    calyx = shape("0,12! -15,4 -22,-12! -10,-7! -7,-20! 0,-10! 7,-20! 10,-7! 22,-12! 15,4", PINE, 2.2)
    return layers(fans, calyx)


@motif
def bud(tints: Tints) -> Art:
    folds = strokes("-6,0 -11,-16 -3,-32|6,0 11,-16 3,-32|0,0 0,-16 0,-32", 1.9)
    calyx = shape("0,7! -13,1 -18,-12! -7,-7! 0,-15! 7,-7! 18,-12! 13,1", PINE, 2.2)
    return shape("0,2 -17,-12 -12,-29 0,-34 12,-29 17,-12", tints[0], inside=folds) + calyx


@motif
def leaf(fill: str) -> Art:
    """Five blunt, toothed lobes, 100 long."""
    edge = (
        "0,0! -7,-14 -22,-15 -35,-24! -32,-29! -41,-39! -28,-44 -13,-39! -26,-49 -36,-61! -31,-64! -34,-77! "
        "-21,-76 -10,-65! -16,-79 -15,-90! -8,-90! 0,-103! 8,-90! 15,-90! 16,-79 10,-65! 21,-76 34,-77! "
        "31,-64! 36,-61! 26,-49 13,-39! 28,-44 41,-39! 32,-29! 35,-24! 22,-15 7,-14"
    )
    vein = SUMI if fill == PINE else YOUNG_GREEN
    veins = mirrored(strokes("0,-16 -14,-28 -32,-35|0,-42 -13,-57 -27,-70", 2.3, vein))
    return shape(edge, fill, 2.6) + veins + stroke("0,0 0,-50 0,-92", (3.4, 2.8, 0), vein)


def stem(spine: str, leaves: int, size: float = 0.9, side: int = 1) -> Art:
    """A stalk with leaves to alternate sides. `spine` runs upwards."""
    foliage = [
        place(
            leaf(PINE if i % 3 == 1 else DARK_PINE), s.x, s.y, s.turn + side * (-1) ** i * 64, size - s.t / 5
        )
        for i, s in enumerate(along(spine, leaves, 0.06, 0.72))
    ]
    return layers(limb(spine, (9, 6), YOUNG_GREEN, 2.4), (halo(one, 1.4) for one in reversed(foliage)))


def head(flower: Art, x: float, y: float, size: float = 1, turn: float = 0) -> Art:
    return halo(place(flower, x, y, turn, size), 2)


def stream() -> Art:
    ripples = strokes(
        "340,352 260,372 190,420|-10,452 40,440 100,446|-10,476 50,462 130,474|10,496 70,488 150,506 230,502|"
        "-10,524 60,512 130,526 200,526|200,484 270,486 340,462|240,518 290,508 340,490|270,452 306,446 340,428",
        4,
        WHITE,
    )
    water = "-10,430! 60,414 150,390 240,350 340,326! 340,550! -10,550!"
    return shape(water, fade(mix(INDIGO, SKY, 0.3), INDIGO, 0.2, 0.8), 3, inside=ripples)


def cup() -> Art:
    """Shallow red lacquer, 220 across, tipped to show the character inside."""
    foot = shape(
        "-40,70! -44,112! 0,122 44,112! 40,70!",
        CRIMSON,
        3.2,
        inside=stroke("-46,104 0,114 46,104", (4, 4), GOLD),
    )
    gleam = stroke("-88,52 -56,80 -14,91", 4.5, VERMILION)
    bowl = shape("-111,4! -92,58 -50,90 0,99 50,90 92,58 111,4!", CRIMSON, 3.6, inside=gleam)
    rim = disc(0, 0, 112, GOLD, 4.4) + disc(
        0, 0, 102, fade(mix(VERMILION, CRIMSON, 0.6), VERMILION, 0, 0.5), 2.4
    )
    shine = stroke("-90,-6 -80,-42 -52,-72", 6, mix(VERMILION, WHITE, 0.65))
    blessing = character("寿", 108, SUMI, 0.085) + character("寿", 108, mix(GOLD, WHITE, 0.25), 0.04)
    return foot + bowl + place(rim + shine, squash=0.68) + place(blessing, 0, -1, scale=1.1, squash=0.9)


def cards() -> list[Art]:
    sake = layers(
        cloud("320,30 250,14 300,84 180,10"),
        stream(),
        stem("30,440 50,300 92,140", 5),
        stem("250,360 244,290 232,210", 3, 0.85, -1),
        head(bloom(YELLOW), 92, 120, 1.02, -8),
        head(bloom(RED), 236, 196, 0.88, 12),
        head(bloom(YELLOW), 44, 290, 0.66, -20),
        halo(place(cup(), 186, 372, -13, 1.06), 3),
    )
    poem = layers(
        gold_leaf(9),
        stem("60,560 52,360 84,130", 7),
        stem("280,560 284,420 286,290", 4, 0.85, -1),
        head(bloom(YELLOW), 82, 112, 0.92, -10),
        head(bud(RED), 288, 286, 1.1, 6),
        head(bloom(RED), 50, 300, 0.66, -20),
        head(bloom(YELLOW), 222, 448, 1.02, 10),
        ribbon("222,56 204,220 134,388", INDIGO),
    )
    gold_above = layers(
        stem("200,560 236,360 266,236", 4, 0.85),
        stem("150,560 136,340 130,150", 7, 1.05, -1),
        head(half_bloom(RED), 266, 240, 0.8, 14),
        head(bloom(YELLOW), 128, 138, 1.28, -6),
        head(bloom(RED), 104, 382, 1, -16),
    )
    gold_below = layers(
        stem("110,560 66,380 52,196", 5, 0.9, -1),
        stem("200,560 212,340 190,128", 8, 1.02),
        head(bud(YELLOW), 52, 196, 1.15, -6),
        head(half_bloom(RED), 190, 126, 1.25, -8),
        head(bloom(YELLOW), 196, 336, 1.36, 10),
    )
    return [sake, poem, gold_above, gold_below]
