"""The thunder god's storm: black cloud, lightning and his hoop of drums."""

from itertools import pairwise

from ..kit import (
    CRIMSON,
    GOLD,
    HEIGHT,
    NONE,
    OCHRE,
    PALE_GOLD,
    SUMI,
    VERMILION,
    WHITE,
    WIDTH,
    Art,
    Point,
    box,
    clip,
    disc,
    fade,
    ground,
    halo,
    hatch,
    layers,
    mix,
    motif,
    place,
    polar,
    ring,
    route,
    shape,
    spread,
    stroke,
)

FLASH = mix(GOLD, WHITE, 0.25)


@motif
def drum() -> Art:
    """A drum of radius 50, its head painted with three whirling commas."""
    tail = [polar(radius, turn) for radius, turn in ((16, 0), (24, 38), (29, 80), (31, 132))]
    comma = disc(0, -16, 10.5, SUMI) + stroke(tail, (19, 9, 4.5, 0))
    barrel = disc(18, 8, 47, CRIMSON, 3.4) + disc(10, 5, 51, OCHRE, 2.4)
    studs = ring(disc(0, -44, 2.7, GOLD), 18)
    return layers(barrel, disc(0, 0, 50, SUMI), studs, disc(0, 0, 38, PALE_GOLD), ring(comma, 3))


@motif
def _thunderhead() -> Art:
    lobes = (
        "-60,12! -60,-12 -38,-20! -24,-40 6,-35! 32,-38 46,-16! 64,-4 57,18! "
        "44,38 19,33! -4,44 -25,30! -48,31"
    )
    whorl = [polar(3 + turn / 25, turn + 150) for turn in spread(0, 760, 22)]
    return shape(lobes, SUMI, 2.6, VERMILION) + place(
        stroke(whorl, (2, 4, 3.4, 0), VERMILION), scale=1.25, squash=0.62
    )


def thunderclouds(*centres: Point) -> Art:
    return layers(
        place(_thunderhead(), x, y, i * 7 % 15 - 7, flip=i % 2 == 1) for i, (x, y) in enumerate(centres)
    )


def _bolt(corners: list[Point], width: float) -> list[str]:
    """The strokes of a zigzag, each a long wedge, thinner than the one before."""
    wedges = []
    for i, ((x, y), (to_x, to_y)) in enumerate(pairwise(corners)):
        start, end = (width * (1 - j / (len(corners) - 1)) / 2 for j in (i, i + 1))
        sides = [(x - start, y), (x + start, y), (to_x + end + 0.1, to_y), (to_x - end, to_y)]
        wedges.append(route(sides, sharp=True))
    return wedges


def lightning() -> Art:
    wedges = (
        *_bolt([(216, 70), (122, 168), (210, 204), (126, 278), (186, 306), (146, 386)], 84),
        *_bolt([(104.5, 168), (48, 218), (84, 240), (36, 304)], 32),
        *_bolt([(219, 204), (284, 238), (254, 256), (300, 304)], 32),
        *_bolt([(70, 90), (36, 128), (58, 138), (20, 180)], 22),
        *_bolt([(276, 90), (300, 130), (272, 144), (304, 190)], 22),
    )
    # Outlining all before filling any welds the forks into one flash.
    return layers(
        (shape(wedge, SUMI, 7) for wedge in wedges), (shape(wedge, FLASH, 0.8, FLASH) for wedge in wedges)
    )


def storm() -> Art:
    """The whole face of the card."""
    hoop = disc(165, 290, 160, NONE, 15) + disc(165, 290, 160, NONE, 7, GOLD)
    drums = ((52, 358, 0.78), (278, 358, 0.78), (160, 444, 1.38))
    return layers(
        ground(fade(CRIMSON, VERMILION, 0.1, 0.4)),
        hatch("10,0 500,0", "-170,540 320,540", 34, (1, 3.4, 1), CRIMSON),
        hatch("40,40 430,40", "-70,400 320,400", 14, 2.6),
        thunderclouds((16, 450), (316, 446), (70, 494), (262, 494), (165, 530), (24, 534), (306, 534)),
        clip(hoop, box(0, 350, WIDTH, HEIGHT, SUMI)),
        lightning(),
        thunderclouds((30, 74), (300, 76), (120, 70), (212, 56), (40, 14), (140, 10), (230, 0), (316, 16)),
        (halo(place(drum(), x, y, 0, size, flip=x > 165), 2, VERMILION) for x, y, size in drums),
    )
