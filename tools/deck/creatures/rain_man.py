"""The calligrapher Ono no Michikaze under his umbrella, and the frog that taught him to persevere."""

from ..kit import (
    BARK,
    CRIMSON,
    DARK_PINE,
    GOLD,
    GREY,
    INDIGO,
    LILAC,
    NONE,
    PALE_GOLD,
    PAPER,
    PINE,
    PINK,
    PURPLE,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    along,
    bow,
    disc,
    hatch,
    layers,
    limb,
    mirrored,
    mix,
    place,
    polar,
    ring,
    route,
    shape,
    stroke,
    strokes,
)

SKIN = mix(PAPER, PINK, 0.3)
FROG = mix(PINE, GOLD, 0.22)


def _umbrella() -> Art:
    """Oiled paper on bamboo ribs, with the origin where the shaft passes the rim."""
    frame = hatch("-8,-40 8,-40", "-112,6 -64,26 0,32 64,26 112,6", 15, (1.6, 1.6))
    frame += hatch("-3,22 3,22", "-80,-4 80,-4", 9, (1.8, 1.8))
    underside = shape("-112,6! -64,26 0,32 64,26 112,6! 0,-30!", PAPER, 3, inside=frame)
    hem = along("-114,7 -62,-3 0,-6 62,-3 114,7", 13)
    ribs = [stroke(bow((0, -62), (s.x, s.y), (0.5 - s.t) * 0.2), (1.2, 2.2)) for s in hem]
    snake_eye = place(disc(0, 0, 72, NONE, 24, WHITE), 0, -64, squash=0.46)
    edge = route([(s.x, s.y) for s in reversed(hem)], sharp=True)
    canopy = shape(f"-66,-36 0,-60 66,-36 {edge}", INDIGO, 3.2, inside=layers(snake_eye, ribs))
    cap = shape("-9,-58! -6,-72! 6,-72! 9,-58!", VERMILION)
    return underside + limb("0,-6 0,196", (5, 5), BARK, 2) + canopy + cap


def _crests(centres: str) -> Art:
    crest = disc(0, 0, 11, NONE, 1.8, GOLD) + ring(disc(0, -4.8, 3, GOLD), 5)
    points = (word.split(",") for word in centres.split())
    return layers(place(crest, float(x), float(y)) for x, y in points)


def _clog(x: float, y: float, turn: float = 0) -> Art:
    sock = shape("-24,0! -20,-8 -4,-13 2,-24! 20,-24! 20,0!", WHITE, 2.2)
    thong = stroke("-14,-10 -4,-6 4,0", (3, 4), VERMILION)
    sole = "-28,0! 24,0! 24,6! 17,6! 17,19! 10,19! 10,6! -11,6! -11,19! -18,19! -18,6! -28,6!"
    return place(sock + thong + shape(sole, GOLD, 2), x, y, turn, 0.92)


def _trousers() -> Art:
    pleats = strokes("192,410 178,444 186,470|212,410 204,444 200,472", 2.4, LILAC)
    front = shape("186,380! 168,424 160,456 178,474! 204,475! 222,456 236,380!", PURPLE, 3, inside=pleats)
    pleats = strokes("240,410 246,446 258,472|262,410 276,440 272,468", 2.4, LILAC)
    back = shape("222,380! 222,428 232,462 252,476! 278,470! 294,446 274,380!", PURPLE, 3, inside=pleats)
    return _clog(184, 488) + _clog(262, 486, -14) + front + back


def _robe() -> Art:
    lining = stroke("140,296 128,340 132,384", (10, 10), WHITE) + _crests("158,352")
    far_sleeve = shape(
        "204,258! 176,280 142,290! 128,338 130,384! 164,386 204,368!", CRIMSON, 3, inside=lining
    )
    hem = stroke("166,414 200,424 240,416 282,426 322,402", (11, 11), GOLD)
    skirt = shape(
        "186,340! 178,380 166,414! 200,424 240,416! 282,426 322,402! 292,376 274,330!", CRIMSON, 3, inside=hem
    )
    sash = stroke("176,346 200,352 230,350", (12, 12))
    chest = shape(
        "204,252! 188,270 180,310 184,356! 276,352! 274,296 260,262 238,246!", VERMILION, 3, inside=sash
    )
    folds = "258,280 246,306 214,318|274,304 258,336 228,348|296,356 276,378 246,390|238,282 222,300 200,305"
    cuff = stroke("180,292 194,346 222,410", (10, 10), WHITE) + stroke("186,292 200,346 228,410", (2, 2))
    lacing = [
        stroke([(s.x, s.y), s.step(8)], (3, 3), GOLD) for s in along("195,298 208,344 233,402", 7, 0, 0.92)
    ]
    sleeve = shape(
        "228,262! 214,284 178,292! 190,346 218,410! 262,400 308,372! 292,322! 284,296! 270,262! 244,250!",
        VERMILION,
        3.2,
        inside=layers(cuff, lacing, _crests("250,274 228,332 283,340 250,366 272,300"), strokes(folds, 2.6)),
    )
    collar = shape("203,246! 218,252 237,239! 244,249! 220,264 200,256!", WHITE, 2.4)
    return far_sleeve + skirt + chest + sleeve + collar


def _hand() -> Art:
    fingers = strokes("151,297 157,297 163,298|150,303 156,303 162,304|151,309 156,309 161,309", 1.5)
    fist = shape("181,298! 168,293 156,289 150,297 150,311 161,315 184,312!", SKIN, 2.2)
    return fist + fingers + shape("170,296! 164,285 157,282 157,289 162,297!", SKIN, 1.8)


def _head() -> Art:
    """In profile, with the origin at the temple."""
    face = "-19,-20! -23,-9 -23,-3 -29,8! -24,11! -24,17 -21,26 -10,30 4,28! 6,36! 22,30! 22,-16!"
    hair = shape("2,-20! 4,-6 6,6! 12,-4! 18,4 18,14! 25,15! 27,-20!", SUMI, 1)
    ear = shape("8,2 12,-4 17,0 15,10 10,12", SKIN, 1.6) + stroke("13,0 14,4 11,8", 1.2)
    features = layers(
        disc(-8, 12, 6, mix(SKIN, PINK, 0.6)),
        stroke("-20,-10 -14,-13 -6,-10", 2.8),
        shape("-19,-1! -13,-4 -5,-2! -12,2", WHITE, 1.4),
        disc(-15, -0.6, 2.3, SUMI),
        stroke("-25,13 -19,14 -12,12", (2.4, 2.4, 0)),
        stroke("-24,18 -20,19 -16,17", 2.2, VERMILION),
        shape("-21,25! -22,38! -13,29!", SUMI, 1),
    )
    creases = strokes("-12,-26 -4,-42 10,-54|4,-24 14,-36 28,-46", 1.6, GREY)
    hat = shape("-22,-17! -15,-40 4,-60 26,-65 36,-52 29,-32 27,-8! 4,-17", SUMI, inside=creases)
    cord = stroke("26,-8 38,0 42,14 52,22", (3, 2.6, 0)) + stroke("26,-8 40,-8 52,0", (3, 2.6, 0))
    return layers(
        cord, shape(face, SKIN, 2.4), hair, ear, features, hat, stroke("-21,-19 4,-19 27,-10", (2, 2), GOLD)
    )


def rain_man() -> Art:
    """In card coordinates."""
    umbrella = place(_umbrella(), 194, 124, 12, 1.06)
    return layers(_trousers(), _robe(), umbrella, _hand(), place(_head(), 218, 216, -10, 1.08))


def _frog_foot(x: float, y: float, turn: float, size: float = 1) -> Art:
    tips = [polar(15, splay) for splay in (-40, 0, 40)]
    toes = layers(
        (stroke([(0, 0), tip], (7.5, 5.5)) + disc(*tip, 4, SUMI) for tip in tips),
        (stroke([(0, 0), tip], (4.5, 2), FROG) + disc(*tip, 2.3, FROG) for tip in tips),
    )
    return place(toes, x, y, turn, size)


def frog() -> Art:
    """Seen from above at full stretch, leaping upwards: 170 long."""
    reaching = _frog_foot(-27, -62, 4) + limb("-14,-16 -29,-26 -31,-42 -27,-64", (12, 8, 6), FROG, 2.2)
    trailing = _frog_foot(39, -38, 24) + limb("14,-16 29,-14 36,-23 39,-40", (12, 8, 6), FROG, 2.2)
    shank = limb("-31,44 -22,64 -12,80 -15,94", (12, 14, 6, 6), FROG, 2.2)
    bars = strokes("-10,16 -18,30 -12,46|-24,22 -29,38 -22,52", 4.5, DARK_PINE)
    thigh = shape("-4,16 -22,21 -36,38 -35,51 -20,47 -2,34", FROG, 2.4, inside=bars)
    leg = _frog_foot(-15, 92, 196, 1.2) + shank + thigh
    spots = layers(disc(x, y, 2.8, DARK_PINE) for x, y in ((-5, -16), (-19, 0), (-4, 4)))
    marks = mirrored(stroke("-12,-30 -13,-4 -5,28", 3.4, PALE_GOLD) + spots)
    back = "0,-58 -12,-51 -20,-34 -19,-22 -23,-2 -15,22 0,36 15,22 23,-2 19,-22 20,-34 12,-51"
    eye = disc(-15, -42, 7.5, GOLD, 2.2) + disc(-15.5, -43, 3.6, SUMI) + disc(-3.5, -52, 1, SUMI)
    legs = leg + place(leg, 2, 0, -12, flip=True)
    return layers(reaching, trailing, legs, shape(back, FROG, 2.8, inside=marks), mirrored(eye))
