"""The red-crowned crane, standing, its head turned back to the sun."""

from ..kit import (
    GOLD,
    GREY,
    PAPER,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    disc,
    layers,
    limb,
    mix,
    place,
    plumage,
    shape,
    stroke,
    strokes,
)

SLATE = mix(SUMI, PAPER, 0.26)
SHADOW = mix(WHITE, GREY, 0.4)


def _legs() -> Art:
    standing = limb("158,385 163,432 160,470 158,508", (10, 6, 10, 5, 5, 7), SLATE, 2)
    toes = strokes("158,506 138,510 120,518|158,506 150,516 140,526|158,506 176,514 186,522", (6, 4, 1))
    raised = limb("160,384 184,412 194,432! 160,440 122,438", (10, 6, 10, 5, 5, 7), SLATE, 2)
    curled = strokes("124,438 110,446 106,464|124,438 118,452 121,468|124,438 106,439 96,452", (6, 4, 1))
    thighs = shape("126,360! 138,392 149,408! 157,390 166,362!", WHITE) + shape(
        "152,360! 166,392 182,408! 184,386 186,362!", WHITE
    )
    return raised + curled + place(standing + toes, -11) + thighs


def _body() -> Art:
    breast = "76,236! 58,272 56,312 80,352 130,376 190,378 240,356! 222,296 170,264 124,262 107,252 104,232!"
    down = strokes(
        "72,280 70,294 74,306|84,272 82,286 86,298|72,312 78,326 86,334|88,336 98,348 110,354|"
        "92,252 92,262 96,272|116,360 130,366 144,368",
        1.7,
    )
    shade = stroke("56,290 76,350 130,378 200,378", (0, 24, 26, 10), SHADOW)
    return shape(breast, WHITE, 3.2, inside=shade + down)


def _wing() -> Art:
    bustle = plumage("190,340 206,318 206,294", "226,420 268,408 292,356", 7, 19, SUMI, -0.16, 1.4, GREY)
    long = plumage("150,336 170,310 176,278", "214,378 244,356 258,324", 6, 19, WHITE, -0.07, 2)
    middle = plumage("122,328 140,302 146,274", "172,362 204,336 220,298", 6, 19, WHITE, -0.06, 2)
    short = plumage("108,314 120,292 128,272", "140,348 168,320 182,280", 5, 19, WHITE, -0.05, 1.9)
    shoulder = plumage("100,300 106,284 118,270", "118,330 140,308 152,280", 4, 18, WHITE, 0, 1.8)
    blend = shape("92,304 96,274 116,265 126,272 116,292 104,310", WHITE, 0)
    return bustle + long + middle + short + shoulder + blend + stroke("102,280 96,300 106,322", 3)


def _head() -> Art:
    neck = (
        "73,244! 82,208 76,172 60,138 58,108 74,87 98,85 116,94! "
        "118,110! 100,118 88,128 94,152 107,190 105,240!"
    )
    nape = shape("92,98! 80,110 72,128 76,156 82,190! 60,160 44,120 60,80 80,84!", WHITE, 0)
    crown = shape("72,86! 86,96 106,94! 112,84! 92,74", VERMILION, 1.4)
    collar = shape("73,240! 72,256! 80,246! 84,262! 90,247! 98,260! 100,246! 107,252! 105,236!", SUMI, 1)
    beak = shape("112,93! 146,88 186,84! 150,100 114,111!", mix(GOLD, PAPER, 0.3), 2.4)
    eye = disc(98, 102, 4.6, GOLD) + disc(98.4, 102, 2.6, SUMI)
    return layers(
        shape(neck, SUMI, 3, inside=nape + crown), collar, beak, stroke("112,103 148,94 180,86", 1.6), eye
    )


def crane() -> Art:
    """In card coordinates."""
    return _legs() + _body() + _wing() + _head()
