"""The swallow, banking with its sickle wings spread and its tail forked."""

from ..kit import *


@motif
def _wing() -> Art:
    primaries = plumage("-8,-34 -14,-52 -16,-70", "32,-48 54,-88 84,-146", 8, 12.5, NIGHT, -0.07, 1.2, SKY)
    secondaries = plumage("-6,-4 -8,-20 -10,-36", "26,-8 28,-24 30,-42", 4, 13, NIGHT, 0, 1.2, SKY)
    coverts = plumage("-20,-4 -24,-36 -22,-68", "6,-8 10,-50 26,-104", 9, 12, GOLD, -0.05, 1.7)
    arm = shape("-40,0! -38,-30 -39,-58 -24,-82 14,-110! -10,-74 -14,-40 -10,0!", INDIGO, 2.4)
    return primaries + secondaries + coverts + arm + stroke("-31,-24 -31,-56 -14,-82", 3, SKY)


def _tail() -> Art:
    streamers = shape("36,-6! 100,-14 186,-44! 130,-8 88,10! 128,30 180,70! 98,34 36,20!", VERMILION, 2.6)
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


def swallow() -> Art:
    """Flying left, 300 from beak to tail."""
    return place(_wing(), 0, 14, 0, 0.92, squash=-1) + _tail() + _body() + place(_wing(), 2, -6)
