"""The boar, a brawler with one shoulder bare and his cards in his fist."""

from ..kit import (
    BARK,
    GOLD,
    INDIGO,
    NIGHT,
    OCHRE,
    PALE_GOLD,
    PINE,
    PINK,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    box,
    disc,
    fade,
    feather,
    halo,
    hatch,
    layers,
    limb,
    mix,
    place,
    shape,
    stroke,
    strokes,
    swung,
)
from ..months import m07_clover as clover
from .body import (
    LINE,
    cloth,
    collar,
    fan,
    hairs,
    roundel,
    strewn,
    tufted,
    woven,
)
from .face import SHAKEN, Mood, eye, jaw, lip, marks

COAT = mix(OCHRE, BARK, 0.32)
LIGHT = mix(GOLD, OCHRE, 0.4)
DARK = mix(BARK, SUMI, 0.45)
SNOUT = mix(PINK, COAT, 0.42)


def _head(mood: Mood) -> Art:
    skull = (
        "210,170 276,124 346,126 396,166 432,210 476,234 508,232 526,240 536,274 532,304 516,316! "
        f"478,320 452,308 426,316 364,320! 352,372! {tufted('330,384 250,376 190,310 192,210', 9, 20)}"
    )
    jowl = shape(f"{tufted('180,290 280,286 380,290', 9, 13)} 520,296! 520,400! 180,400!", LIGHT, 0)
    bridge = stroke("320,120 392,176 434,218 500,238", (50, 36, 26, 16), BARK)
    bristles = hairs("230,200 216,270|264,200 250,262|290,226 284,262", 30, 76, SUMI, 2.8) + hairs(
        "242,306 260,356|282,306 296,360|316,330 324,360", 28, 90, BARK, 2.8
    )
    snout = shape("502,220! 494,258 496,292 508,330! 560,330! 560,220!", SNOUT, 3.4) + strokes(
        "511,260 509,272 513,286|526,256 526,268 528,280", 8.5, DARK
    )
    chin = shape(f"350,312! 440,300 502,312! 492,340 {tufted('462,356 396,376 330,380', 5, 10)}", LIGHT, 4.6)
    tusk = shape("432,336! 446,302 444,270 428,238! 462,260 475,302 462,338!", WHITE, 3.8)
    tusk += stroke("442,330 455,302 452,274", 6, PALE_GOLD)
    gum = stroke("420,336 446,338 474,336", (6, 17, 6), LIGHT) + stroke("418,328 444,331 476,326", 5)
    ear = shape("232,190! 194,140 184,70! 250,92 286,150!", COAT, LINE) + shape(
        "238,166! 212,132 206,96! 244,114 262,150!", SNOUT, 2.6
    )
    band = limb(
        "216,204 300,156 384,150",
        (20, 24, 18),
        WHITE,
        3.8,
        inside=hatch("216,222 300,172 380,166", "230,184 312,138 396,136", 8, (7, 7), VERMILION),
    )
    knot = layers(feather((216, 204), tip, 24, WHITE, 0.1, 3.6) for tip in ((148, 176), (156, 236))) + disc(
        216, 204, 14, VERMILION, 3.6
    )
    return layers(
        shape(f"{tufted('170,300 160,210 206,130 290,96 352,112', 12, 34)} 280,260", DARK, 4),
        shape("330,140! 346,92 384,62! 394,116 380,164!", BARK, LINE),
        shape("474,250! 480,220 470,190! 494,208 500,250!", WHITE, 3.6),
        jaw(mood, chin, (360, 318), (510, 314), 30),
        shape(skull, COAT, LINE, inside=jowl + bridge + bristles + snout),
        stroke("368,321 355,356 336,376", (14, 20, 6), LIGHT),
        strokes("482,238 476,252 477,268|464,232 458,242 457,252|330,248 352,254 376,246", 3.4),
        lip(mood, 372, 320, 36),
        swung(tusk + gum, 360, 318, 30 * mood.gape),
        swung(ear, 256, 170, -26 * (mood is SHAKEN)),
        band,
        knot,
        place(eye(mood, GOLD, 1.1), 354, 218, 10, 1.3),
        marks(mood, (420, 130), (506, 340), 108),
    )


def _arm() -> Art:
    """Bare from the shoulder, and bent to hold the cards before his chest."""
    edge = (
        f"{tufted('150,604 84,574 62,490 84,410', 7, 11)} 132,376 190,392 214,440 206,474! 214,496 208,520! "
        "262,508 330,512! 346,566! 260,598"
    )
    light = stroke("176,412 198,440 190,470", (4, 26, 4), LIGHT)
    light += stroke("214,530 264,520 330,524", (4, 22, 14), LIGHT)
    shade = stroke("70,440 76,540 140,598 260,598 346,564", (6, 36, 36, 26, 14), BARK)
    fur = hairs("96,436 156,432|96,500 160,504", 28, 96, SUMI, 2.8, 14)
    fur += hairs("200,552 204,578|246,544 250,572", 28, -98, SUMI, 2.8)
    creases = strokes("208,472 170,484 126,470|210,518 186,528 168,548", (5, 4, 0))
    horn = mix(SUMI, COAT, 0.2)
    toes = layers(
        shape("340,540! 384,528 420,500! 424,534 396,560 350,568!", horn, 3.6),
        shape("332,514! 362,494 402,480! 398,512 376,534 340,544!", horn, 3.6),
        strokes("356,512 370,502 388,495|380,546 398,536 411,522", 4, mix(horn, GOLD, 0.6)),
    )
    return layers(
        place(fan(5, 66), 394, 524, 30, 1.02),
        halo(toes, 1.5, LIGHT),
        shape(edge, COAT, LINE, inside=light + shade + fur + creases),
        shape(f"{tufted('112,400 150,398 196,412', 5, -14)} 196,376 150,360 122,372", COAT, 0),
        hairs("128,376 184,384", 26, 96, SUMI, 2.8, 14),
        limb("328,506 340,536 346,572", (22, 22), VERMILION, 3.6),
    )


def figure(mood: Mood) -> Art:
    sprays = strewn(
        [clover.trefoil(VERMILION), clover.trefoil(PINK), clover.trefoil(VERMILION)], 50, 0.95, 70
    )
    checks = woven(place(box(-13, -13, 26, 26, mix(NIGHT, INDIGO, 0.5)), turn=45), 74)
    chest = shape(
        "200,270! 400,330! 450,610! 110,610! 96,440 130,340",
        COAT,
        LINE,
        inside=shape(f"{tufted('240,370 232,460 240,570', 6, -14)} 440,570! 440,370!", LIGHT, 0)
        + hairs("254,410 330,414|250,454 300,456|140,350 186,340", 26, 90, BARK, 2.8, 14),
    )
    return layers(
        shape(f"{tufted('98,430 106,330 176,236', 7, 32)} 240,330", DARK, 4),
        chest,
        cloth(
            "350,330! 476,376 524,460 548,610! 130,610! 150,540! 240,490 320,410",
            NIGHT,
            checks + sprays,
            "486,440 500,520 490,596",
        ),
        collar("354,330 318,412 244,488 160,536", GOLD, WHITE, width=26, shift=(-5, -7)),
        swung(_arm(), 150, 430, -3 * mood.lift),
        swung(_head(mood), 290, 330, mood.tilt * 0.8),
    )


def backdrop() -> Art:
    sprays = clover.thicket("560,460 540,280 470,110|580,420 570,300 530,180", 0.9)
    return roundel(fade(mix(PINE, SKY, 0.4), PALE_GOLD, 0, 0.9), sprays)
