"""The title picture and the window icon, made from the deck's motifs."""

import math
import random

from .backs import wave
from .creatures.flying_crane import flying_crane
from .kit import (
    CRIMSON,
    GOLD,
    INDIGO,
    NIGHT,
    PAPER,
    PURPLE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    box,
    clip,
    cloud,
    disc,
    document,
    fade,
    gold_leaf,
    halo,
    hatch,
    layers,
    mist,
    mix,
    place,
    route,
    shape,
    spread,
    stroke,
)
from .months import m01_pine, m02_plum, m03_cherry, m05_iris, m06_peony
from .months.bough import bough

SCENE = (1280, 720)
DEEP = mix(NIGHT, SUMI, 0.62)
BANK = ((506, 1030), (544, 880), (582, 740))
DUSK = mix(INDIGO, SUMI, 0.5)


def sky() -> Art:
    """Indigo, with the grain of the block showing through."""
    chance = random.Random(2)
    grain = []
    for y in range(-20, 640, 5):
        start = chance.uniform(-500, 1000)
        xs = spread(start, start + chance.uniform(500, 1100), 12)
        line = [(x, y + 9 * math.sin(x / 170 + y / 110) + 4 * math.sin(x / 71 - y / 60)) for x in xs]
        grain.append(stroke(line, chance.uniform(0.8, 2.4), INDIGO))
    night = box(0, 0, *SCENE, fade(DEEP, NIGHT, 0.1, 0.8, across=True))
    return f'{night}<g opacity=".11">{layers(grain)}</g>'


def gold_haze(x: float, y: float, width: float, height: float) -> Art:
    """A band of `mist` with one round end, thinning to nothing at the other."""
    return mist(x, y, width, height, fade(GOLD, f"{GOLD}00", 0.4, 1, across=True))


def mountain() -> Art:
    chance = random.Random(8)
    slopes = "330,630! 500,548 612,456 664,398! 676,401! 686,396! 698,401! 712,398! 770,462 880,548 1050,630!"
    gullies = []
    for x in spread(-1, 1, 11):
        tongue, notch = chance.uniform(66, 104), chance.uniform(36, 56)
        gullies += [(688 + x * tongue, 398 + tongue), (688 + (x + 0.1) * (notch + 8), 398 + notch)]
    snow = route([(560, 380), *gullies, (820, 380)], sharp=True)
    cap = shape(snow, fade(WHITE, SKY, 0.2, 0.9), 0)
    return shape(slopes, fade(INDIGO, NIGHT, 0.1, 0.85), 0, inside=cap)


def sea() -> Art:
    """Waves that catch the light towards the right, and stay dark under the menu."""
    scales = []
    for row in range(10):
        for column in range(21):
            x = column * 66 + row % 2 * 33 - 20
            light = min(max((x - 380) / 500, 0), 1)
            ink = mix(DEEP, DUSK, 0.12 + light * 0.75)
            scales.append(
                place(wave(ink, mix(ink, mix(SKY, GOLD, light), 0.05 + light * 0.45)), x, 612 + row * 17)
            )
    return layers(scales)


def garden() -> Art:
    """Pines, irises and peonies, at the scale of the cards."""
    return layers(
        m01_pine.pine("800,600 806,330 790,40", 1.2),
        m01_pine.pine("660,640 664,420 676,200", 1.05),
        m05_iris.leaves("150,660 110,500 60,400|190,660 176,470 150,320|230,660 250,470 286,300"),
        m05_iris.leaves("110,660 70,570 10,520|270,660 310,500 360,360|200,660 214,520 216,400"),
        m05_iris.stalk("250,660 262,520 268,400", m05_iris.flower(), 1.05),
        m05_iris.stalk("150,660 128,560 112,478", m05_iris.flower(PURPLE), 0.9),
        m06_peony.foliage(500, 470, (-110, -20, -66, 30, 80, -150), 84, 1.1),
        m06_peony.foliage(740, 560, (-90, 10, -40, 60), 66),
        m06_peony.flower(740, 560, 14, 1),
        m06_peony.flower(500, 480, -10, 1.25),
    )


def cherry_bough() -> Art:
    wood = bough("620,30 470,110! 380,90! 280,150! 150,130", 54, 8) + bough("476,110 500,230! 450,310", 24, 6)
    clouds = ((560, 60, 9), (400, 30, 8), (290, 130, 7), (150, 110, 4), (540, 230, 6), (450, 320, 3))
    return halo(wood, 1.6) + layers(m03_cherry.cluster(x, y, count, 1.2) for x, y, count in clouds)


def petals() -> Art:
    drift = "1170,262 1096,372 1030,236 1120,440 976,462 800,400 770,196 706,352 660,240 600,330 566,270"
    spots = [tuple(map(int, point.split(","))) for point in drift.split()]
    petal = m03_cherry.petal(0, 0)
    return layers(place(petal, x, y, x * 7, 0.5 + i % 3 * 0.14) for i, (x, y) in enumerate(spots))


def title() -> str:
    """The left two fifths stay dark for the game's name and menu."""
    scene = layers(
        sky(),
        place(gold_leaf(6, 420, 1700, 1400), 580, scale=0.42),
        disc(884, 326, 252, fade(VERMILION, CRIMSON, 0.45, 1.15), 2.5, GOLD),
        halo(mist(610, 128, 190, 22, GOLD, -44), 2.2, SUMI),
        halo(mist(1060, 272, 300, 22, GOLD, 52), 2.2, SUMI),
        mountain(),
        cloud([(x, y) for y, left in BANK for x in range(left, 1320, 62)], GOLD, CRIMSON, 0.85),
        sea(),
        place(garden(), 806, 346, scale=0.58),
        place(cherry_bough(), 966, 30, scale=0.56),
        petals(),
        place(flying_crane(), 876, 318, 9, 0.8),
    )
    # On the night sky, the margins that are bare paper on a card become gold lines, as on lacquer.
    return document(scene, *SCENE).replace(f'flood-color="{PAPER}"', f'flood-color="{GOLD}"')


def icon() -> str:
    """Two fanned cards, the moon in front: few enough shapes to read at 32 pixels."""

    def small_card(fill: str, face: Art) -> Art:
        window = box(-64, -100, 128, 200, fill, 9)
        rim = box(-76, -112, 152, 224, PAPER, 20) + box(-72, -108, 144, 216, SUMI, 16)
        return rim + clip(box(-70, -106, 140, 212, fill) + face, window)

    grass = hatch("-62,90 0,70 50,92", "-44,52 20,34 66,62", 5, 4.5, GOLD, -0.14)
    moon = small_card(VERMILION, disc(-2, -40, 46, WHITE) + disc(4, 128, 108, SUMI) + grass)
    blossom = small_card(PAPER, layers(place(m02_plum.blossom(), -22, y, y, 1.2) for y in (-48, 46)))
    return document(place(blossom, 96, 128, -12, 0.94) + place(moon, 162, 130, 9), 256, 256)
