"""The crane, an old gentleman in New Year's formal dress."""

from ..kit import (
    CRIMSON,
    GOLD,
    GREY,
    NONE,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    along,
    disc,
    fade,
    hatch,
    layers,
    mist,
    mix,
    place,
    shape,
    stroke,
    swung,
)
from ..months import m01_pine as pine
from .body import LINE, cloth, collar, fan, hairs, hem, lattice, roundel, scallops, strewn, turned, wing
from .face import Mood, eye, jaw, lip, marks

NECK = (280, 170)
HORN = mix(GOLD, PAPER, 0.3)


def _head(mood: Mood) -> Art:
    turn = mood.tilt * 1.3
    skull = turned("222,120 270,72 338,72 400,118! 398,160! 350,178 312,190", NECK, turn)
    nape = shape(
        turned("290,164 344,152 376,122! 340,98 290,98 220,70!", NECK, turn)
        + " 170,160 190,270 262,340! 246,250 254,196",
        WHITE,
        0,
        inside=hairs("262,112 276,146|232,150 250,176|218,206 238,212", 24, 92, GREY),
    )
    crown = shape(
        "256,66! 286,90 338,88 382,102! 390,50! 300,40!",
        VERMILION,
        2.6,
        inside=layers(
            disc(s.x, s.y + i % 2 * 7, 2, CRIMSON) for i, s in enumerate(along("286,74 326,72 366,86", 11))
        ),
    )
    sheen = hairs("274,236 290,228|296,290 316,280|290,340 322,336", 30, 70, mix(SUMI, GREY, 0.5))
    upper = shape("394,116! 474,130 568,158! 474,150 378,142!", fade(HORN, GOLD), 4.2)
    lower = shape("378,142! 474,150 560,160! 474,165 390,161!", mix(HORN, OCHRE, 0.4), 4.2)
    face = layers(
        jaw(mood, lower, (378, 142), (560, 160), 19),
        upper,
        stroke("418,131 434,133 452,138", 4),
        lip(mood, 378, 143, 16, GOLD),
        place(eye(mood, GOLD, 1.05, brow=NONE), 322, 126, 4, 1.1),
        marks(mood, (226, 96), (500, 214), 130),
    )
    return layers(
        shape(
            f"258,400! 266,330 228,256 210,186 {skull} 298,218 336,290 346,400! 326,386! 320,424! "
            "302,398! 286,426! 278,388!",
            SUMI,
            LINE,
            inside=sheen + nape + swung(crown, *NECK, turn),
        ),
        swung(face, *NECK, turn),
    )


def figure(mood: Mood) -> Art:
    pines = strewn([pine.tuft()], 70, 0.72, 14)
    gilt = hatch("0,300 600,300", "0,640 600,640", 50, (1.6, 1.6), mix(PINE, GOLD, 0.3))
    crest = disc(0, 0, 27, PAPER, 3) + place(pine.tuft(), 0, 17, 0, 0.48)
    return layers(
        cloth("110,400! 72,490 44,610! 548,610! 520,480 480,396!", PAPER, pines),
        shape(
            "250,350! 356,350! 356,520! 250,520!",
            WHITE,
            0,
            inside=scallops("330,440 276,440|320,464 288,464", 18, GREY),
        ),
        collar("356,352 346,440 290,520", VERMILION, PAPER, shift=(-8, -3)),
        collar("246,352 262,440 324,530", VERMILION, PAPER, shift=(8, -3)),
        cloth(
            "356,358! 450,372 548,364! 470,460 384,580! 326,580! 356,470",
            PINE,
            gilt,
            "510,378 430,470 366,570|440,380 390,480 350,570",
        ),
        cloth(
            "246,358! 150,374 44,368! 130,466 226,580! 290,580! 250,470",
            PINE,
            gilt,
            "86,382 170,474 244,570|164,382 216,480 266,570",
        ),
        place(crest, 196, 414),
        place(crest, 408, 412),
        cloth("200,562! 400,562! 410,610! 190,610!", GOLD, lattice(CRIMSON)),
        swung(
            place(fan(5, 70), 466, 524, 12, 0.92) + place(wing(SUMI, WHITE, WHITE, GREY), 458, 536, 30, 0.85),
            400,
            600,
            -10 * mood.lift,
        ),
        place(wing(SUMI, WHITE, WHITE, GREY), 330, 556, 88, 1.05),
        cloth(
            "112,450! 70,510 40,610! 232,610! 236,550 220,504! 170,512! 150,480",
            PAPER,
            pines,
            "170,512 130,540 112,590",
            6,
        ),
        hem("220,502 236,550 232,610"),
        _head(mood),
    )


def backdrop() -> Art:
    sun = disc(430, 236, 126, fade(VERMILION, CRIMSON, 0.5, 1.4)) + mist(380, 270, 220, 22, GOLD, 50)
    trees = pine.pine("70,480 76,340 84,210", 0.8) + pine.pine("150,480 150,380 154,280", 0.65)
    return roundel(fade(PALE_GOLD, PAPER, 0, 0.7), sun + trees)
