"""The layers of a moving painting. Each is placed by the time alone, from the painting's top left corner."""

import math
import random
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import pygame

from ....engine import Card
from ...common.portraits import Portrait, draw_host, loading
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.draw.compositor import Piece
from ...core.geometry import FRAME, Box, Point
from ...core.theme import INK, PAPER
from ...core.tween import ease_out
from .pictures import Picture


def repeat_across(canvas: Canvas, tile: pygame.Surface, x: float, y: float) -> None:
    left, top = canvas.pixel((x, y))
    left %= -tile.get_width()
    canvas.repeat(tile, left, top, (canvas.size[0] - left, tile.get_height()))


@dataclass(slots=True)
class Easel:
    """Where and when a painting is drawn."""

    canvas: Canvas
    frames: Mapping[Picture, Sequence[pygame.Surface]]
    top: float
    shown: Box
    time: float
    batch: list[Piece] = field(default_factory=list)
    """A layer adds to this, or else calls `flush` before it draws on the canvas."""

    def flush(self) -> None:
        if self.batch:
            self.canvas.batch(tuple(self.batch), self.shown)
            self.batch.clear()

    def put(self, picture: Picture, x: float, y: float, frame: float = 0) -> None:
        corner = self.canvas.pixel((x + picture.box.x, self.top + y + picture.box.y))
        self.canvas.blit(self.frames[picture][int(frame)], *corner)

    def repeat(self, picture: Picture, x: float, y: float) -> None:
        repeat_across(self.canvas, self.frames[picture][0], x, self.top + y + picture.box.y)

    def open_above(self) -> AbstractContextManager[None]:
        """For what breaks out over the painting's upper edge."""
        self.flush()
        return self.canvas.clipped(self.shown.inset(0, -100).moved(0, -100))

    def progress(self, start: float, seconds: float) -> float:
        share = (self.time - start) / seconds
        return 1 if share > 1 else max(share, 0)


@dataclass(frozen=True)
class Figure:
    name: str
    x: float
    y: float
    size: float = 1
    comes: Point = (0, 0)
    """From this far away, setting out at `start` and taking `seconds`."""
    start: float = 0
    seconds: float = 0.55
    drift: Point = (0, 0)
    """Units a second."""
    sway: Point = (0, 0)
    period: float = 0.6
    """Of the sway and of the frames."""
    phase: float = 0
    once: bool = False
    """The frames are run just once, as it comes."""
    flipped: bool = False
    breaks_out: bool = False
    """Over the scroll's upper edge."""

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.name, self.size, flipped=self.flipped)

    @cached_property
    def _box(self) -> Box:
        return self.picture.box

    def draw(self, easel: Easel) -> None:
        time = easel.time
        if time < self.start:
            return
        away, cycle = 1 - ease_out(easel.progress(self.start, self.seconds)), time / self.period + self.phase
        swing, frames = math.cos(cycle * math.tau), easel.frames[self.picture]
        x = self.x + self.comes[0] * away + self.drift[0] * (time - 1) + self.sway[0] * swing
        y = self.y + self.comes[1] * away + self.drift[1] * (time - 1) + self.sway[1] * swing
        frame = (1 - away) * (len(frames) - 1) + 0.5 if self.once else cycle * len(frames)
        picture, box = frames[int(frame) % len(frames)], self._box
        corner = easel.canvas.pixel((x + box.x, easel.top + y + box.y))
        if self.breaks_out:
            with easel.open_above():
                easel.canvas.blit(picture, *corner)
        else:
            easel.batch.append((picture, corner))


@dataclass(frozen=True)
class Frieze:
    """Repeats across the window, however wide."""

    name: str
    y: float
    speed: float = 0

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.name)

    def draw(self, easel: Easel) -> None:
        canvas, tile = easel.canvas, easel.frames[self.picture][0]
        x, y = canvas.pixel((self.speed * easel.time, easel.top + self.y + self.picture.box.y))
        step = tile.get_width()
        easel.batch += [(tile, (left, y)) for left in range(x % -step, canvas.size[0], step)]


@dataclass(frozen=True)
class Weather:
    name: str
    count: int
    """Within the frame's width."""
    wind: Point
    sway: float = 12

    @cached_property
    def picture(self) -> Picture:
        return Picture(self.name)

    def draw(self, easel: Easel) -> None:
        picture, canvas, time, scale = self.picture, easel.canvas, easel.time, easel.canvas.scale
        box, bounds, frames = picture.box, canvas.bounds, easel.frames[picture]
        # In pixels, as this loop is the longest of a frame.
        width, height = round((bounds.w + box.w) * scale), round((easel.shown.h + box.h) * scale)
        left, top = canvas.pixel((bounds.x - box.w, easel.top - box.h))
        wind_x, wind_y, sway = self.wind[0] * scale, self.wind[1] * scale, self.sway * scale
        flakes = _scattered(self.name, round(self.count * bounds.w / FRAME.w))
        for index, (across, down, pace) in enumerate(flakes):
            travel = pace * time
            x = int(across * width + wind_x * travel)
            y = int(down * height + wind_y * travel + sway * math.sin(travel * 3 + index))
            frame = frames[int(index * 5 + travel * 14) % len(frames)]
            easel.batch.append((frame, (left + x % width, top + y % height)))


@lru_cache(maxsize=16)
def _scattered(seed: str, count: int) -> list[tuple[float, float, float]]:
    """How far across and down each flake starts, evenly but not in rows, and its pace."""
    chance = random.Random(seed)
    return [
        ((index + chance.random()) / count, index * 0.618, chance.uniform(0.7, 1.3)) for index in range(count)
    ]


@dataclass(frozen=True)
class ShownCard:
    card: Card
    x: float
    y: float
    start: float
    holder: str = ""
    picture = None

    def draw(self, easel: Easel) -> None:
        if not (come := ease_out(easel.progress(self.start, 0.3))):
            return
        canvas, box = easel.canvas, Box.card((self.x, easel.top + self.y + 260 * (1 - come)), 150)
        easel.flush()
        canvas.card(self.card, box)
        if self.holder:
            width = min(canvas.text_width(self.holder, theme.LABEL) + 24, 290)
            tag = Box.around((box.cx, box.bottom + 10 + theme.LABEL.line / 2), width, theme.LABEL.line + 4)
            canvas.rounded(tag, PAPER, INK, radius=4, line=1.5)
            canvas.text(self.holder, tag.inset(8, 0), theme.LABEL, INK, "centre")


@dataclass(frozen=True)
class ShownHost:
    """It rises from the painting's foot, and its head breaks out over the upper edge."""

    portrait: Portrait
    x: float
    foot: float
    side: float = 400
    start: float = 0
    picture = None

    def prepare(self, scale: float) -> None:
        loading(self.portrait, max(round(self.side * scale), 1))

    def draw(self, easel: Easel) -> None:
        sunk = self.side * (1 - ease_out(easel.progress(self.start, 0.3)))
        box = Box(self.x - self.side / 2, easel.top + self.foot - self.side + sunk, self.side, self.side)
        with easel.open_above():
            draw_host(easel.canvas, box, self.portrait)


Layer = Figure | Frieze | Weather | ShownCard | ShownHost


@dataclass(frozen=True)
class Painting:
    sky: str
    layers: tuple[Layer, ...]
    """From back to front. The left half is kept calm for the lettering."""

    @property
    def whole_screen(self) -> bool:
        return self.sky in ("rays", "stars")

    @property
    def ink(self) -> theme.Colour:
        """For lettering on that sky."""
        return INK if self.sky in ("gold", "paper", "spring") else PAPER

    def draw(self, easel: Easel) -> None:
        """All but the sky."""
        for layer in self.layers:
            layer.draw(easel)
        easel.flush()
