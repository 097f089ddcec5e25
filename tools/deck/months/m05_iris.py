"""May: irises."""

from ..creatures.bridge import bridge, marsh
from ..kit import (
    DARK_PINE,
    GOLD,
    INDIGO,
    LILAC,
    PALE_GOLD,
    PAPER,
    PINE,
    PURPLE,
    WHITE,
    YOUNG_GREEN,
    Art,
    cloud,
    curve,
    fade,
    gold_leaf,
    ground,
    halo,
    layers,
    limb,
    mirrored,
    mix,
    motif,
    place,
    ribbon,
    shape,
    stroke,
    strokes,
)

BLUE = mix(INDIGO, PURPLE, 0.35)
PALE = mix(BLUE, LILAC, 0.6)
GREENS = (DARK_PINE, PINE, YOUNG_GREEN, PINE)


def _fall(fill: str) -> Art:
    """The great hanging petal, pointing down from the origin."""
    veins = mirrored(strokes("3,14 17,32 19,54|2,24 9,46 7,68", 1.5, PALE))
    signal = shape("0,4! -6,22 0,52! 6,22", WHITE, 0) + stroke("0,4 0,40", 5.5, GOLD)
    return shape("0,-4! -13,12 -29,36 -24,62 0,84! 24,62 29,36 13,12", fill, 3, inside=veins + signal)


@motif
def flower(fill: str = BLUE) -> Art:
    """About 150 across, its throat at the origin."""
    side_veins = strokes("14,-6 48,-4 66,30|16,0 40,8 54,36", 1.5, PALE)
    side_signal = stroke("4,-2 30,-12 56,0", 8, WHITE) + stroke("4,-2 26,-11 44,-7", 4.5, GOLD)
    side = "0,4! 14,-14 44,-23 71,-4 77,28 68,56! 46,40 32,16"
    standard = shape("0,4! -12,-26 -11,-52 0,-76! 11,-52 12,-26", fade(PURPLE, PALE, 0.2), 2.6)
    standard += stroke("0,-6 0,-34 0,-60", 1.8)
    return layers(
        mirrored(place(standard, 3, 0, 29, 0.8)),
        standard,
        mirrored(shape(side, fill, 3, inside=side_veins + side_signal)),
        _fall(fill),
        mirrored(shape("0,4! 8,-12 24,-16! 16,-2", LILAC, 2)),
        shape("0,10! -7,-4 0,-16! 7,-4", LILAC, 2),
    )


@motif
def bud() -> Art:
    furl = shape(
        "0,0! -12,-28 -8,-54 2,-76! 11,-50 12,-26", BLUE, inside=strokes("-9,-24 2,-44 4,-66", 2.4, PALE)
    )
    return furl + shape("0,16! -11,-8 -14,-38! 0,-14! 13,-32! 9,-4", YOUNG_GREEN, 2.2)


def leaves(spines: str, width: float = 28) -> Art:
    """Sword leaves, back to front, their spines separated by `|`."""
    art = ""
    for i, spine in enumerate(spines.split("|")):
        fill = GREENS[i % len(GREENS)]
        rib = stroke(spine, (2.4, 2, 0), PINE if fill == DARK_PINE else DARK_PINE)
        art += limb(spine, [width * share for share in (0.7, 0.9, 1, 0.95, 0.7, 0)], fill, 2.4, inside=rib)
    return art


def stalk(spine: str, head: Art, scale: float = 1) -> Art:
    top = curve(spine).at(1)
    return limb(spine, (9, 7), YOUNG_GREEN, 2.2) + halo(place(head, top.x, top.y, top.turn, scale), 2.2)


def cards() -> list[Art]:
    animal = layers(
        ground(fade(PAPER, PALE_GOLD, 0.15, 0.55)),
        cloud("40,-4 110,2 180,10 250,14 320,20 230,56 300,66"),
        leaves("60,340 30,230 20,110|130,330 150,220 176,80|90,340 80,200 46,60|200,340 196,240 214,110"),
        leaves("250,360 286,260 312,140|160,330 150,280 130,220|280,360 300,320 330,270|40,340 28,300 4,250"),
        stalk("114,330 104,260 96,150", flower(), 1.02),
        stalk("232,350 236,290 240,216", flower(PURPLE), 0.85),
        marsh(),
        bridge(),
        leaves("310,570 312,530 326,490|290,570 280,530 256,496|298,570 294,536 292,504", 19),
    )
    poem = layers(
        gold_leaf(5),
        leaves("60,550 26,380 20,190|230,550 290,360 318,200|120,550 130,400 110,280|200,550 200,300 186,70"),
        leaves("270,550 300,460 330,400|150,550 176,440 170,330|30,550 24,470 0,400|250,550 246,440 270,330"),
        stalk("220,550 236,340 250,168", flower(), 0.95),
        stalk("280,550 286,450 292,360", bud()),
        leaves("100,550 120,480 150,420|190,550 206,480 240,420"),
        stalk("84,550 78,490 74,432", flower(PURPLE), 0.8),
        ribbon("92,50 110,210 172,376"),
    )
    one_bloom = layers(
        leaves("130,550 110,400 64,290 26,296 16,340|150,550 140,300 130,120", 24),
        leaves("110,550 56,320 24,110|200,550 250,300 306,90|150,550 120,280 84,30|180,550 206,280 226,40"),
        leaves("60,550 30,420 6,310|250,550 290,420 326,310|90,550 80,420 44,290|220,550 236,420 282,270"),
        stalk("166,550 160,360 162,186", flower(), 1.4),
        stalk("250,550 262,460 276,392", bud(), 1.1),
        leaves("130,550 120,440 92,340|180,550 196,440 200,330|150,550 152,460 138,376|40,550 50,470 76,410"),
    )
    two_blooms = layers(
        leaves("190,550 214,380 262,274 306,290 318,340", 22),
        leaves("50,550 20,340 22,150|250,550 296,350 312,150|150,550 176,290 168,24|110,550 70,300 40,40"),
        leaves("280,550 310,460 330,380|200,550 190,400 150,270|20,550 14,460 0,390|230,550 280,440 300,330"),
        stalk("214,550 228,330 226,138", flower(PURPLE), 1.12),
        stalk("90,550 86,320 96,160", bud(), 1.15),
        stalk("124,550 114,440 108,328", flower(), 1.15),
        leaves(
            "70,550 56,480 26,420|170,550 196,450 240,350|140,550 160,490 166,420|250,550 250,480 270,420"
        ),
    )
    return [animal, poem, one_bloom, two_blooms]
