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
    figure = "-108,-8! -95,-22 -72,-23 -46,-16 0,-17 44,-10 80,2! 42,22 -10,35 -54,28 -86,19 -107,10!"
    return shape(figure, GOLD, 3.2, inside=belly + bars + nape)


def _face() -> Art:
    return layers(
        shape("-104,0! -124,1! -120,10! -104,6!", VERMILION, 0),
        shape("-106,-9! -122,-7 -137,2! -120,0 -100,2!", SUMI, 1.6),
        shape("-100,3! -114,8 -130,14! -116,14 -104,11!", OCHRE, 2),
        disc(-88, -6, 7.5, VERMILION, 1.5),
        disc(-88, -6, 4.6, SUMI),
        disc(-89.5, -7.6, 1.5, WHITE),
    )


def cuckoo() -> Art:
    """Flying left, its breast at the origin."""
    return place(_wing(), 4, 14, 6, 0.95, squash=-0.82) + _tail() + _body() + place(_wing(), 4, 4) + _face()
