"""November: willow in the rain."""

from ..creatures.rain_man import frog, rain_man
from ..creatures.storm import storm
from ..creatures.swallow import swallow
from ..kit import (
    BARK,
    DARK_PINE,
    GOLD,
    INDIGO,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SKY,
    SUMI,
    WHITE,
    Art,
    along,
    bow,
    cloud,
    curve,
    fade,
    gold_leaf,
    ground,
    halo,
    hatch,
    layers,
    limb,
    mix,
    motif,
    place,
    ribbon,
    shape,
    stroke,
    strokes,
)


@motif
def leaf(fill: str) -> Art:
    """A narrow blade, 54 long."""
    rib = stroke("0,-4 1,-24 -1,-48", 1.3, SUMI if fill == PINE else PINE)
    return shape("0,0! -4,-24 -3,-54! 5.5,-26", fill, 1.6) + rib


def frond(withy: str, fill: str = DARK_PINE) -> Art:
    """A hanging withy, leafed on both sides. `withy` runs downwards."""
    spots = along(withy, round(curve(withy).length / 12.5))
    leaves = [
        place(
            leaf(fill), s.x, s.y, s.turn + (-1) ** i * (29 - 13 * s.t**3 + i * 5 % 7), 1 - s.t / 5, i % 2 == 1
        )
        for i, s in enumerate(spots)
    ]
    return halo(layers(reversed(leaves), stroke(withy, (4, 2))), 1.4)


def fronds(*withies: str) -> Art:
    """Several, back to front."""
    inks = (PINE, SUMI, DARK_PINE)
    return layers(frond(withy, inks[i % 3]) for i, withy in enumerate(withies))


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
    turf = hatch("136,536 230,530 330,530", "142,514 236,510 338,504", 16, 2.4, PINE, -0.12)
    poet = layers(
        ground(fade(GOLD, PALE_GOLD, 0, 0.6)),
        rain(OCHRE),
        stream(
            "340,306! 260,330 190,400 130,468 60,480 -10,470! -10,550! 340,550!",
            "340,330 290,344 240,390|340,362 300,380 270,420|340,440 290,446 220,480|170,452 140,482 90,496|"
            "-10,492 40,500 84,498|10,516 70,518 130,500",
        ),
        shape("110,550! 138,500 220,480 340,476! 340,550!", DARK_PINE, 3, inside=turf),
        fronds("280,-40 312,30 316,170", "240,-40 272,10 284,70", "190,-40 214,0 228,40"),
        fronds(
            "190,-40 160,0 146,50", "140,-30 112,50 106,190", "50,-20 22,80 20,262", "120,-30 72,80 62,228"
        ),
        halo(rain_man(), 2.6),
        halo(place(frog(), 62, 372, -10, 0.9), 2.6),
    )
    bird = layers(
        ground(fade(PAPER, PALE_GOLD, 0.45, 1)),
        cloud("322,478 184,530 250,514 316,524"),
        fronds("290,-20 308,120 304,400", "220,-20 262,70 268,200", "170,-20 210,50 220,170"),
        fronds(
            "170,-20 164,40 166,130", "140,-20 116,50 112,170", "50,-20 24,160 26,456", "110,-20 72,90 66,270"
        ),
        halo(place(swallow(), 138, 342, -46, 1.02), 3),
    )
    poem = layers(
        gold_leaf(11),
        trunk("14,560 40,420 26,260 54,100 130,-10", 76),
        fronds("200,-20 246,160 250,440", "250,-20 300,140 304,470", "160,-20 222,100 232,260"),
        fronds(
            "90,40 70,200 78,440", "50,-20 26,70 24,250", "130,-20 100,30 88,130", "290,-20 312,40 320,150"
        ),
        fronds("130,-20 140,30 142,90", "110,-20 172,50 192,220"),
        ribbon("130,116 144,286 206,452"),
    )
    return [poet, bird, poem, storm()]
