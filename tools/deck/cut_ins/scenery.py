"""Skies, grounds and weather, and the scroll that they are painted on."""

import math
import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from .. import title
from ..backs import wave
from ..creatures.storm import thunderclouds
from ..kit import (
    CRIMSON,
    DARK_PINE,
    GOLD,
    INDIGO,
    LILAC,
    NIGHT,
    NONE,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    PINK,
    PURPLE,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    Art,
    bow,
    box,
    clip,
    cloud,
    disc,
    fade,
    gold_leaf,
    layers,
    mist,
    mix,
    place,
    polar,
    ring,
    route,
    shape,
    spread,
    stroke,
)
from ..months import m02_plum, m03_cherry, m04_wisteria, m07_clover, m08_grass, m09_chrysanthemum, m10_maple
from .sprite import BAND, TILE, Sprite, Sprites, frieze, moving, still


def _tint(art: Art, opacity: float) -> Art:
    return f'<g opacity="{opacity}">{art}</g>'


def _wash(fill: str, marks: Art, height: int = BAND) -> Sprite:
    tile = frieze(marks, 0, height)
    return tile._replace(frames=[box(-9, -1, TILE + 18, height + 2, fill) + tile.frames[0]])


def _sky(top: str, foot: str, grain: str, dust: str = GOLD) -> Sprite:
    """A wiped gradation, with the grain of the block showing through."""
    chance = random.Random(top)
    lines = []
    for y in range(0, BAND, 4):
        start = chance.uniform(-TILE / 2, TILE / 2)
        xs = spread(start, start + chance.uniform(300, 600), 9)
        line = [(x, y + 5 * math.sin(x / TILE * math.tau + y / 60)) for x in xs]
        lines.append(stroke(line, chance.uniform(0.8, 2.2), grain))
    flecks = place(gold_leaf(4, 130, TILE / 0.4, BAND / 0.4, dust), scale=0.4)
    return _wash(fade(top, foot, 0.05, 0.95), _tint(layers(lines), 0.1) + _tint(flecks, 0.7))


def _gilded() -> Sprite:
    """Squares of gold leaf, as on a folding screen."""
    chance = random.Random(5)
    leaves = [
        _tint(
            box(x, y, 81.5, 81.5, chance.choice((WHITE, PALE_GOLD, GOLD))),
            round(chance.uniform(0.06, 0.26), 2),
        )
        + _tint(box(x, y, 80, 1.2, OCHRE) + box(x, y, 1.2, 80, OCHRE), 0.16)
        for x in range(0, TILE, 80)
        for y in range(-10, BAND, 80)
    ]
    return _wash(fade(mix(GOLD, PALE_GOLD, 0.8), GOLD, 0.1), layers(leaves))


def _radiance(count: int) -> Sprite:
    """The whole frame. Its sides are plain NIGHT, which the game continues in a wider window.

    The rays are fine lines, and never come from a red sun: that would be a war flag.
    """
    chance = random.Random(1)
    rays = [
        stroke(
            [polar(chance.uniform(130, 250), turn), polar(chance.uniform(480, 760), turn)],
            (5, 2)[i % 2],
            GOLD,
        )
        for i, turn in enumerate(spread(0, 360, count + 1)[1:])
    ]
    glow = (
        '<radialGradient id="glow"><stop offset=".2" stop-color="{0}" stop-opacity="{1}"/>'
        '<stop offset="1" stop-color="{0}" stop-opacity="{2}"/></radialGradient>'
    )
    art = layers(
        box(-1, -1, 1282, 722, INDIGO),
        place(layers(rays), 640, 256),
        glow.format(NIGHT, 0.12, 1) + disc(640, 280, 630, "url(#glow)"),
        disc(640, 280, 828, NONE, 400, NIGHT),
        place(gold_leaf(6, 500, 2900, 1400), 30, scale=0.42),
    )
    return Sprite([art], (0, 0, 1280, 590), repeats=True)


def _waves() -> Sprite:
    scales = [
        place(
            wave(mix(INDIGO, NIGHT, 0.15 * row), mix(SKY, INDIGO, 0.14 * row)),
            x + row % 2 * 32,
            row * 16 - 36,
        )
        for row in range(5)
        for x in range(-64, TILE + 65, 64)
    ]
    return Sprite([layers(scales)], (0, -72, TILE, 72), repeats=True)


def _turf() -> Sprite:
    chance = random.Random(3)
    brow = [(x, -40 + 7 * math.sin(x / TILE * 2 * math.tau)) for x in range(-80, TILE + 81, 40)]
    earth = shape(f"{route(brow)}! {TILE + 80},9! -80,9!", DARK_PINE, 2.4)
    blades = [
        stroke(bow((x, y), (x + chance.uniform(4, 16), y - chance.uniform(14, 26)), -0.14), 2.2, ink)
        for y, ink in ((-26, PINE), (-10, YOUNG_GREEN), (4, PINE))
        for x in (step + chance.uniform(-4, 4) for step in range(0, TILE, 10))
    ]
    tile = frieze(layers(blades), -70, 70)
    return tile._replace(frames=[earth + tile.frames[0]])


def _hill() -> Sprite:
    tussocks = [
        place(
            m08_grass.tussock(mix(m08_grass.SILVER, SUMI, 0.1 * row)),
            x,
            x * x / 1100 + row * 40 - 62,
            x / 9,
            0.6,
        )
        for row in range(4)
        for x in range(420 - row % 2 * 28, -460, -56)
    ]
    art = disc(0, 420, 560, SUMI, 2.4, GOLD) + clip(layers(tussocks), disc(0, 420, 555, SUMI))
    return Sprite([art], (-390, -150, 780, 150))


def _cloud_bank(fill: str, curl: str, y: int) -> Sprite:
    """Along the foot of the scroll, or along its head if `y` is positive."""
    edge = [(x, y + 11 * math.sin(x / TILE * 2 * math.tau)) for x in spread(-TILE / 15, TILE * 16 / 15, 18)]
    return Sprite([cloud(edge, fill, curl, 0.7)], (0, 0 if y > 0 else -60, TILE, 60), repeats=True)


def _thunderclouds() -> Sprite:
    heads = thunderclouds(*((x, (-22, -4)[x // 100 % 2]) for x in range(-200, 1001, 100)))
    return Sprite([place(heads, scale=0.8)], (0, -70, TILE, 70), repeats=True)


def _brocade() -> Sprite:
    flower = ring(shape("0,-0.6! -1.7,-2.6! 0,-4.6! 1.7,-2.6!", GOLD, 0), 4)
    marks = [place(flower, x, 8) + disc(x + 10, 8, 1.2, PALE_GOLD) for x in range(0, TILE, 20)]
    rules = [box(0, y, TILE, 1.5, SUMI) for y in (0, 14.5)] + [box(0, y, TILE, 1, GOLD) for y in (1.5, 13.5)]
    return _wash(CRIMSON, layers(marks, rules), 16)


def _roller(length: int) -> Sprite:
    """The rolled end of the scroll, from the top of a picture to the foot of its caption."""
    flower = ring(shape("0,-1! -3,-5! 0,-9! 3,-5!", GOLD, 0), 4)
    pattern = [place(flower, i % 2 * 16 - 8, y, scale=0.8) for i, y in enumerate(range(0, length + 9, 16))]
    shade = box(-20, -18, 40, length + 36, fade(f"{SUMI}00", f"{SUMI}b0", 0.3, 1, across=True))
    knobs = [
        place(shape("-11,-14! 11,-14! 11,14! -11,14!", fade(PALE_GOLD, OCHRE, across=True)), 0, y)
        for y in (-28, length + 28)
    ]
    roll = shape(
        f"-20,-18! 20,-18! 20,{length + 18}! -20,{length + 18}!", CRIMSON, inside=layers(pattern, shade)
    )
    return Sprite([layers(knobs, roll)], (-30, -50, 60, length + 100))


def _seal() -> Sprite:
    """Coming down, and then printed."""
    chance = random.Random(9)
    corners = ((-44, -44), (44, -44), (44, 44), (-44, 44), (-44, -44))
    edge = [
        (x + (u - x) * t + chance.uniform(-0.9, 0.9), y + (v - y) * t + chance.uniform(-0.9, 0.9))
        for (x, y), (u, v) in pairwise(corners)
        for t in spread(0.05, 0.95, 9)
    ]
    specks = [
        disc(chance.uniform(-44, 44), chance.uniform(-44, 44), chance.uniform(0.2, 0.8), PAPER)
        for _ in range(70)
    ]
    rule = place(shape(edge[::-1], NONE, 2.2, PAPER), scale=0.87)
    art = place(shape(edge, PAPER, 0), scale=1.07) + shape(edge, mix(VERMILION, CRIMSON, 0.25), 0)
    printed = art + rule + _tint(layers(specks), 0.6)
    frames = [_tint(place(printed, turn=turn, scale=size), ink) for turn, size, ink in _STAMPING]
    return Sprite(frames, (-110, -110, 220, 220))


_STAMPING = ((-17, 1.8, 0.3), (-12, 1.45, 0.6), (-8, 1.18, 0.9), (-5, 1, 1))


def _tumbling(draw: Callable[[], Art], scale: float) -> Sprite:
    return moving(
        lambda phase: place(draw(), turn=phase * 360, squash=0.8 + 0.2 * math.cos(phase * 2 * math.tau)),
        16,
        scale,
        30,
    )


_FLAKES: dict[str, tuple[Callable[[], Art], float]] = {
    "petal": (lambda: place(shape(m03_cherry.PETAL, PINK, 3, m03_cherry.WINE), 0, 20), 0.45),
    "plum": (m02_plum.blossom, 0.3),
    "floret": (lambda: place(m04_wisteria.floret(LILAC, PURPLE), 0, 16), 0.55),
    "clover": (lambda: place(m07_clover.trefoil(VERMILION), 0, 22), 0.5),
    "ray": (lambda: place(m09_chrysanthemum.petal(GOLD, OCHRE), 0, 36), 0.42),
    "maple-red": (partial(m10_maple.leaf, VERMILION), 0.36),
    "maple-gold": (partial(m10_maple.leaf, GOLD), 0.3),
    "gold": (lambda: box(-5, -5, 10, 10, fade(WHITE, GOLD, -0.3, 0.6)), 1),
}


def _firefly(phase: float) -> Art:
    glow = layers(_tint(disc(0, 0, radius, PALE_GOLD), 0.16) for radius in (11, 8, 5))
    return _tint(glow + disc(0, 0, 2.6, WHITE), round(0.65 + 0.35 * math.cos(phase * math.tau), 2))


SPRITES: Sprites = {
    "sky-gold": _gilded,
    "sky-paper": partial(_sky, PAPER, PALE_GOLD, OCHRE),
    "sky-spring": partial(_sky, mix(SKY, WHITE, 0.25), mix(PAPER, PINK, 0.25), WHITE, WHITE),
    "sky-night": partial(_sky, title.DEEP, mix(NIGHT, INDIGO, 0.55), SKY),
    "sky-dusk": partial(_sky, NIGHT, mix(PURPLE, CRIMSON, 0.3), LILAC),
    "sky-red": partial(_sky, mix(CRIMSON, SUMI, 0.1), VERMILION, SUMI),
    "sky-rain": partial(_sky, mix(NIGHT, SKY, 0.12), mix(NIGHT, SKY, 0.55), SKY, NONE),
    "sky-rays": partial(_radiance, 120),
    "sky-stars": partial(_radiance, 0),
    "waves": _waves,
    "turf": _turf,
    "hill": _hill,
    "gold-clouds": partial(_cloud_bank, GOLD, CRIMSON, -8),
    "red-clouds": partial(_cloud_bank, VERMILION, GOLD, 8),
    "thunderclouds": _thunderclouds,
    "haze": lambda: still(title.gold_haze(-150, -22, 280, 18) + title.gold_haze(-100, 4, 250, 14)),
    "mist": lambda: still(_tint(mist(-150, -22, 240, 18, WHITE, 70), 0.55)),
    "mountain": lambda: Sprite([place(title.mountain(), -688, -630, 0)], (-380, -250, 760, 250)),
    "brocade": _brocade,
    "caption-paper": lambda: _wash(PAPER, _tint(place(gold_leaf(2, 70, 1600, 400), scale=0.4), 0.45), 90),
    "caption-ink": lambda: _wash(SUMI, _tint(place(gold_leaf(2, 70, 1600, 400), scale=0.4), 0.3), 90),
    "roller": partial(_roller, 384),
    "roller-tall": partial(_roller, 690),
    "seal": _seal,
    "snow": lambda: still(disc(0, 0, 4, WHITE), reach=10),
    "rain": lambda: still(_tint(stroke("11,-45 0,0 -11,45", 1.7, WHITE), 0.75), reach=50),
    "firefly": lambda: moving(_firefly, 16, 1, 14),
    **{name: partial(_tumbling, *flake) for name, flake in _FLAKES.items()},
}
