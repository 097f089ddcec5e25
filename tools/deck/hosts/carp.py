"""The carp, who rises out of his robe as if up a waterfall."""

from ..backs import wave
from ..kit import (
    CRIMSON,
    GOLD,
    INDIGO,
    OCHRE,
    PINE,
    PINK,
    PURPLE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    Art,
    fade,
    hatch,
    layers,
    limb,
    mist,
    mix,
    place,
    shape,
    stroke,
    strokes,
    swung,
)
from ..months import m05_iris as iris
from .body import (
    LINE,
    cloth,
    collar,
    fan,
    hem,
    lattice,
    roundel,
    scallops,
    strewn,
    woven,
)
from .face import Mood, eye, jaw, marks

FIN = mix(PINK, WHITE, 0.55)
SCALE = mix(SUMI, CRIMSON, 0.3)
SHADE = mix(SKY, WHITE, 0.55)
ROBE = mix(SKY, WHITE, 0.35)


def _fin(edge: str, roots: str, tips: str, count: int) -> Art:
    rays = hatch(roots, tips, count, (9, 7, 0), VERMILION, 0.06) + hatch(
        roots, tips, count, (2.4, 2, 1), SUMI, 0.06
    )
    return shape(edge, FIN, 4.4, inside=rays)


def _hand() -> Art:
    """A fin that folds over whatever is at the origin; the sleeve is below it."""
    return _fin(
        "-24,90! -30,40 -44,4 -40,-24! -16,-18! -4,-36 10,-28! 26,-36 34,-18! 48,-14 44,10 30,46 24,90!",
        "-14,90 14,90",
        "-38,-22 4,-34 44,-10",
        6,
    )


def _tail() -> Art:
    """The body where it leaves the robe's hem, and sweeps up behind."""
    edge = "250,430! 186,474 136,470 110,432 108,392! 88,380 68,394! 48,470 74,556 150,612! 330,612!"
    patches = shape("30,440! 84,430 130,446! 130,360! 30,360!", VERMILION, 0) + shape(
        "130,460! 114,506 146,540 186,530 230,560! 260,420!", VERMILION, 0
    )
    rows = (
        "300,612 240,450|262,618 214,462|222,622 190,474|180,620 168,480|136,604 150,480|"
        "98,578 134,474|68,540 124,462|52,496 116,448|48,456 110,428|54,422 108,406"
    )
    belly = stroke("56,420 54,500 96,580 180,620", (8, 26, 34, 30), SHADE)
    fin = _fin(
        "70,410! 34,366 16,306 24,252! 58,290 84,326! 100,284 140,254! 146,310 132,364 106,410!",
        "76,410 100,410",
        "20,270 82,306 144,264",
        9,
    )
    return fin + shape(edge, WHITE, LINE, inside=belly + patches + scallops(rows, 27, SCALE))


def _head(mood: Mood) -> Art:
    edge = (
        "222,440! 204,330 222,220 286,142 372,114 448,128 494,160 510,172 520,190 512,207! "
        "484,214 456,224! 456,270! 428,312 412,420! 330,500!"
    )
    patches = layers(
        shape("324,100! 338,146 388,148 436,166 474,156 480,110!", VERMILION, 0),
        shape("170,340! 230,326 270,280 306,240 298,180 270,130! 170,180!", VERMILION, 0),
        shape("300,386 322,354 356,362 396,350 392,410 350,450 316,420", VERMILION, 0),
    )
    rows = "|".join(
        f"{304 - d * 0.9},{110 + d * 0.5} {288 - d * 0.8},{230 + d * 0.45} "
        f"{332 - d * 0.55},{312 + d * 0.8} {422 - d * 0.2},{332 + d}"
        for d in (168, 140, 112, 84, 56, 28, 2)
    )
    gill = stroke("336,124 312,200 330,276 418,322", (1, 6, 6, 2))
    gill += strokes("346,230 360,268 406,296|366,246 380,266 408,280", 2.6)
    shade = stroke("446,270 420,320 410,440", (4, 30, 30), SHADE)
    dorsal = _fin(
        "310,136! 270,88 212,66! 212,104! 178,120! 186,158! 160,186! "
        "176,220! 162,256! 184,286! 210,340! 250,240!",
        "300,146 232,220 212,330",
        "212,68 166,180 176,290",
        10,
    )
    chin = shape("440,220! 480,212 504,204 515,216 502,236 472,272 432,306! 410,260", WHITE, LINE)
    curl = 8 * mood.smile
    barbel = limb(f"0,0 2,26 16,{48 - curl} 38,{48 - 2 * curl}", (10, 8, 6, 1), GOLD, 2.6)
    return layers(
        dorsal,
        place(place(barbel, 494, 228, -20) + place(barbel, 474, 252, -4), -26 * mood.gape, 34 * mood.gape),
        jaw(mood, chin, (452, 224), (522, 204), 46),
        shape(edge, WHITE, LINE, inside=shade + patches + scallops(rows, 29, SCALE) + gill),
        stroke("455,223 455,260 442,284", (16, 20, 6), WHITE),
        stroke(f"490,212 458,224 428,{226 - 14 * mood.smile}", (4, 5.6, 2)),
        stroke("466,168 473,165 477,172", 4.4),
        place(eye(mood, GOLD, 1.55), 394, 192, -4, 1.3),
        marks(mood, (290, 100), (516, 222), 100),
    )


def figure(mood: Mood) -> Art:
    water = woven(stroke("-20,0 -10,-5 0,0 10,5 20,0", (2, 2), INDIGO), 40)
    flower = iris.leaves("0,110 -20,50 -44,10|4,110 24,50 44,20|0,110 2,50 0,0", 18) + iris.flower()
    silk = water + strewn([flower], 112, 0.6, 12, 4)
    hand = place(fan(5, 64), 482, 486, 10) + place(_hand(), 482, 484, 30, 0.95)
    return layers(
        swung(place(_tail(), 8), 220, 540, 1.5 * mood.lift),
        cloth("400,366! 446,410 474,490 506,610! 320,610!", ROBE, silk, turn=10),
        swung(_head(mood), 310, 400, mood.tilt * 0.7),
        collar("420,356 402,436 330,500", INDIGO, GOLD, shift=(-6, -6)),
        cloth("204,376! 180,420 176,466! 224,520 246,610! 440,610! 416,520! 300,460", ROBE, silk),
        hem("174,462 224,520 246,614", INDIGO),
        collar("200,362 262,434 340,484 416,524", INDIGO, GOLD, width=28, shift=(5, -8)),
        cloth("300,516! 370,516 440,500! 450,610! 300,610!", PURPLE, lattice(GOLD)),
        swung(hand, 446, 550, -6 * mood.lift),
        cloth(
            "222,424! 226,490 256,560 280,610! 486,610! 478,560 448,520! 380,546 316,524! 288,470",
            ROBE,
            silk,
            "316,524 292,536 280,560|316,524 316,566 330,600|384,548 374,570 380,602",
            -14,
        ),
        hem("446,518 478,560 486,610", INDIGO),
    )


def backdrop() -> Art:
    sea = layers(
        place(wave(INDIGO, SKY), column * 66 + row % 2 * 33, 300 + row * 18)
        for row in range(16)
        for column in range(10)
    )
    bridge = layers(
        (limb(f"{x},{y} {x},{y + 70}", (14, 14), OCHRE, 3) for x, y in ((440, 330), (540, 300))),
        shape(
            "380,340! 600,280! 600,316! 380,380!",
            GOLD,
            4,
            inside=hatch("380,340 600,280", "396,380 616,316", 12, (2, 2)),
        ),
    )
    return roundel(
        fade(PINE, YOUNG_GREEN),
        mist(60, 120, 200, 24, GOLD, -40) + mist(380, 70, 200, 24, GOLD) + sea + bridge,
    )
