"""The phoenix, sovereign of the year, in layered robes before her own spread plumes."""

from ..kit import (
    CRIMSON,
    GOLD,
    INDIGO,
    NIGHT,
    OCHRE,
    PINE,
    PURPLE,
    VERMILION,
    WHITE,
    Art,
    along,
    curve,
    disc,
    fade,
    feather,
    gold_leaf,
    layers,
    limb,
    mirrored,
    mix,
    place,
    plumage,
    polar,
    shape,
    stroke,
    swung,
)
from ..months import m12_paulownia as paulownia
from .body import LINE, cloth, collar, fan, hem, lattice, roundel, scallops, strewn, tufted, turned
from .face import Mood, eye, jaw, lip, marks

NECK = (300, 220)
ROBE = mix(PURPLE, NIGHT, 0.42)


def _plume(spine: str, ink: str, size: float = 1) -> Art:
    """A long feather that ends in an eye."""
    barbs = layers(
        feather((s.x, s.y), s.step(38 * size, side * 34), 14 * size, ink, 0, 2.2)
        for s in reversed(along(spine, round(curve(spine).length / 20 / size), 0, 0.88))
        for side in (-1, 1)
    )
    end = along(spine, 2)[1]
    spot = (
        shape("0,26! -24,-2 -17,-28 0,-46! 17,-28 24,-2", GOLD, 3.4)
        + disc(0, -6, 14, VERMILION, 2.4)
        + disc(0, -6, 7, INDIGO)
    )
    return barbs + stroke(spine, (5, 4, 3), GOLD) + place(spot, end.x, end.y, end.turn, size)


def _wing() -> Art:
    return layers(
        plumage("110,60 130,0 150,-40", "250,110 278,-40 246,-200", 9, 36, VERMILION, -0.05, 3.4),
        plumage("90,60 110,0 140,-40", "200,90 222,-20 204,-136", 8, 30, WHITE, -0.04, 3),
        plumage("60,60 90,0 120,-30", "150,70 176,-10 170,-90", 7, 28, GOLD, 0, 2.8),
    )


def _head(mood: Mood) -> Art:
    turn = mood.tilt * 1.1
    skull = turned("258,170 292,126 346,116 390,142 402,164! 396,206! 368,226 346,240", NECK, turn)
    crest = layers(
        limb(spine, (8, 18, 20, 12, 2), ink, 3.2)
        for spine, ink in (
            ("290,140 240,130 196,150 160,130", PINE),
            ("304,130 262,96 210,94 178,62", GOLD),
            ("326,124 300,78 256,62 236,36", VERMILION),
        )
    )
    comb = layers(_plume(spine, GOLD, 0.5) for spine in ("344,128 346,92 330,60",))
    hackles = layers(
        plumage(roots, tips, count, 23, ink, 0.04, 2.6)
        for roots, tips, count, ink in (
            ("254,350 360,350", "226,412 304,440 388,410", 8, PINE),
            ("258,310 352,310", "238,374 304,396 374,372", 7, GOLD),
            ("260,268 344,272", "244,332 302,352 360,330", 6, VERMILION),
            ("262,226 338,240", "246,286 298,308 350,290", 5, GOLD),
        )
    )
    upper = shape("398,160! 430,166 452,184 456,206! 434,191 384,188!", GOLD, 4)
    lower = shape("384,188! 426,191 444,200! 420,205 394,206!", OCHRE, 4)
    face = layers(
        jaw(mood, lower, (384, 188), (444, 200), 38),
        upper,
        lip(mood, 382, 189, 16),
        place(eye(mood, GOLD, 0.8), 346, 168, 12, 1.15),
        marks(mood, (236, 200), (462, 232), 104),
    )
    paint = shape("392,170! 356,142 310,140 262,160! 304,174 340,196", WHITE, 2.4)
    head = f"{tufted('342,250 300,268 252,246', 5, 12)} 250,210 {skull}"
    return layers(
        swung(crest + comb, *NECK, turn),
        hackles,
        shape(
            head,
            fade(VERMILION, GOLD, 0.55, 1.1),
            LINE,
            inside=swung(paint + scallops("290,196 300,226|268,196 276,232", 17, GOLD), *NECK, turn),
        ),
        swung(face, *NECK, turn),
    )


def figure(mood: Mood) -> Art:
    crest = (
        paulownia.spike("0,0 0,-50 0,-110", 2, 0.9)
        + place(paulownia.leaf(PINE), 0, 0, 50, 0.42)
        + place(paulownia.leaf(PINE), 0, 0, -50, 0.42)
        + place(paulownia.leaf(PINE), 0, 0, 0, 0.55)
    )
    silk = lattice(OCHRE) + strewn([crest], 104, 0.56, 8, 2)
    layered = (ROBE, VERMILION, WHITE, PINE)
    return layers(
        _plume("230,420 150,280 104,130", PINE),
        _plume("380,420 484,290 510,128", PINE),
        place(mirrored(swung(_wing(), 60, 40, -4 * mood.lift)), 300, 430),
        cloth("244,370! 170,410 130,500 110,610! 500,610! 480,500 440,410 366,370!", GOLD, silk),
        shape("250,380! 360,380! 340,520! 270,520!", WHITE, 0),
        collar("392,380 376,470 300,560", *layered, shift=(-9, -6)),
        collar("218,380 244,470 330,570", *layered, shift=(9, -6)),
        _head(mood),
        place(fan(7, 120), 306, 578, 0, 0.9),
        cloth(
            "160,430! 100,500 66,610! 290,610! 262,566 222,546! 196,490",
            GOLD,
            silk,
            "222,548 170,560 140,600",
            -14,
        ),
        cloth(
            "450,430! 510,500 540,610! 322,610! 350,566 390,546! 416,490",
            GOLD,
            silk,
            "390,548 440,560 470,600",
            14,
        ),
        (
            hem(f"{222 - d},544 {260 - d},568 {288 - d},612", ink)
            + hem(f"{390 + d},544 {352 + d},568 {324 + d},612", ink)
            for d, ink in ((-12, WHITE), (0, VERMILION), (12, ROBE))
        ),
    )


def backdrop() -> Art:
    tongue = "-34,0! -44,-50 -22,-96 -26,-136! 0,-110 4,-150 26,-196! 26,-140 46,-90 34,0!"
    flames = layers(
        place(
            shape(tongue, fade(VERMILION, CRIMSON, 0, 0.6), 3, GOLD)
            + place(shape(tongue, VERMILION, 0), scale=0.55),
            *polar(84, turn, 310, 250),
            turn * 0.7,
            0.9,
            turn < 0,
        )
        for turn in (-125, 125, -95, 95, -66, 66, -38, 38, -12, 12)
    )
    dust = place(gold_leaf(9, 160, 1100, 1000), scale=0.55)
    return roundel(fade(NIGHT, INDIGO, 0, 0.7), dust + flames + disc(310, 236, 122, NIGHT, 5, GOLD))
