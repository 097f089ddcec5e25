"""The wild goose, a pedlar with a straw hat on his back and more cards than he can hold."""

from ..kit import (
    BARK,
    CRIMSON,
    DARK_PINE,
    GOLD,
    GREY,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SUMI,
    VERMILION,
    WHITE,
    Art,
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
from ..months import m08_grass as grass
from .body import (
    LINE,
    card_back,
    cloth,
    collar,
    dapples,
    fan,
    hairs,
    roundel,
    scallops,
    straw_hat,
    strewn,
    turned,
    wing,
)
from .face import Mood, eye, jaw, lip, marks

NECK = (326, 170)
BROWN = mix(BARK, GREY, 0.45)
BILL = mix(GOLD, VERMILION, 0.42)
ROBE = mix(DARK_PINE, PINE, 0.4)


def _head(mood: Mood) -> Art:
    turn = mood.tilt * 1.3
    skull = turned("272,124 310,76 370,64 420,88 446,116! 440,182! 404,200 368,210", NECK, turn)
    strap = shape("322,130! 306,170 330,222 420,230! 412,186 372,170 346,150", WHITE, 0)
    sheen = hairs("284,250 326,250|286,300 330,298|276,346 340,346", 34, 84, mix(SUMI, GREY, 0.45), 2.4, 13)
    upper = shape(
        "440,108! 470,130 504,150 528,162 530,180! 486,176 424,166! 438,140",
        BILL,
        4.2,
        inside=disc(528, 172, 12, BARK) + stroke("452,128 476,146 502,158", 5, PALE_GOLD),
    )
    lower = shape("424,166! 486,176 522,180! 508,193 470,194 432,188!", mix(BILL, CRIMSON, 0.25), 4.2)
    face = layers(
        jaw(mood, lower, (424, 166), (522, 180), 34),
        upper,
        stroke("462,148 472,151 482,157", 5),
        lip(mood, 424, 167, 18, BILL),
        place(eye(mood, OCHRE, 1.2, WHITE, GREY), 384, 122, 4, 1.05),
        marks(mood, (280, 96), (506, 222), 118),
    )
    neck = f"252,420! 268,340 272,260 264,190 {skull} 350,250 358,330 392,420!"
    return shape(neck, SUMI, LINE, inside=sheen + swung(strap, *NECK, turn)) + swung(face, *NECK, turn)


def figure(mood: Mood) -> Art:
    plumes = [grass.stalk("0,90 -2,40 4,0", fill, 1) for fill in (GOLD, WHITE)]
    silk = hatch("0,300 600,300", "0,640 600,640", 40, (2, 2), PINE) + strewn(plumes, 84, 0.62, 16)
    breast = shape(
        "250,390! 390,380! 440,440 446,520 420,610! 250,610!",
        mix(PAPER, BROWN, 0.22),
        LINE,
        inside=scallops(
            "440,520 290,520|440,492 280,492|430,464 270,464|420,436 270,436", 26, BROWN, width=2.6
        ),
    )
    stack = layers(
        place(
            place(place(card_back(), 0, 54), turn=70 + i * 17 % 40),
            500 + (i * 7 % 5 - 2) * 3 - i * mood.lift,
            492 - i * 14,
            0,
            0.9,
            squash=0.55,
        )
        for i in range(10)
    )
    scarf = layers(
        limb("250,386 320,412 392,384", (26, 36, 26), VERMILION, 4, inside=dapples(WHITE)),
        (feather((352, 410), tip, 28, VERMILION, 0.12, 3.6) for tip in ((326, 478), (398, 468))),
        disc(354, 410, 15, VERMILION, 3.8),
    )
    return layers(
        place(straw_hat(), 104, 350, -44, 1.05),
        breast,
        _head(mood),
        cloth("386,390! 436,420 466,500 480,610! 404,610! 424,500", ROBE, silk, turn=10),
        cloth("254,388! 170,420 104,500 70,610! 330,610! 300,490", ROBE, silk, "200,450 170,520 164,590"),
        collar("252,384 296,480 326,612", GOLD, width=24),
        collar("388,386 422,490 404,612", GOLD, width=22),
        scarf,
        place(wing(BARK, BROWN, BROWN), 506, 526, 40, 0.9),
        stack,
        swung(
            place(fan(7, 110), 292, 566, 8, 0.85) + place(wing(BARK, BROWN, BROWN), 276, 574, 50, 0.72),
            220,
            610,
            -6 * mood.lift,
        ),
    )


def backdrop() -> Art:
    flier = strokes("-22,-8 -10,-9 0,0|0,0 12,-12 26,-12", (2, 5, 2))
    skein = layers(place(flier, x, y, -10) for x, y in ((150, 170), (196, 130), (110, 214)))
    hill = place(grass.hill(165, 0, 3), 300, 380)
    return roundel(
        fade(CRIMSON, VERMILION, 0, 0.5), disc(350, 216, 160, fade(WHITE, PALE_GOLD, 0.5, 1.3)) + skein + hill
    )
