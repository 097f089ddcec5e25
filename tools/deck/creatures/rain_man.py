"""The calligrapher Ono no Michikaze under his umbrella, and the frog that taught him to persevere."""

from ..kit import *

SKIN = mix(PAPER, PINK, 0.3)
FROG = mix(PINE, GOLD, 0.3)


def _umbrella() -> Art:
    """Oiled paper on bamboo ribs, with the origin where the shaft passes the rim."""
    far_rim = "-112,6 -64,26 0,32 64,26 112,6"
    struts = hatch("-3,22 3,22", "-80,-4 80,-4", 9, (1.8, 1.8))
    underside = shape(
        "-112,6! -64,26 0,32 64,26 112,6! 0,-30!",
        OCHRE,
        3,
        inside=hatch("-8,-40 8,-40", far_rim, 15, (1.6, 1.6)) + struts,
    )
    hem = along("-114,7 -62,-3 0,-6 62,-3 114,7", 13)
    ribs = [stroke(bow((0, -62), (s.x, s.y), (0.5 - s.t) * 0.2), (1.2, 2.2)) for s in hem]
    bands = stroke("-90,-22 0,-30 90,-22", (10, 10), WHITE) + place(
        disc(0, 0, 52, VERMILION), 0, -62, squash=0.4
    )
    edge = route([(s.x, s.y) for s in reversed(hem)], sharp=True)
    canopy = shape(f"-66,-36 0,-60 66,-36 {edge}", GOLD, 3.2, inside=layers(bands, ribs))
    cap = shape("-9,-58! -6,-72! 6,-72! 9,-58!", SUMI)
    return underside + limb("0,-6 0,190", (5.5, 5.5), BARK, 2) + canopy + cap


def _crests(centres: str) -> Art:
    crest = disc(0, 0, 11, NONE, 1.8, GOLD) + ring(disc(0, -4.8, 3, GOLD), 5)
    points = (word.split(",") for word in centres.split())
    return layers(place(crest, float(x), float(y)) for x, y in points)


def _clog(x: float, y: float) -> Art:
    sock = shape("-24,0! -20,-8 -4,-13 2,-24! 20,-24! 20,0!", WHITE, 2.2) + stroke(
        "-14,-10 -4,-6 4,0", (3, 4), VERMILION
    )
    sole = "-28,0! 24,0! 24,6! 17,6! 17,19! 10,19! 10,6! -11,6! -11,19! -18,19! -18,6! -28,6!"
    return place(sock + shape(sole, GOLD, 2), x, y)


def _trousers() -> Art:
    pleats = strokes(
        "196,410 184,440 190,464|214,410 208,440 206,466|254,410 258,444 254,470|272,410 282,440 272,468",
        2.4,
        LILAC,
    )
    front = shape("186,380! 168,424 168,456 190,470 218,466 232,440 236,380!", PURPLE, 3, inside=pleats)
    back = shape("228,380! 226,432 232,464 258,475 286,466 296,440 280,380!", PURPLE, 3, inside=pleats)
    return _clog(192, 484) + _clog(258, 490) + front + back


def _robe() -> Art:
    far_sleeve = shape(
        "200,262! 176,284 152,298! 140,340 146,386! 176,392 206,376!", CRIMSON, 3, inside=_crests("160,356")
    )
    skirt = shape(
        "186,340! 178,380 170,414! 204,424 240,418! 280,424 316,404! 290,370 276,330!",
        VERMILION,
        3,
        inside=_crests("200,402 290,404"),
    )
    chest = shape("204,254! 188,270 180,310 184,352! 276,352! 278,300 264,266 238,250!", VERMILION, 3)
    folds = strokes("252,284 244,312 214,322|268,310 258,340 226,352|284,350 276,378 256,392", 3, CRIMSON)
    cuff = stroke("190,296 196,346 214,402", (9, 9), WHITE) + stroke("196,296 202,346 220,402", (2, 2))
    lacing = [
        stroke([(s.x, s.y), s.step(8)], (3, 3), GOLD) for s in along("204,302 210,346 226,394", 7, 0, 0.92)
    ]
    sleeve = shape(
        "238,262 226,288 186,298! 192,348 210,402! 254,406 298,384! 294,330 276,280 258,260",
        fade(VERMILION, mix(VERMILION, CRIMSON, 0.35), 0.5),
        3.2,
        inside=layers(folds, cuff, lacing, _crests("254,282 238,334 276,334 248,378")),
    )
    collar = shape("203,250! 218,256 238,244! 243,254! 220,268 200,260!", WHITE, 2.4)
    return far_sleeve + skirt + chest + sleeve + collar


def _hand() -> Art:
    fingers = strokes("162,301 168,301 174,302|161,307 167,307 173,308|162,313 167,313 172,313", 1.5)
    return shape("190,302! 178,296 166,294 160,302 161,316 172,319 191,317!", SKIN, 2.2) + fingers


def _head() -> Art:
    """In profile, with the origin at the temple."""
    face = "-19,-20! -23,-9 -23,-3 -30,8! -24,11! -24,17 -21,26 -10,30 4,28! 6,36! 22,30! 22,-16!"
    hair = shape("0,-20! 4,-6 7,4! 12,-4! 18,4 18,16! 26,18! 28,-20!", SUMI, 1)
    ear = shape("8,2 12,-4 17,0 15,10 10,12", SKIN, 1.6)
    features = layers(
        stroke("-21,-9 -14,-12 -6,-9", 2.8),
        stroke("-19,-1 -13,-1 -6,-3", 2.4),
        disc(-15, 0.4, 1.8, SUMI),
        stroke("-25,13 -18,14 -12,19", (2.4, 2.4, 0)),
        stroke("-24,19 -21,19 -17,20", 2, VERMILION),
        shape("-21,25! -22,38! -13,29!", SUMI, 1),
    )
    creases = strokes("-10,-26 -4,-44 6,-58|6,-24 12,-38 22,-50", 1.6, GREY)
    hat = shape("-22,-17! -18,-42 -4,-64 16,-70 30,-58 28,-34 27,-8! 4,-17", SUMI, inside=creases)
    return shape(face, SKIN, 2.4) + hair + ear + features + hat


def rain_man() -> Art:
    """In card coordinates."""
    return layers(
        _trousers(), _robe(), place(_umbrella(), 198, 134, 10), _hand(), place(_head(), 218, 220, -12, 1.05)
    )


def frog() -> Art:
    """Seen from above at full stretch, leaping upwards: 150 long."""
    toes = layers(
        stroke([(0, 0), polar(13, turn)], (4.6, 3)) + disc(*polar(14, turn), 2.8, GOLD, 1.4)
        for turn in (-42, 0, 42)
    )
    arm = limb("-14,-16 -30,-18 -37,-27 -34,-46", (11, 8, 6), FROG, 2.2) + place(toes, -34, -44, -4)
    shank = limb("-38,38 -30,58 -20,72 -26,84", (12, 13, 6, 6), FROG, 2.2) + place(toes, -25, 82, 206, 1.2)
    thigh = shape(
        "-4,18 -24,18 -42,28 -44,42 -28,42 -4,36",
        FROG,
        2.4,
        inside=strokes("-20,18 -22,28 -18,42|-32,22 -34,32 -30,44", 4, DARK_PINE),
    )
    marks = mirrored(
        stroke("-12,-30 -13,-4 -5,28", 3.4, PALE_GOLD)
        + disc(-5, -12, 3, DARK_PINE)
        + disc(-19, 2, 2.6, DARK_PINE)
        + disc(-4, 6, 2.6, DARK_PINE)
    )
    body = shape(
        "0,-56 -12,-50 -20,-34 -19,-22 -24,0 -16,24 0,38 16,24 24,0 19,-22 20,-34 12,-50",
        FROG,
        2.8,
        inside=marks,
    )
    eye = disc(-15, -42, 7.5, GOLD, 2.2) + disc(-15.5, -43, 3.6, SUMI) + disc(-3.5, -51, 1, SUMI)
    return mirrored(arm + shank + thigh) + body + mirrored(eye)
