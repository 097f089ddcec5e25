"""Prints the cut-ins' pictures: a WebP of each frame, and an index of them all."""

import json
from fnmatch import fnmatch

from PIL import Image

from ..kit import PAPER, document, place
from ..press import ROOT, render
from . import figures, plants, scenery
from .lettering import WRITINGS
from .sprite import Sprite

FOLDER = ROOT / "art" / "cut_ins"
DENSITY = 2
"""Pixels a unit, as in the title picture."""
SPRITES = figures.SPRITES | plants.SPRITES | scenery.SPRITES


def _rendered(sprite: Sprite) -> list[Image.Image]:
    left, top, width, height = sprite.window
    files = [document(place(frame, -left, -top), width, height) for frame in sprite.frames]
    inked = [svg.replace(f'flood-color="{PAPER}"', f'flood-color="{sprite.margin}"') for svg in files]
    return [render(svg, (width * DENSITY, height * DENSITY)) for svg in inked]


def _save(name: str, frames: list[Image.Image], left: float, top: float, repeats: bool) -> list[float]:
    """Returns its line of the index: left, top, width and height in units, and the number of frames."""
    inked = [box for frame in frames if (box := frame.getchannel("A").getbbox())]
    x, y = (min(box[side] for box in inked) for side in (0, 1))
    right, bottom = (max(box[side] for box in inked) for side in (2, 3))
    x, right = (0, frames[0].width) if repeats else (x, right)
    for old in FOLDER.glob(f"{name}.*"):
        old.unlink()
    for number, frame in enumerate(frames):
        path = FOLDER / (f"{name}.{number}.webp" if number else f"{name}.webp")
        frame.crop((x, y, right, bottom)).save(path, quality=92)
    return [left + x / DENSITY, top + y / DENSITY, (right - x) / DENSITY, (bottom - y) / DENSITY, len(frames)]


def _print(name: str) -> list[float]:
    if name in WRITINGS:
        frames = WRITINGS[name](DENSITY)
        return _save(name, frames, -frames[0].width / 2 / DENSITY, -frames[0].height / 2 / DENSITY, False)
    sprite = SPRITES[name]()
    return _save(name, _rendered(sprite), *sprite.window[:2], sprite.repeats)


def print_cut_ins(patterns: list[str]) -> None:
    names = sorted([*SPRITES, *WRITINGS])
    wanted = [name for name in names if any(fnmatch(name, pattern) for pattern in patterns)]
    if not wanted:
        raise SystemExit(f"no picture of a cut-in is called {' or '.join(patterns)}")
    FOLDER.mkdir(exist_ok=True)
    printed = {name: _print(name) for name in wanted}
    path = FOLDER / "index.json"
    index = (json.loads(path.read_bytes()) if path.exists() else {}) | printed
    lines = ",\n".join(f'  "{name}": {index[name]}' for name in names if name in index)
    path.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")
