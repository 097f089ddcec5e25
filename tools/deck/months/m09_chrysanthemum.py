"""September: chrysanthemums, and the cup of long life."""

import random

from ..kit import (
    CRIMSON,
    DARK_PINE,
    GOLD,
    INDIGO,
    NONE,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    Art,
    along,
    character,
    cloud,
    disc,
    fade,
    feather,
    gold_leaf,
    ground,
    halo,
    layers,
    limb,
    mirrored,
    mix,
    motif,
    place,
    ribbon,
    shape,
    spread,
    stroke,
    strokes,
)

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
    """A full head of radius 72: loose outer petals round a heart of incurved ones."""
    deep, light = tints
    rib, heart = (OCHRE, VERMILION) if tints == YELLOW else (CRIMSON, GOLD)
    chance = random.Random(deep)
    petals = []
    for count, size, rise, fill in ((25, 1.03, 0, deep), (20, 0.8, -6, light), (15, 0.54, -11, deep)):
        for turn in spread(-180, 180, count + 1)[1:]:
            length = size * chance.uniform(0.9, 1.07)
            blade = place(petal(fill, rib), scale=size**0.3, flip=turn > 0, squash=length / size**0.3)
            petals.append(place(blade, 0, rise, turn + count + chance.uniform(-2, 2)))
    curls = [
        mirrored(feather((-spot * 0.3, 6), (-spot * 0.55, -26 + spot * 0.4), 10, heart, -spot / 60, 1.7))
        for spot in (22, 13, 4)
    ]
    return layers(disc(0, 0, 56, SUMI), petals, disc(0, -17, 15, SUMI), place(layers(curls), 0, -8))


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
        for i, s in enumerate(along(spine, leaves, 0.04, 0.8))
    ]
    return layers(limb(spine, (9, 6), YOUNG_GREEN, 2.4), (halo(one, 1.4) for one in reversed(foliage)))


def head(flower: Art, x: float, y: float, size: float = 1, turn: float = 0) -> Art:
    return halo(place(flower, x, y, turn, size * 1.03, squash=0.9), 2)


def stream() -> Art:
    ripples = strokes(
        "340,352 260,372 190,420|-10,452 40,440 100,446|-10,476 50,462 130,474|"
        "10,496 70,488 150,506 230,502|-10,524 60,512 130,526 200,526|200,484 270,486 340,462|"
        "240,518 290,508 340,490|270,452 306,446 340,428",
        4,
        WHITE,
    )
    water = "-10,404! 40,412 110,400 220,350 290,312 340,314! 340,550! -10,550!"
    return shape(water, fade(mix(INDIGO, SKY, 0.3), INDIGO, 0.2, 0.8), 3, inside=ripples)


def cup() -> Art:
    """Shallow red lacquer, 220 across, tipped to show the character inside."""
    foot_band = stroke("-46,100 0,110 46,100", (4, 4), GOLD)
    foot = shape("-36,70! -41,108! 0,118 41,108! 36,70!", CRIMSON, 3.2, inside=foot_band)
    gleam = stroke("-82,52 -52,76 -14,87", 4.5, VERMILION)
    bowl = shape("-111,6! -88,54 -46,88 0,98 46,88 88,54 111,6!", CRIMSON, 3.6, inside=gleam)
    lacquer = fade(mix(VERMILION, CRIMSON, 0.75), VERMILION, 0, 0.8)
    rim = disc(0, 0, 112, GOLD, 4.4) + disc(0, 0, 103, lacquer, 2.4) + disc(0, 0, 94, NONE, 1.4, GOLD)
    shine = stroke("-84,6 -77,-34 -54,-64", 6, mix(VERMILION, WHITE, 0.65))
    blessing = character("寿", 108, SUMI, 0.075) + character("寿", 108, mix(GOLD, WHITE, 0.3), 0.035)
    return foot + bowl + place(rim + shine, squash=0.62) + place(blessing, 0, -1, scale=1.08, squash=0.84)


def cards() -> list[Art]:
    sake = layers(
        ground(fade(PAPER, PALE_GOLD, 0.15, 0.65)),
        cloud("180,8 250,14 320,20 322,72 262,58"),
        stem("290,400 262,300 236,200", 5, 0.9, -1),
        stem("150,420 140,300 100,130", 6, 0.95),
        stem("30,470 24,380 44,280", 4, 0.85),
        stream(),
        head(bloom(YELLOW), 92, 116, 1.04, -10),
        head(bloom(RED), 238, 190, 0.92, 14),
        head(bloom(YELLOW), 46, 272, 0.7, -24),
        halo(place(cup(), 182, 376, -13, 1.08), 3),
    )
    poem = layers(
        gold_leaf(9),
        stem("60,560 56,360 84,130", 10, 1),
        stem("262,560 276,400 282,230", 7, 0.95, -1),
        head(bloom(YELLOW), 84, 112, 0.98, -10),
        head(bud(RED), 282, 226, 1.15, 4),
        head(bloom(RED), 56, 300, 0.74, -24),
        head(bloom(YELLOW), 232, 444, 1.02, 14),
        ribbon("222,56 204,220 134,388", INDIGO),
    )
    gold_above = layers(
        stem("40,560 36,380 34,262", 5, 0.9),
        stem("230,560 256,380 270,220", 7, 1),
        stem("150,560 140,340 130,150", 9, 1.1, -1),
        head(bud(RED), 34, 262, 1, -6),
        head(half_bloom(RED), 268, 222, 0.8, 14),
        head(bloom(YELLOW), 128, 126, 1.32, -8),
        head(bloom(RED), 150, 372, 1.12, 12),
    )
    gold_below = layers(
        stem("100,560 66,380 54,180", 8, 1, -1),
        stem("290,560 292,360 284,200", 6, 0.9),
        stem("200,560 206,340 184,120", 10, 1.08),
        head(bud(YELLOW), 54, 180, 1.2, -6),
        head(bud(YELLOW), 284, 200, 1, 4),
        head(half_bloom(RED), 184, 120, 1.3, -8),
        head(bloom(YELLOW), 186, 352, 1.42, 10),
    )
    return [sake, poem, gold_above, gold_below]
