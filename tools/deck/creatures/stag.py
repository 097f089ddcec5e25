"""The spotted stag, one forefoot raised, looking back over his shoulder."""

from ..kit import *

COAT = mix(GOLD, OCHRE, 0.45)
SADDLE = mix(OCHRE, BARK, 0.3)
CREAM = mix(PALE_GOLD, WHITE, 0.7)


def _hoof(x: float, y: float, turn: float = 0) -> Art:
    hoof = shape("-6,-2! -12,14! 7,14! 7,-2!", SUMI, 1.6) + stroke("-1,4 -3,14", 1.5, GREY)
    return place(hoof, x, y, turn)


def _far_legs() -> Art:
    fore = "84,340! 56,366 34,380 29,392 38,418 48,442 55,452! 66,445! 58,432 49,410 47,397! 74,390 110,376!"
    hind = "214,350! 196,384 204,416 210,436 203,464 194,486 190,496! 204,499! 209,486 216,462 229,434! 228,414 250,380!"
    return shape(fore, SADDLE, 2.8) + _hoof(61, 449, -44) + shape(hind, SADDLE, 2.8) + _hoof(197, 497, 6)


def _spots() -> Art:
    rows = (("140,302 196,304 254,304", 7), ("124,319 190,321 262,322", 8), ("138,338 196,339 258,341", 6))
    spot = place(disc(0, 0, 4.6, WHITE), squash=0.75)
    return layers(
        place(spot, at.x, at.y + (i * 5 % 3 - 1) * 2, i * 37 % 40 - 20, 1.05 - i * 7 % 3 * 0.13)
        for row, count in rows
        for i, at in enumerate(along(row, count))
    )


def _body() -> Art:
    hide = (
        "94,186! 82,228 64,274 56,318 66,354 84,378 92,412 92,436 96,452 97,482 94,499! 108,499! 111,486 107,456 "
        "110,436 113,410 122,382! 156,385 192,376 212,364! 222,392 243,420 252,440 252,468 250,488 247,500! "
        "261,500! 265,488 263,462 270,432! 264,412 271,378 282,338 274,302 242,284 194,288 152,286 132,268 "
        "130,240 140,206!"
    )
    shading = layers(
        stroke("92,190 90,250 130,300 200,304 250,298 284,330", (10, 34, 54, 56, 46, 10), SADDLE),
        stroke("134,280 194,290 244,286 274,304", 11, BARK),
        stroke("116,384 160,382 214,362", (10, 26, 12), CREAM),
        stroke("282,310 280,346 266,392", 24, CREAM),
        stroke("138,206 126,236 126,270", (26, 20, 0), CREAM),
        stroke("62,280 58,324 78,372", 20, CREAM),
    )
    muscles = strokes(
        "108,312 122,346 121,384|222,322 210,344 213,368|84,346 86,364 86,382|256,412 259,424 260,436", 2.8
    )
    ruff = layers(
        hatch("92,222 102,228 116,228", "84,242 98,250 114,248", 5, 1.8),
        hatch("80,254 96,262 114,260", "72,274 92,284 114,280", 5, 1.8),
        hatch("72,288 82,296 94,298", "68,306 80,314 94,314", 3, 1.8),
    )
    tail = shape(
        "266,298! 280,282 300,274! 298,296 279,314!",
        WHITE,
        2.6,
        inside=stroke("266,298 282,282 300,274", (12, 9, 2), BARK),
    )
    body = shape(hide, COAT, 3.2, inside=shading + _spots() + muscles + ruff)
    return tail + body + _hoof(101, 499) + _hoof(254, 500)


def _antler() -> Art:
    """A beam with brow, middle and top tines, rising from the origin."""
    tines = (
        ("0,4 -12,-30 -30,-62 -32,-96 -18,-128", (11, 9, 8.5, 7, 1.5)),
        ("-5,-14 10,-26 18,-46", (8, 6.5, 1.5)),
        ("-27,-56 -11,-70 -4,-92", (8, 6, 1.5)),
        ("-32,-88 -46,-102 -51,-120", (7, 5, 1.5)),
    )
    return layers(
        (stroke(line, [width + 4.6 for width in widths]) for line, widths in tines),
        (stroke(line, widths, CREAM) for line, widths in tines),
        strokes("-3,-6 -7,-20 -13,-34|-20,-44 -26,-56 -29,-68", 1.8, OCHRE),
    )


def _head() -> Art:
    skull = "92,192 98,168 118,158 140,161 162,171 186,176 195,183 191,194 178,200 156,207 134,217 108,213"
    marks = stroke("104,162 140,163 190,180", (20, 16, 7), SADDLE) + stroke(
        "116,216 156,205 194,192", (6, 18, 14), CREAM
    )
    nose = shape("184,175! 194,178 197,186 191,190 185,185", SUMI, 1)
    eye = layers(
        shape("123,179! 135,171 151,183! 135,189", CREAM, 0),
        shape("126,179! 136,174 148,183! 135,186", SUMI, 1.2),
        disc(137.5, 178, 1.7, WHITE),
    )
    ear = shape("0,0! -13,-20 -11,-40 0,-56! 12,-38 13,-18 6,0!", COAT, 2.8)
    ear += shape("2,-6! -5,-24 0,-44! 6,-24", PINK, 1.4)
    return layers(
        place(_antler(), 128, 162, 8, 0.96, flip=True),
        place(_antler(), 116, 162, -4),
        shape(skull, COAT, 3, inside=marks),
        place(ear, 104, 180, -66),
        nose,
        stroke("190,193 178,195 166,194", 2),
        eye,
    )


def stag() -> Art:
    """In card coordinates."""
    return _far_legs() + _body() + _head()
