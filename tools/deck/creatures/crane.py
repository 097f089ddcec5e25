"""The red-crowned crane, standing, its head turned back to the sun."""

from ..kit import (
    GOLD,
    GREY,
    PAPER,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    along,
    bow,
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
    plumes = zip(along("186,340 206,318 204,292", 8), along("214,424 262,420 298,366", 8), strict=True)
    bustle = layers(
        limb(bow((a.x, a.y), (b.x, b.y), -0.18), (12, 19, 20, 15, 0), SUMI, 1.3, GREY) for a, b in plumes
    )
    long = plumage("150,336 170,310 176,278", "214,378 244,356 258,324", 6, 19, WHITE, -0.07, 2)
    middle = plumage("122,328 140,302 146,274", "172,362 204,336 220,298", 6, 19, WHITE, -0.06, 2)
    short = plumage("108,314 120,292 128,272", "140,348 168,320 182,280", 5, 19, WHITE, -0.05, 1.9)
    shoulder = plumage("100,300 106,284 118,270", "118,330 140,308 152,280", 4, 18, WHITE, 0, 1.8)
    blend = shape("92,304 96,274 116,265 126,272 116,292 104,310", WHITE, 0)
    return bustle + long + middle + short + shoulder + blend + stroke("102,280 96,300 106,322", 3)


def _head() -> Art:
    neck = (
        "73,244! 88,214 85,182 62,146 52,114 66,89 92,84 114,92! "
        "116,107! 98,114 82,122 83,140 107,176 113,208 105,240!"
    )
    nape = shape("88,97! 72,108 66,124 72,148 86,180! 56,160 40,120 56,80 76,84!", WHITE, 0)
    crown = shape("66,88! 76,98 92,97 106,93! 110,82! 88,72", VERMILION, 1.4)
    collar = shape("74,240! 68,260! 78,248! 79,266! 88,249! 94,266! 98,248! 106,256! 106,234!", SUMI, 1)
    beak = shape("110,92! 148,84 194,76! 152,94 113,107!", mix(GOLD, PAPER, 0.3), 2.2)
    gape = stroke("108,101 150,89 188,78", 1.5) + stroke("122,94 134,91", 2.2)
    eye = disc(97, 103, 4.2, GOLD) + disc(97.4, 103, 2.5, SUMI)
    return layers(shape(neck, SUMI, 3, inside=nape + crown), collar, beak, gape, eye)


def crane() -> Art:
    """In card coordinates."""
    return _legs() + _body() + _wing() + _head()
