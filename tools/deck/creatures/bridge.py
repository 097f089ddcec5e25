"""The eight-plank bridge that zigzags across the iris marsh."""

from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    INDIGO,
    NONE,
    OCHRE,
    PAPER,
    SUMI,
    VERMILION,
    WHITE,
    WIDTH,
    Art,
    Point,
    along,
    box,
    disc,
    fade,
    layers,
    mix,
    place,
    route,
    run,
    shape,
    stroke,
)

THICKNESS = 13


def marsh() -> Art:
    ripples = [
        stroke([(x + dx, y + (3, -3)[i % 2]) for i, dx in enumerate(range(0, 100, 22))], 3, WHITE)
        for row, y in enumerate(range(352, 540, 19))
        for x in range(-60 + row * 47 % 110, WIDTH, 120)
    ]
    return layers(box(0, 310, WIDTH, 230, fade(PAPER, INDIGO, 0, 0.5)), ripples)


def _planks(start: Point, end: Point, depth: float) -> Art:
    """Two boards side by side. `start` and `end` are the far edge; the near edge is `depth` lower."""
    (x, y), (u, v) = start, end
    slant = depth * (0.55 if v < y else -0.55)

    def strip(far: float, near: float, drop: float = 0) -> str:
        corners = ((x, y, far, 0), (u, v, far, 0), (u, v, near, drop), (x, y, near, drop))
        return route([(a + slant * t, b + depth * t + down) for a, b, t, down in corners], sharp=True)

    def grain(t: float, first: float, last: float) -> Art:
        spots = along([(x + slant * t, y + depth * t), (u + slant * t, v + depth * t)], 4, first, last)
        return stroke([(s.x, s.y + i % 2 * 2 - 1) for i, s in enumerate(spots)], 1.7, OCHRE)

    ends = [(a + slant * t, b + depth * t) for a, b in ((start,) if v < y else (end,)) for t in (0, 1)]
    butt = route([*ends, *((a, b + THICKNESS) for a, b in reversed(ends))], sharp=True)
    nails = [
        disc(spot.x, spot.y, 2.2, SUMI)
        for t in (0.25, 0.75)
        for spot in along([(x + slant * t, y + depth * t), (u + slant * t, v + depth * t)], 2, 0.07, 0.93)
    ]
    return layers(
        shape(butt, BARK),
        shape(strip(1, 1, THICKNESS), OCHRE),
        shape(strip(0, 0.5), mix(GOLD, PAPER, 0.25), 2.8),
        shape(strip(0.5, 1), GOLD, 2.8),
        (
            grain(*line)
            for line in ((0.16, 0.1, 0.6), (0.34, 0.35, 0.9), (0.66, 0.4, 0.9), (0.84, 0.12, 0.66))
        ),
        nails,
    )


def _post(x: float, top: float, foot: float, radius: float) -> Art:
    side = [(-radius, 0), (-radius, foot - top), (0, foot - top + 4), (radius, foot - top), (radius, 0)]
    trunk = shape(f"{route(side[:1])}! {run(side[1:4])} {route(side[4:])}!", CRIMSON)
    light = stroke([(-radius * 0.4, 6), (-radius * 0.4, foot - top - 2)], 4, VERMILION)
    ripple = place(disc(0, 0, radius * 2.1, NONE, 3, WHITE), 0, foot - top, squash=0.35)
    return place(ripple + trunk + light + place(disc(0, 0, radius, GOLD, 3), squash=0.55), x, top)


def bridge() -> Art:
    """In card coordinates: it crosses the lower half."""
    return layers(
        _post(84, 340, 376, 9),
        _post(290, 338, 420, 10),
        _planks((-20, 312), (310, 346), 36),
        _post(226, 410, 466, 11),
        _post(40, 388, 440, 11),
        _planks((20, 420), (268, 350), 44),
        _post(40, 470, 514, 12),
        _planks((48, 420), (330, 506), 54),
        _post(132, 478, 545, 13),
    )
