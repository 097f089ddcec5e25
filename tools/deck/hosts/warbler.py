"""The bush warbler, a round young singer with a poem on a sprig of plum."""

from ..kit import (
    BARK,
    DARK_PINE,
    GOLD,
    OCHRE,
    PALE_GOLD,
    PAPER,
    PINE,
    PINK,
    VERMILION,
    WHITE,
    YOUNG_GREEN,
    Art,
    cloud,
    disc,
    fade,
    layers,
    mix,
    place,
    plumage,
    ribbon,
    shape,
    stroke,
    swung,
)
from ..months import m02_plum as plum
from .body import (
    LINE,
    cloth,
    collar,
    dapples,
    fan,
    hairs,
    hem,
    lattice,
    roundel,
    scallops,
    strewn,
    tufted,
    wing,
)
from .face import Mood, eye, jaw, lip, marks

GREEN = mix(YOUNG_GREEN, GOLD, 0.18)
THROAT = mix(GOLD, PAPER, 0.35)
ROBE = mix(PINK, PAPER, 0.45)


def _head(mood: Mood) -> Art:
    edge = (
        f"{tufted('196,350 176,270 190,200', 4, 10)} 232,146 282,124! 268,98! 302,116! 304,90! "
        "328,118! 384,134 426,180 "
        f"440,214! 440,262! {tufted('436,272 420,340 350,400 260,400', 9, 11)}"
    )
    throat = shape(
        f"460,236! 460,430! 230,430! {tufted('250,380 284,310 350,276 410,250', 7, -12)}",
        fade(THROAT, GOLD, 0.3, 1),
        0,
    )
    cap = stroke("190,260 230,160 320,124 420,170", (10, 50, 44, 10), mix(GREEN, PINE, 0.65))
    down = scallops(
        "246,170 262,204|216,210 236,256|206,280 226,316|286,146 292,164", 20, DARK_PINE, width=1.8
    )
    breast = hairs("330,310 370,304 408,288|310,352 360,350 400,326", 22, 96, OCHRE, 2.8, 15)
    stripe = stroke("426,226 360,222 268,236", (8, 18, 0), mix(GREEN, DARK_PINE, 0.6))
    upper = shape("432,214! 466,218 512,236! 470,238 414,238!", mix(BARK, OCHRE, 0.4), 4)
    lower = shape("414,238! 470,238 506,238! 466,250 430,256!", GOLD, 4)
    return layers(
        shape(
            edge,
            GREEN,
            LINE,
            inside=cap + throat + down + breast + stripe + stroke("420,196 360,176 280,196", 15, THROAT),
        ),
        jaw(mood, lower, (414, 238), (506, 238), 36),
        upper,
        lip(mood, 412, 239, 18),
        place(disc(0, 0, 29, THROAT), 358, 218, squash=0.86),
        place(eye(mood, BARK, 1.45, brow=DARK_PINE), 358, 218, 0, 1.15),
        marks(mood, (214, 150), (500, 262), 102),
    )


def figure(mood: Mood) -> Art:
    silk = dapples(mix(ROBE, VERMILION, 0.3)) + strewn(
        [plum.blossom(), plum.bud(), plum.blossom(WHITE)], 70, 0.72
    )
    tail = plumage("150,520 170,500", "18,330 52,282 108,270", 5, 36, PINE, -0.04, 4) + plumage(
        "150,530 170,510", "58,410 90,380 132,376", 4, 30, GREEN, 0, 3.4
    )
    sprig = layers(
        plum.shoot("470,470 520,380 548,290", 11, 2),
        place(ribbon("0,0 14,130 -6,280", writing="はつね"), 540, 330, -4, 0.52),
        place(plum.blossom(), 538, 312, 0, 0.6),
    )
    return layers(
        swung(tail, 160, 510, 3 * mood.lift + 4),
        sprig,
        place(wing(PINE, GREEN, GREEN), 484, 440, 26, 0.72),
        cloth(
            "380,370! 430,420 444,478! 480,490 506,516! 510,560 496,610! 340,610!",
            ROBE,
            silk,
            "444,478 440,540 452,600",
            18,
        ),
        cloth("200,340! 140,400 108,500 116,610! 430,610! 446,500 410,370!", ROBE, silk),
        shape("220,340! 410,340! 400,420 340,480! 260,420", GOLD, 0),
        collar("416,346 398,424 330,490", VERMILION, WHITE, shift=(-8, -5)),
        collar("190,338 250,422 380,510", VERMILION, WHITE, shift=(6, -8)),
        cloth("200,512! 330,514 444,496! 444,550 434,610! 200,610!", DARK_PINE, lattice(GOLD)),
        swung(
            place(fan(4, 56), 350, 566, 14, 0.98) + place(wing(PINE, GREEN, GREEN), 340, 566, 76, 0.85),
            250,
            590,
            -9 * mood.lift,
        ),
        cloth(
            "164,384! 112,450 84,540 84,610! 262,610! 266,560 250,520! 210,514! 204,450",
            ROBE,
            silk,
            "210,514 170,540 150,590|150,440 132,500 136,540",
            -16,
        ),
        hem("250,518 266,560 262,610"),
        swung(_head(mood), 310, 340, mood.tilt),
    )


def backdrop() -> Art:
    wood = plum.shoot("40,300 110,190 130,90", 14, 3) + plum.shoot("110,190 190,110 280,60", 11, 3)
    blooms = plum.blossoms((110, 186, 0.9), (176, 116, 0.8), (64, 244, 0.7), (244, 74, 0.62))
    return roundel(
        fade(PALE_GOLD, PAPER, 0.1, 0.8), cloud("400,60 460,90 520,120 560,160 480,40") + wood + blooms
    )
