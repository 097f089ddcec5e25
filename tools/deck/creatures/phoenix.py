"""The phoenix, wings spread and tail streaming, swooping on the paulownia."""

from ..kit import (
    GOLD,
    INDIGO,
    PINE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    along,
    curve,
    disc,
    feather,
    hatch,
    layers,
    limb,
    mix,
    motif,
    place,
    plumage,
    shape,
    spread,
    stroke,
)

JADE = mix(PINE, SKY, 0.15)


@motif
def _wing() -> Art:
    """Raised from the origin, 200 tall."""
    roots = "2,0 0,-46 -8,-92"
    return layers(
        plumage(roots, "56,-10 76,-64 86,-130 52,-208", 12, 17, GOLD, -0.1, 2.2),
        hatch(roots, "51,-10 70,-64 79,-127 46,-198", 12, 2.2, VERMILION, -0.1),
        plumage("-4,0 -6,-46 -12,-92", "34,-6 46,-54 48,-108 20,-164", 11, 15, VERMILION, -0.07, 1.9),
        plumage("-14,0 -14,-46 -18,-88", "16,-4 22,-50 20,-94 0,-138", 10, 15, WHITE, -0.05, 1.9),
        plumage("-20,0 -20,-46 -26,-80", "-2,-4 -2,-60 -12,-112", 9, 12, JADE, 0, 1.6),
        shape("-36,8! -27,-30 -34,-74 -28,-102 -8,-130! -19,-92 -15,-50 -16,8!", VERMILION, 2.4),
    )


@motif
def _eye_spot() -> Art:
    vane = shape("0,16! -15,-2 -13,-22 3,-42! 14,-20 15,-2", GOLD, 2.4)
    eye = shape("0,7! -9,-6 0,-24! 9,-6", JADE, 1.5)
    return vane + eye + disc(0, -7, 5, WHITE, 1.4) + disc(0, -6.5, 2.4, INDIGO)


def _plume(shaft: str, fill: str) -> Art:
    """A long tail feather with flame-like barbs and an eye at its end."""
    barb = shape("0,4! -6,-14 2,-34! 5,-14", fill, 1.2)
    *spots, end = along(shaft, round(curve(shaft).length / 12))
    barbs = [
        place(barb, s.x, s.y, s.turn + side * 33, 0.55 + 0.45 * s.t, side > 0)
        for s in reversed(spots)
        for side in (-1, 1)
    ]
    return layers(barbs, stroke(shaft, (3, 2), GOLD), place(_eye_spot(), *end.step(8), end.turn, 0.9))


def _tail() -> Art:
    return layers(
        _plume("192,226 204,170 182,112 152,84 142,60", JADE),
        _plume("200,228 256,200 286,208 294,246", JADE),
        _plume("200,228 256,186 284,160 298,126", VERMILION),
        _plume("196,224 222,164 210,104 206,60", VERMILION),
        _plume("198,226 240,170 250,114 268,72", WHITE),
        plumage("184,228 196,240", "194,180 222,188 240,216", 5, 15, GOLD, 0, 2),
    )


def _body() -> Art:
    scale = shape("-7,-6! -6,4 0,9 6,4 7,-6!", VERMILION, 1.6, GOLD)
    scales = [
        place(scale, column * 12 + row % 2 * 6, -row * 9, 180)
        for row in range(6, -7, -1)
        for column in range(-3, 3)
    ]
    back = shape("0,-58 -18,-36 -28,4 -22,40 0,54 22,40 28,4 18,-36", VERMILION, 3, inside=layers(scales))
    return place(back, 168, 256, 42)


def _neck() -> Art:
    spine = "152,274 126,294 114,320 102,342 82,352"
    inks = (WHITE, JADE, GOLD, GOLD, VERMILION, VERMILION, VERMILION)
    hackles = [
        feather(s.step(side * width / 3, 90), s.step(-width * 0.85, -side * 34), width / 2.9, ink, 0, 1.4)
        for s, ink, width in zip(along(spine, 7, 0, 0.86), inks, spread(42, 28, 7), strict=True)
        for side in (-1, 1, -0.35, 0.35)
    ]
    return layers(limb(spine, (44, 32, 28, 28), VERMILION, 2.8), hackles)


def _head() -> Art:
    """Facing left, with the origin at the eye."""
    quills = ("8,-10 24,-22 32,-38 34,-52", "2,-12 12,-28 16,-44 12,-60", "-4,-12 -1,-28 -2,-42 -9,-52")
    crest = [
        limb(quill, (5, 3), GOLD, 1.4) + place(_eye_spot(), end.x, end.y, end.turn, 0.42)
        for quill in quills
        for end in along(quill, 1, 1)
    ]
    comb = shape("-17,-7! -20,-18 -12,-22! -8,-19! 2,-25! 3,-20! 16,-21! 12,-10!", VERMILION, 2)
    wattle = shape("-14,7! -14,20 -2,32! -4,20 -2,8!", VERMILION, 2)
    skull = shape("-18,-7! -6,-15 10,-14 24,-8 40,-8! 29,2! 38,10! 24,11! 26,21! 6,14 -16,8!", WHITE, 2.4)
    upper = shape("-16,-8! -29,-5 -39,3 -41,9! -31,3 -13,2!", GOLD, 2.2)
    lower = shape("-13,3! -32,10! -14,10!", GOLD, 1.8)
    eye = (
        shape("-9,0! -1,-7 20,-5! 2,5", VERMILION, 1.2)
        + disc(0, -1, 4.6, GOLD, 1.2)
        + disc(-0.5, -1, 2.7, SUMI)
    )
    return layers(crest, comb, wattle, lower, skull, upper, eye, stroke("-10,-1 -1,-7 22,-6", 2.6))


def phoenix(spread: float = 1) -> Art:
    """In card coordinates."""
    return layers(
        _tail(),
        place(_wing(), 156, 246, -47, 1.02, squash=spread),
        place(_wing(), 178, 268, -26, 0.9, squash=-spread),
        _body(),
        _neck(),
        place(_head(), 72, 356, -26, 1.22),
    )
