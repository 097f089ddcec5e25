"""The thunder god's storm: black cloud, lightning and his hoop of drums."""

from ..kit import *


@motif
def _drum() -> Art:
    """A drum of radius 50, its head painted with three whirling commas."""
    tail = [polar(radius, turn) for radius, turn in ((15, 0), (21, 40), (26, 85), (29, 135))]
    comma = disc(0, -15, 11, SUMI) + stroke(tail, (22, 13, 6, 0))
    barrel = disc(15, 7, 50, CRIMSON, 3.4) + disc(8, 4, 51, VERMILION, 2)
    studs = ring(disc(0, -44, 2.7, GOLD), 18)
    return layers(barrel, disc(0, 0, 50, SUMI), studs, disc(0, 0, 38, GOLD), ring(comma, 3))


def _bolt(corners: str, fill: str = GOLD) -> Art:
    return shape(" ".join(f"{corner}!" for corner in corners.split()), fill, 3.4)


def storm() -> Art:
    """The whole face of the card."""
    rain = hatch("10,0 500,0", "-170,540 320,540", 30, (1, 5, 1), CRIMSON)
    downpour = hatch("40,40 430,40", "-70,370 320,370", 12, 3.4)
    flash = fade(WHITE, GOLD, -0.2, 0.7)
    hoop = disc(165, 290, 168, NONE, 15) + disc(165, 290, 168, NONE, 7, GOLD)
    return layers(
        ground(VERMILION),
        rain,
        downpour,
        _bolt("70,80 28,176 56,172 22,272 96,148 66,152 112,80"),
        _bolt("270,100 250,180 274,174 258,268 310,148 282,154 304,100"),
        cloud("20,470 310,460 90,500 240,500 165,520 20,540 310,540 90,556 240,556", SUMI, VERMILION, 1.3),
        clip(hoop, box(0, 300, WIDTH, HEIGHT, SUMI)),
        _bolt("178,60 110,204 160,196 104,304 146,296 118,392 216,256 168,264 236,156 184,164 250,60", flash),
        cloud("30,10 130,0 230,6 320,14 10,76 300,84 200,56 100,62", SUMI, VERMILION, 1.3),
        (
            halo(place(_drum(), x, y, turn, size, flip=x > 165), 2, VERMILION)
            for x, y, turn, size in ((44, 356, 0, 0.86), (286, 356, 0, 0.86), (160, 448, 0, 1.42))
        ),
    )
