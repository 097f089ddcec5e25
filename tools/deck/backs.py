"""The card backs: a gold blossom crest on a quiet pattern of waves."""

from .kit import (
    CRIMSON,
    GOLD,
    HEIGHT,
    INDIGO,
    PAPER,
    SUMI,
    WIDTH,
    Art,
    box,
    card,
    clip,
    disc,
    ground,
    layers,
    mix,
    motif,
    place,
    ring,
    shape,
    stroke,
)


@motif
def wave(ink: str, line: str) -> Art:
    """One scale of the seigaiha pattern, 66 across."""
    return layers(disc(0, 0, radius, ink, 2.2, line) for radius in (33, 25, 17, 9))


def crest(ink: str) -> Art:
    petal = shape("0,-7! -17,-27 -19,-44 -8,-60! 0,-52! 8,-60! 19,-44 17,-27", GOLD, 2.5, ink)
    stamen = stroke("0,-10 0,-29", (2.6, 1.6), ink) + disc(0, -31, 3, ink)
    rims = disc(0, 0, 84, ink) + disc(0, 0, 76, ink, 5, GOLD) + disc(0, 0, 68, ink, 1.5, GOLD)
    return rims + ring(petal + stamen, 5) + disc(0, 0, 8, GOLD, 2.5, ink)


def back(ink: str) -> str:
    scale = wave(ink, mix(ink, GOLD, 0.24))
    sea = [place(scale, column * 66 + row % 2 * 33, row * 18) for row in range(33) for column in range(6)]
    panel = box(25, 25, WIDTH - 50, HEIGHT - 50, ink, 5)
    rule = box(21, 21, WIDTH - 42, HEIGHT - 42, GOLD, 8)
    face = layers(
        ground(ink), rule, panel, clip(layers(sea), panel), place(crest(ink), WIDTH / 2, HEIGHT / 2)
    )
    return card(face, border=mix(ink, SUMI, 0.55))


def backs() -> dict[str, str]:
    inks = {"red": CRIMSON, "black": mix(SUMI, PAPER, 0.03), "indigo": mix(INDIGO, SUMI, 0.35)}
    return {f"back-{name}": back(ink) for name, ink in inks.items()}
