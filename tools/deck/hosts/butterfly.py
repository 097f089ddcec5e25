"""The butterfly, a dancer with a peony behind her eye."""

from ..kit import (
    GOLD,
    INDIGO,
    NIGHT,
    NONE,
    OCHRE,
    PALE_GOLD,
    PINE,
    PINK,
    SKY,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    along,
    bow,
    disc,
    fade,
    gold_leaf,
    halo,
    layers,
    limb,
    mirrored,
    mix,
    place,
    polar,
    shape,
    spread,
    stroke,
    strokes,
    swung,
)
from ..months import m06_peony as peony
from .body import (
    LINE,
    card_back,
    cloth,
    collar,
    dapples,
    fan,
    hairs,
    hem,
    lattice,
    roundel,
    strewn,
    tufted,
    woven,
)
from .face import CALLING, CALM, PLEASED, SHAKEN, THINKING, Mood, marks

FACE = mix(PALE_GOLD, WHITE, 0.55)
ROBE = mix(SKY, WHITE, 0.5)


def _wings() -> Art:
    """The right pair, from the origin."""
    fore = "0,0! 40,-130 130,-240 262,-292! 276,-220 250,-130 232,-50 206,-4! 110,14"
    hind = "0,0! 110,-6 214,10! 246,46! 232,80! 244,116! 212,138! "
    hind += "240,186 244,222 222,200 184,160! 146,182! 112,166! 50,110"
    cells = layers(
        limb(bow((a.x, a.y), (b.x, b.y), -0.06), (2, 20, 33, 30, 8), fade(GOLD, PALE_GOLD), 0)
        for a, b in zip(
            along("96,-170 104,-96 60,-12", 6), along("232,-258 218,-150 178,-24", 6), strict=True
        )
    ) + shape("30,-30! 62,-116 92,-160! 96,-100 66,-44", SKY, 0)
    spots = layers(
        place(disc(0, 0, 7, WHITE), s.x, s.y, s.turn, squash=1.4)
        for s in along("256,-252 240,-150 202,-30", 8)
    )
    lower = layers(
        limb(bow((30, 24), (b.x, b.y), -0.04), (2, 18, 32, 30, 8), GOLD, 0)
        for b in along("184,26 176,84 112,136", 4)
    ) + layers(
        disc(s.x, s.y, 13, ink) + disc(s.x, s.y, 5, WHITE)
        for s, ink in zip(along("216,46 208,106 146,158", 4), (SKY, VERMILION, SKY, VERMILION), strict=True)
    )
    return shape(hind, SUMI, LINE, inside=lower) + shape(fore, SUMI, 3, GOLD, inside=cells + spots)


def _eye(mood: Mood, far: bool) -> Art:
    """A dark faceted globe, with a lid that no real butterfly has."""
    way, edge = -1 if far else 1, "-33,-14! -6,-32 22,-18 30,14! 4,30 -22,18"
    if mood is PLEASED:
        return place(strokes("-32,2 -4,-14 26,8|-22,-6 -34,-14 -40,-24", (2, 9, 2)), flip=far)
    facets = place(woven(disc(0, 0, 3.4, NONE, 0.9, INDIGO), 9), -60, -220)
    look = 5 * way, 10 * (mood is THINKING)
    light = (
        disc(*look, 21, WHITE) + disc(*look, 6, SUMI)
        if mood is SHAKEN
        else disc(*look, 13, SUMI) + disc(look[0] - 5 * way, look[1] - 5, 5.5, WHITE)
    )
    lid = {THINKING: "-36,-12! 0,2 34,8!", CALLING: "-36,-26! 0,-16 34,6!", CALM: "-36,-16! 0,-18 34,0!"}.get(
        mood
    )
    cover = shape(f"-40,-50! {lid} 40,-50!", FACE, 0) + stroke(lid, (6, 6)) if lid else ""
    globe = shape(edge, fade(NIGHT, mix(INDIGO, SKY, 0.5), 0.4, 1), 4, inside=facets + light + cover)
    return place(strokes("-26,-14 -40,-20 -48,-32|-28,-8 -44,-10 -54,-18", (5, 4, 0)) + globe, flip=far)


def _head(mood: Mood) -> Art:
    droop = -22 * mood.smile if mood.smile < 0 else 0
    feeler = stroke("0,0 14,-60 44,-108 78,-120", (7, 5, 5, 6)) + place(
        disc(0, 0, 9, GOLD, 3.4), 84, -120, 90, squash=1.6
    )
    down = hairs("292,174 316,168 340,174", 20, 90, OCHRE, 2.6, 9)
    face = shape(
        f"{tufted('244,270 238,200 310,156 380,196 382,262', 14, 9)} 356,300 320,320! 276,304",
        FACE,
        4.6,
        inside=down
        + disc(280, 282, 12, PINK)
        + disc(356, 278, 10, PINK)
        + stroke("236,220 246,280 296,322", 22, PALE_GOLD),
    )
    coil = [polar(19 - turn / 32, 200 - turn, 418, 312) for turn in spread(0, 480, 16)]
    tongue = halo(stroke([(322, 300), (346, 324), *coil], (4, 5, 5, 4, 3)), 2)
    up, drop = 7 * mood.smile, 15 * mood.gape
    mouth = shape(f"302,{292 - up}! 319,292 336,{291 - up}! 319,{297 + drop}", VERMILION, 3)
    return layers(
        halo(place(feeler, 298, 166, -6 - droop, flip=True) + place(feeler, 326, 164, 6 + droop), 2),
        halo(face, 2),
        place(_eye(mood, False), 282, 244, 10, 0.84, squash=0.8),
        place(_eye(mood, True), 352, 241, -10, 0.72, squash=0.92),
        mouth,
        stroke("316,272 320,276 324,272", 3.4),
        layers(
            place(disc(0, 0, 9, SUMI), x, 206 + (4, -8)[mood is SHAKEN] * abs(mood.smile), turn, squash=0.6)
            for x, turn in ((290, 14), (346, -14))
        ),
        tongue if mood is CALLING else "",
        place(peony.bloom(), 244, 176, 0, 0.34),
        marks(mood, (220, 130), (452, 290), 95),
    )


def _arm(spine: str, x: float, y: float, turn: float) -> Art:
    fingers = strokes("0,6 -14,-6 -12,-22|0,6 0,-10 4,-26|0,6 14,-4 18,-16", (9, 7, 3), FACE)
    return halo(stroke(spine, (13, 11, 14, 10), FACE) + place(fingers, x, y, turn), 3, SUMI)


def figure(mood: Mood) -> Art:
    silk = lattice(SKY) + strewn([peony.bloom(), place(peony.leaf(PINE), 0, 50, 0, 1.3)], 74, 0.36, seed=3)
    wings = place(_wings(), turn=1 - 2 * mood.lift, scale=0.98)
    return layers(
        place(mirrored(wings), 302, 356, 0, 0.97),
        halo(
            layers(
                cloth("260,320! 216,360 226,480 206,610! 404,610! 384,480 396,360 350,320!", ROBE, silk),
                collar("350,320 336,390 290,440", VERMILION, WHITE, width=20, shift=(-7, -4)),
                collar("258,320 284,390 340,456", VERMILION, WHITE, width=20, shift=(7, -4)),
                cloth("224,452! 304,460 386,452! 388,520! 304,528 222,520!", INDIGO, dapples(SKY)),
                stroke("222,486 304,494 388,486", (8, 8), VERMILION),
                cloth(
                    "232,346! 200,400 160,436! 150,520 170,610! 222,610! 232,500 244,420",
                    ROBE,
                    silk,
                    "204,430 190,510 198,590",
                    -20,
                ),
                cloth(
                    "380,346! 410,410 446,446! 458,530 440,610! 390,610! 380,500 370,420",
                    ROBE,
                    silk,
                    "404,440 420,520 414,590",
                    24,
                ),
            ),
            2,
        ),
        shape(f"{tufted('362,312 306,362 248,312', 9, 12)} 304,290", WHITE, 3.4),
        swung(
            place(fan(4, 60), 494, 462, 12, 0.8) + _arm("456,492 480,488 492,466", 494, 460, 16),
            430,
            490,
            -10 * mood.lift,
        ),
        hem("446,446 456,490 456,530"),
        place(card_back(), 112, 452, -18, 0.8) + _arm("150,484 126,480 114,456", 112, 450, -20),
        hem("160,436 150,480 151,524"),
        place(place(_head(mood), -306, -310), 304, 322, mood.tilt, 1.04),
    )


def backdrop() -> Art:
    flowers = layers(
        peony.foliage(x, 520, (-60, 0, 60), 50, 0.7) + peony.flower(x, 520, 0, 0.7) for x in (110, 490)
    )
    return roundel(fade(VERMILION, PINK, 0, 0.9), place(gold_leaf(6, 160, 1000, 1000), scale=0.6) + flowers)
