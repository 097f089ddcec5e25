"""The fox, who looks out over her cards from behind the cherry curtain."""

from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    GREY,
    LILAC,
    NIGHT,
    PAPER,
    PINK,
    PURPLE,
    SUMI,
    VERMILION,
    WHITE,
    Art,
    disc,
    fade,
    layers,
    mix,
    place,
    shape,
    stroke,
    strokes,
    swung,
)
from ..months import m03_cherry as cherry
from .body import LINE, cloth, collar, dapples, fan, hairs, hem, lattice, paw, roundel, strewn, tufted
from .face import SHAKEN, Mood, eye, jaw, lip, marks

FUR = mix(VERMILION, GOLD, 0.52)
DARK = mix(BARK, SUMI, 0.55)
RUST = mix(FUR, CRIMSON, 0.5)
ROBE = mix(PURPLE, NIGHT, 0.3)


def _tail() -> Art:
    edge = (
        f"150,600! {tufted('110,590 40,500 26,390 52,290', 7, 14)} 84,232 82,168! 128,206 "
        f"{tufted('156,256 176,340 172,440', 4, 10)} 200,560!"
    )
    tip = shape(f"0,150! 200,150! {tufted('190,290 100,300 10,350', 6, 34)}", WHITE, 2.6)
    fur = hairs("46,420 90,396 150,392|56,490 100,470 160,470|80,550 140,530", 40, -92, RUST, 3.2, 14)
    return shape(
        edge, fade(FUR, RUST, 0.45, 1), LINE, inside=fur + tip + hairs("78,286 136,262", 34, -80, GREY)
    )


def _ear(edge: str, hollow: str) -> Art:
    return shape(edge, fade(DARK, FUR, 0.3, 0.62), LINE) + shape(hollow, fade(PINK, WHITE, 0.1, 0.7), 2.6)


def _head(mood: Mood) -> Art:
    droop = 16 * (mood is SHAKEN)
    near = _ear(
        "212,200! 192,120 204,30! 262,70 304,146!",
        f"{tufted('272,146 250,166 224,176', 3, -14)} 213,120 218,64! 250,96",
    )
    far = _ear("312,140! 336,78 384,34! 398,104 382,176!", "346,140! 356,100 376,68! 382,110 374,156!")
    skull = (
        "216,168 266,128 330,122 378,146 402,186 410,210! 446,232 490,246! 486,266 462,282 420,288 372,282! "
        f"356,312! {tufted('320,324 250,312 200,268 204,196', 6, 24)}"
    )
    cheek = shape("150,230! 230,232 290,244 346,240 400,250 450,258 500,256! 500,340! 150,340!", WHITE, 0)
    blaze = stroke("322,128 356,176 392,216 470,246", (30, 22, 20, 8), mix(FUR, RUST, 0.45))
    fur = hairs("240,176 226,216|268,150 252,190|306,138 288,158", 22, 70, RUST, 2.8) + hairs(
        "256,256 262,292|292,268 298,304", 28, 100, GREY
    )
    paint = stroke("344,212 312,188 268,180", 15, VERMILION)
    chin = shape("340,276! 400,278 466,272! 456,292 410,308 340,318!", WHITE, 4.4)
    fang = shape("444,280! 449,298! 457,278!", WHITE, 2.4) if mood.gape else ""
    return layers(
        swung(far, 350, 150, -droop),
        swung(near, 256, 170, -droop * 1.4),
        jaw(mood, chin, (356, 280), (474, 274), 32),
        fang,
        shape(skull, FUR, LINE, inside=blaze + cheek + fur + paint),
        stroke("364,286 354,304 340,312", (12, 20, 6), WHITE),
        lip(mood, 372, 282, 30),
        shape("468,240 484,236 498,246 490,262 474,258", SUMI, 2) + disc(483, 243, 3, WHITE),
        place(eye(mood, GOLD, 0.68), 322, 206, 16, 1.3),
        place(eye(mood, GOLD, 0.68, far=True), 386, 196, -14, 0.55, squash=1.8),
        strokes("366,206 386,218 412,226", 3),
        strokes("430,266 390,258 350,260|432,272 396,270 366,270", 1.8),
        place(cherry.blossom(), 232, 160, 10, 0.8),
        place(cherry.blossom(), 206, 190, 40, 0.56),
    )


def figure(mood: Mood) -> Art:
    silk = dapples(mix(ROBE, LILAC, 0.35)) + strewn(
        [cherry.blossom(), cherry.petal(0, 0), cherry.blossom()], 74, 0.8
    )
    arm = layers(
        place(fan(5, 70), 468, 462, 6, 1.02),
        place(paw(DARK, mix(DARK, FUR, 0.3)), 468, 458, 20),
    )
    return layers(
        _tail(),
        cloth(
            "340,330! 396,366 430,430 500,520 520,610! 300,610!", ROBE, silk, "400,420 420,480 416,540", 20
        ),
        shape(
            "240,280! 226,350! 330,480! 372,380 350,290!",
            WHITE,
            LINE,
            inside=hairs("270,344 310,352 350,340|296,384 346,380", 26, 86, GREY),
        ),
        collar("358,306 370,400 316,490", SUMI, VERMILION, PAPER, shift=(-9, -2)),
        cloth("216,334! 166,372 136,450 112,610! 400,610! 384,520! 290,440", ROBE, silk),
        collar("222,308 238,380 310,460 384,540", SUMI, VERMILION, PAPER),
        cloth("240,490! 320,488 408,474! 424,610! 240,610!", GOLD, lattice(CRIMSON)),
        swung(arm, 440, 540, -7 * mood.lift),
        cloth(
            "178,364! 134,440 104,530 96,610! 464,610! 460,560 440,514! 350,540 262,512! 246,440",
            ROBE,
            silk,
            "262,512 220,526 186,566|262,512 240,550 236,596|350,544 330,560 330,600|176,420 160,480 166,520",
            -14,
        ),
        hem("438,512 460,560 464,610"),
        swung(_head(mood) + marks(mood, (180, 150), (496, 292), 100), 290, 310, mood.tilt),
    )


def backdrop() -> Art:
    stripes = layers(
        stroke(f"0,{y} 150,{y + 40} 300,{y}! 450,{y + 40} 600,{y}", (46, 46), ink)
        + stroke(f"0,{y - 23} 150,{y + 17} 300,{y - 23}! 450,{y + 17} 600,{y - 23}", (3, 3))
        for y, ink in zip(range(250, 620, 42), (CRIMSON, GOLD, PURPLE, PINK) * 3, strict=False)
    )
    blossom = layers(
        cherry.cluster(x, y, 6, 1.1, 0.8) for x, y in ((130, 110), (470, 110), (560, 210), (300, 40))
    )
    return roundel(fade(PINK, PAPER, 0.1, 0.6), stripes + blossom)
