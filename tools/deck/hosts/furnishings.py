"""Each host's card back and table: its month's plant in gold, on an ink of its own."""

import random
import re
from collections.abc import Callable
from typing import NamedTuple

from ..backs import wave
from ..cut_ins.plants import SPRITES as PLANTS
from ..kit import (
    BARK,
    CRIMSON,
    GOLD,
    HEIGHT,
    INDIGO,
    NIGHT,
    NONE,
    OCHRE,
    PINE,
    PINK,
    PURPLE,
    SUMI,
    VERMILION,
    WHITE,
    WIDTH,
    YOUNG_GREEN,
    Art,
    box,
    card,
    clip,
    disc,
    fade,
    ground,
    layers,
    mix,
    motif,
    place,
    ring,
    shape,
    stroke,
)
from ..kit.svg import define
from ..months import m01_pine as pine
from ..months import m02_plum as plum
from ..months import m03_cherry as cherry
from ..months import m04_wisteria as wisteria
from ..months import m05_iris as iris
from ..months import m06_peony as peony
from ..months import m07_clover as clover
from ..months import m08_grass as grass
from ..months import m09_chrysanthemum as chrysanthemum
from ..months import m10_maple as maple
from ..months import m11_willow as willow
from ..months import m12_paulownia as paulownia

SEASONS = ("winter", "spring", "summer", "autumn")


class Furnishing(NamedTuple):
    ink: str
    """Of the back, and darker of the table."""
    sprig: Callable[[], Art]
    """About 80 across. It lies fallen on the table, and makes the back's crest."""
    in_crest: int
    """How many sprigs stand in a ring there."""


FURNISHINGS = {
    "crane": Furnishing(mix(PINE, SUMI, 0.35), lambda: place(pine.tuft(PINE, GOLD), 0, 34), 3),
    "warbler": Furnishing(mix(CRIMSON, PINK, 0.12), lambda: plum.blossom(PINK), 1),
    "fox": Furnishing(mix(mix(PINK, CRIMSON, 0.5), PURPLE, 0.3), cherry.blossom, 5),
    "cuckoo": Furnishing(
        mix(PURPLE, SUMI, 0.25), lambda: place(wisteria.chain("0,-80 4,0 0,90"), scale=0.48), 6
    ),
    "carp": Furnishing(mix(INDIGO, PINE, 0.4), lambda: place(iris.flower(PURPLE), scale=0.54), 1),
    "butterfly": Furnishing(
        mix(mix(PINE, INDIGO, 0.25), WHITE, 0.06), lambda: place(peony.bloom(), scale=0.38), 1
    ),
    "boar": Furnishing(mix(BARK, OCHRE, 0.22), lambda: place(clover.trefoil(PINK), 0, 34, 0, 1.6), 3),
    "goose": Furnishing(mix(NIGHT, WHITE, 0.17), lambda: place(grass.plume(GOLD), -26, 40, 0, 0.8), 3),
    "tanuki": Furnishing(
        mix(mix(SUMI, CRIMSON, 0.3), WHITE, 0.07),
        lambda: place(chrysanthemum.bloom(chrysanthemum.YELLOW), scale=0.54),
        1,
    ),
    "deer": Furnishing(mix(VERMILION, BARK, 0.5), lambda: place(maple.leaf(GOLD), 0, 14), 3),
    "frog": Furnishing(
        mix(YOUNG_GREEN, NIGHT, 0.45),
        lambda: place(
            layers(
                willow.frond(f"0,-76 {x * 0.7},-20 {x},{50 - abs(x) / 2}", YOUNG_GREEN) for x in (-44, 44, 1)
            ),
            scale=0.5,
        ),
        1,
    ),
    "phoenix": Furnishing(
        mix(PURPLE, NIGHT, 0.68),
        lambda: place(
            paulownia.spike("0,0 0,-50 0,-110", 2) + paulownia.three_leaves(0, 0, 0.6), 0, 14, 0, 0.4
        ),
        1,
    ),
}


def season(month: int) -> str:
    return SEASONS[month % 12 // 3]


def gilded(art: Art, ink: str) -> Art:
    """As on lacquer: the key line becomes `ink`, and the colours become gold by their lightness."""
    tones = (ink, mix(ink, GOLD, 0.55), GOLD, mix(GOLD, WHITE, 0.25), mix(GOLD, WHITE, 0.45))
    channels = [" ".join(f"{bytes.fromhex(tone[1:])[i] / 255:.3f}" for tone in tones) for i in range(3)]
    tables = "".join(
        f'<feFunc{name} type="table" tableValues="{values}"/>'
        for name, values in zip("RGB", channels, strict=True)
    )
    steps = f'<feColorMatrix type="saturate" values="0"/><feComponentTransfer>{tables}</feComponentTransfer>'
    effect = define("filter", ' color-interpolation-filters="sRGB"', steps)
    return f'<g filter="url(#{effect})">{art}</g>'


def pattern(name: str, ink: str, line: str, width: int, height: int) -> Art:
    """A season's: flowered lozenges, interlocking circles, waves or rising steam. It repeats every 64."""
    figure, down = {
        "winter": (
            shape("0,-32! 32,0! 0,32! -32,0!", NONE, 2, line)
            + ring(place(shape("0,-3! 5,-9! 0,-15! -5,-9!", line, 0)), 4),
            32,
        ),
        "spring": (disc(0, 0, 32, NONE, 2.2, line) + disc(0, 0, 3, line), 32),
        "summer": (wave(ink, line), 16),
        "autumn": (
            layers(
                stroke(f"{x},-33 {x * 0.62},-16 {x * 0.24},0 {x * 0.62},16 {x},33", (2.2, 2.2), line)
                for x in (-26, 26)
            ),
            64,
        ),
    }[name]
    shared = motif(layers)(figure)
    stagger = 0 if name == "autumn" else 32
    return box(0, 0, width, height, ink) + layers(
        place(shared, column * 64 + row % 2 * stagger, row * down)
        for row in range(-2, height // down + 3)
        for column in range(-1, width // 64 + 2)
    )


def back(host: str, month: int) -> str:
    ink, sprig, count = FURNISHINGS[host]
    dark = mix(ink, SUMI, 0.45)
    sprigs = (
        place(sprig(), scale=2)
        if count == 1
        else ring(place(sprig(), 0, -46 - count / 2, 0, 1.2 - count * 0.055), count)
    )
    crest = disc(0, 0, 112, dark) + disc(0, 0, 104, dark, 5, GOLD) + disc(0, 0, 96, dark, 1.5, GOLD)
    panel = box(25, 25, WIDTH - 50, HEIGHT - 50, ink, 5)
    face = layers(
        ground(ink),
        box(21, 21, WIDTH - 42, HEIGHT - 42, GOLD, 8),
        clip(place(pattern(season(month), ink, mix(ink, GOLD, 0.36), 330, 560), -27, -18), panel),
        place(crest + gilded(sprigs, dark), WIDTH / 2, HEIGHT / 2),
    )
    return card(face, border=mix(ink, SUMI, 0.65))


def table_ink(host: str) -> str:
    return mix(FURNISHINGS[host].ink, SUMI, 0.4)


def plant(host: str, month: int) -> tuple[Art, bool]:
    """480 by 340, and whether it hangs."""
    sprite = PLANTS[f"plant-{month}"]()
    left, top = sprite.window[:2]
    # It fades at the root, which a window taller than the frame shows.
    shown = fade("#000", "#fff", 0, 0.1) if top == 0 else fade("#fff", "#000", 0.9, 1)
    art = gilded(place(sprite.frames[0], -left, -top), table_ink(host))
    return f'<g mask="url(#{define("mask", "", box(0, 0, 480, 340, shown))})">{art}</g>', top == 0


def table_map(cloth: str, host: str, month: int) -> str:
    """The map `cloth` with its zones as they are, on the season's ground with the month's plant."""
    chance, hangs = random.Random(month), plant(host, month)[1]
    tilesets = f"""\
 <tileset firstgid="1" name="ground" tilewidth="256" tileheight="256" tilecount="16" columns="4">
  <image source="ground-{season(month)}.webp" width="1024" height="1024"/>
 </tileset>
 <tileset firstgid="17" name="plant" tilewidth="960" tileheight="680" tilecount="2" columns="0">
  <tile id="0"><image source="{host}-plant.webp" width="960" height="680"/></tile>
  <tile id="1"><image source="{host}-sprig.webp" width="100" height="100"/></tile>
 </tileset>
"""
    # The plant keeps to the right, where the field seldom reaches.
    plants = [(17, 1900, 1076, 1104, 782, 0)] if hangs else [(17, 1740, 1760, 1440, 1020, 0)]
    sprigs = [
        (18, x + chance.randrange(160), y + chance.randrange(150), size, size, chance.randrange(360))
        for y in range(60, 2000, 250)
        for x in range(y % 500 // 2, 2900, 330)
        for size in [chance.randrange(44, 84)]
    ]
    drawn = ""
    for number, (name, opacity, pieces) in enumerate((("fallen", 0.15, sprigs), ("plant", 0.5, plants)), 3):
        objects = "".join(
            f'  <object id="{number * 100 + i}" gid="{gid}" x="{x}" y="{y}" '
            f'width="{w}" height="{h}" rotation="{turn}"/>\n'
            for i, (gid, x, y, w, h, turn) in enumerate(pieces)
        )
        drawn += f' <objectgroup id="{number}" name="{name}" opacity="{opacity}">\n{objects} </objectgroup>\n'
    text = re.sub(r" <tileset.*</tileset>\n", tilesets, cloth, flags=re.DOTALL)
    text = re.sub(r'nextlayerid="\d+" nextobjectid="\d+"', 'nextlayerid="5" nextobjectid="500"', text)
    text = text.replace('<layer id="1"', f'<layer tintcolor="{table_ink(host)}" id="1"')
    return text.replace(" </layer>\n", f" </layer>\n{drawn}")
