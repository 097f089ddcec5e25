"""The lesser cuckoo, calling as it flies."""

from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    OCHRE,
    PALE_GOLD,
    PAPER,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    along,
    disc,
    feather,
    hatch,
    layers,
    place,
    plumage,
    shape,
)


def _wing() -> Art:
    """Raised from the shoulder at (-44, -10)."""
    arm = "-52,-8! -54,-44 -44,-78 -16,-106! -22,-74 -22,-44 -8,-8!"
    flecks = hatch("-46,-20 -44,-50 -34,-80", "-32,-18 -32,-50 -25,-83", 7, 1.7, CRIMSON, 0.2)
    return layers(
        plumage("-34,-84 -24,-56", "50,-168 62,-128 58,-88", 6, 15, BARK, 0.07, 1.5),
        plumage("-24,-60 -10,-8", "54,-78 52,-44 46,-10", 6, 17, OCHRE, 0.05),
        plumage("-40,-78 -38,-44 -30,-6", "10,-128 20,-70 18,-10", 10, 15, GOLD, 0.05),
        plumage("-44,-70 -46,-40 -40,-8", "-12,-100 -6,-56 -4,-10", 8, 14, PALE_GOLD, 0.05, 1.6),
        shape(arm, GOLD, 2.4, inside=flecks),
    )


def _tail() -> Art:
    art = ""
    for tip in ((128, -26), (132, 34), (146, -13), (148, 20), (158, 3)):
        spots = along([(56, 3), tip], 4, 0.42, 0.92)
        art += feather((56, 3), tip, 17, BARK) + layers(disc(s.x, s.y, 2.5, PAPER) for s in spots)
    return art


def _body() -> Art:
    belly = shape("-108,8! -76,6 -40,4 20,4 84,4! 84,50! -108,50!", WHITE, 0)
    bars = hatch("-62,9 0,9 54,8", "-66,26 -2,37 52,21", 11, 3.2, SUMI, -0.16)
    nape = hatch("-66,-16 -66,-2", "-48,-12 -48,0", 3, 1.6, CRIMSON)
    figure = "-108,-8! -95,-22 -72,-23 -46,-16 0,-17 44,-11 70,2 42,23 -10,35 -54,28 -86,19 -107,10!"
    return shape(figure, GOLD, 3.2, inside=belly + bars + nape)


def _face() -> Art:
    return layers(
        shape("-104,0! -120,0! -117,8! -104,6!", VERMILION, 0),
        shape("-106,-8! -122,-6 -138,1! -120,0 -100,2!", SUMI, 1.6),
        shape("-100,3! -114,6 -131,10! -116,12 -104,10!", OCHRE, 2),
        disc(-88, -6, 7, PAPER, 1.5),
        disc(-88, -6, 4.6, SUMI),
        disc(-89.5, -7.6, 1.5, WHITE),
    )


def cuckoo(spread: float = 1) -> Art:
    """Flying left, its breast at the origin."""
    far_wing = place(_wing(), 4, 14, 6, 0.95, squash=-0.82 * spread)
    near_wing = place(_wing(), 4, 4, squash=spread)
    coverts = plumage("50,-3 50,10", "90,-7 98,3 90,14", 3, 13, GOLD, 0, 1.6)
    shoulder = shape("-56,-8! -44,-14 -20,-14 0,-8! -10,2 -40,2", GOLD, 0)
    scapulars = plumage("-40,-9 -40,0", "-4,-12 4,-5 -4,3", 3, 10, GOLD, 0, 1.5)
    nape = shape("-58,-12 -34,-15 -24,-6 -32,4 -56,3", GOLD, 0)
    return far_wing + _tail() + coverts + _body() + near_wing + shoulder + scapulars + nape + _face()
