"""July: bush clover, climbing in red."""

from ..creatures.boar import boar
from ..kit import (
    CRIMSON,
    DARK_PINE,
    PALE_GOLD,
    PAPER,
    PINK,
    SUMI,
    VERMILION,
    YOUNG_GREEN,
    Art,
    along,
    cloud,
    curve,
    fade,
    gold_leaf,
    ground,
    halo,
    layers,
    mirrored,
    motif,
    place,
    ribbon,
    shape,
    stroke,
)


@motif
def trefoil(fill: str) -> Art:
    """Three oval leaflets on a short stalk."""
    rib = {VERMILION: CRIMSON, CRIMSON: VERMILION}.get(fill, YOUNG_GREEN)
    leaflet = shape("0,0! -8,-11 -7,-22 0,-28 7,-22 8,-11", fill, 1.8) + stroke("0,-3 0,-23", 1.8, rib)
    return stroke("0,0 0,-17", (2.4, 2)) + mirrored(place(leaflet, 0, -12, 62, 0.86)) + place(leaflet, 0, -16)


@motif
def floret(fill: str) -> Art:
    return shape("0,0! -6,-11 0,-21 6,-11", fill, 1.8)


def spray(spine: str, scale: float = 1) -> Art:
    """An arching stem: black leaves at its foot, then red ones, then a spike of flowers."""
    length = curve(spine).length
    spike = 1 - 46 / length
    art = stroke(spine, (7, 4.5, 2))
    for i, spot in enumerate(along(spine, round(length * spike / (24 * scale)), 0.1, spike - 0.04)):
        red = (spot.t > 0.45) != (i % 5 == 3)
        fill = (VERMILION, VERMILION, CRIMSON)[i % 3] if red else (SUMI, DARK_PINE, SUMI)[i % 3]
        size = scale * (1.14 - spot.t * 0.3)
        art += place(trefoil(fill), spot.x, spot.y, spot.turn + (54 if i % 2 else -54), size)
    for i, spot in enumerate(along(spine, 7, spike + 0.02, 1)):
        turn = 0 if i == 6 else (44 if i % 2 else -44)
        art += place(
            floret(PINK if i % 3 == 1 else VERMILION), spot.x, spot.y, spot.turn + turn, 1.1 - i * 0.04
        )
    return halo(art, 1.5)


def thicket(spines: str, scale: float = 1) -> Art:
    """Several sprays, back to front, their spines separated by `|`."""
    return layers(spray(spine, scale) for spine in spines.split("|"))


def cards() -> list[Art]:
    animal = layers(
        ground(fade(PAPER, PALE_GOLD, 0.3)),
        cloud("20,14 90,12 160,4 230,0 300,-4 30,60 104,54"),
        thicket("350,300 296,160 196,84|220,320 170,180 50,132|110,320 76,236 26,206"),
        halo(place(boar(), 164, 326, -9, 0.95), 3),
        thicket("350,540 270,470 170,456|240,580 140,506 26,500", 0.95),
    )
    poem = layers(
        gold_leaf(7),
        thicket("50,560 40,280 100,46|262,560 292,320 276,60|110,570 160,470 270,430", 1.12),
        ribbon("204,50 194,214 138,380"),
    )
    to_the_right = thicket(
        "30,560 38,260 126,36|60,570 104,290 196,140 296,92|96,570 160,366 236,276 308,256|"
        "140,580 214,462 306,420|220,580 260,530 310,516",
        1.2,
    )
    fountain = thicket(
        "176,570 170,280 196,34|150,560 116,260 74,130 30,84|200,560 236,300 274,190 306,150|"
        "130,580 84,410 22,340|220,580 262,450 312,396",
        1.16,
    )
    return [animal, poem, to_the_right, fountain]
