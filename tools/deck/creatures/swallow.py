"""The swallow, banking with its sickle wings spread and its tail forked."""

from ..kit import (
    GOLD,
    INDIGO,
    NIGHT,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    disc,
    layers,
    motif,
    place,
    plumage,
    shape,
    stroke,
    strokes,
)


@motif
def _wing() -> Art:
    primaries = plumage("-8,-30 -14,-52 -16,-70", "30,-42 54,-84 92,-142", 8, 13, NIGHT, -0.09, 1.1, SKY)
    secondaries = plumage("-6,0 -8,-16 -10,-32", "28,-4 28,-20 28,-38", 4, 13, NIGHT, 0, 1.1, SKY)
    coverts = plumage("-20,-2 -24,-36 -20,-68", "8,-4 10,-48 30,-102", 9, 12, GOLD, -0.05, 1.7)
    lesser = plumage("-28,-2 -30,-36 -26,-62", "-8,-4 -8,-46 4,-88", 8, 12, INDIGO, -0.05, 1.5)
    arm = shape("-46,4! -39,-28 -39,-58 -22,-83 22,-112! -16,-72 -22,-40 -20,4!", INDIGO, 0)
    edge = stroke("-45,-4 -39,-28 -39,-58 -22,-83 30,-117", (0, 3.6, 3.4, 1))
    return layers(
        primaries, secondaries, coverts, lesser, arm, edge, stroke("-31,-24 -31,-56 -14,-80", 3, SKY)
    )


def _tail() -> Art:
    streamers = shape("36,-6! 100,-14 180,-36! 130,-6 88,10! 128,30 184,64! 98,34 36,20!", VERMILION, 2.6)
    shafts = strokes("50,2 104,-7 160,-30|50,14 102,27 156,54", 1.8)
    return streamers + shafts + plumage("40,2 40,14", "84,-3 78,9 82,22", 4, 10, NIGHT, 0, 1.2, SKY)


def _body() -> Art:
    skin = "-92,-8! -82,-23 -62,-27 -40,-19 -6,-16 30,-8 56,2! 54,15! 22,26 -16,31 -52,24 -76,14 -91,1!"
    belly = shape("-60,6! -30,6 10,8 60,8! 60,40! -60,40!", WHITE, 0)
    throat = shape("-96,-2! -76,-2 -58,4! -54,16 -58,30! -96,20!", VERMILION, 0)
    brow = disc(-92, -13, 9, VERMILION)
    marks = (
        belly
        + throat
        + brow
        + stroke("-58,0 -52,14 -56,28", (8, 7, 4), NIGHT)
        + stroke("-74,-20 -58,-20 -38,-13", 3.4, SKY)
    )
    down = strokes("-42,18 -34,21 -26,21|-20,24 -12,25 -4,24|14,20 22,19 30,17", 1.4)
    beak = shape("-90,-9! -109,-4! -90,2!", GOLD, 2) + stroke("-107,-4 -94,-3 -84,-2", 1.6)
    eye = disc(-75, -10, 5.4, WHITE) + disc(-75.5, -10, 3.6, SUMI)
    return shape(skin, INDIGO, 2.8, inside=marks + down) + beak + eye


def swallow(spread: float = 1) -> Art:
    """Flying left, 300 from beak to tail."""
    return (
        place(_wing(), 0, 14, 0, 0.92, squash=-spread)
        + _tail()
        + _body()
        + place(_wing(), 2, -6, squash=spread)
    )
