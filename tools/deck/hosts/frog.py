"""The frog, at his ease under the calligrapher's umbrella."""

from ..kit import (
    CRIMSON,
    DARK_PINE,
    GOLD,
    GREY,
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
    bow,
    disc,
    fade,
    hatch,
    layers,
    limb,
    mix,
    place,
    polar,
    ring,
    shape,
    stroke,
    strokes,
    swung,
)
from ..months import m11_willow as willow
from .body import LINE, cloth, collar, fan, hairs, hem, lattice, roundel
from .face import SHAKEN, THINKING, TONGUE, Mood, eye, marks

SKIN = mix(YOUNG_GREEN, PINE, 0.15)
THROAT = mix(PAPER, GOLD, 0.28)


def _umbrella() -> Art:
    """Its underside, from the hub."""
    ribs = ring(stroke("0,-16 0,-226", (3.4, 2.6)), 32)
    paper = (
        disc(0, 0, 228, INDIGO, 7)
        + disc(0, 0, 176, PAPER, 3)
        + disc(0, 0, 128, INDIGO, 3)
        + disc(0, 0, 70, GOLD, 3)
    )
    return place(paper + ribs + disc(0, 0, 16, SUMI), squash=0.5)


def _hand() -> Art:
    tips = [polar(46, turn, 0, 22) for turn in (-52, -16, 20, 58)]
    fingers = [bow((0, 30), tip, 0.08) for tip in tips]
    return layers(
        stroke("0,100 0,60 0,24", (40, 32, 42)),
        (
            stroke(finger, (24, 17, 16)) + disc(*tip, 12, SUMI)
            for finger, tip in zip(fingers, tips, strict=True)
        ),
        stroke("0,100 0,60 0,24", (32, 24, 34), SKIN),
        (
            stroke(finger, (17, 10, 9), SKIN) + disc(*tip, 8.4, mix(SKIN, GOLD, 0.6))
            for finger, tip in zip(fingers, tips, strict=True)
        ),
    )


def _head(mood: Mood) -> Art:
    corner = 326 - 22 * mood.smile
    lips = f"236,{corner} 300,{330 - 4 * mood.smile} 400,322 470,300 500,282"
    drop, puff = 50 * mood.gape, 22 * (mood is THINKING)
    throat = shape(
        f"190,310! 496,286! 486,{330 + drop * 0.7} {440 + puff},{380 + drop * 0.5 + puff} "
        f"330,{416 + puff} 220,390",
        THROAT,
        LINE,
        inside=strokes(
            f"290,{376 + drop / 2} 360,{380 + drop / 2} 430,{354 + drop / 2}|320,398 360,398 400,388",
            2.6,
            OCHRE,
        ),
    )
    grin = f"240,{corner}! 400,310 490,286! 456,{316 + drop * 0.8} 380,{330 + drop} 300,{330 + drop * 0.6}"
    mouth = shape(
        "350,320! 440,300! 440,344 404,366 364,356" if mood is SHAKEN else grin,
        CRIMSON,
        4,
        inside=stroke(f"300,{336 + drop * 0.6} 370,{324 + drop} 440,{320 + drop}", 36, TONGUE),
    )
    blots = layers(
        place(disc(0, 0, size, DARK_PINE), x, y, x, squash=0.66)
        for x, y, size in (
            (206, 270, 13),
            (194, 312, 9),
            (232, 240, 8),
            (366, 226, 9),
            (388, 246, 6),
            (200, 350, 11),
            (356, 252, 5),
        )
    )
    skull = shape(
        "170,340 180,268 226,218 254,196! 266,164 304,150 342,168 354,198! 400,204 456,232 492,260 "
        f"500,282! 470,300 400,322 300,{330 - 4 * mood.smile} 236,{corner}! 226,360 236,400! 190,386",
        SKIN,
        LINE,
        inside=stroke("240,306 310,314 400,306 496,268", (6, 22, 20, 12), mix(SKIN, GOLD, 0.55))
        + blots
        + disc(248, 272, 15, PINE, 2.6),
    )
    return layers(
        throat,
        mouth if mood.gape else "",
        shape("382,214! 388,174 420,158 452,176 458,236!", SKIN, LINE),
        place(eye(mood, GOLD, 1.5, brow=NONE, far=True), 424, 198, 0, 0.95, squash=1.25),
        skull,
        shape(f"214,{corner + 10}! 244,{corner + 6}! 262,370 286,408! 236,396!", SKIN, 0),
        stroke(lips, (2, 6, 6, 3)) + place(stroke("4,-13 -2,0 4,13", 4), 236, corner, mood.smile * 30),
        place(eye(mood, GOLD, 1.5, brow=NONE), 305, 204, 0, 1.42),
        stroke("272,240 304,250 338,238", 3),
        strokes("456,254 462,258 464,262|478,256 482,260 483,264", 5),
        marks(mood, (214, 220), (500, 300), 92),
    )


def figure(mood: Mood) -> Art:
    fronds = layers(
        place(willow.frond(f"0,0 12,140 -4,{260 + x % 50}", DARK_PINE), x, 360, 0, 0.75)
        for x in range(90, 560, 74)
    )
    silk = lattice(mix(VERMILION, GOLD, 0.45)) + fronds
    return layers(
        swung(place(_umbrella(), 262, 150, -14, 0.97), 150, 480, 2 * mood.lift),
        limb("256,140 196,330 130,540", (13, 13), GOLD, 3.4),
        cloth("190,350! 120,400 80,500 70,610! 530,610! 510,480 440,370!", VERMILION, silk),
        shape(
            "200,370! 430,370! 400,480 330,540! 260,470",
            THROAT,
            3,
            inside=stroke("214,380 260,450 330,520", (70, 40, 10), SKIN)
            + hairs("310,446 380,440|330,480 370,476", 14, 90, OCHRE),
        ),
        collar("446,350 416,460 330,546", SUMI, WHITE, shift=(-7, -6)),
        collar("186,356 250,470 390,570", SUMI, WHITE, shift=(7, -7)),
        cloth("190,566! 320,572 470,556! 476,610! 190,610!", GOLD, lattice(CRIMSON)),
        swung(_head(mood), 320, 370, mood.tilt * 0.6),
        limb("170,412 150,476 122,566", (13, 13), GOLD, 3.4),
        place(_hand(), 146, 490, 52, 0.9),
        cloth("70,490! 44,550 40,610! 160,610! 128,566 102,510!", VERMILION, silk, turn=-20),
        hem("100,508 126,562 160,610", WHITE),
        swung(
            place(fan(4, 56), 486, 520, 8, 0.92) + place(_hand(), 484, 520, -8, 0.95),
            490,
            610,
            -8 * mood.lift,
        ),
    )


def backdrop() -> Art:
    rain = hatch("0,0 760,0", "-160,600 600,600", 44, (1, 2.2, 1), WHITE)
    fronds = willow.fronds("470,40 500,160 506,300", "520,80 548,220 548,380", "60,180 50,300 56,420")
    return roundel(fade(mix(SKY, GREY, 0.3), PALE_GOLD, 0.2, 1), rain + fronds)
