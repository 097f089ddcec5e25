"""Prints the year's picture scroll and its seals into art/year/: python -m tools.year_scroll

The scroll is one landscape, put together from the cut-ins' pictures and then cut into a leaf for each month.
"""

import json
import random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from .deck.cut_ins.calligraphy import brushed
from .deck.cut_ins.press import DENSITY
from .deck.cut_ins.press import FOLDER as CUT_INS

FOLDER = CUT_INS.with_name("year")
WIDTH, HEIGHT, EDGE = 480, 340, 130
"""In units: a leaf, and the strip before it in which its mist begins."""
INK, PAPER, VERMILION, GOLD = (25, 20, 19), (247, 238, 216), (206, 48, 30), (233, 184, 78)

_INDEX = json.loads((CUT_INS / "index.json").read_bytes())
_FOOT, _GROUND = HEIGHT + 1, 38


class Part(NamedTuple):
    name: str
    x: float
    y: float
    size: float = 1
    flipped: bool = False


class Leaf(NamedTuple):
    """The lettering and the seals lie left of x = 110, and the host between there and 350."""

    sky: str
    lettering: str
    parts: tuple[Part, ...]
    weather: tuple[str, ...] = ()
    ground: str = "gold-clouds"


# fmt: off
LEAVES = (
    Leaf("gold", "松", (Part("sun", 262, 140, 0.62), Part("mist", 370, 60, 0.7),
                        Part("plant-1", 150, _FOOT, 0.42, True), Part("plant-1", 385, _FOOT, 0.9)),
         ("snow",)),
    Leaf("night", "梅", (Part("haze", 300, 52, 0.9), Part("haze", 200, 150, 0.7),
                         Part("plant-2", 370, _FOOT, 0.98, True)), ("snow", "plum")),
    Leaf("spring", "桜", (Part("mist", 190, 170), Part("curtain", 404, 214, 0.6),
                          Part("plant-3", 220, -1, 0.5, True), Part("plant-3", 352, -1, 0.72)), ("petal",)),
    Leaf("paper", "藤", (Part("crescent", 205, 118, 0.85), Part("haze", 400, 290, 0.8),
                         Part("plant-4", 358, -1, 0.78)), ("floret",)),
    Leaf("rain", "菖蒲", (Part("mist", 290, 50), Part("mist", 400, 110, 0.7), Part("bridge", 330, 178, 0.95),
                          Part("plant-5", 410, _FOOT, 0.78)), ("rain",), "waves"),
    Leaf("gold", "牡丹", (Part("mist", 260, 60, 0.9), Part("butterfly-blue", 400, 62, 0.62),
                          Part("plant-6", 385, _FOOT, 0.88)), ("petal",)),
    Leaf("dusk", "萩", (Part("haze", 300, 56), Part("plant-7", 170, _FOOT, 0.5, True),
                        Part("plant-7", 380, _FOOT, 0.9)), ("firefly",), "turf"),
    Leaf("red", "芒", (Part("moon", 262, 135, 0.76), Part("goose", 415, 50, 0.36, True),
                       Part("goose", 452, 92, 0.3, True), Part("hill", 270, _FOOT + 20, 0.8),
                       Part("plant-8", 400, _FOOT, 0.8)), (), "turf"),
    Leaf("night", "菊", (Part("haze", 280, 50), Part("haze", 190, 140, 0.6),
                         Part("plant-9", 392, _FOOT, 0.86)), ("ray",), "waves"),
    Leaf("paper", "紅葉", (Part("haze", 390, 262, 0.9), Part("plant-10", 215, -1, 0.5, True),
                           Part("plant-10", 355, -1, 0.9)), ("maple-red", "maple-gold"), "turf"),
    Leaf("rain", "柳", (Part("mist", 260, 90, 0.8), Part("plant-11", 362, -1, 0.92),
                        Part("swallow", 200, 48, 0.42, True)), ("rain",), "waves"),
    Leaf("night", "桐", (Part("haze", 290, 50), Part("haze", 190, 130, 0.7),
                         Part("plant-12", 392, _FOOT, 0.95)), ("snow", "gold")),
    Leaf("gold", "満願", (Part("sun", 290, 150, 0.66), Part("mountain", 290, _FOOT, 0.68),
                          Part("flying-crane", 395, 92, 0.4), Part("flying-crane", 190, 150, 0.3, True),
                          Part("plant-1", 450, _FOOT, 0.5)), ("gold", "petal")),
)
# fmt: on
_FLAKES = {"snow": 44, "rain": 26, "firefly": 26, "gold": 20}
SEALS = {"win": "勝", "accuracy": "妙", "feat": "技", "good_loss": "惜"}


def _sprite(name: str, size: float = 1, frame: int = 0) -> Image.Image:
    picture = Image.open(CUT_INS / (f"{name}.{frame}.webp" if frame else f"{name}.webp")).convert("RGBA")
    return picture.resize(
        (round(picture.width * size), round(picture.height * size)), Image.Resampling.LANCZOS
    )


def _put(scroll: Image.Image, part: Part, frame: int = 0) -> None:
    left, top, width, _height = (length * part.size for length in _INDEX[part.name][:4])
    picture = _sprite(part.name, part.size, frame)
    if part.flipped:
        picture, left = ImageOps.mirror(picture), -left - width
    scroll.alpha_composite(picture, (round((part.x + left) * DENSITY), round((part.y + top) * DENSITY)))


def _faded(picture: Image.Image, places: list[float], opacities: list[float]) -> Image.Image:
    """With an opacity that runs smoothly from one place to the next, in units from the left."""
    ramp = np.interp(np.arange(picture.width) / DENSITY, places, opacities)
    mask = Image.fromarray((255 * ramp * ramp * (3 - 2 * ramp)).astype(np.uint8)[None]).resize(picture.size)
    faded = picture.copy()
    faded.putalpha(ImageChops.multiply(picture.getchannel("A"), mask))
    return faded


def _banded(sky: Image.Image, seed: int) -> Image.Image:
    """It begins in gilt-edged fingers of mist, as one scene of a picture scroll gives way to the next."""
    chance, scale, bands = random.Random(seed), 2 * DENSITY, 11
    mask, tall = Image.new("L", (2 * sky.width, 2 * sky.height)), HEIGHT / bands * scale
    pen, middle = ImageDraw.Draw(mask), (EDGE - 44) * scale
    pen.rectangle((middle, 0, *mask.size), 255)
    for band in range(bands):
        reach = chance.uniform(26, 76 if band % 2 else 58) * scale
        ends = (middle - reach, middle + tall) if band % 2 else (middle - tall, middle + reach)
        pen.rounded_rectangle((ends[0], band * tall, ends[1], (band + 1) * tall), tall / 2, 255 * (band % 2))
    banded = Image.new("RGBA", sky.size, GOLD)
    banded.paste(sky, mask=mask.reduce(2).filter(ImageFilter.MinFilter(3)))
    banded.putalpha(mask.reduce(2).filter(ImageFilter.MaxFilter(5)))
    return banded if seed else sky


def _landscape(skies: bool) -> Image.Image:
    scroll = Image.new("RGBA", (len(LEAVES) * WIDTH * DENSITY, HEIGHT * DENSITY), PAPER)
    for number, leaf in enumerate(LEAVES):
        sky = _sprite(f"sky-{leaf.sky if skies else 'paper'}").resize((660 * DENSITY, scroll.height))
        scroll.alpha_composite(_banded(sky, number), ((number * WIDTH - EDGE) * DENSITY, 0))
    for number, leaf in enumerate(LEAVES):
        for part in leaf.parts:
            _put(scroll, part._replace(x=part.x + number * WIDTH))
    for number, leaf in enumerate(LEAVES):
        ground = _faded(_sprite(leaf.ground), [0, 70, WIDTH + 60, WIDTH + 130], [0, 1, 1, 0])
        scroll.alpha_composite(ground, ((number * WIDTH - 70) * DENSITY, scroll.height - _GROUND * DENSITY))
        chance = random.Random(number)
        for name in leaf.weather:
            for flake in range(count := _FLAKES.get(name, 7)):
                x = number * WIDTH + 110 + (WIDTH - 120) * (flake + chance.random()) / count
                _put(scroll, Part(name, x, chance.uniform(8, HEIGHT - 40), 0.8), flake % _INDEX[name][4])
    return scroll


def _inked(text: str, size: int, ink: tuple[int, int, int], dryness: float = 0.6) -> Image.Image:
    writing = brushed(text, size * DENSITY, dryness, 1.06)
    picture = Image.new("RGBA", writing.size, ink)
    picture.putalpha(writing.getchannel("A"))
    return picture


def _letter(scroll: Image.Image, in_colour: bool) -> None:
    for number, leaf in enumerate(LEAVES):
        ink = PAPER if in_colour and leaf.sky not in ("gold", "paper", "spring") else INK
        size = 88 if len(leaf.lettering) == 1 else 60
        for row, letter in enumerate(leaf.lettering):
            picture = _inked(letter, size, ink if in_colour else (110, 92, 74))
            x, y = number * WIDTH + 66, 72 + (row - (len(leaf.lettering) - 1) / 2) * size
            corner = x * DENSITY - picture.width // 2, round(y * DENSITY) - picture.height // 2
            scroll.alpha_composite(picture, corner)


def _seal(letter: str, round_one: bool) -> Image.Image:
    """Vermilion with its letter cut out, pressed a little unevenly on a slip of paper."""
    side, chance = 256, np.random.default_rng(ord(letter))
    cut = Image.new("L", (side, side))
    pen = ImageDraw.Draw(cut)
    pen.rounded_rectangle((16, 16, side - 17, side - 17), 112 if round_one else 24, 255)
    ground = cut.filter(ImageFilter.MaxFilter(11))
    pen.rounded_rectangle((30, 30, side - 31, side - 31), 98 if round_one else 14, outline=0, width=5)
    writing = brushed(letter, 138 if round_one else 164, 0, 1.08).getchannel("A")
    cut.paste(0, ((side - writing.width) // 2, (side - writing.height) // 2), writing)
    grain = Image.fromarray(chance.integers(0, 255, (56, 56), np.uint8)).resize(
        cut.size, Image.Resampling.BICUBIC
    )
    worn = np.asarray(cut.filter(ImageFilter.GaussianBlur(2)), float) - 0.42 * np.asarray(grain, float)
    seal = Image.new("RGBA", cut.size, PAPER)
    seal.paste((*VERMILION, 255), mask=Image.fromarray(np.clip((worn - 50) * 3, 0, 255).astype(np.uint8)))
    seal.putalpha(ground.filter(ImageFilter.GaussianBlur(1)))
    return seal.rotate(chance.uniform(-4, 4), Image.Resampling.BICUBIC)


def _edge(month: int, coloured: Image.Image, ink: Image.Image) -> Image.Image:
    """Where the colour ends after that month: its plants stand out against the next month's ink."""
    window = (month * WIDTH - EDGE) * DENSITY, 0, (month * WIDTH + EDGE) * DENSITY, ink.height
    edge = _banded(ink.crop(window), month)
    edge.paste((0, 0, 0, 0), (EDGE * DENSITY + 2, 0, *edge.size))
    plants = Image.new("RGBA", edge.size)
    for part in LEAVES[month - 1].parts:
        _put(plants, part._replace(x=part.x - WIDTH + EDGE))
    shape = plants.getchannel("A").point(lambda alpha: alpha * 4 - 765)
    ground = _sprite(LEAVES[month].ground).getchannel("A")
    shape.paste(0, ((EDGE - 70) * DENSITY, edge.height - _GROUND * DENSITY), ground)
    edge.paste(coloured.crop(window), mask=shape)
    return edge


def pictures() -> dict[str, Image.Image]:
    coloured = _landscape(skies=True)
    grey = _landscape(skies=False).convert("L")
    ink = ImageOps.colorize(grey, (104, 88, 72), (236, 224, 196), whitepoint=235).convert("RGBA")
    _letter(coloured, True)
    _letter(ink, False)
    printed = {f"seal-{name}": _seal(letter, name == "good_loss") for name, letter in SEALS.items()}
    for name, letter in SEALS.items():
        printed[f"blank-{name}"] = _inked(letter, 80, (110, 92, 74), 0)
    for number in range(1, len(LEAVES) + 1):
        left, right = ((number - 1) * WIDTH * DENSITY, number * WIDTH * DENSITY)
        printed[f"leaf-{number}"] = coloured.crop((left, 0, right, coloured.height))
        if number > 1:
            printed[f"ink-{number}"] = ink.crop((left, 0, right, ink.height))
            printed[f"edge-{number}"] = _edge(number - 1, coloured, ink)
    return printed | {"name-year": _inked("一年", 100, INK), "name-ending": _inked("満願", 190, PAPER)}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, picture in pictures().items():
        picture.save(FOLDER / f"{name}.webp", quality=84)


if __name__ == "__main__":
    main()
