"""Draws the materials and ornaments of the table and the sheets into art/objects/: python -m tools.objects"""

import random
from collections.abc import Iterable

from .deck.backs import crest, wave
from .deck.kit import (
    BARK,
    CRIMSON,
    DARK_PINE,
    GOLD,
    OCHRE,
    PALE_GOLD,
    PAPER,
    SUMI,
    VERMILION,
    Art,
    bow,
    box,
    cloud,
    disc,
    document,
    fade,
    gold_leaf,
    layers,
    mist,
    mix,
    place,
    spread,
    stroke,
)
from .deck.months import m02_plum
from .deck.press import ROOT, render, save

FOLDER = ROOT / "art" / "objects"
TILE = 256
"""Units of the game's frame."""


def _tiled(ground: str, marks: Iterable[Art], side: int = TILE) -> Art:
    """Marks that run over an edge come back at the opposite one."""
    art, shifts = layers(marks), (-side, 0, side)
    return box(0, 0, side, side, ground) + layers(place(art, x, y) for x in shifts for y in shifts)


def paper() -> Art:
    """Mulberry paper: long fibres, and a few specks of bark."""
    rng, ground, marks = random.Random(1), mix(PAPER, GOLD, 0.07), []
    for _ in range(420):
        x, y = rng.uniform(0, TILE), rng.uniform(0, TILE)
        end = x + rng.uniform(-22, 22), y + rng.uniform(-22, 22)
        ink = mix(ground, *rng.choice((("#ffffff", 0.42), (OCHRE, 0.075))))
        marks.append(stroke(bow((x, y), end, rng.uniform(-0.3, 0.3)), rng.uniform(0.4, 0.9), ink))
    specks = (
        disc(rng.uniform(0, TILE), rng.uniform(0, TILE), 0.5, mix(ground, BARK, 0.2)) for _ in range(40)
    )
    return _tiled(ground, [*marks, *specks])


def wood() -> Art:
    """Cypress, with the grain running across."""
    rng, ground, marks = random.Random(2), mix(PALE_GOLD, OCHRE, 0.16), []
    for _ in range(110):
        x, y = rng.uniform(0, TILE), rng.uniform(0, TILE)
        line = [(x + along, y + rng.uniform(-1.6, 1.6)) for along in spread(0, rng.uniform(120, 250), 4)]
        ink = mix(ground, *rng.choice(((OCHRE, 0.26), (OCHRE, 0.14), (PAPER, 0.34))))
        marks.append(stroke(line, rng.uniform(0.6, 2.4), ink))
    return _tiled(ground, marks)


def brocade() -> Art:
    """The silk mount of a hanging scroll."""
    spots = [(x * 16 + y % 2 * 8, y * 8) for x in range(4) for y in range(8)]
    blossom = m02_plum.blossom(mix(DARK_PINE, GOLD, 0.6))
    return _tiled(DARK_PINE, (place(blossom, x, y, scale=0.1) for x, y in spots), 64)


def _waves(width: int, top: float, rows: int, ink: str, line: str, scale: float) -> Art:
    across, down = 60 * scale, 15 * scale
    return layers(
        place(wave(ink, line), (column + row % 2 / 2) * across, top + row * down, scale=scale)
        for row in range(rows)
        for column in range(-1, int(width / across) + 2)
    )


def lid() -> Art:
    """Red lacquer with sprinkled gold: waves, a plum bough, and the crest of the cards' backs."""
    deep = mix(CRIMSON, SUMI, 0.45)
    blooms = ((34, 30, 0.5), (66, 17, 0.4), (60, 48, 0.34), (92, 30, 0.28))
    bough = layers(
        stroke("-6,46 30,34 64,24 104,28", (6, 3, 0.5), SUMI),
        stroke("30,34 48,46 76,54", (3, 1.6, 0.4), SUMI),
        (place(m02_plum.blossom(PALE_GOLD), x, y, x * 3, size) for x, y, size in blooms),
    )
    return layers(
        box(0, 0, 260, 88, fade(mix(CRIMSON, VERMILION, 0.3), deep)),
        place(gold_leaf(3, 260, 1040, 352), scale=0.25),
        mist(196, 14, 90, 7, GOLD, -22),
        _waves(260, 78, 5, deep, GOLD, 0.45),
        bough,
        disc(130, 42, 27, SUMI, 1.6, GOLD),
        place(crest(SUMI), 130, 42, scale=0.26),
    )


def corner_cloud() -> Art:
    return place(cloud("0,10 60,4 120,10 180,0 236,-6 8,62 70,52 130,44", GOLD, CRIMSON), scale=0.42)


def wave_band() -> Art:
    """Repeats along the foot of a sheet."""
    return _waves(108, 14, 5, mix(PAPER, GOLD, 0.07), mix(PAPER, OCHRE, 0.34), 0.45)


OBJECTS = {
    "paper": (paper, TILE, TILE),
    "wood": (wood, TILE, TILE),
    "brocade": (brocade, 64, 64),
    "lid": (lid, 260, 88),
    "cloud": (corner_cloud, 124, 42),
    "waves": (wave_band, 108, 28),
}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (draw, width, height) in OBJECTS.items():
        detail = 2 if width == height else 4
        save(
            render(document(draw(), width, height), (detail * width, detail * height)), FOLDER / f"{name}.png"
        )


if __name__ == "__main__":
    main()
