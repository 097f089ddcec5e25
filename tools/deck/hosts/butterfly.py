"""The butterfly, a downy dancer with a peony behind her eye."""

from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    INDIGO,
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
    disc,
    fade,
    feather,
    gold_leaf,
    halo,
    hatch,
    layers,
    limb,
    mirrored,
    mix,
    place,
    plumage,
    polar,
    shape,
    spread,
    stroke,
    swung,
)
from ..months import m06_peony as peony
from .body import LINE, cloth, collar, dapples, fan, hairs, hem, lattice, paw, roundel, strewn, tufted
from .face import SHAKEN, TONGUE, Mood, eye, marks

DOWN = mix(GOLD, PALE_GOLD, 0.15)
CREAM = mix(PALE_GOLD, WHITE, 0.6)
DARK = mix(BARK, SUMI, 0.4)
IRIS = mix(OCHRE, BARK, 0.35)
ROBE = mix(PINK, WHITE, 0.75)


def _wings() -> Art:
    """The right pair, from the origin."""
    fore = "0,0! 44,-130 130,-232 236,-276 274,-246 266,-150 250,-60 216,-4! 110,14"
    hind = "0,0! 110,-14 214,-8! 256,14 262,50! 276,86 256,118! 252,158 216,174! 190,204 150,196! 60,130"
    blue = fade(mix(SKY, WHITE, 0.2), mix(INDIGO, SKY, 0.2), 0, 1.1)
    veins = hatch("20,-30 30,-4", "190,-250 246,-200 236,-110 210,-36", 6, (2, 4, 7), SUMI, -0.08)
    upper = shape("16,-14! 58,-126 136,-214 214,-246 234,-214 224,-120 196,-30! 110,-6", blue, 0) + veins
    spots = layers(disc(s.x, s.y, 7, WHITE) for s in along("246,-254 250,-170 220,-36", 9))
    lower = layers(
        feather((30, 24), (s.x, s.y), 50, blue, -0.04, 4) for s in along("222,24 220,104 156,168", 5)
    ) + layers(
        disc(s.x, s.y, 12, GOLD) + disc(s.x, s.y, 6, VERMILION)
        for s in along("240,32 252,86 228,146 176,181", 4)
    )
    return shape(hind, SUMI, 3, GOLD, inside=lower) + shape(fore, SUMI, 3, GOLD, inside=upper + spots)


def _mouth(mood: Mood) -> Art:
    left, right = f"334,{292 - 10 * mood.smile}", f"384,{290 - 8 * mood.smile}"
    middle = 294 + 4 * mood.smile
    if not mood.gape:
        return stroke(f"{left} 360,{middle} {right}", (2, 5, 2))
    low = middle + 8 + 18 * mood.gape
    edge = f"{left}! 360,{middle - 4} {right}! 371,{low - 5} 347,{low - 3}"
    return shape(edge, CRIMSON, 3.4, inside=disc(357, low + 4, 14, TONGUE))


def _head(mood: Mood) -> Art:
    droop = -20 * min(mood.smile, 0)
    feeler = stroke("0,0 6,-50 30,-90 62,-102", (8, 6, 5, 6)) + feather((54, -101), (92, -94), 20, GOLD, 0, 4)
    fluff = tufted("320,328 244,312 204,244 236,172 312,146 370,164", 17, 13)
    skull = f"{fluff} 400,198 412,240 410,276 380,314"
    muzzle = shape(f"{tufted('200,280 270,268 330,266', 6, 11)} 376,266 440,276! 440,350! 200,350!", CREAM, 0)
    nape = stroke("320,146 240,180 214,250 240,310", (10, 40, 36, 10), mix(GOLD, OCHRE, 0.5))
    down = hairs("306,164 332,162 356,172|250,204 240,244", 18, 84, OCHRE, 2.8)
    # Her proboscis is a watch spring, which a fright unwinds.
    wound = 400 if mood is SHAKEN else 560
    coil = [polar(31 - 25 * turn / wound, 160 - turn, 452, 234) for turn in spread(0, wound, 20)]
    proboscis = [(400, 262), (432, 268), *coil]
    return layers(
        halo(place(feeler, 296, 160, -12 - droop, flip=True) + place(feeler, 340, 160, 6 + droop), 2),
        halo(limb(proboscis, (20, 10, 9, 8, 7), DOWN, 3.4), 2),
        halo(shape(skull, DOWN, LINE, inside=nape + muzzle + down + disc(286, 280, 15, PINK)), 2),
        stroke("392,259 410,265 426,268", (4, 13, 9), DOWN),
        place(eye(mood, IRIS, 1.45, brow=BARK), 308, 232, 2, 1.35),
        place(eye(mood, IRIS, 1.45, brow=BARK, far=True), 385, 224, -2, 0.7, squash=1.65),
        _mouth(mood),
        place(peony.bloom(), 230, 184, 0, 0.42),
        marks(mood, (200, 140), (420, 320), 112),
    )


def figure(mood: Mood) -> Art:
    silk = lattice(PINK) + strewn([peony.bloom(), place(peony.leaf(PINE), 0, 50, 0, 1.3)], 80, 0.34, seed=3)
    hand = paw(DARK, mix(DARK, GOLD, 0.25))
    ruff = plumage("264,312 310,322 350,312", "206,352 250,388 310,400 366,388 402,352", 9, 30, WHITE, 0, 3.2)
    robe = layers(
        cloth("366,340! 414,380 446,460 486,610! 330,610!", ROBE, silk, "408,420 420,480 416,540", 20),
        cloth("244,336! 206,380 190,480 190,610! 410,610! 396,470 372,340!", ROBE, silk),
        collar("372,346 350,420 300,470", VERMILION, WHITE, shift=(-7, -4)),
        collar("240,346 284,424 350,484", VERMILION, WHITE, shift=(7, -4)),
        cloth("230,476! 320,480 400,468! 414,610! 230,610!", INDIGO, dapples(SKY)),
        stroke("230,504 320,508 404,496", (9, 9), GOLD),
        swung(place(fan(5, 66), 440, 490, 14, 0.95) + place(hand, 440, 486, 26), 410, 560, -7 * mood.lift),
        cloth(
            "216,362! 170,430 142,530 134,610! 446,610! 438,570 414,532! 340,552 270,524! 258,440",
            ROBE,
            silk,
            "270,524 230,536 200,572|270,524 252,560 250,600|206,420 190,480 194,520",
            -14,
        ),
        hem("412,530 438,570 446,610"),
    )
    return layers(
        place(mirrored(place(_wings(), turn=1 - 2 * mood.lift)), 300, 356, 0, 0.98),
        halo(robe + ruff, 2),
        place(place(_head(mood), -310, -320), 304, 332, mood.tilt, 1.08),
    )


def backdrop() -> Art:
    flowers = layers(
        peony.foliage(x, 520, (-60, 0, 60), 50, 0.7) + peony.flower(x, 520, 0, 0.7) for x in (110, 490)
    )
    return roundel(fade(VERMILION, PINK, 0, 0.9), place(gold_leaf(6, 160, 1000, 1000), scale=0.6) + flowers)
