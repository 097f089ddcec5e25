"""The phoenix, wings flung up and tail streaming, about to alight on the paulownia."""

from ..kit import *

JADE = mix(PINE, SKY, 0.15)


@motif
def _wing() -> Art:
    """Raised from the origin, 200 tall."""
    roots, tips = "6,0 4,-46 -4,-96", "84,-8 116,-62 128,-130 96,-204"
    return layers(
        plumage(roots, tips, 12, 19, VERMILION, -0.09, 2.2),
        hatch(roots, "78,-8 108,-62 119,-128 88,-195", 12, 1.8, GOLD, -0.09),
        plumage("0,0 -2,-46 -8,-96", "58,-6 76,-54 78,-108 48,-166", 11, 17, WHITE, -0.07, 2),
        plumage("-6,0 -8,-46 -14,-92", "36,-4 46,-50 44,-94 20,-140", 10, 16, JADE, -0.05, 2),
        plumage("-14,0 -14,-46 -20,-84", "16,-2 20,-60 0,-116", 9, 15, GOLD, 0, 1.8),
        shape("-30,8! -24,-30 -32,-74 -24,-102 0,-128! -8,-94 -2,-50 -2,8!", INDIGO, 2.6),
        stroke("-15,-6 -14,-40 -20,-78 -12,-108", 3, SKY),
    )


@motif
def _eye_spot() -> Art:
    vane = shape("0,16! -16,-2 -14,-22 0,-42! 14,-22 16,-2", GOLD, 2.4)
    return vane + disc(0, -10, 11, VERMILION, 1.6) + disc(0, -9, 6.5, WHITE) + disc(0, -8, 4.2, INDIGO)


def _plume(shaft: str, fill: str) -> Art:
    """A long tail feather with flame-like barbs and an eye at its end."""
    barb = shape("0,4! -6,-14 -1,-32! 5,-14", fill, 1.6)
    spots = along(shaft, round(curve(shaft).length / 15))
    barbs = [
        place(barb, s.x, s.y, s.turn + side * 30, 0.6 + 0.4 * s.t, side > 0)
        for s in reversed(spots[:-1])
        for side in (-1, 1)
    ]
    end = spots[-1]
    return layers(barbs, stroke(shaft, (3.4, 2.4), GOLD), place(_eye_spot(), *end.step(8), end.turn))


def _tail() -> Art:
    return layers(
        _plume("196,262 270,262 304,300 302,350", VERMILION),
        _plume("196,268 254,296 282,370 276,452", INDIGO),
        _plume("192,274 232,318 242,380 216,432", VERMILION),
        _plume("186,276 204,320 194,356 170,376", JADE),
        plumage("184,272 190,256", "206,318 234,298 246,262", 5, 16, WHITE, -0.1, 2),
    )


def _legs() -> Art:
    talons = strokes("0,0 -12,2 -20,10|0,0 -8,10 -8,20|0,0 8,8 8,16", (5.5, 4, 0.5))
    return layers(
        limb(shin, (9, 6, 6), GOLD, 2) + place(talons, x, y, 20)
        for shin, x, y in (("136,276 132,300 108,312", 108, 312), ("158,282 160,310 138,328", 138, 328))
    )


def _body() -> Art:
    scale = shape("-8,-6! -7,4 0,10 7,4 8,-6!", INDIGO, 1.5, GOLD)
    scales = [
        place(scale, x + row % 2 * 7, 206 + row * 13, -70) for x in range(206, 80, -13) for row in range(8)
    ]
    breast = stroke("86,210 98,262 150,290 200,284", (20, 30, 22, 6), VERMILION)
    return shape(
        "96,196! 86,232 102,270 146,288 186,284 212,266! 186,238 152,222 130,196!",
        INDIGO,
        3,
        inside=layers(scales, breast),
    )


def _neck() -> Art:
    spine = "112,222 114,186 116,154 104,128 84,120"
    inks = (WHITE, JADE, GOLD, VERMILION, WHITE, VERMILION)
    hackles = [
        feather(s.step(side * width * 0.3, 90), s.step(-32, -side * (24 + width / 2)), 11, ink, 0, 1.7)
        for s, ink, width in zip(along(spine, 6, 0, 0.8), inks, spread(44, 20, 6), strict=True)
        for side in (-1, 1, -0.35, 0.35)
    ]
    return layers(limb(spine, (44, 30, 26), VERMILION, 2.8), hackles)


def _head() -> Art:
    """Facing left, with the origin at the eye."""
    crest = [
        limb(quill, (4, 6, 9, 1), fill, 1.8)
        for quill, fill in (
            ("8,-12 30,-22 52,-40 50,-58", JADE),
            ("2,-14 16,-32 26,-54 16,-70", INDIGO),
            ("-4,-14 -2,-34 0,-50 -12,-60", JADE),
        )
    ]
    comb = shape("-18,-8! -24,-20 -16,-26 -11,-22! -6,-30 2,-24! 10,-26 14,-14!", VERMILION, 2.2)
    wattle = shape("-16,8! -20,24 -12,36 -4,26 -2,10!", VERMILION, 2.2)
    skull = shape("-19,-8! -6,-17 12,-16 26,-6 38,8! 26,8! 30,22! 18,16! 16,28! 4,17 -17,10!", WHITE, 2.6)
    upper = shape("-17,-9! -32,-6 -43,4 -44,12! -33,4 -14,3!", GOLD, 2.2)
    lower = shape("-14,4! -34,13! -15,12!", GOLD, 2)
    eye = (
        shape("-10,-1! -1,-8 18,-6! 2,5", VERMILION, 1.4)
        + disc(0, -1.5, 4.8, GOLD, 1.2)
        + disc(-0.5, -1.5, 2.7, SUMI)
    )
    return layers(crest, comb, wattle, lower, skull, upper, eye, stroke("-11,-3 -1,-9 22,-8", 2.8))


def phoenix() -> Art:
    """In card coordinates."""
    return layers(
        place(_wing(), 160, 222, -22, 0.95),
        _tail(),
        _legs(),
        _body(),
        place(_wing(), 172, 244, 14),
        _neck(),
        place(_head(), 76, 120, -16, 1.12),
    )
