"""The red-crowned crane in flight, for the title picture."""

from ..kit import (
    GOLD,
    GREY,
    PALE_GOLD,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    Point,
    bow,
    disc,
    hatch,
    layers,
    limb,
    place,
    plumage,
    shape,
    stroke,
    strokes,
)
from .crane import SHADOW, SLATE


def _wing() -> Art:
    """Raised from the shoulder at (-44, -8). The long feathers are white and the inner ones black."""
    arm = "-50,-4! -52,-52 -66,-112 -50,-160 -22,-196! -30,-150 -34,-110 -18,-60 -8,-4!"
    return layers(
        plumage("-36,-162 -38,-140 -32,-112", "14,-290 62,-248 84,-168", 9, 20, WHITE, 0.08, 2),
        plumage("-26,-112 -8,-60 14,-8", "84,-148 92,-84 96,-20", 10, 20, SUMI, 0.06, 1.3, GREY),
        plumage("-42,-154 -46,-100 -20,-6", "-6,-228 30,-140 46,-14", 15, 18, WHITE, 0.05),
        plumage("-46,-144 -52,-96 -36,-6", "-14,-186 -2,-116 16,-10", 14, 16, WHITE, 0.05, 1.6),
        shape(arm, WHITE, 0),
        stroke("-48,-4 -52,-52 -66,-112 -50,-160 -22,-196", (0, 3.6, 3.6, 3, 1)),
        hatch("-44,-24 -46,-64 -56,-114 -46,-150", "-30,-26 -32,-68 -42,-120 -36,-160", 11, 1.5, GREY, 0.25),
    )


def _leg(foot: Point) -> Art:
    toes = strokes("0,0 14,-2 30,2|0,0 14,5 26,12|0,0 8,8 10,16", (5, 4, 1))
    return place(toes, *foot, 8) + limb(bow((60, 20), foot, -0.03), (11, 6, 9, 5, 5, 6), SLATE, 1.8)


def _head() -> Art:
    neck = "-96,-6! -136,-10 -174,-32 -200,-40 -222,-31! -222,-19! -200,-16 -176,-12 -140,12 -96,20!"
    nape = shape("-200,-32! -184,-24 -160,-18! -160,-44! -196,-48!", WHITE, 0)
    crown = shape("-218,-32! -204,-31 -190,-37! -204,-48!", VERMILION, 0)
    return layers(
        shape(neck, SUMI, 2.6, inside=nape + crown),
        shape("-100,-6! -82,-6! -94,1! -78,5! -94,10! -82,18! -100,20!", SUMI, 1),
        shape("-220,-31! -284,-21! -220,-19!", PALE_GOLD, 2),
        stroke("-218,-24 -280,-21", 1.3),
        disc(-207, -26, 3.4, GOLD) + disc(-207, -26, 2, SUMI),
    )


def flying_crane(spread: float = 1) -> Art:
    """Flying left, 500 from beak to toes, its breast at the origin. `spread` foreshortens the wings."""
    shade = stroke("-96,22 -20,44 84,18", (0, 24, 6), SHADOW)
    down = hatch("-66,8 0,22 44,16", "-50,14 18,26 60,16", 6, 1.6, SUMI, 0.12)
    return layers(
        place(_wing(), 0, 16, -10, 0.92, squash=-0.72 * spread),
        _leg((206, 34)),
        _leg((198, 54)),
        plumage("60,0 60,16", "116,-4 122,12 112,26", 4, 15, WHITE),
        shape(
            "-98,-6! -56,-16 0,-20 56,-10 88,8! 50,30 -10,40 -60,30 -98,20!", WHITE, 3, inside=shade + down
        ),
        place(_wing(), 4, 2, squash=spread),
        _head(),
    )
