"""The tanuki, all belly, with a leaf on his head and the sake cup aloft."""

from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    GREY,
    INDIGO,
    LILAC,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    PURPLE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    character,
    disc,
    fade,
    layers,
    mirrored,
    mist,
    mix,
    place,
    shape,
    stroke,
    strokes,
    swung,
)
from ..months import m09_chrysanthemum as chrysanthemum
from .body import LINE, cloth, collar, dapples, fan, hairs, hem, paw, roundel, straw_hat, strewn, tufted
from .face import SHAKEN, TONGUE, Mood, eye, marks

FUR = mix(mix(OCHRE, BARK, 0.5), GREY, 0.22)
DARK = mix(BARK, SUMI, 0.66)
CREAM = mix(PAPER, GOLD, 0.18)
ROBE = mix(INDIGO, SUMI, 0.12)


def _head(mood: Mood) -> Art:
    """From between the eyes."""
    ear = shape("50,-84! 68,-118 100,-126 116,-98 108,-54!", DARK, LINE) + shape(
        "70,-84! 80,-104 96,-108 100,-92 96,-70!", FUR, 0
    )
    right = tufted("104,-56 134,6 128,62 70,108", 6, 20)
    left = tufted("-70,108 -128,62 -134,6 -104,-56", 6, 20)
    mask = shape(f"14,-12 40,-34 80,-24 {tufted('108,4 128,50 104,92', 4, 10)} 62,66 26,30", DARK, 0)
    pale = shape(
        f"{tufted('6,-20 40,-52 90,-42 140,10', 7, 8)} 150,60! 60,130! -9,130!", mix(FUR, CREAM, 0.55), 0
    )
    fur = hairs("-60,-84 0,-92 60,-84|-30,-64 30,-64", 20, 90, DARK, 2.6, 13)
    skull = shape(
        f"-60,-92 0,-104 60,-92 {right} 0,120 {left}",
        FUR,
        LINE,
        inside=mirrored(pale)
        + place(mirrored(mask), 4)
        + stroke("6,-70 10,-20 14,30", (30, 18, 24), FUR)
        + fur,
    )
    up, drop = 13 * mood.smile, 40 * mood.gape
    mouth = shape(
        f"-18,{74 - up * 0.6}! 14,70 46,{74 - up * 0.6}! 34,{78 + drop * 0.8} 14,{80 + drop} "
        f"-6,{78 + drop * 0.8}",
        CRIMSON,
        3.6,
        inside=disc(14, 90 + drop, 22, TONGUE),
    )
    if mood is SHAKEN:
        mouth = place(disc(0, 0, 14, CRIMSON, 3.6), 14, 88, squash=1.2)
    lips = f"-28,{70 - up} -8,{78 - up * 0.2} 14,68! 36,{78 - up * 0.2} 54,{70 - up}"
    muzzle = shape(f"14,10 -14,26 -32,52 {lips} 58,50 42,26", CREAM, 0) + stroke(lips, (1, 4.6, 4.6, 4.6, 1))
    return layers(
        mirrored(swung(ear, 76, -70, 18 * (mood is SHAKEN))),
        skull,
        mouth if mood.gape else "",
        muzzle,
        stroke("15,46 14,68", (4, 4)),
        shape("-5,32 15,25 35,32 27,48 15,54 3,48", SUMI, 2) + stroke("5,34 13,31 22,32", 4, WHITE),
        hairs("-84,30 -76,70", 26, 80, FUR, 2.4) + hairs("92,30 86,70", 26, -80, FUR, 2.4),
        place(eye(mood, OCHRE, 1.05, CREAM), -46, 0, -12, 1.08),
        place(eye(mood, OCHRE, 1.05, CREAM, far=True), 60, 0, 12, 1.02),
        place(chrysanthemum.leaf(PINE), -22, -88, 40, 0.95),
        marks(mood, (-130, -70), (-120, -76), -50),
    )


def figure(mood: Mood) -> Art:
    blooms = [
        chrysanthemum.bloom(chrysanthemum.YELLOW),
        place(chrysanthemum.leaf(PINE), 0, 50, 0, 1.2),
        chrysanthemum.bloom(chrysanthemum.RED),
    ]
    silk = dapples(mix(ROBE, SKY, 0.3)) + strewn(blooms, 70, 0.48)
    belly = shape(
        "290,370 400,410 448,520 420,630 160,630 134,520 186,410",
        fade(CREAM, PALE_GOLD, 0.4, 1),
        LINE,
        inside=strokes("284,548 304,566|304,548 284,566", 5)
        + hairs("196,440 240,404 290,394 340,404 386,440", 22, 90, OCHRE, 2.6, 13)
        + stroke("420,470 410,560 340,620", 30, mix(PALE_GOLD, OCHRE, 0.3)),
    )
    toast = layers(
        place(paw(DARK, mix(DARK, FUR, 0.4)), 506, 300, 8),
        place(chrysanthemum.cup(), 510, 240, -8, 0.58),
    )
    flask = place(
        shape("-15,-66! 15,-66! 11,-44 36,-12 40,40 30,70! -30,70! -40,40 -36,-12 -11,-44", WHITE, 4.4)
        + place(character("酒", 50, INDIGO, 0.05), 0, 20)
        + stroke("-14,-48 0,-45 14,-48", (7, 7), VERMILION),
        516,
        540,
        8,
    )
    tail = shape(
        f"120,610! {tufted('60,600 18,530 26,450 60,420', 7, 10)} 104,460 130,530",
        FUR,
        LINE,
        inside=shape(f"0,400! 120,400! {tufted('120,470 60,490 0,520', 5, 16)}", DARK, 0),
    )
    return layers(
        place(straw_hat(), 96, 196, -48, 1.1),
        tail,
        shape("190,310! 390,310! 440,480! 140,480!", DARK, LINE),
        belly,
        swung(toast, 490, 420, -2 * mood.lift + 1),
        cloth(
            "380,310! 430,350 462,376! 500,384 540,372! 560,450 540,530 486,548! 490,610! 440,610! 430,470",
            ROBE,
            silk,
            "462,380 462,460 486,548|520,420 524,480 506,520",
            16,
        ),
        hem("460,374 500,386 540,372"),
        cloth("200,310! 130,356 92,450 84,610! 142,610! 150,470", ROBE, silk),
        collar("204,306 160,420 140,520 150,612", VERMILION, width=26),
        collar("376,306 420,420 442,520 434,612", VERMILION, width=26),
        flask,
        place(fan(4, 56), 232, 540, 12, 0.92),
        place(paw(DARK, mix(DARK, FUR, 0.4)), 228, 540, 62),
        cloth("104,440! 80,520 78,610! 190,610! 180,570 158,534! 140,490", ROBE, silk, turn=-20),
        hem("156,532 180,570 190,610"),
        place(_head(mood), 286, 226, mood.tilt - 4, 1.08),
    )


def backdrop() -> Art:
    yellow = chrysanthemum.bloom(chrysanthemum.YELLOW)
    flowers = layers(
        disc(440, 130, 62, WHITE),
        mist(400, 140, 220, 20, GOLD, 40),
        chrysanthemum.head(yellow, 62, 370, 0.6),
    )
    return roundel(fade(PURPLE, LILAC, 0.1, 0.9), flowers)
