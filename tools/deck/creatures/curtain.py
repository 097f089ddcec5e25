"""The striped curtain of a blossom-viewing party, gathered up by a tasselled cord."""

from ..kit import (
    CRIMSON,
    GOLD,
    NIGHT,
    NONE,
    PALE_GOLD,
    PURPLE,
    SUMI,
    VERMILION,
    WHITE,
    WIDTH,
    Art,
    Point,
    along,
    box,
    curve,
    disc,
    hatch,
    layers,
    limb,
    mirrored,
    mix,
    place,
    ring,
    route,
    run,
    shape,
    stroke,
    strokes,
)

ROPE = "-10,256 90,280 210,280 340,250"
TOP = ((-10, 270), (50, 287), (130, 297), (206, 295), (250, 289), (296, 278), (340, 264))
HEM = ((-10, 532), (56, 528), (146, 478), (206, 392), (240, 452), (292, 494), (340, 506))
GATHER = 3
ROYAL = mix(PURPLE, NIGHT, 0.3)
STRIPES = ((0, ROYAL), (0.34, GOLD), (0.39, VERMILION), (0.6, WHITE), (0.75, ROYAL), (0.95, GOLD))


def _seam(share: float) -> list[Point]:
    """The line that lies this share of the way from the top to the hem."""
    return [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in zip(TOP, HEM, strict=True)]


def _swag(points: list[Point]) -> str:
    return f"{run(points[: GATHER + 1])} {route(points[GATHER + 1 :])}!"


def crest() -> Art:
    petal = shape("0,-3! -8,-12 -4,-22! 0,-18! 4,-22! 8,-12", PALE_GOLD, 0)
    return disc(0, 0, 27, NONE, 3.2, GOLD) + ring(petal, 5)


def tassel() -> Art:
    threads = hatch("-7,12 7,12", "-14,66 14,66", 5, 1.6, CRIMSON)
    skirt = shape("-8,8! -13,36 -17,66! 0,69 17,66! 13,36 8,8!", VERMILION, 2.4, inside=threads)
    return skirt + shape("-10,12! -9,0 0,-6 9,0 10,12!", GOLD, 2.2)


def cord(spine: str, width: float, fill: str) -> Art:
    twists = along(spine, round(curve(spine).length / 9))
    strands = layers(stroke([s.step(width * 0.7, -130), s.step(width * 0.7, 50)], 2) for s in twists)
    return limb(spine, (width, width), fill, 2.2, inside=strands)


def curtain() -> Art:
    """In card coordinates: it fills the lower half."""
    hem = _swag(list(HEM)).split()[::-1]
    stripes = [shape(" ".join([_swag(_seam(share)), *hem]), fill, 2.4) for share, fill in STRIPES]
    folds = "202,352 140,408 56,436|204,384 146,462 70,504|196,310 160,340 112,352|"
    folds += "210,352 250,386 316,408|210,384 250,446 316,482"
    shadows = f'<g opacity=".28">{strokes(folds, 9)}</g>' + strokes(folds, 1.8)
    diamond = ring(shape("0,-1! -3,-5! 0,-9! 3,-5!", PALE_GOLD, 0), 4)
    sprigs = [
        place(diamond, spot.x, spot.y, spot.turn, 0.9)
        for share in (0.495, 0.85)
        for spot in along(_swag(_seam(share)), 13)
        if abs(spot.x - TOP[GATHER][0]) > 40
    ]
    loops = [
        place(shape("-6,-9! 6,-9! 6,21! -6,21!", WHITE, 2), spot.x, spot.y, spot.turn - 90)
        for spot in along(ROPE, 7, 0.1, 0.92)
    ]
    knot = mirrored(limb("0,0 16,-17 31,-11 24,5 0,2", (6, 6), GOLD, 2)) + disc(0, 1, 7.5, GOLD, 2.2)
    return layers(
        box(0, 380, WIDTH, 160, SUMI),
        stripes,
        sprigs,
        shadows,
        place(crest(), 74, 331, 8),
        place(crest(), 278, 319, -12, 0.85),
        cord(ROPE, 10, GOLD),
        loops,
        cord("206,280 206,340 206,392", 8, GOLD),
        cord("206,392 196,416 192,444", 6, GOLD),
        cord("206,392 216,412 222,434", 6, GOLD),
        place(tassel(), 192, 444, 4),
        place(tassel(), 222, 434, -5),
        place(knot, 206, 390),
    )
