"""The spotted stag, one forefoot raised, looking back over his shoulder."""

import math
from collections.abc import Sequence

from ..kit import (
    BARK,
    GOLD,
    GREY,
    OCHRE,
    PALE_GOLD,
    PINK,
    SUMI,
    WHITE,
    Art,
    Point,
    along,
    disc,
    fade,
    layers,
    mix,
    outline,
    place,
    polar,
    shape,
    stroke,
    strokes,
)

COAT = mix(GOLD, OCHRE, 0.45)
SADDLE = mix(OCHRE, BARK, 0.3)
CREAM = mix(PALE_GOLD, WHITE, 0.7)


def _hoof(x: float, y: float, turn: float = 0) -> Art:
    hoof = shape("-6,-2! -12,14! 7,14! 7,-2!", SUMI, 1.6) + stroke("-1,4 -3,14", 1.5, GREY)
    return place(hoof, x, y, turn)


def _far_legs() -> Art:
    fore = "84,338! 56,364 35,378 29,391 37,412 45,438 55,452! 66,445! 57,432 48,410 46,397! 74,390 110,378!"
    hind = (
        "210,350! 194,382 203,414 210,436 203,464 194,486 190,496! "
        "204,499! 208,486 214,462 228,434! 227,414 250,380!"
    )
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
        "94,186! 84,222 72,250! 74,254! 60,282! 63,284! 54,316 64,354 83,380 92,412 91,436 96,452 97,482 "
        "94,499! 108,499! 111,486 107,456 110,436 113,410 122,382! 156,385 192,376 212,364! 222,392 243,420 "
        "252,440 252,468 250,488 247,500! 261,500! 265,488 263,462 270,432! 264,412 271,378 282,338 274,302 "
        "242,284 194,288 156,286 137,268 135,240 146,200!"
    )
    mane = (
        "90,180! 128,200! 126,240 142,282! 122,290! 110,278! 108,306! 96,286! 88,312! 80,290! 66,306! 50,280!"
    )
    shading = layers(
        shape(
            "100,280! 122,270! 150,262! 290,262! 290,330! 250,346 214,340 170,350 126,340 104,310",
            fade(SADDLE, COAT, 0.55),
            0,
        ),
        shape(mane, fade(COAT, mix(SADDLE, BARK, 0.5), 0.1), 0),
        stroke("140,280 194,290 244,286 274,304", 11, BARK),
        stroke("122,386 162,382 214,362", (0, 26, 6), CREAM),
        stroke("282,306 280,346 266,392", 24, CREAM),
        stroke("144,206 134,236 140,280", (26, 22, 0), CREAM),
    )
    muscles = "110,318 122,348 121,384|222,326 210,346 213,368|80,346 84,364 85,384|256,412 259,424 260,436"
    locks = (
        "98,226 95,240 88,252|110,232 109,246 104,258|86,250 82,264 74,276|98,256 97,270 91,284|"
        "113,258 113,270 116,282|80,274 76,288 68,302|104,276 105,290 107,302|88,286 88,298 88,308"
    )
    tail_tip = stroke("266,298 282,282 300,274", (12, 9, 2), BARK)
    tail = shape("266,298! 280,282 300,274! 298,296 279,314!", WHITE, 2.6, inside=tail_tip)
    body = shape(hide, COAT, 3.2, inside=shading + _spots() + strokes(muscles, 2.8) + strokes(locks, 1.9))
    return tail + body + _hoof(101, 499) + _hoof(254, 500)


def _antler() -> Art:
    """A beam with brow, middle and top tines, rising from the origin."""
    tines = (
        ("0,4 -14,-28 -36,-58 -42,-92 -30,-128", (12, 10.5, 10, 8, 0)),
        ("-10,-22 -1,-38 0,-60", (9, 7.5, 0)),
        ("-33,-54 -19,-72 -14,-98", (9, 7.5, 0)),
        ("-41,-80 -58,-94 -66,-116", (8, 6.5, 0)),
    )
    return layers(
        (stroke(line, [width + 2 for width in widths]) for line, widths in tines),
        (stroke(line, [width * 0.55 for width in widths], BARK) for line, widths in tines),
        stroke(tines[0][0], 2, PALE_GOLD),
    )


def _head() -> Art:
    profile = "92,196 97,170 118,158 140,161 162,171 185,175 194,183 190,194 178,200 158,207 138,216 114,212"
    marks = stroke("100,166 140,163 190,180", (20, 18, 7), SADDLE)
    marks += stroke("120,216 156,205 194,192", (0, 18, 16), CREAM)
    nose = shape("184,175! 193,177 196,185 191,190 185,185", SUMI, 1)
    eye = layers(
        shape("123,179! 135,171 152,184! 135,189", CREAM, 0),
        shape("126,179! 136,174 149,184! 135,186", SUMI, 1.2),
        disc(137.5, 178, 1.7, WHITE),
    )
    hollow = shape("1,-6! -7,-26 0,-47! 7,-26", CREAM, 1.4) + stroke("1,-6 0,-20 0,-36", 4, PINK)
    ear = shape("-4,0! -13,-20 -11,-40 0,-58! 12,-38 13,-18 6,0!", COAT, 2.8) + hollow
    return layers(
        place(_antler(), 130, 163, 8, 0.96, flip=True),
        place(ear, 112, 170, -42, 0.85),
        place(_antler(), 118, 162, 2),
        shape(profile, COAT, 0, inside=marks),
        stroke(profile, (2.6, 3.4, 3, 2.6, 3.2, 0)),
        place(ear, 106, 182, -76),
        nose,
        stroke("190,192 178,195 166,194", 2),
        eye,
    )


def stag() -> Art:
    """In card coordinates."""
    return _far_legs() + _body() + _head()


def _running_leg(
    top: Point, bones: Sequence[tuple[float, float]], widths: tuple[float, ...]
) -> tuple[str, Art]:
    """The outline and the hoof of a leg whose bones are each a length and a turn."""
    joints = [top]
    for length, turn in bones:
        joints.append(polar(length, turn, *joints[-1]))
    return outline(joints, widths), _hoof(*joints[-1], bones[-1][1] - 180)


def _running_legs(phase: float) -> list[tuple[str, Art]]:
    reach, fold = math.cos(phase * math.tau), max(-math.sin(phase * math.tau), 0)
    shoulder, hip = 208 + 52 * reach + 30 * fold, 188 - 42 * reach
    knee = shoulder - 14 - 85 * fold - 20 * (1 - reach)
    fore = [(66, shoulder), (50, knee), (18, knee - 20)]
    hind = [(52, hip + 14), (52, hip - 48), (62, hip - 22 - 12 * reach + 20 * fold)]
    return [
        _running_leg((98, 346), fore, (46, 27, 15, 11, 12)),
        _running_leg((244, 330), hind, (66, 52, 23, 14, 11, 12)),
    ]


def leaping_stag(phase: float) -> Art:
    """Bounding left, its flank at the origin. `phase` runs from 0, at full stretch, to 1."""
    hide = (
        "62,220! 62,256 56,290 58,326 76,362 122,382 160,380 200,366 240,368 272,358 284,332 274,302 "
        "242,284 194,288 156,284 130,264 116,232 108,204!"
    )
    shading = layers(
        shape("96,200! 290,200! 290,322! 250,340 170,348 126,334 96,280", fade(SADDLE, COAT, 0.7), 0),
        stroke("112,210 132,264 194,290 244,286 274,304", 11, BARK),
        stroke("122,384 162,378 214,362", (0, 26, 6), CREAM),
        stroke("62,222 60,270 58,326", (26, 26, 0), CREAM),
        strokes("88,240 90,254 98,266|78,262 80,278 88,290|98,272 102,286 112,296|76,296 80,310 88,320", 1.9),
    )
    near = _running_legs(phase)
    figure = layers(
        (shape(edge, SADDLE, 2.8) + hoof for edge, hoof in _running_legs(phase - 0.09)),
        shape("266,298! 282,276 304,264! 302,292 279,314!", WHITE, 2.6),
        # Outlining all before filling any joins the legs to the body.
        (shape(edge, SUMI, 5.6) for edge in (hide, *(edge for edge, _ in near))),
        (shape(edge, COAT, 0) + hoof for edge, hoof in near),
        shape(hide, COAT, 0, inside=shading + _spots()),
        strokes("112,322 124,346 120,372|224,324 212,344 216,364", 2.6),
        place(_head(), 204, 14, flip=True),
    )
    return place(place(figure, -170, -330), turn=8 * math.cos((phase + 0.2) * math.tau))
