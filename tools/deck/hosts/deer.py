"""The stag, a cautious courtier who keeps his cards against his chest."""

from ..kit import (
    BARK,
    CRIMSON,
    DARK_PINE,
    GOLD,
    OCHRE,
    PAPER,
    PINE,
    PINK,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    disc,
    fade,
    layers,
    limb,
    mist,
    mix,
    place,
    shape,
    stroke,
    strokes,
)
from ..months import m10_maple as maple
from .body import LINE, cloth, fan, hairs, hem, hoof, lattice, roundel, strewn, tufted
from .face import Mood, eye, jaw, lip, marks

COAT = mix(GOLD, OCHRE, 0.6)
SHADE = mix(OCHRE, BARK, 0.4)
HORN = mix(PAPER, GOLD, 0.3)
ROBE = mix(PAPER, WHITE, 0.4)


def _antler() -> Art:
    tines = (
        ("0,0 30,-44 76,-84 104,-146", (19, 16, 14, 3)),
        ("12,-22 -6,-52 -8,-84", (13, 10, 2)),
        ("48,-60 38,-100 44,-136", (13, 10, 2)),
        ("76,-84 116,-92 148,-120", (13, 10, 2)),
    )
    return layers(
        (limb(spine, widths, SUMI, 9) for spine, widths in tines),
        (stroke(spine, widths, HORN) for spine, widths in tines),
        strokes("8,-6 28,-36 56,-62|70,-74 88,-100 98,-126", 3, OCHRE),
    )


def _ear() -> Art:
    return shape("0,14! -50,16 -108,-30! -50,-40 0,-14!", COAT, LINE) + shape(
        "-12,4! -50,4 -88,-24! -48,-26", fade(PINK, WHITE, across=True), 2.4
    )


def _head(mood: Mood) -> Art:
    skull = "254,212 282,174 334,166 374,190 396,228 432,262 462,282! "
    skull += "458,306 436,320 400,318 366,308! 350,324! 300,312 262,270"
    blaze = stroke("330,166 372,216 410,254 456,284", (44, 26, 20, 14), SHADE)
    pale = shape("290,330! 340,296 392,292 420,272 470,290! 470,340!", WHITE, 0)
    chin = shape("346,302! 400,312 446,312! 432,332 394,336 340,324!", WHITE, 4.2)
    prick = -18 * mood.smile if mood.smile < 0 else -8 * mood.smile
    return layers(
        place(_antler(), 346, 178, 4, 0.9),
        place(_ear(), 366, 204, -14 + prick, 0.82, flip=True),
        jaw(mood, chin, (362, 308), (448, 312), 34),
        shape(skull, COAT, LINE, inside=blaze + pale + hairs("286,256 310,290", 20, 100, SHADE)),
        stroke("368,311 352,318 340,316", (6, 14, 4), WHITE),
        shape(f"262,250! 300,270 322,300! {tufted('316,322 284,316 256,280', 4, 10)}", COAT, 0),
        hairs("270,276 290,304 318,316", 20, 70, SHADE, 2.8),
        place(_antler(), 296, 186, -6, 0.94, flip=True),
        shape(f"{tufted('276,194 292,178 314,178', 4, 6)} 298,196", SHADE, 3),
        place(_ear(), 268, 222, 8 - prick),
        lip(mood, 380, 311, 22),
        shape("440,276 456,272 469,284 462,300 446,296", SUMI, 2) + disc(455, 280, 3, WHITE),
        place(disc(0, 0, 31, PAPER), 336, 238, 14, squash=0.7),
        place(eye(mood, BARK, 1.2), 336, 238, 12, 1.08),
        marks(mood, (226, 300), (466, 326), 104),
    )


def figure(mood: Mood) -> Art:
    leaves = strewn([maple.leaf(VERMILION), maple.leaf(GOLD), maple.leaf(CRIMSON)], 66, 0.7)
    silk = lattice(mix(ROBE, GOLD, 0.45)) + leaves
    spots = layers(
        place(disc(0, 0, 5.5, WHITE), x, y, squash=1.3)
        for x, y in ((260, 320), (280, 342), (254, 356), (274, 380), (298, 366), (248, 390))
    )
    throat = shape(f"{tufted('330,300 318,370 330,440', 5, -10)} 400,440! 400,300!", WHITE, 0)
    hug = layers(
        place(fan(4, 40), 316, 566, 4, 1.05),
        place(hoof(COAT), 296, 560, 58),
        place(hoof(COAT), 340, 562, -56),
    )
    return layers(
        shape(
            f"{tufted('226,430 240,330 260,240', 6, 7)} 356,290! {tufted('356,310 362,370 380,430', 5, 9)}",
            COAT,
            LINE,
            inside=spots + throat,
        ),
        cloth("230,400! 160,424 116,500 96,610! 520,610! 496,500 450,428 374,400! 304,420", ROBE, silk),
        limb("224,398 256,428 310,438 356,426 380,396", (18, 26, 26, 18), CRIMSON, 4)
        + disc(366, 418, 9, GOLD, 3),
        cloth("220,450! 400,450! 410,610! 210,610!", DARK_PINE, lattice(PINE)),
        place(hug, 0, -12 * abs(mood.lift)),
        cloth(
            "176,420! 110,470 70,540 60,610! 262,610! 256,570 236,538! 214,480",
            ROBE,
            silk,
            "236,540 180,550 140,596|160,470 130,520 124,560",
            -16,
        ),
        cloth(
            "438,422! 500,470 536,540 546,610! 372,610! 380,570 398,540! 410,480",
            ROBE,
            silk,
            "398,542 450,552 480,596|456,470 486,520 490,560",
            18,
        ),
        hem("234,536 256,570 262,610", PINE),
        hem("400,538 380,570 372,610", PINE),
        place(place(_head(mood), -290, -260), 292, 264, mood.tilt * 0.6, 1.1),
    )


def backdrop() -> Art:
    wood = maple.branch("10,440 60,350 90,240", 20, "60,350 110,330 150,340") + maple.branch(
        "600,420 540,340 520,240", 20, "540,340 500,350 480,380"
    )
    leaves = wood + maple.foliage(
        "50,290 110,380 46,380 150,330 90,310 540,250 560,330 490,380 96,240 510,300 540,400", 2, 0.9
    )
    return roundel(
        fade(mix(PINE, SUMI, 0.45), PINE, 0.1, 0.9),
        mist(380, 190, 240, 22, GOLD, 50) + mist(10, 170, 170, 22, GOLD) + leaves,
    )
