"""The cuckoo, a night poet with one wing flung out and his barred breast bare."""

from ..kit import (
    GOLD,
    GREY,
    INDIGO,
    NIGHT,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PURPLE,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    Point,
    along,
    bow,
    disc,
    fade,
    gold_leaf,
    hatch,
    layers,
    limb,
    mix,
    place,
    plumage,
    shape,
    stroke,
    strokes,
    swung,
)
from ..months import m04_wisteria as wisteria
from .body import LINE, cloth, collar, fan, hairs, hem, lattice, roundel, tufted, wing
from .face import Mood, eye, jaw, lip, marks

SLATE = mix(mix(INDIGO, GREY, 0.68), WHITE, 0.12)
DUSK = mix(SLATE, SUMI, 0.55)


def _breast() -> Art:
    bars = layers(
        stroke(f"{x},{y} {x + 24},{y + 8} {x + 52},{y + 1}", 8)
        for row, y in enumerate(range(300, 620, 21))
        for x in range(230 + row % 2 * 24, 450, 47)
    )
    return shape("260,280! 410,280! 444,400 436,520 410,610! 260,610!", WHITE, LINE, inside=bars)


def _head(mood: Mood) -> Art:
    edge = (
        f"{tufted('240,330 244,260 250,196', 4, 8)} 282,134 346,106 408,122 448,164! 446,202! 420,240 "
        f"{tufted('418,270 420,316 340,346 250,334', 10, 13)}"
    )
    pale = stroke("450,206 390,250 370,360", (30, 70, 90), mix(SLATE, WHITE, 0.45))
    cap = stroke("244,300 262,180 340,108 440,146", (20, 44, 36, 10), mix(SLATE, DUSK, 0.55))
    down = hairs("300,156 312,200|276,210 306,236|276,270 330,280 390,270", 24, 92, DUSK, 2.4, 14)
    upper = shape("440,160! 478,164 506,178 520,196! 480,186 420,186!", fade(GOLD, SUMI, 0.25, 0.5, True), 4)
    lower = shape("420,186! 480,186 512,195! 474,198 442,204!", fade(GOLD, SUMI, 0.5, 0.9, True), 4)
    hat = shape(
        "280,144! 268,96 264,54 290,32 330,36 356,66! 346,80! 362,88 372,112! 324,116",
        SUMI,
        4,
        inside=hatch("268,62 282,126", "332,46 358,102", 4, 2.4, mix(SUMI, GREY, 0.5), -0.12),
    )
    return layers(
        shape(edge, SLATE, LINE, inside=cap + pale + down),
        hat,
        stroke("278,144 322,119 374,112", (7, 9, 7), PURPLE),
        strokes("282,142 250,150 226,186|282,142 262,170 256,208", (7, 6, 2), PURPLE),
        jaw(mood, lower, (420, 186), (512, 195), 40, VERMILION),
        upper,
        lip(mood, 418, 187, 18),
        disc(370, 172, 29, GOLD, 2.6),
        place(eye(mood, OCHRE, 1.25), 370, 173, 0, 1.02),
        marks(mood, (236, 170), (510, 228), 112),
    )


def _quill(base: Point, tip: Point) -> Art:
    spine = bow(base, tip, 0.05)
    bars = layers(stroke([s.step(12, -100), s.step(12, 100)], 6, WHITE) for s in along(spine, 4, 0.5, 0.86))
    return limb(spine, (22, 32, 34, 28, 3), DUSK, 3.4, inside=bars)


def figure(mood: Mood) -> Art:
    chains = layers(
        place(wisteria.chain("0,0 4,80 0,180"), x, y, 0, 0.62)
        for x, y in ((150, 490), (212, 420), (270, 490), (262, 330), (450, 370), (490, 480), (90, 370))
    )
    silk = lattice(mix(GOLD, PAPER, 0.6)) + chains
    raised = layers(
        (
            _quill((a.x, a.y), (b.x, b.y))
            for a, b in zip(
                along("190,450 150,360 150,280", 10), along("62,456 36,280 70,60", 10), strict=True
            )
        ),
        plumage("200,440 170,360 160,290", "112,440 88,310 112,176", 8, 30, SLATE, 0.05, 3),
        plumage(
            "220,430 196,370 172,310", "150,420 128,330 142,240", 6, 30, mix(SLATE, WHITE, 0.4), 0.05, 2.8
        ),
    )
    return layers(
        swung(raised, 190, 390, 4 + 4 * mood.lift),
        cloth("400,300! 456,350 490,450 540,610! 380,610!", PALE_GOLD, silk, "466,420 470,500 490,580"),
        _breast(),
        collar("408,296 444,400 436,520 420,612", PURPLE, width=26),
        cloth(
            "250,304! 214,326 186,330! 168,410 110,480! 100,540 112,610! 330,610! 316,440",
            PALE_GOLD,
            silk,
            "222,340 216,430 180,510|216,430 240,520 234,600",
        ),
        hem("186,328 168,410 110,480", PURPLE),
        collar("244,298 290,390 318,500 322,612", PURPLE, PAPER, width=28, shift=(8, -2)),
        swung(
            place(fan(4, 56), 478, 490, 6, 0.92) + place(wing(DUSK, SLATE, SLATE), 478, 500, 4, 0.8),
            470,
            600,
            -6 * mood.lift,
        ),
        cloth("424,566! 476,578 528,562! 546,610! 414,610!", PALE_GOLD, silk, turn=20),
        swung(_head(mood), 330, 300, mood.tilt),
    )


def backdrop() -> Art:
    moon = shape("440,84! 526,150 548,260 500,350 420,376! 480,320 502,240 488,156", VERMILION, 3, GOLD)
    chains = layers(
        place(wisteria.chain("0,0 4,90 0,200"), x, y, 0, 0.7) for x, y in ((150, 60), (206, 40), (410, 10))
    )
    return roundel(
        fade(NIGHT, INDIGO, 0.1, 0.9), place(gold_leaf(4, 120, 1100, 900), scale=0.55) + moon + chains
    )
