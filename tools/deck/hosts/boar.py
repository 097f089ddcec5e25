"""The boar, a brawler with one shoulder bare and a card raised to slap down."""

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
from .body import LINE, card_back, cloth, collar, fan, hairs, hoof, roundel, strewn, tufted, woven
from .face import SHAKEN, Mood, eye, jaw, lip, marks

COAT = mix(OCHRE, BARK, 0.32)
LIGHT = mix(GOLD, OCHRE, 0.4)
DARK = mix(BARK, SUMI, 0.45)


def _head(mood: Mood) -> Art:
    mane = shape(f"{tufted('190,330 176,220 226,130 310,96 372,112', 13, 34)} 300,260", DARK, 4)
    skull = (
        "230,170 296,124 366,126 414,168 446,216 490,244 534,254! 530,326! 470,334 420,326 384,322! 372,372! "
        f"{tufted('350,384 270,376 210,310 212,210', 9, 20)}"
    )
    jowl = shape(f"{tufted('200,290 300,286 400,290', 9, 13)} 540,300! 540,400! 200,400!", LIGHT, 0)
    bridge = stroke("340,120 410,180 450,226 530,258", (50, 36, 26, 20), BARK)
    bristles = hairs("250,200 236,270|284,200 270,262|310,226 304,262", 30, 76, SUMI, 2.8) + hairs(
        "262,306 280,356|302,306 316,360|336,330 344,360", 28, 90, BARK, 2.8
    )
    chin = shape(f"370,318! 440,324 508,322! 498,350 {tufted('470,362 410,378 350,380', 5, 10)}", LIGHT, 4.6)
    tusk = shape(
        "440,336! 424,296 432,250 456,220! 452,268 460,304 472,334!", fade(WHITE, PALE_GOLD, 0.4, 1.2), 4
    )
    snout = place(disc(0, 0, 26, PINK, 4), 534, 288, -6, squash=1.6) + strokes(
        "526,274 524,288 528,302|544,272 543,286 546,298", 9
    )
    ear = shape("252,190! 214,140 204,70! 270,92 306,150!", COAT, LINE) + shape(
        "258,166! 232,132 226,96! 264,114 282,150!", mix(PINK, BARK, 0.4), 2.6
    )
    band = limb(
        "236,204 320,156 404,150",
        (20, 24, 18),
        WHITE,
        3.8,
        inside=hatch("236,222 320,172 400,166", "250,184 332,138 416,136", 8, (7, 7), VERMILION),
    )
    knot = layers(feather((236, 204), tip, 24, WHITE, 0.1, 3.6) for tip in ((168, 176), (176, 236))) + disc(
        236, 204, 14, VERMILION, 3.6
    )
    return layers(
        mane,
        shape("350,140! 366,92 404,62! 414,116 400,164!", BARK, LINE),
        shape("486,250! 484,216 504,188! 504,226 514,256!", WHITE, 3.6),
        jaw(mood, chin, (380, 320), (516, 322), 36),
        shape(skull, COAT, LINE, inside=jowl + bridge + bristles),
        stroke("386,326 374,356 356,376", (10, 20, 6), LIGHT),
        strokes("478,252 470,270 472,290|496,258 490,274 492,294|350,246 372,252 396,244", 3.4),
        lip(mood, 392, 323, 36),
        snout,
        swung(tusk, 380, 320, 14 * mood.gape),
        swung(ear, 276, 170, -26 * (mood is SHAKEN)),
        band,
        knot,
        disc(374, 219, 27, LIGHT),
        place(eye(mood, GOLD, 1.1), 374, 220, 10, 1.15),
        marks(mood, (440, 130), (506, 362), 118),
    )


def figure(mood: Mood) -> Art:
    sprays = strewn(
        [clover.trefoil(VERMILION), clover.trefoil(PINK), clover.trefoil(VERMILION)], 50, 0.95, 70
    )
    checks = woven(place(box(-13, -13, 26, 26, mix(NIGHT, INDIGO, 0.5)), turn=45), 74)
    silk = checks + sprays
    muscle = hairs("60,330 100,320|56,380 96,372|76,436 120,426", 28, -96, SUMI, 2.8)
    arm = layers(
        place(card_back(), 88, 196, -8, 1.15),
        shape(
            f"240,500! {tufted('170,500 80,476 34,410 50,300', 8, 12)} 62,226! 114,226! 126,290 "
            "122,356! 170,334 250,340!",
            COAT,
            LINE,
            inside=muscle + stroke("110,250 116,340 150,366 230,356", (10, 22, 22, 10), LIGHT),
        ),
        place(hoof(COAT), 88, 200, 0, 1.25),
        limb("54,268 88,274 124,268", (20, 20), VERMILION, 3.6),
    )
    chest = shape(
        f"230,320! 430,330! 470,610! 150,610! {tufted('156,540 150,440 176,350', 7, 13)}",
        COAT,
        LINE,
        inside=shape(f"{tufted('250,380 230,480 260,570', 6, -14)} 440,570! 440,380!", LIGHT, 0)
        + hairs(
            "260,420 340,430|260,470 330,476|176,480 216,488|176,420 220,426|190,376 226,380",
            26,
            90,
            BARK,
            2.8,
            14,
        ),
    )
    return layers(
        swung(arm, 180, 430, 3 * mood.lift + 6),
        chest,
        shape("140,360! 200,350! 200,490! 150,496! 124,430", COAT, 0),
        hairs("150,400 196,396|146,440 200,444", 26, 90, BARK, 2.8, 14),
        cloth(
            "420,330! 500,366 550,450 574,610! 130,610! 146,544! 280,520 380,440",
            NIGHT,
            silk,
            "490,410 500,480 490,540|230,570 320,560 400,510",
        ),
        collar("430,330 384,446 280,524 150,546", GOLD, WHITE, width=26, shift=(-5, -7)),
        place(fan(4, 54), 452, 566, -16, 0.95),
        place(hoof(COAT), 458, 566, -54, 1.15),
        cloth("524,548! 560,540 574,610! 482,610!", NIGHT, silk, turn=30),
        swung(_head(mood), 310, 330, mood.tilt * 0.8),
    )


def backdrop() -> Art:
    sprays = clover.thicket("560,460 540,280 470,110|580,420 570,300 530,180", 0.9)
    return roundel(fade(mix(PINE, SKY, 0.4), PALE_GOLD, 0, 0.9), sprays)
