"""The bush warbler, singing with its tail cocked."""

from ..kit import (
    DARK_PINE,
    GOLD,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    SUMI,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    Art,
    disc,
    hatch,
    layers,
    limb,
    mix,
    place,
    plumage,
    shape,
    stroke,
)

OLIVE = mix(PINE, GOLD, 0.22)
BREAST = mix(GOLD, "#ffe24a", 0.35)


def _legs() -> Art:
    legs = ""
    for x, y in ((134, 366), (170, 376)):
        legs += limb([(x + 16, 318), (x + 12, y - 28), (x, y)], (8, 5, 5), OCHRE, 2)
        for toe in ("0,0 -11,2 -15,13", "0,0 -3,7 -3,16", "0,0 10,4 12,15"):
            legs += place(limb(toe, (5, 4.5, 1), GOLD, 1.6), x, y)
    return legs


def _body() -> Art:
    back = shape("56,196! 84,210 112,222 130,250 180,286 260,280! 260,160! 60,160!", OLIVE, 0)
    cap = stroke("70,190 104,176 146,200 190,224 224,238 258,228", (4, 18, 20, 16), PINE)
    belly = stroke("90,306 150,334 220,318 256,290", (0, 34, 30, 10), PAPER)
    down = layers(
        hatch("82,236 108,238", "84,252 116,252", 4, 1.7, OCHRE, 0.1),
        hatch("86,262 112,260", "93,279 123,275", 4, 1.7, OCHRE, 0.1),
        hatch("102,288 126,282", "115,303 141,295", 4, 1.7, OCHRE, 0.1),
        hatch("132,310 152,300", "152,320 172,309", 3, 1.7, OCHRE, 0.1),
        hatch("122,190 124,214", "138,204 138,226", 4, 1.6, DARK_PINE, -0.1),
    )
    figure = (
        "70,194! 90,177 122,177 148,200 186,222 222,238 250,230! 252,272 210,318 "
        "152,333 102,310 77,264 76,232 68,215!"
    )
    return shape(figure, BREAST, 3.4, inside=back + cap + belly + down)


def _wing() -> Art:
    return layers(
        plumage("160,284 180,250", "240,320 274,300", 5, 14, DARK_PINE, 0.04, 1.4, PALE_GOLD),
        plumage("146,280 172,236", "198,308 226,290 232,266", 5, 17, PINE, 0.04),
        plumage("132,268 156,228", "166,294 188,276 196,248", 5, 17, YOUNG_GREEN, 0.05),
        plumage("126,252 142,228", "142,278 162,262 170,238", 4, 17, OLIVE, 0.05, 1.6),
        shape("120,244 130,222 150,222 146,244 130,260", OLIVE, 0),
        stroke("132,228 120,250 132,278 170,300", 3.4),
    )


def _face() -> Art:
    return layers(
        shape("76,204! 58,198! 62,208! 72,211!", VERMILION, 0),
        shape("73,193! 54,187 34,186! 54,197 78,206!", OCHRE, 2.4),
        shape("78,206! 58,207 39,207! 56,213 72,216!", GOLD, 2.4),
        stroke("78,194 98,188 124,199", 5.5, PAPER),
        stroke("76,203 100,201 126,210", 5, DARK_PINE),
        disc(98, 201, 8, PAPER, 1.2),
        disc(98, 201, 5.8, SUMI),
        disc(96.2, 199, 1.8, WHITE),
    )


def warbler() -> Art:
    """In card coordinates, its feet on a branch that passes through (134, 372)."""
    tail = plumage("226,252 238,272", "284,168 302,178 314,198", 4, 16, PINE, 0.06, 2.2)
    coverts = plumage("222,250 232,272", "260,216 270,240", 3, 16, OLIVE, 0.08, 1.6)
    rump = shape("208,246 228,242 240,256 240,276 220,284", OLIVE, 0)
    return _legs() + tail + _body() + coverts + rump + _wing() + _face()
