"""The carp, who rises out of his robe as if up a waterfall."""

from ..backs import wave
from ..kit import (
    CRIMSON,
    GOLD,
    INDIGO,
    OCHRE,
    PALE_GOLD,
    PINE,
    PINK,
    PURPLE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    Art,
    disc,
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
from .body import LINE, cloth, collar, fan, lattice, roundel, scallops, strewn, woven
from .face import Mood, eye, lip, marks

FIN = mix(PINK, WHITE, 0.55)
LIPS = mix(PINK, GOLD, 0.35)
ROBE = mix(SKY, WHITE, 0.35)


def _fin(edge: str, roots: str, tips: str, count: int) -> Art:
    rays = hatch(roots, tips, count, (9, 7, 0), VERMILION, 0.06) + hatch(
        roots, tips, count, (2.4, 2, 1), SUMI, 0.06
    )
    return shape(edge, FIN, 4.4, inside=rays)


def _hand() -> Art:
    return _fin(
        "-16,100! -34,50 -50,4! -32,-10! -18,-26! 4,-22! 26,-28! 44,-8! 34,46 16,100!",
        "-10,100 10,100",
        "-48,2 -10,-26 42,-12",
        7,
    )


def _head(mood: Mood) -> Art:
    edge = (
        "200,450! 174,330 196,220 268,140 360,108 444,120 500,158! 498,226! 452,270 400,316 384,420! 320,520!"
    )
    patches = layers(
        shape("300,100! 316,150 372,156 420,168 462,150 470,110!", VERMILION, 0),
        shape("150,330! 210,316 250,270 290,236 280,180 250,130! 150,180!", VERMILION, 0),
        shape("290,376 312,344 346,356 380,344 372,410 330,440 306,410", VERMILION, 0),
        shape("206,344 236,322 262,330 258,356 270,384 232,390", GOLD, 0),
    )
    rows = "|".join(
        f"{282 - d * 0.9},{110 + d * 0.5} {266 - d * 0.8},{230 + d * 0.45} "
        f"{310 - d * 0.55},{312 + d * 0.8} {400 - d * 0.2},{332 + d}"
        for d in (168, 140, 112, 84, 56, 28, 2)
    )
    gill = "316,124 290,200 308,276 396,322"
    cover = stroke(gill, (1, 6, 6, 2)) + strokes("326,224 340,268 392,296|346,240 362,266 396,280", 2.6)
    shade = stroke("500,230 410,310 384,440", (10, 34, 30), mix(SKY, WHITE, 0.55))
    dorsal = _fin(
        "270,146! 226,96 170,76! 168,116! 132,138! 140,178! 112,214! 130,250! 114,296! 144,322! "
        "180,370! 220,240!",
        "262,156 200,230 184,350",
        "170,78 118,200 130,316",
        10,
    )
    drop = 30 * mood.gape
    mouth = layers(
        shape(f"470,204! 512,176! 514,{206 + drop / 2} 506,{220 + drop}!", CRIMSON, 3),
        limb(f"464,208 488,{214 + drop * 0.7} 510,{214 + drop}", (6, 20, 21, 14), LIPS, 3.8),
        limb("462,206 486,186 506,172 522,180", (6, 19, 23, 14), LIPS, 3.8),
    )
    curl = 16 * mood.smile
    barbel = limb(f"468,212 466,262 498,{298 - curl} 540,{290 - 2 * curl}", (11, 9, 6, 2), GOLD, 3)
    far = limb(f"490,166 512,130 544,{124 - curl} 554,{146 - 2 * curl}", (9, 7, 5, 2), GOLD, 3)
    return layers(
        dorsal,
        far,
        shape(
            edge, WHITE, LINE, inside=shade + patches + scallops(rows, 29, mix(SUMI, CRIMSON, 0.3)) + cover
        ),
        lip(mood, 462, 210, 22),
        barbel,
        mouth,
        stroke("456,166 464,162 468,170", 4.4),
        disc(390, 194, 35, PALE_GOLD, 2.6),
        place(eye(mood, GOLD, 1.45), 390, 195, -4, 1.2),
        marks(mood, (270, 96), (512, 210), 96),
    )


def figure(mood: Mood) -> Art:
    water = woven(stroke("-20,0 -10,-5 0,0 10,5 20,0", (2, 2), INDIGO), 40)
    flower = iris.leaves("0,110 -20,50 -44,10|4,110 24,50 44,20|0,110 2,50 0,0", 18) + iris.flower()
    silk = water + strewn([flower], 112, 0.6, 12, 4)
    tail = layers(
        _fin(
            "76,470! 30,430 14,350! 50,372 80,410! 92,356 132,322! 140,400 110,470!",
            "84,476 102,476",
            "14,356 76,396 134,326",
            9,
        ),
        limb(
            "150,610 100,540 92,456",
            (90, 60, 34),
            VERMILION,
            LINE,
            inside=scallops("70,500 120,490|70,530 130,514|80,560 146,536|96,590 160,562", 22),
        ),
    )
    return layers(
        swung(tail, 140, 600, 2 * mood.lift + 4),
        cloth("370,370! 424,410 456,480 500,610! 300,610!", ROBE, silk, turn=10),
        swung(_head(mood), 290, 400, mood.tilt * 0.7),
        collar("396,362 378,440 300,510", INDIGO, GOLD, shift=(-6, -6)),
        cloth(
            "176,386! 140,440 126,520 130,610! 420,610! 396,530! 270,470",
            ROBE,
            silk,
            "190,450 180,520 196,590",
        ),
        collar("172,372 240,446 320,496 396,540", INDIGO, GOLD, width=28, shift=(5, -8)),
        cloth("200,556! 320,552 426,530! 436,610! 200,610!", PURPLE, lattice(GOLD)),
        swung(
            place(fan(5, 64), 476, 470, 6) + place(_hand(), 472, 486, 14, 0.9), 450, 590, -5 * mood.lift - 2
        ),
        cloth("410,552! 456,570 504,562! 520,610! 396,610!", ROBE, silk, turn=30),
        place(_hand(), 330, 570, 84, 0.9),
        cloth(
            "150,450! 124,520 122,610! 258,610! 262,570 250,536! 214,530! 200,480",
            ROBE,
            silk,
            "214,530 180,556 170,596",
            -14,
        ),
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
