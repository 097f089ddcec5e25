"""A gold swallowtail with its wings spread."""

from ..kit import (
    GOLD,
    OCHRE,
    PAPER,
    SUMI,
    VERMILION,
    Art,
    along,
    disc,
    fade,
    hatch,
    layers,
    mirrored,
    mix,
    shape,
    stroke,
    strokes,
)

FOREWING = "3,-8! 22,-42 56,-64 90,-68! 88,-44 76,-20 70,2! 36,4"
HINDWING = "3,-2! 36,-2 64,6! 68,20 62,28! 62,40 51,45! 52,60 60,80! 49,72 43,53! 32,58 26,52! 12,40"


def _wings(jewel: str) -> Art:
    fore = layers(
        hatch("6,-8 8,-4", "62,-62 78,-44 70,-18 62,0", 6, 1.9, SUMI, -0.06),
        strokes("30,-46 35,-38 36,-28|44,-56 49,-47 49,-38", 6),
        stroke("88,-74 82,-44 66,6", (30, 22, 18)),
        (disc(spot.x, spot.y, 3.1, PAPER) for spot in along("82,-59 77,-36 66,-5", 6)),
        stroke("2,-6 14,-12 24,-18", (20, 12, 0), OCHRE),
    )
    hind = layers(
        hatch("6,0 6,4", "60,14 50,38 24,50", 5, 1.8),
        stroke("68,2 58,36 22,58", (18, 24, 14)),
        stroke("46,48 56,80", (18, 18)),
        (disc(spot.x, spot.y, 4.4, jewel, 1.3, PAPER) for spot in along("58,16 50,35 34,47", 4)),
        disc(22, 32, 6, VERMILION, 2),
    )
    gold = fade(mix(GOLD, PAPER, 0.3), GOLD, 0, 0.7, across=True)
    return shape(HINDWING, gold, 2.6, inside=hind) + shape(FOREWING, gold, 2.8, inside=fore)


def butterfly(jewel: str) -> Art:
    """Head up, 180 across. `jewel` is the ink of the spots on its hind wings."""
    feeler = stroke("2,-26 8,-48 20,-62", (2.2, 1.8)) + disc(21, -63, 3, SUMI)
    abdomen = shape(
        "0,-2 -6,14 0,44 6,14", GOLD, 2.2, inside=hatch("-7,8 -7,36", "7,8 7,36", 6, 2.4, bend=0.1)
    )
    thorax = shape("0,-21 -7,-8 0,8 7,-8", SUMI, 1.5) + stroke("0,-16 0,2", 3, OCHRE)
    head = disc(0, -24, 5.5, SUMI) + mirrored(disc(4, -26, 2.4, VERMILION, 1))
    return mirrored(_wings(jewel) + feeler) + abdomen + thorax + head
