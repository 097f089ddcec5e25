"""The wild boar at full gallop."""

import random

from ..kit import (
    BARK,
    GOLD,
    OCHRE,
    PALE_GOLD,
    PINK,
    SUMI,
    WHITE,
    Art,
    along,
    bow,
    disc,
    hatch,
    layers,
    mix,
    place,
    shape,
    stroke,
    strokes,
    swung,
)

COAT = mix(GOLD, OCHRE, 0.45)
FAR = mix(OCHRE, BARK, 0.6)
BACK = "-78,-38 -48,-68 -6,-84 48,-74 98,-52 126,-22"
EAR = "-68,-24 -60,-52 -24,-76! -28,-46 -44,-20"
FIGURE = (
    "-146,16! -118,2 -88,-28 -52,-62 -6,-78 48,-68 98,-48 127,-16 126,22 100,50 54,56 "
    "0,62 -46,62 -86,58 -124,56! -127,49! -139,46!"
)


def _hoof(x: float, y: float, turn: float) -> Art:
    toes = shape("-8,2! -9,-10 -5,-22! 0,-9! 5,-21! 9,-10 8,2!", SUMI, 1.6)
    return place(toes + shape("7,8! 15,-2! 7,1!", SUMI, 1), x, y, turn)


def _leg(edge: str, fill: str, hoof: tuple[float, float, float]) -> Art:
    """`edge` is open at the top, where the leg grows from the body."""
    return _hoof(*hoof) + shape(edge, fill, 0) + stroke(edge, (0, 3.4, 3.4, 3.4, 3.4, 3.4, 0))


def _mane() -> Art:
    chance = random.Random(7)
    return layers(
        stroke(bow(spot.step(10, 110), spot.step(rise * chance.uniform(0.8, 1.2), -48), 0.1), (9, 6, 0))
        for spot in along(BACK, 40)
        for rise in [32 - 36 * abs(spot.t - 0.32)]
    )


def _ruff(roots: str, count: int, length: float, lean: float, fill: str) -> Art:
    """Shaggy locks of hair, open at their roots."""
    lock = f"-6,0 -3,{-length * 0.55} 4,{-length}! 4,{-length * 0.5} 6,0"
    art = shape(lock, fill, 0) + stroke(lock, (0, 2.8, 2.4, 2.8, 0))
    spots = reversed(along(roots, count))
    return layers(place(art, s.x, s.y, s.turn + lean, 1 + i % 3 * 0.16) for i, s in enumerate(spots))


def _bristles() -> Art:
    chance = random.Random(11)
    rows = (
        ("-50,-48 -6,-62 48,-54 110,-26", 26, SUMI),
        ("-34,-32 6,-42 54,-36 114,-8", 20, SUMI),
        ("-24,-12 14,-20 56,-16 112,10", 17, BARK),
        ("-18,10 20,2 60,4 104,26", 14, BARK),
        ("4,28 30,24 62,26", 7, BARK),
        ("-104,2 -84,-16 -62,-40", 8, SUMI),
    )
    return layers(
        stroke(bow((s.x, s.y), s.step(chance.uniform(17, 26), chance.uniform(24, 38)), -0.1), 2.3, ink)
        for guide, count, ink in rows
        for s in along(guide, count)
    )


def _head() -> Art:
    ear = shape(EAR, OCHRE, 0) + stroke(EAR, (0, 4, 3, 4, 0)) + stroke("-54,-24 -46,-46 -32,-64", 10, BARK)
    snout = shape("-146,13 -153,24 -149,42 -139,48 -135,36 -138,20", PINK, 2.6)
    return layers(
        _ruff("-58,-14 -50,16 -64,50", 8, 20, -80, COAT),
        hatch("-78,18 -80,42", "-60,16 -62,48", 5, 1.8, BARK),
        ear,
        snout,
        strokes("-147,23 -146,30|-144,34 -142,41", 3.6),
        strokes("-130,12 -125,20 -125,28|-121,6 -116,13 -115,20", 2),
        stroke("-130,48 -110,44 -92,36", (2.4, 3.4, 1)),
        shape("-102,43! -109,26 -104,4! -119,18 -122,35 -114,48!", WHITE, 2.4),
        shape("-93,3! -86,-5 -75,-6! -80,3", WHITE, 2),
        disc(-84, -1, 4.2, SUMI),
        stroke("-99,3 -86,-9 -68,-13", 4.6),
    )


def boar(fore: float = 0, hind: float = 0) -> Art:
    """Charging left, 320 long, the middle of its flank at the origin. At 1, a pair of legs is gathered."""
    far_fore = _leg("-10,50 -8,78 14,98 32,104! 36,91! 18,84 22,50", FAR, (33, 97, 108))
    far_hind = _leg("48,44 60,72 80,84 84,104! 98,102! 96,72! 86,60 92,40", FAR, (91, 102, 172))
    near_fore = _leg("-34,30 -50,62 -72,76 -98,88! -92,102! -62,91 -32,80 0,46 4,22", COAT, (-94, 95, -116))
    near_hind = _leg("66,4 70,38 96,62 116,70 126,94! 140,88! 130,54! 122,42 127,10", COAT, (133, 90, 158))
    belly = stroke("-120,58 -50,62 30,60 90,52", (8, 26, 30, 0), PALE_GOLD)
    saddle = stroke("-120,2 -50,-62 0,-76 60,-64 128,-16", (0, 30, 44, 36, 10), OCHRE)
    tail = stroke("122,-22 138,-34 140,-52", (7, 4, 3)) + hatch(
        "140,-48 141,-47", "128,-70 152,-68", 5, (3, 3, 0)
    )
    return layers(
        swung(far_fore, 0, 40, 75 * fore),
        swung(far_hind, 72, 36, 50 * hind),
        tail,
        _mane(),
        place(shape(EAR, FAR, 3), -26, -16, -16),
        shape(FIGURE, COAT, 3.6, inside=belly + saddle + _bristles()),
        _ruff("-4,52 40,50 78,44", 8, 20, 48, PALE_GOLD),
        _ruff("-92,50 -48,54", 5, 18, 42, PALE_GOLD),
        swung(near_fore, -18, 36, -62 * fore),
        swung(near_hind, 94, 22, 52 * hind),
        hatch("-26,40 -4,34", "-36,62 -14,56", 4, 2, BARK),
        hatch("88,20 112,14", "98,44 118,36", 4, 2, BARK),
        _head(),
    )
