"""November: willow in the rain."""

from ..creatures.rain_man import frog, rain_man
from ..creatures.storm import storm
from ..creatures.swallow import swallow
from ..kit import *


@motif
def leaf(fill: str) -> Art:
    """A narrow blade, 46 long."""
    rib = stroke("0,-4 1,-22 0,-40", 1.4, SUMI if fill == PINE else PINE)
    return shape("0,0! -5,-22 -1,-46! 6,-22", fill, 1.7) + rib


def frond(withy: str, fill: str = DARK_PINE) -> Art:
    """A hanging withy, leafed on both sides. `withy` runs downwards."""
    spots = along(withy, round(curve(withy).length / 11.5))
    leaves = [
        place(
            leaf(fill), s.x, s.y, s.turn + (-1) ** i * (31 - 15 * s.t**3 + i * 5 % 7), 1 - s.t / 5, i % 2 == 1
        )
        for i, s in enumerate(spots)
    ]
    return halo(layers(reversed(leaves), stroke(withy, (4, 2))), 1.4)


def fronds(withies: str) -> Art:
    """Several, back to front, their routes separated by `|`."""
    inks = (PINE, SUMI, DARK_PINE)
    return layers(frond(withy, inks[i % 3]) for i, withy in enumerate(withies.split("|")))


def trunk(spine: str, girth: float) -> Art:
    furrows = [
        stroke(bow(s.step(girth * (i * 2 % 5 - 2) / 7, 90), s.step(56, (i * 2 % 5 - 2) * 6), 0.05), 3)
        for i, s in enumerate(along(spine, 26))
    ]
    return limb(spine, (girth, girth * 0.66, girth * 0.6, girth * 0.4), BARK, 3.2, inside=layers(furrows))


def rain(ink: str) -> Art:
    return hatch("40,0 440,0", "-90,540 310,540", 17, (0.6, 2, 0.6), ink)


def stream(bank: str, ripples: str) -> Art:
    return shape(bank, fade(mix(INDIGO, SKY, 0.4), INDIGO), 3, inside=strokes(ripples, 3.6, WHITE))


def cards() -> list[Art]:
    poet = layers(
        ground(fade(GOLD, PALE_GOLD, 0, 0.7)),
        rain(OCHRE),
        stream(
            "340,300! 200,330 120,372 96,420 40,452 -10,460! -10,550! 150,550! 140,500 170,440 260,400 340,390!",
            "340,330 200,356 140,392 116,440|-10,486 50,478 104,450|10,510 70,502 124,474|50,530 96,522 130,502",
        ),
        shape("120,550! 146,512 220,496 340,500! 340,550!", DARK_PINE, 3),
        fronds(
            "330,-20 322,20 320,60|250,-30 272,0 284,34|170,-30 200,-10 220,16|140,-20 112,40 102,170|"
            "60,-20 26,80 22,270|120,-20 74,80 64,250"
        ),
        halo(rain_man(), 2.6),
        halo(place(frog(), 72, 400, 8, 0.92), 2.6),
    )
    bird = layers(
        mist(110, 440, 260, 30, drop=-130),
        cloud("310,520 240,536 320,470"),
        fronds(
            "330,-20 312,80 310,220|250,-20 268,50 268,130|190,-20 216,30 222,90|170,-20 166,30 170,70|"
            "130,-20 112,40 112,110|50,-20 24,140 24,400|110,-20 70,70 64,200"
        ),
        halo(place(swallow(), 150, 326, -32, 1.04), 3),
    )
    poem = layers(
        gold_leaf(11),
        trunk("10,560 34,420 20,260 50,100 130,-10", 70),
        fronds(
            "60,-20 30,70 28,230|240,-20 300,120 304,410|170,-20 240,120 252,330|130,-20 96,30 84,120|"
            "280,-20 312,40 320,150|110,-20 176,50 200,200"
        ),
        ribbon("118,122 134,290 200,456"),
    )
    return [poet, bird, poem, storm()]
