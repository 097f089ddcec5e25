"""January: young pines."""

from ..creatures.crane import crane
from ..kit import (
    CRIMSON,
    DARK_PINE,
    GOLD,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SUMI,
    VERMILION,
    YOUNG_GREEN,
    Art,
    along,
    curve,
    disc,
    fade,
    gold_leaf,
    ground,
    halo,
    hatch,
    layers,
    mirrored,
    mist,
    motif,
    place,
    polar,
    ribbon,
    route,
    shape,
    spread,
    stroke,
)


@motif
def tuft(fill: str = DARK_PINE, needle: str = PINE) -> Art:
    """An upright fan of needles, 70 tall."""
    turns = spread(-54, 54, 13)
    tips = [polar(74 - abs(turn) * 0.3, turn) for turn in turns]
    notches = [polar(54 - abs(turn) * 0.2, turn + 4.5) for turn in turns]
    spikes = [point for pair in zip(tips, notches, strict=True) for point in pair][:-1]
    needles = [
        stroke([(x * 0.14, y * 0.14), (x * 0.88, y * 0.88)], 2.9, YOUNG_GREEN if i % 3 == 0 else needle)
        for i, (x, y) in enumerate(tips)
    ]
    return layers(shape(route([(0, 8), *spikes], sharp=True), fill, 2.4), needles)


@motif
def candles() -> Art:
    """The year's new shoots at the top of a pine."""
    scales = hatch("-7,-8 -7,-38", "7,-13 7,-43", 5, 1.5, CRIMSON)
    shoot = shape("0,4! -6,-18 -5,-38 0,-47 5,-38 6,-18", GOLD, 2.4, inside=scales)
    return mirrored(place(shoot, 2, 0, 30, 0.68)) + shoot


def pine(trunk: str, girth: float = 1) -> Art:
    """A spire of tufts. `trunk` runs from the root to the tip."""
    tiers = along(trunk, round(curve(trunk).length / (41 * girth)) + 1)
    tip = tiers[-1]
    art = place(candles(), *tip.step(34 * girth), tip.turn, girth)
    for depth, spot in enumerate(reversed(tiers)):
        size = girth * min(0.7 + depth * 0.075, 1.15)
        sides = [
            place(
                tuft(SUMI), *spot.step(depth * 2.4, side * 115), spot.turn + side * min(depth * 7, 36), size
            )
            for side in (-1, 1)
            if depth
        ]
        art += layers(sides, place(tuft(), spot.x, spot.y, spot.turn, size))
    bark = hatch("-7,0 -7,-24", "7,-3 7,-27", 4, 1.8)
    joint = shape("-4,4! -3,-14 0,-30! 3,-14 4,4!", OCHRE, 2, inside=bark)
    joints = [place(joint, *spot.step(-10 * girth), spot.turn, girth * 0.8) for spot in tiers[:-1]]
    return halo(layers(art, joints), 2.2)


def cards() -> list[Art]:
    bright = layers(
        ground(fade(PALE_GOLD, GOLD, 0.1, 0.8)),
        disc(240, 116, 120, VERMILION, 3),
        mist(236, 170, 200, 20, PAPER),
        mist(-30, 198, 310, 20, PAPER),
        pine("308,560 304,420 294,272", 0.95),
        pine("22,570 22,460 28,350", 0.9),
        halo(crane(), 2.2),
        pine("246,600 242,550 238,500", 0.8),
        pine("72,600 76,550 80,515", 0.75),
    )
    poem = layers(
        gold_leaf(1),
        pine("268,560 274,350 262,140"),
        pine("40,560 40,420 52,290", 0.95),
        pine("160,620 160,560 156,490"),
        ribbon("122,52 134,210 190,388", writing="あかよろし"),
    )
    tall_left = layers(
        pine("78,560 74,330 92,112", 1.1),
        pine("272,570 268,430 254,290"),
        pine("168,620 172,530 180,440"),
    )
    tall_middle = layers(
        pine("36,560 36,400 48,250", 0.9),
        pine("190,570 200,360 186,140", 1.25),
        pine("310,580 308,480 296,390", 0.9),
        pine("96,620 92,550 86,470", 0.95),
    )
    return [bright, poem, tall_left, tall_middle]
