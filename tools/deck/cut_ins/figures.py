"""The cards' creatures and objects, each about the origin, and most of them in motion."""

import math
from functools import partial

from ..creatures import curtain, storm
from ..creatures.boar import boar
from ..creatures.butterfly import butterfly
from ..creatures.crane import crane
from ..creatures.cuckoo import cuckoo
from ..creatures.flying_crane import flying_crane
from ..creatures.goose import goose
from ..creatures.phoenix import phoenix
from ..creatures.rain_man import frog, rain_man
from ..creatures.stag import leaping_stag
from ..creatures.swallow import swallow
from ..creatures.warbler import warbler
from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    INDIGO,
    OCHRE,
    PALE_GOLD,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    Point,
    along,
    disc,
    fade,
    gold_leaf,
    halo,
    layers,
    limb,
    mix,
    place,
    polar,
    ribbon,
    route,
    run,
    shape,
    spread,
    stroke,
    strokes,
)
from ..months import m02_plum, m04_wisteria, m09_chrysanthemum
from ..months.bough import bough
from .sprite import Sprites, moving, still, swing

_SWAG = 400


def _gallop(phase: float) -> Art:
    pitch = 5 * math.cos((phase + 0.2) * math.tau)
    return halo(place(boar(swing(phase + 0.5), swing(phase + 0.4)), turn=pitch), 2.4)


def _flutter(jewel: str, turn: float, phase: float) -> Art:
    opened = swing(phase, 0.36)
    return halo(place(butterfly(jewel), turn=turn, scale=opened, squash=1 / opened), 2.4)


def _goose(phase: float) -> Art:
    lift = (1, 0.8, 0.4, -0.45, -0.75, 0.55)[round(phase * 6)]
    return halo(goose(lift, max(lift, 0.4)), 2.2)


def _perched_warbler(phase: float) -> Art:
    wood = bough("340,720 256,474! 280,424! 200,394! 120,374! 60,380! 4,350", 44, 8)
    blooms = m02_plum.blossoms((40, 392, 0.95), (296, 402, 1), (236, 462, 1.15), (310, 520, 0.9))
    bird = place(place(warbler(), -134, -372), 134, 372, swing(phase, -7, 2))
    return place(halo(wood, 1.6) + blooms + halo(bird, 2.4), -165, -330)


def _ribbon(ink: str, writing: str, phase: float) -> Art:
    """Hanging from a loop of thread at the origin."""
    spine = [(34 * t * math.sin((t * 0.8 - phase) * math.tau) - 26 * t * t, 330 * t) for t in spread(0, 1, 7)]
    thread = limb("0,16 1,-60 0,-150", (4.5, 4.5), GOLD, 1.6) + disc(0, 16, 5, GOLD, 2)
    return ribbon(spine, ink, writing) + thread


def _swag(phase: float) -> Art:
    """One bay of the curtain, between two cords. It hangs from y = 0, and the wind lifts its hem."""

    def seam(share: float) -> list[Point]:
        points = []
        for t in spread(0, 1, 9):
            sag = math.sin(t * math.pi)
            gust = sag * share * 24 * math.sin((t * 1.1 + phase - share * 0.3) * math.tau)
            points.append(((t - 0.5) * _SWAG, 14 + 18 * sag + share * (120 + 128 * sag**0.8) + gust))
        return points

    hem = run(seam(1)[::-1])
    stripes = [shape(f"{run(seam(share))} {hem}", fill, 2.4) for share, fill in curtain.STRIPES]
    folds = [seam(share)[part] for share in (0.2, 0.52, 0.84) for part in (slice(4), slice(5, 9))]
    shadows = f'<g opacity=".25">{layers(stroke(fold, 9) for fold in folds)}</g>'
    dots = [disc(s.x, s.y, 4, PALE_GOLD) for share in (0.495, 0.86) for s in along(seam(share), 14, 0.1, 0.9)]
    rope = [(x, y - 14) for x, y in seam(0)]
    loop = shape("-6,-9! 6,-9! 6,21! -6,21!", WHITE, 2)
    loops = [place(loop, spot.x, spot.y, spot.turn - 90) for spot in along(rope, 7, 0.07, 0.93)]
    tie = curtain.cord("0,0 0,70 0,150", 9, GOLD) + layers(
        place(curtain.tassel(), side * 8, 150, swing(phase + side / 8, -9, 9) - side * 12) for side in (-1, 1)
    )
    return layers(
        stripes,
        dots,
        shadows,
        (stroke(fold, 1.8) for fold in folds),
        place(curtain.crest(), *seam(0.17)[4], scale=1.15),
        curtain.cord(route(rope), 10, GOLD),
        loops,
        (place(tie + disc(0, 0, 11, GOLD, 2.4), side * _SWAG / 2) for side in (-1, 1)),
    )


def _bridge() -> Art:
    """The plank walk, seen from the side."""
    bends = ((-190, 60), (-60, 10), (40, 50), (190, -6))
    art = ""
    for (x, y), (to_x, to_y) in zip(bends[-2::-1], bends[:0:-1], strict=True):
        boards = [stroke([(x, y + d), (to_x, to_y + d)], (1.8, 1.8)) for d in (13, 26)]
        side = route([(x, y + 38), (to_x, to_y + 38), (to_x, to_y + 52), (x, y + 52)], sharp=True)
        top = route([(x, y), (to_x, to_y), (to_x, to_y + 39), (x, y + 39)], sharp=True)
        art += shape(side, OCHRE) + shape(top, GOLD, inside=layers(boards))
    posts = [
        limb([(x, y + 26), (x, y + 150)], (17, 17), mix(OCHRE, BARK, 0.3))
        + place(disc(0, 0, 9, PALE_GOLD, 2.4), x, y + 26, squash=0.6)
        for x, y in bends
    ]
    return halo(layers(art, posts), 2)


def _fan(opened: float) -> Art:
    """A gold fan with a plum blossom, its pivot at the origin. `opened` runs from 0 to 1."""
    half, folds = 5 + 72 * opened, 14
    turns = spread(-half, half, folds + 1)
    rim = [polar(250 - i % 2 * 7, turn) for i, turn in enumerate(turns)]
    hem = [polar(96 - i % 2 * 4, turn) for i, turn in enumerate(turns)]
    shade = [shape(route([(0, 0), *rim[i : i + 2]], sharp=True), SUMI, 0) for i in range(0, folds, 2)]
    blossom = place(place(m02_plum.blossom(), scale=1.6), 0, -170, scale=half / 77, squash=77 / half)
    paper = layers(
        place(gold_leaf(3, 120, 500, 250, WHITE), -250, -250),
        blossom,
        f'<g opacity=".16">{layers(shade)}</g>',
        (stroke([(0, 0), tip], (1, 1), OCHRE) for tip in rim),
    )
    ribs = [limb([polar(-22, turn), polar(100, turn)], (6, 8), CRIMSON, 1.6) for turn in turns[::2]]
    guards = [
        limb([polar(-24, turn), polar(252, turn)], (9, 9, 15), SUMI, 1.6, GOLD) for turn in (-half, half)
    ]
    leaf = shape(route([*rim, *hem[::-1]], sharp=True), GOLD, 2.8, inside=paper)
    return halo(layers(ribs, leaf, guards, disc(0, 0, 6, GOLD, 1.6)), 1.8)


def _frog(phase: float) -> Art:
    return halo(place(frog(), turn=-20, squash=swing(phase, 0.8, 1.05)), 2.4)


def _drum(phase: float) -> Art:
    return halo(place(storm.drum(), turn=swing(phase, -7, 7), scale=swing(phase, 0.95, 1.04)), 2)


def _cup() -> Art:
    ripples = strokes("-150,112 -90,126 -30,128|30,130 100,124 156,106", 5, WHITE)
    return ripples + halo(place(m09_chrysanthemum.cup(), turn=-9), 2.6)


SPRITES: Sprites = {
    "boar": lambda: moving(_gallop, 6, 0.8),
    "stag": lambda: moving(lambda phase: halo(leaping_stag(phase), 2.4), 8, 0.66, 220),
    "butterfly-red": lambda: moving(partial(_flutter, VERMILION, -40), 4, 0.62, 90),
    "butterfly-blue": lambda: moving(partial(_flutter, INDIGO, -16), 4, 0.5, 90),
    "goose": lambda: moving(_goose, 6, 0.7, 110),
    "swallow": lambda: moving(lambda p: halo(place(swallow(swing(p, 0.5)), turn=-12), 2.4), 4, 0.6),
    "cuckoo": lambda: moving(lambda p: halo(place(cuckoo(swing(p, 0.5)), turn=-8), 2.4), 4, 0.62),
    "warbler": lambda: moving(_perched_warbler, 4, 0.62, 220),
    "crane": lambda: still(place(halo(crane(), 2.2), -165, -290), 0.66),
    "flying-crane": lambda: moving(lambda p: place(flying_crane(swing(p, 0.5)), turn=9), 6, 0.7, 230),
    "phoenix": lambda: moving(lambda p: place(halo(phoenix(swing(p, 0.72)), 2), -165, -250), 4, 0.85, 260),
    "rain-man": lambda: still(place(halo(rain_man(), 2.4), -205, -290), 0.8),
    "frog": lambda: moving(_frog, 4, 0.55, 80),
    "cup": lambda: still(_cup(), 0.95),
    "bridge": lambda: still(_bridge(), 0.7),
    "curtain": lambda: moving(_swag, 8, 0.6),
    "sun": lambda: still(disc(0, 0, 190, fade(VERMILION, CRIMSON, 0.45, 1.3), 3, GOLD)),
    "moon": lambda: still(disc(0, 0, 150, fade(WHITE, PALE_GOLD, 0.55, 1.5), 3)),
    "crescent": lambda: still(place(m04_wisteria.crescent(), -150, -330), 0.8),
    "lightning": lambda: still(place(storm.lightning(), -165, -220), 0.95),
    "drum": lambda: moving(_drum, 4, 1.4, 120),
    "fan": lambda: moving(lambda phase: _fan(phase * 1.25), 5, 1.05, 280),
    "fan-ajar": lambda: moving(lambda phase: _fan(0.114 + phase * 0.3), 6, 1.05, 280),
    "ribbon-poem": lambda: moving(partial(_ribbon, VERMILION, "あかよろし"), 8, 0.72, 260),
    "ribbon-cherry": lambda: moving(partial(_ribbon, VERMILION, "みよしの"), 8, 0.72, 260),
    "ribbon-blue": lambda: moving(partial(_ribbon, INDIGO, ""), 8, 0.72, 260),
    "ribbon-plain": lambda: moving(partial(_ribbon, VERMILION, ""), 8, 0.72, 260),
}
