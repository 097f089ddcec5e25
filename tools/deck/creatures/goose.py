"""A wild goose in flight."""

from ..kit import (
    BARK,
    GOLD,
    GREY,
    OCHRE,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    disc,
    hatch,
    layers,
    mix,
    motif,
    place,
    plumage,
    shape,
    stroke,
)

BROWN = mix(OCHRE, BARK, 0.3)


@motif
def _wing() -> Art:
    """Raised, with its root on the goose's back."""
    primaries = plumage("0,-34 -4,-46 -8,-60", "54,-52 62,-78 60,-112", 6, 12.5, SUMI, -0.08, 1, GREY)
    secondaries = plumage("4,-2 0,-20 0,-40", "42,-4 48,-26 50,-48", 5, 13, BARK, -0.04, 1.7)
    coverts = plumage("-8,0 -8,-30 -10,-58", "24,-3 27,-40 22,-80", 8, 11.5, GOLD, -0.04, 1.6)
    lesser = plumage("-14,0 -14,-30 -14,-54", "6,-2 7,-34 4,-66", 7, 11, OCHRE, 0, 1.5)
    arm = shape("-28,2! -22,-22 -22,-48 -11,-66 20,-89! -6,-60 -9,-34 -8,3!", BROWN, 0)
    return layers(
        primaries,
        secondaries,
        coverts,
        lesser,
        arm,
        stroke("-28,0 -22,-22 -22,-48 -11,-66 24,-92", (0, 3.4, 3.4, 1)),
    )


@motif
def _body() -> Art:
    skin = (
        "-96,-15! -86,-23 -73,-21 -58,-11 -36,-7 0,-11 36,-7 62,2! 66,18! "
        "34,30 -4,32 -30,22 -50,6 -72,-3 -86,-3 -96,-5!"
    )
    belly = shape("-40,10! -14,13 24,14 48,4! 72,0! 70,40! -30,40!", WHITE, 0)
    bars = hatch("-20,13 34,13", "-14,27 14,29 40,23", 7, 2.4, BROWN, -0.2)
    neck = shape("-104,-30! -36,-20! -34,0 -44,18! -104,10!", SUMI, 0)
    cheek = shape("-77,-17! -72,-11 -71,-2! -87,-2! -80,-9", WHITE, 0)
    tail = plumage("54,6 54,14", "86,2 90,11 84,21", 4, 9, SUMI, 0, 1, GREY)
    foot = shape("40,25! 62,27! 78,24! 75,30! 78,37! 61,31! 40,30!", VERMILION, 1.5)
    bill = shape("-95,-16! -104,-11 -115,-7! -113,-3! -95,-4!", VERMILION, 1.8)
    eye = disc(-86, -14, 2.8, WHITE) + disc(-86.4, -14, 1.5, SUMI)
    return layers(tail, foot, shape(skin, BROWN, 2.6, inside=belly + bars + neck + cheek), bill, eye)


def goose(near_wing: float, far_wing: float) -> Art:
    """Flying left, 200 long. A wing's lift runs from 1, straight up, to -1, straight down."""
    far = place(_wing(), -10, -3, -26 if near_wing > 0 else 0, 0.86, squash=far_wing)
    return far + _body() + place(_wing(), 2, 3 if near_wing > 0 else 9, 6 * near_wing, squash=near_wing)
