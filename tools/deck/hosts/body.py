"""What the figures share: cloth, collars, fur, hands and cards."""

import random
from collections.abc import Sequence
from itertools import pairwise

from ..backs import crest
from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    NONE,
    OCHRE,
    PALE_GOLD,
    SUMI,
    VERMILION,
    Art,
    Point,
    Route,
    along,
    bow,
    box,
    clip,
    curve,
    disc,
    fade,
    feather,
    hatch,
    layers,
    limb,
    mix,
    motif,
    place,
    plumage,
    polar,
    route,
    shape,
    spread,
    stroke,
    strokes,
)
from ..kit.svg import define

SIDE = 600
LINE = 5.2


def strewn(motifs: Sequence[Art], step: float, scale: float, sway: float = 180, seed: int = 1) -> Art:
    """A dyed pattern over the lower part of the picture: the motifs in turn, in staggered rows."""
    chance = random.Random(seed)
    return layers(
        place(
            motifs[(column + 2 * row) % len(motifs)],
            (column + row % 2 / 2 + chance.uniform(-0.12, 0.12)) * step,
            230 + (row + chance.uniform(-0.12, 0.12)) * step * 0.8,
            chance.uniform(-sway, sway),
            scale * chance.uniform(0.85, 1.1),
        )
        for row in range(int(480 / step) + 2)
        for column in range(int(SIDE / step) + 1)
    )


def woven(figure: Art, step: float) -> Art:
    """A small figure repeated all over, as a cloth's ground."""
    spots = ((0, 0), (1, 0), (0.5, 0.5), (0, 1), (1, 1))
    tile = layers(place(figure, x * step, y * step) for x, y in spots)
    name = define("pattern", f' width="{step}" height="{step}" patternUnits="userSpaceOnUse"', tile)
    return box(-20, 170, SIDE + 40, 540, f"url(#{name})")


def dapples(ink: str) -> Art:
    """Tie-dyed spots."""
    return woven(disc(0, 0, 2.8, NONE, 1.7, ink), 17)


def lattice(ink: str) -> Art:
    """Interlocking circles."""
    return woven(disc(0, 0, 18, NONE, 1.5, ink), 36)


def cloth(edge: Route, ink: str, pattern: Art = "", folds: str = "", turn: float = 0) -> Art:
    """One piece of a robe. Its pattern lies at its own `turn`, so that it breaks at the seams."""
    dyed = place(place(pattern, -300, -460), 300 + turn * 2, 460, turn)
    shade = shape(edge, fade(f"{SUMI}00", f"{SUMI}48", 0.45, 1), 0)
    creases = (
        place(strokes(folds, 15, f"{SUMI}38"), -4, 5) + strokes(folds, (1.5, 5.4, 4, 0)) if folds else ""
    )
    piping = shape(edge, NONE, LINE * 2.1, mix(ink, PALE_GOLD, 0.7))
    return shape(edge, ink, LINE, inside=dyed + shade + creases + piping)


def collar(spine: Route, *inks: str, width: float = 24, shift: tuple[float, float] = (9, -7)) -> Art:
    """A band for each robe that is worn, from the outermost inwards; each shows by `shift`."""
    return layers(
        place(limb(spine, (width * 0.45, width, width, width), ink, 3.8), shift[0] * i, shift[1] * i)
        for i, ink in reversed(list(enumerate(inks)))
    )


def tufted(edge: Route, count: int, depth: float) -> str:
    """Part of an outline as locks of fur, which lie along it and stand out to its left (or right, if < 0)."""
    words = []
    for i, (a, b) in enumerate(pairwise(along(edge, count + 1))):
        tip = b.step(depth * (1, 0.72, 1.12)[i % 3], -68 if depth > 0 else -112)
        middle = bow((a.x, a.y), tip, 0.1 if depth > 0 else -0.1)[1]
        words.append(f"{route([(a.x, a.y)])}! {route([middle])} {route([tip])}!")
    return f"{' '.join(words)} {route([(b.x, b.y)])}!"


def hairs(
    guides: str, length: float, turn: float, ink: str = SUMI, width: float = 2.4, gap: float = 11
) -> Art:
    """Short strokes of fur from each guide, at `turn` to it."""
    chance = random.Random(3)
    return layers(
        stroke(
            bow((s.x, s.y), s.step(length * chance.uniform(0.7, 1.2), turn + chance.uniform(-7, 7)), 0.08),
            width,
            ink,
        )
        for guide in guides.split("|")
        for s in along(guide, max(round(curve(guide).length / gap), 2))
    )


def scallops(guides: str, size: float, ink: str = SUMI, width: float = 2.2) -> Art:
    """Rows of small feathers or scales, whose round ends point to the right of each guide."""
    edge = [(x * size, y * size) for x, y in ((0.1, -0.5), (0.52, -0.26), (0.52, 0.26), (0.1, 0.5))]
    one = stroke(edge, width * 1.3, ink)
    return layers(
        place(one, s.x, s.y, s.turn)
        for guide in guides.split("|")
        for s in along(guide, max(round(curve(guide).length / size) + 1, 2))
    )


@motif
def card_back(ink: str = CRIMSON) -> Art:
    """66 by 108, standing on the origin."""
    return layers(
        box(-35, -110, 70, 112, SUMI, 8),
        box(-31, -106, 62, 104, GOLD, 5),
        box(-28, -103, 56, 98, ink, 3),
        place(crest(ink), 0, -62, scale=0.24),
    )


def fan(count: int, opening: float, ink: str = CRIMSON) -> Art:
    """A hand of cards, seen from behind, held at the origin."""
    return layers(place(card_back(ink), *polar(6, t), t) for t in spread(-opening / 2, opening / 2, count))


def paw(fur: str, toe: str = "", ink: str = SUMI) -> Art:
    """Closed on something at the origin; the forearm is below it."""
    arm = shape("-27,110! -21,52 -28,16 -18,-2 18,-2 29,18 21,54 27,110!", fur, 4.4)
    toes = [
        feather((x * 0.8, 24), (x * 1.1 + 3, -22 + abs(x) * 0.55), 16, toe or fur, -x / 220, 3.2, ink)
        for x in (-22, 22, -8, 7)
    ]
    return layers(arm, toes, stroke("-20,26 0,20 20,26", (8, 20, 8), fur))


def wing(long: str, middle: str, short: str, ink: str = SUMI) -> Art:
    """Its feathers serve as fingers, spread over the origin; the sleeve begins 110 below."""
    return layers(
        plumage("-16,80 16,80", "-46,12 -16,-20 18,-26 42,2", 6, 21, long, 0.05, 3, ink),
        plumage("-16,104 16,104", "-40,46 -2,22 36,40", 5, 21, middle, 0.04, 2.8),
        plumage("-16,130 16,130", "-32,76 0,60 30,74", 4, 21, short, 0, 2.6),
    )


def hoof(fur: str) -> Art:
    """Pinching something at the origin; the wrist is below it."""
    horn = mix(SUMI, fur, 0.2)
    toes = shape("-22,14! -21,-10 -8,-28! 0,-2! 9,-27! 21,-8 22,14!", horn, 3.6)
    shine = strokes("-15,4 -14,-7 -10,-15|9,-13 13,-5 14,4", 3, mix(horn, GOLD, 0.5))
    return toes + shine + shape(f"-20,60! {tufted('-25,14 0,11 25,14', 4, 8)} 20,60!", fur, 4)


def turned(points: str, pivot: Point, turn: float) -> str:
    """Part of an outline turned clockwise, so that a head can nod on a neck drawn in one piece with it."""
    joint, way = complex(*pivot), complex(*polar(1, turn + 90))
    words = []
    for word in points.split():
        point = joint + (complex(*map(float, word.rstrip("!").split(","))) - joint) * way
        words.append(route([(point.real, point.imag)], word.endswith("!")))
    return " ".join(words)


def roundel(sky: str, scene: Art) -> Art:
    """A backdrop: `scene` in a round window with a gold rim."""
    x, y, radius = 300, 312, 276
    window = disc(x, y, radius, sky)
    return window + clip(scene, window) + disc(x, y, radius, NONE, 15) + disc(x, y, radius, NONE, 8, GOLD)


def hem(spine: Route, lining: str = VERMILION) -> Art:
    """The lining that shows at the mouth of a sleeve."""
    return stroke(spine, (12, 18, 13)) + stroke(spine, (4, 10, 5), lining)


def straw_hat() -> Art:
    """A cone of sedge, from its peak."""
    ribs = hatch("0,0 0,1", "-136,84 -70,112 0,120 70,112 136,84", 23, (1, 2.6), BARK)
    bands = strokes("-46,30 0,42 46,30|-104,66 0,92 104,66", (5, 5), OCHRE)
    cone = shape(
        "0,0! 66,34 136,84! 70,112 0,120 -70,112 -136,84! -66,34",
        fade(PALE_GOLD, GOLD),
        LINE,
        inside=ribs + bands,
    )
    return cone + shape("0,-8! 20,12! 0,17 -20,12!", BARK, 3)
