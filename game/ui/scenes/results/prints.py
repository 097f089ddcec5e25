"""A yaku's cut-in as a small still picture."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from ....engine.cards import Cards
from ...core.controls import Controls
from ...core.draw.canvas import Canvas
from ...core.draw.compositor import Compositor
from ...core.geometry import FRAME, Box
from ...core.theme import Colour
from ...table.cut_ins import pictures
from ...table.cut_ins.layers import Easel, Figure, Painting
from ...table.cut_ins.pictures import Frames, Picture
from ...table.cut_ins.scenery import FOOT, WHOLE_FOOT
from ...table.cut_ins.yaku_paintings import PAINTINGS, fanned

_PART = Box(290, 0, 990, FOOT)
"""Of a band: its figures, and a little calm sky for the name."""
ASPECT = _PART.w / _PART.h
_WHOLE = Box(0, 90, FRAME.w, FRAME.w / ASPECT)
_NAME, _NAME_IN_WHOLE = Box(316, 56, 256, 160), Box(420, 130, 440, 230)
_KEPT = 12
_MOMENT = 1.6
"""Seconds into the cut-in, when all has arrived."""


class _Subject(NamedTuple):
    key: str
    cards: Cards


@dataclass(frozen=True)
class _Lettering(Figure):
    ink: Colour | None = None

    @property
    def picture(self) -> Picture:
        return Picture(self.name, self.size, self.ink)


class Prints:
    """Each is made when it is first asked for, from pictures that a thread reads."""

    def __init__(self) -> None:
        self._width = 0
        self._made: dict[_Subject, pygame.Surface] = {}
        self._coming: tuple[_Subject, Painting, dict[Picture, Frames]] | None = None

    @property
    def busy(self) -> bool:
        return self._coming is not None

    def collect(self, canvas: Canvas) -> None:
        """Before a frame's calls of `get`."""
        if self._coming and all(each.done() for each in self._coming[2].values()):
            subject, painting, ready = self._coming
            self._made[subject], self._coming = self._paint(canvas, painting, ready), None
        while len(self._made) > _KEPT:
            del self._made[next(iter(self._made))]

    def get(self, canvas: Canvas, key: str, cards: Cards, width: float) -> pygame.Surface | None:
        """None until it is ready. One is made at a time, since its pictures take far more memory than it."""
        if self._width != canvas.pixels(width):
            self._width, self._made, self._coming = canvas.pixels(width), {}, None
        if (subject := _Subject(key, cards)) not in self._made and not self._coming:
            painting = PAINTINGS.get(key, fanned)(cards)
            painting = replace(painting, layers=(*painting.layers, *_lettering(key, painting)))
            needed = [_sky(painting), *filter(None, (layer.picture for layer in painting.layers))]
            self._coming = subject, painting, pictures.prepare(needed, self._width / _part(painting).w)
        if picture := self._made.pop(subject, None):
            self._made[subject] = picture
        return picture

    def _paint(self, window: Canvas, painting: Painting, ready: dict[Picture, Frames]) -> pygame.Surface:
        part = _part(painting)
        scale = self._width / part.w
        canvas = Canvas((round(FRAME.w * scale), round(FRAME.h * scale)), window.deck, Controls(lambda: None))
        frames = {picture: loaded.result() for picture, loaded in ready.items()}
        easel = Easel(
            canvas, frames, 0, FRAME._replace(h=WHOLE_FOOT if painting.whole_screen else FOOT), _MOMENT
        )
        with canvas.clipped(easel.shown):
            easel.repeat(_sky(painting), 0, 0)
            painting.draw(easel)
        whole = pygame.Surface(canvas.size)
        Compositor().paint(whole, canvas.frame)
        crop = pygame.Rect(canvas.pixel(part[:2]), (self._width, self._width / ASPECT))
        return whole.subsurface(crop.clamp(whole.get_rect())).copy()


def _lettering(key: str, painting: Painting) -> list[_Lettering]:
    """The yaku's name, if it has one in brush writing."""
    if (name := f"name-{key}") not in pictures.index():
        return []
    room, whole = _NAME_IN_WHOLE if painting.whole_screen else _NAME, Picture(name).box
    size = round(min(room.w / whole.w, room.h / whole.h), 2)
    return [_Lettering(name, room.cx - whole.cx * size, room.cy - whole.cy * size, size, ink=painting.ink)]


def _sky(painting: Painting) -> Picture:
    return Picture(f"sky-{painting.sky}")


def _part(painting: Painting) -> Box:
    return _WHOLE if painting.whole_screen else _PART
