"""A wild goose in flight."""

from ..kit import *

BUFF = mix(OCHRE, PALE_GOLD, 0.45)
BROWN = mix(OCHRE, BARK, 0.5)


@motif
def _wing() -> Art:
    """Raised, with its root on the goose's back."""
    primaries = plumage("-2,-36 -8,-48 -12,-60", "50,-58 52,-84 38,-114", 6, 12, SUMI, -0.07, 1.1, GREY)
    secondaries = plumage("4,-2 0,-20 -2,-42", "42,-4 48,-28 48,-54", 6, 12, BROWN, -0.04, 1.7)
    coverts = plumage("-8,0 -10,-30 -14,-58", "22,-3 24,-42 10,-82", 8, 11.5, GOLD, -0.04, 1.6)
    scallops = strokes("-10,-14 -3,-16 -2,-22|-10,-26 -3,-28 -3,-35|-11,-39 -5,-42 -5,-49", 1.5)
    arm = shape("-24,4! -21,-22 -24,-48 -16,-66 4,-86! -3,-60 4,-34 6,2!", BUFF, 2, inside=scallops)
    return primaries + secondaries + coverts + arm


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
    return layers(tail, foot, shape(skin, BUFF, 2.6, inside=belly + bars + neck + cheek), bill, eye)


def goose(near_wing: float, far_wing: float) -> Art:
    """Flying left, 200 long. A wing's lift runs from 1, straight up, to -1, straight down."""
    far = place(_wing(), -8, -3, -20 if near_wing > 0 else 0, 0.92, squash=far_wing)
    return far + _body() + place(_wing(), 2, 3 if near_wing > 0 else 9, 6 * near_wing, squash=near_wing)
