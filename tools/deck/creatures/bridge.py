"""The eight-plank bridge that zigzags across the iris marsh."""

from itertools import pairwise

from ..kit import (
    BARK,
    GOLD,
    INDIGO,
    NONE,
    OCHRE,
    PALE_GOLD,
    PAPER,
    SKY,
    SUMI,
    WHITE,
    WIDTH,
    Art,
    Point,
    along,
    disc,
    fade,
    layers,
    mix,
    place,
    route,
    shape,
    stroke,
)

THICKNESS = 15
BOARDS = 3
# Where the walk turns, from far to near: its left edge, its right edge, and y.
BENDS = ((262, 340, 292), (34, 128, 360), (182, 304, 440), (-50, 110, 556))

Bend = tuple[float, float, float]


def marsh() -> Art:
    ripples = [
        stroke([(x + dx, y + (3, -3)[i % 2]) for i, dx in enumerate(range(0, 100, 22))], 3, SKY)
        for row, y in enumerate(range(330, 540, 18))
        for x in range(-60 + row * 47 % 110, WIDTH, 120)
    ]
    shore = "-10,312! 40,304 100,314 160,304 220,314 280,304 340,312! 340,550! -10,550!"
    return shape(shore, fade(mix(INDIGO, SKY, 0.45), INDIGO, 0, 0.5), inside=layers(ripples))


def _span(far: Bend, near: Bend) -> Art:
    """The boards from one bend to the next."""

    def line(share: float) -> list[Point]:
        return [(left + (right - left) * share, y) for left, right, y in (far, near)]

    art = ""
    for board in range(BOARDS):
        left, middle, right = (line((board + share) / BOARDS) for share in (0, 0.5, 1))
        art += shape(route(left + right[::-1], sharp=True), mix(GOLD, PAPER, board % 2 * 0.3), 2.8)
        for share, first, last in ((0.33, 0.14, 0.6), (0.66, 0.4, 0.86)):
            spots = along(line((board + share) / BOARDS), 4, first, last)
            art += stroke([(s.x + i % 2 * 3 - 1.5, s.y) for i, s in enumerate(spots)], 1.8, OCHRE)
        art += layers(disc(spot.x, spot.y, 2.2, SUMI) for spot in along(middle, 2, 0.09, 0.91))
    return art


def _sides(far: Bend, near: Bend) -> Art:
    edge = 1 if near[0] < far[0] else 0
    top = [(far[edge], far[2]), (near[edge], near[2])]
    return shape(route([*top, *((x, y + THICKNESS) for x, y in reversed(top))], sharp=True), OCHRE, 2.8)


def _post(x: float, top: float, foot: float, radius: float) -> Art:
    height = foot - top
    side = f"{-radius},0! {-radius},{height}! 0,{height + 4} {radius},{height}! {radius},0!"
    light = stroke([(-radius * 0.4, 6), (-radius * 0.4, height - 2)], 4, GOLD)
    ripple = place(disc(0, 0, radius * 2, NONE, 4, WHITE), 0, height, squash=0.35)
    cap = place(disc(0, 0, radius, PALE_GOLD, 3), squash=0.55)
    return place(ripple + shape(side, mix(OCHRE, BARK, 0.3)) + light + cap, x, top)


def bridge() -> Art:
    """In card coordinates: it crosses the lower half."""
    spans = list(pairwise(BENDS))
    return layers(
        _post(160, 296, 330, 8),
        (_sides(*span) for span in spans),
        (_span(*span) for span in spans),
        _post(252, 312, 368, 9),
        _post(40, 342, 414, 11),
        _post(112, 386, 446, 11),
        _post(292, 418, 496, 13),
        _post(206, 470, 545, 14),
    )
