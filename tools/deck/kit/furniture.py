"""What the months share: the frame, the ribbon, clouds, mist and gold leaf."""

import random
from itertools import combinations

from .brush import box, disc, limb, shape, stroke, strokes
from .curves import Route, along, bow, polar, route, run, spread
from .inks import CRIMSON, GOLD, INDIGO, NONE, PALE_GOLD, PAPER, SUMI, VERMILION, mix
from .lettering import character
from .svg import Art, clip, document, fade, halo, layers, motif, place

WIDTH, HEIGHT = 330, 540
CORNER = 20
BORDER = 9


def card(face: Art, border: str = SUMI) -> str:
    """The SVG file of a card: `face` on paper, cut off by the border."""
    window = box(BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, PAPER, CORNER - BORDER + 1)
    printed = clip(ground(PAPER) + face, window)
    return document(box(0, 0, WIDTH, HEIGHT, border, CORNER) + printed, WIDTH, HEIGHT)


def ground(fill: str) -> Art:
    """The whole face in one ink or `fade`."""
    return box(0, 0, WIDTH, HEIGHT, fill)


def ribbon(spine: Route, ink: str = VERMILION, writing: str = "") -> Art:
    """A poem slip in VERMILION or INDIGO, hanging down `spine`, which should be about 330 long."""
    shade = mix(INDIGO, SUMI, 0.3) if ink == INDIGO else mix(ink, CRIMSON, 0.5)
    slip = limb(spine, (80, 80), fade(ink, shade, 0.55), line=4)
    spots = along(spine, 12, 0.03, 0.97)
    left, right = ([spot.step(31, side) for spot in row] for side, row in ((90, spots), (-90, spots[::-1])))
    rule = shape(f"{run(left)} {run(right)}", NONE, 1.9, GOLD)
    margin = 0.58 / len(writing or " ") + 0.025
    letters = [
        place(character(letter, 59, weight=0.05), spot.x, spot.y, (spot.turn % 360 - 180) * 0.7)
        for letter, spot in zip(writing, along(spine, len(writing), margin, 1 - margin), strict=True)
    ]
    return halo(layers(slip, rule, letters), 3.5)


BILLOW = (
    "-46,10! -44,-8 -28,-14! -16,-29 6,-26! 24,-27 35,-12! 49,-2 44,14! 33,28 15,25! -3,33 -19,23! -36,23"
)


@motif
def _billow_edge() -> Art:
    return shape(BILLOW, SUMI, 6)


@motif
def _billow(fill: str) -> Art:
    return shape(BILLOW, fill, 0)


@motif
def _scroll(curl: str, shade: str) -> Art:
    spiral = [polar(2 + turn / 34, turn + 100, 6, 0) for turn in spread(0, 440, 12)]
    lips = strokes("-41,8 -34,18 -18,17|-18,17 -3,27 14,19|14,19 30,22 40,10", 3.6, shade)
    return lips + stroke([*spiral, (-12, 7), (-30, -2)], (3.4, 3.2, 3, 0), curl)


def cloud(edge: Route, fill: str = VERMILION, curl: str = GOLD, scale: float = 1) -> Art:
    """A bank of curling cloud whose billows sit on the points of `edge`, about 60 apart."""
    words = (edge if isinstance(edge, str) else route(edge)).split()
    centres = [complex(*map(float, word.split(","))) for word in words]

    def billows(art: Art) -> list[Art]:
        return [place(art, c.real, c.imag, (i * 7) % 15 - 7, scale) for i, c in enumerate(centres)]

    joins = [(a + b) / 2 for a, b in combinations(centres, 2) if abs(a - b) < 90 * scale]
    return layers(
        billows(_billow_edge()),
        (disc(join.real, join.imag, 21 * scale, fill) for join in joins),
        billows(_billow(fill)),
        billows(_scroll(curl, CRIMSON if fill == VERMILION else mix(fill, SUMI, 0.25))),
    )


def mist(x: float, y: float, width: float, height: float = 34, fill: str = PALE_GOLD, drop: float = 0) -> Art:
    """A round-ended band of haze. With `drop`, a second band hangs from it, shifted sideways by that much."""
    band = box(x, y, width, height, fill, height / 2)
    if not drop:
        return band
    gap = height * 0.45
    middle, top = x + (width + drop) / 2, y + height
    waist = min(height * 0.8, (width - abs(drop) - height) / 2)
    left, right = middle - waist, middle + waist
    down = bow((right, top - 0.5), (right, top + gap + 0.5), 0.45)
    up = bow((left, top + gap + 0.5), (left, top - 0.5), 0.45)
    neck = shape(f"{run(down)} {run(up)}", fill, 0)
    return band + neck + box(x + drop, top + gap, width, height, fill, height / 2)


def gold_leaf(
    seed: int, count: int = 240, width: float = WIDTH, height: float = HEIGHT, ink: str = GOLD
) -> Art:
    """Sprinkled dust and cut squares of gold: the ground of every ribbon card."""
    chance = random.Random(seed)
    flakes = []
    for i in range(count):
        x, y = chance.uniform(0, width), chance.uniform(0, height)
        size = chance.uniform(5, 11)
        square = place(box(0, 0, size, size, ink), x, y, chance.uniform(0, 90))
        flakes.append(disc(x, y, size / 4, ink) if i % 4 else square)
    return layers(flakes)
