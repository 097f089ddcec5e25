"""The cut-ins' pictures, read and scaled on a thread before they are shown."""

import json
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame

from ....assets import ART
from ...core.draw.runs import in_runs
from ...core.draw.shapes import as_opaque
from ...core.geometry import FRAME, Box
from ...core.theme import Colour

FOLDER = ART / "cut_ins"
_KEPT = 0.5 * FRAME.w * FRAME.h
"""Square units of the pictures last asked for. A cut-in holds on to its own for as long as it shows."""


class Picture(NamedTuple):
    name: str
    size: float = 1
    ink: Colour | None = None
    """For a picture that is white."""
    flipped: bool = False

    @property
    def box(self) -> Box:
        """In units from its origin."""
        return _box(self)

    @property
    def frames(self) -> int:
        return int(index()[self.name][4])

    @property
    def area(self) -> float:
        return self.box.w * self.box.h * self.frames


Frames = Future[list[pygame.Surface]]

_loader = ThreadPoolExecutor(1, "cut-ins")
_kept: OrderedDict[tuple[Picture, float], Frames] = OrderedDict()
_alive: WeakValueDictionary[tuple[Picture, float], Frames] = WeakValueDictionary()
"""Those that are kept, and those that any cut-in holds."""


@cache
def index() -> dict[str, list[float]]:
    """Each picture's left, top, width, height and number of frames."""
    listed: dict[str, list[float]] = json.loads((FOLDER / "index.json").read_bytes())
    return listed


@cache
def _box(picture: Picture) -> Box:
    x, y, w, h = (length * picture.size for length in index()[picture.name][:4])
    return Box(-x - w if picture.flipped else x, y, w, h)


def load(picture: Picture, scale: float) -> list[pygame.Surface]:
    """Reading and scaling, which are the slow steps, leave the game's own thread free."""
    size = max(round(picture.box.w * scale), 1), max(round(picture.box.h * scale), 1)
    frames = []
    for number in range(picture.frames):
        path = FOLDER / (f"{picture.name}.{number}.webp" if number else f"{picture.name}.webp")
        frame = pygame.transform.smoothscale(pygame.image.load(path), size)
        frame = frame.convert_alpha() if frame.get_masks()[3] else as_opaque(frame)
        if picture.ink:
            ink = frame.copy()
            ink.fill(picture.ink)
            frame.blit(ink, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        if picture.flipped:
            frame = pygame.transform.flip(frame, True, False)
        frames.append(in_runs(frame) if frame.get_masks()[3] else frame)
    return frames


def prepare(pictures: Iterable[Picture], scale: float) -> dict[Picture, Frames]:
    """Begins to make them, at `scale` pixels a unit."""
    coming = {}
    for picture in pictures:
        key = picture, scale
        coming[picture] = _kept[key] = _alive[key] = _alive.get(key) or _loader.submit(load, *key)
        _kept.move_to_end(key)
    area = sum(picture.area for picture, _ in _kept)
    while area > _KEPT:
        area -= _kept.popitem(last=False)[0][0].area
    return coming


def window_scale() -> float:
    """What the next frame's canvas will have."""
    window = pygame.display.get_surface()
    return min(window.get_width() / FRAME.w, window.get_height() / FRAME.h) if window else 1


def loading() -> bool:
    return not all(frames.done() for frames in _alive.values())
