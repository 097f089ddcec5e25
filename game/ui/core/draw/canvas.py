"""What a scene draws on. It takes units, and collects a frame of ready pictures for the compositor."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import Literal, NamedTuple, Protocol

import pygame

from .. import theme
from ..controls import Control, Controls, Look
from ..geometry import CARD_ASPECT, CORNER, FRAME, Box, Point
from ..theme import Colour, Type
from . import materials, shapes, slices
from . import text as typesetting
from .cache import Arguments, PictureCache
from .compositor import LARGE, MULTIPLY, Batch, Blit, is_solid, placing
from .icons import Icon
from .runs import made_in_runs

Align = Literal["left", "centre", "right"]
_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LEAST_ROOM = 1920 * 1080
"""Pixels. The caches grow with the window, but a small one may as well use the memory of a usual one."""


class CardPictures(Protocol):
    def sprite(self, card: str | None, height: int, scale: float) -> pygame.Surface:
        """The face with that id, or the back for None."""


class _Memo(NamedTuple):
    call: Hashable
    blits: list[Blit]
    controls: list[Control]
    looks: list[Look]
    inner: "dict[int, _Memo]"
    """Kept with it, so that a change redraws only the part that it concerns."""


def _card_shadow(height: float) -> pygame.Surface:
    width, blur = height * CARD_ASPECT, max(round(height / 26), 1)
    size = max(round(width), 1), max(round(height), 1)
    return made_in_runs(shapes.halo, size, width * CORNER, blur, (0, 0, 0, 150), width / 10)


class Canvas:
    """Lasts as long as the window keeps its size."""

    def __init__(self, size: shapes.Size, deck: CardPictures, controls: Controls) -> None:
        self.size = size
        self.deck = deck
        self.controls = controls
        self.scale = min(size[0] / FRAME.w, size[1] / FRAME.h)
        self.bounds = Box.around(FRAME.centre, size[0] / self.scale, size[1] / self.scale)
        """The whole window, which may reach beyond the frame."""
        room = max(size[0] * size[1], _LEAST_ROOM)
        self.pictures = PictureCache(pixels=3 * room // 2)
        self.fleeting = PictureCache(pixels=room // 4)
        """For pictures that last a moment, so that they do not crowd out the rest."""
        self._cards = PictureCache(pixels=2 * room)
        self._caches = self.pictures, self.fleeting, self._cards
        self.frame: list[Blit] = []
        self.sheet: tuple[Box, int] | None = None
        """The frame's top sheet, and where in the frame its pictures begin."""
        self.cut_short: set[str] = set()
        """Text that did not fit its box."""
        self._left, self._top = -self.bounds.x * self.scale, -self.bounds.y * self.scale
        self._clip: Box | None = None
        self._clip_pixels: pygame.Rect | None = None
        self._opacity = 1.0
        self._memos: dict[int, _Memo] = {}
        """By the hash of the call, which is too slow to work out twice."""
        self._last_memos = self._memos
        self.generation = object()
        """Another one whenever all that has been drawn is out of date."""

    def begin_frame(self) -> None:
        self._last_memos, self._memos = self._memos, {}
        self.frame, self.sheet = [], None
        for cache in self._caches:
            cache.age()

    def trim_caches(self) -> None:
        """After drawing ahead, so that the next frame need not make room for it."""
        for cache in self._caches:
            cache.trim()

    def release(self) -> None:
        """Frees its pictures now. A closed scene may hold the canvas until the next full collection."""
        self._last_memos, self._memos, self.frame = {}, {}, []
        for cache in self._caches:
            cache.clear()

    def change_deck(self, deck: CardPictures) -> None:
        self.deck = deck
        self._cards.clear()
        self.forget_memos()

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def point(self, pixel: tuple[int, int]) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def extent(self, box: Box) -> shapes.Size:
        return max(round(box.w * self.scale), 1), max(round(box.h * self.scale), 1)

    def area(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.pixel(box[:2]), self.extent(box))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self._clip, self._clip_pixels
        self._clip, self._clip_pixels = box, self.area(box)
        yield
        self._clip, self._clip_pixels = outer

    @contextmanager
    def trimmed(self, box: Box) -> Iterator[None]:
        """Cuts the pictures afterwards, and no control. Unlike a clip, it moves and memos stay valid."""
        start, shown = len(self.frame), self.area(box)
        yield
        self.frame[start:] = [
            blit if part == blit[1] else (blit[0], part, placing(blit))
            for blit in self.frame[start:]
            if (part := shown.clip(blit[1]))
        ]

    def shows(self, box: Box) -> bool:
        """Some of it is inside the clip, so it is worth drawing."""
        return self._clip is None or self._clip.overlaps(box)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        outer, self._opacity = self._opacity, self._opacity * min(max(opacity, 0), 1)
        yield
        self._opacity = outer

    def memo(self, draw: Callable[["Canvas", *Arguments], None], *arguments: *Arguments) -> None:
        """
        Calls `draw(canvas, *arguments)`, or repeats the pictures and controls of the same call in the last
        frame. So that this cannot go stale, `draw` is a plain function of values, with no closure.
        """
        call, controls = (draw, arguments, self._clip, self._opacity), self.controls
        memo = self._last_memos.get(key := hash(call))
        if memo and memo.call == call and memo.looks == list(map(controls.look, memo.controls)):
            self.frame += memo.blits
            controls.all += memo.controls
        else:
            assert isinstance(draw, FunctionType) and not draw.__closure__
            start, first, outer, self._memos = len(self.frame), len(controls.all), self._memos, {}
            draw(self, *arguments)
            added = controls.all[first:]
            memo = _Memo(call, self.frame[start:], added, list(map(controls.look, added)), self._memos)
            self._memos = outer
        self._memos.update(memo.inner)
        self._memos[key] = memo

    def keep_memos(self) -> None:
        """For what is hidden for a moment, and will then be drawn as before."""
        self._memos.update(self._last_memos)

    def forget_memos(self) -> None:
        """For a change of language or text size, on which any text depends."""
        self._last_memos, self._memos, self.generation = {}, {}, object()

    @contextmanager
    def discarded(self) -> Iterator[None]:
        """What is drawn inside leaves no picture and no control: for measuring."""
        outer = self.frame, self.sheet, self.controls.all, self.cut_short
        self.frame, self.controls.all, self.cut_short = [], [], set()
        yield
        self.frame, self.sheet, self.controls.all, self.cut_short = outer

    def control(self, control: Control) -> Look:
        """Makes a box answer to the mouse and the keyboard in this frame."""
        control.clip = self._clip
        return self.controls.add(control)

    def blit(self, picture: pygame.Surface, x: int, y: int) -> None:
        """At a pixel. The picture must not change afterwards; take it from `pictures`."""
        (w, h), clip = picture.get_size(), self._clip_pixels
        area = pygame.Rect(x, y, w, h)
        if self._opacity == 1 and (clip is None or clip.contains(area)):
            self.frame.append((picture, area, (x, y, 255) if w * h > LARGE and is_solid(picture) else None))
        else:
            self.repeat(picture, x, y, (w, h))

    def batch(self, pieces: Batch, box: Box) -> None:
        """Pictures that move together, cut to the box. It is neither clipped nor faded."""
        self.frame.append((pieces, self.area(box), (0, 0, 255)))

    def repeat(self, picture: pygame.Surface, x: int, y: int, size: shapes.Size, alpha: int = 255) -> None:
        """Side by side and row under row, from that pixel over so many."""
        area = pygame.Rect((x, y), size)
        if self._clip_pixels is not None:
            area = area.clip(self._clip_pixels)
        if self._opacity < 1:
            alpha = round(alpha * self._opacity)
        if area and alpha:
            self.frame.append((picture, area, (x, y, alpha)))

    def _corner(self, size: shapes.Size, centre: Point) -> tuple[int, int]:
        return (
            round(self._left + centre[0] * self.scale - size[0] / 2),
            round(self._top + centre[1] * self.scale - size[1] / 2),
        )

    def centred(self, picture: pygame.Surface, centre: Point) -> None:
        self.blit(picture, *self._corner(picture.get_size(), centre))

    def _widened(
        self, narrow: pygame.Surface, edge: int, width: int, centre: Point, hollow: bool = False
    ) -> None:
        x, y = self._corner((width, narrow.get_height()), centre)
        inside, *edges = slices.sliced(self.pictures, narrow, edge, width)
        for each in edges if hollow else (inside, *edges):
            self.repeat(each.picture, x + each.x, y + each.y, each.size, each.alpha)

    def fill(self, box: Box, colour: Colour) -> None:
        size = self.extent(box)
        self._fill(colour, *self._corner(size, box.centre), size)

    def _fill(self, colour: Colour, x: int, y: int, size: shapes.Size) -> None:
        alpha = (*colour, 255)[3]
        self.repeat(self.pictures.get(shapes.flat, colour[:3], self._tile(size, alpha)), x, y, size, alpha)

    def _tile(self, size: shapes.Size, alpha: int) -> shapes.Size:
        """A single pixel is painted as a colour; a blend needs a picture, and is fastest in long runs."""
        return (1, 1) if alpha * self._opacity == 255 else shapes.WIDE if size[0] >= size[1] else shapes.TALL

    def material(self, box: Box, name: str) -> None:
        """Fills the box with paper, wood or brocade."""
        size = self.extent(box)
        self.repeat(
            self.pictures.get(materials.tile, name, self.scale), *self._corner(size, box.centre), size
        )

    def ornament(self, box: Box, name: str, mirrored: bool = False) -> None:
        self.centred(
            self.pictures.get(made_in_runs, materials.ornament, name, self.extent(box), mirrored), box.centre
        )

    def outline(self, box: Box, colour: Colour, line: float = 1) -> None:
        """A line just inside the box, with square corners."""
        (w, h), width = self.extent(box), self.pixels(line)
        x, y = self._corner((w, h), box.centre)
        for top in (y, y + h - width):
            self._fill(colour, x, top, (w, width))
        for left in (x, x + w - width):
            self._fill(colour, left, y + width, (width, max(h - 2 * width, 0)))

    def dim(self) -> None:
        """Darkens everything drawn so far."""
        self.shade(self.bounds, (131, 130, 135))

    def shade(self, box: Box, colour: Colour) -> None:
        """Multiplies what lies there by the colour. It is neither clipped nor faded."""
        size = self.extent(box)
        corner, tile = self._corner(size, box.centre), self.pictures.get(shapes.flat, colour)
        self.frame.append((tile, pygame.Rect(corner, size), (*corner, MULTIPLY)))

    def gradient(self, box: Box, *stops: Colour, across: bool = True) -> None:
        self.centred(self.pictures.get(shapes.gradient, self.extent(box), stops, across), box.centre)

    def rounded(
        self,
        box: Box,
        fill: Colour | None,
        border: Colour | None = None,
        radius: float = theme.RADIUS,
        line: float = 1,
        sheen: bool = False,
    ) -> None:
        size, radius, line = self.extent(box), radius * self.scale, self.pixels(line)
        edge = math.ceil(max(radius, line)) + 1
        if slices.worth_slicing(size, edge):
            narrow = 2 * edge + slices.REPEAT, size[1]
            picture = self.pictures.get(shapes.rounded, narrow, radius, fill, border, line, sheen)
            self._widened(picture, edge, size[0], box.centre)
        else:
            picture = self.pictures.get(made_in_runs, shapes.rounded, size, radius, fill, border, line, sheen)
            self.centred(picture, box.centre)

    def halo(
        self, box: Box, colour: Colour, blur: float, radius: float = theme.RADIUS, hidden: float = 0
    ) -> None:
        """With `hidden`, all that lies further inside the box is about to be covered, and may be left out."""
        size, radius, blur = self.extent(box), radius * self.scale, self.pixels(blur)
        edge = math.ceil(max(radius, blur)) + 1
        if slices.worth_slicing(size, edge):
            picture = self.pictures.get(
                shapes.halo, (2 * edge + slices.REPEAT, size[1]), radius, blur, colour
            )
            self._widened(
                picture, edge + blur, size[0] + 2 * blur, box.centre, 0 < hidden * self.scale <= edge
            )
            return
        shape = size, radius, blur, colour
        picture = (
            self.pictures.get(made_in_runs, shapes.halo, *shape, hidden * self.scale)
            if hidden
            else self.pictures.get(shapes.halo, *shape, math.inf)
        )
        self.centred(picture, box.centre)

    def icon(self, icon: Icon, centre: Point, size: float, colour: Colour, angle: float = 0) -> None:
        side = self.pixels(size)
        self.centred(self.pictures.get(shapes.polygons, (side, side), icon, colour, angle), centre)

    def card_picture(self, card: str | None, height: float) -> pygame.Surface:
        return self._cards.get(made_in_runs, self.deck.sprite, card, self.pixels(height), self.scale)

    def card_pieces(self, card: str | None, centre: Point, height: float) -> Batch:
        """Its shadow and itself."""
        shadow = self.pictures.get(_card_shadow, height * self.scale)
        picture, below = self.card_picture(card, height), (centre[0], centre[1] + height / 50)
        return (
            (shadow, self._corner(shadow.get_size(), below)),
            (picture, self._corner(picture.get_size(), centre)),
        )

    def card(self, card: str | None, box: Box, shadow: bool = True) -> None:
        """A face, or the back for None; make the box with `Box.card`."""
        if not shadow:
            self.centred(self.card_picture(card, box.h), box.centre)
            return
        for picture, corner in self.card_pieces(card, box.centre, box.h):
            self.blit(picture, *corner)

    def text_width(self, text: str, style: Type = theme.BODY) -> float:
        return typesetting.width(text, self.pixels(style.size), style.serif) / self.scale

    def text(
        self,
        text: str,
        box: Box,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> None:
        """One line, in the box's vertical middle. If it is too long it shrinks, and at worst is cut short."""
        room = self.pixels(box.w) + 1
        largest = self.pixels(min(style.size, max(style.base, box.h / 1.1)))
        shown, size = typesetting.fitted(text, largest, self.pixels(theme.SMALLEST_TEXT), style.serif, room)
        if shown != text:
            self.cut_short.add(text)
        picture = self.pictures.get(typesetting.render, shown, size, style.serif, colour)
        x, y = self.pixel((box.x, box.y + box.h / 2))
        w, h = picture.get_size()
        self.blit(picture, x + round((room - 1 - w) * _SHARE_OF_SLACK[align]), y - h // 2)

    def lines(self, text: str, width: float, style: Type = theme.BODY) -> tuple[str, ...]:
        return typesetting.wrapped(text, self.pixels(style.size), style.serif, self.pixels(width))

    def paragraph_height(self, text: str, width: float, style: Type = theme.BODY) -> float:
        return len(self.lines(text, width, style)) * style.line

    def paragraph(
        self,
        text: str,
        box: Box,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped from the box's top; returns the height used. Without room it shrinks, and is then cut."""
        style = self._fitting(text, box, style)
        lines, room = self.lines(text, box.w, style), max(int((box.h + 1) // style.line), 1)
        if len(lines) > room:
            self.cut_short.add(text)
            lines = (*lines[: room - 1], lines[room - 1] + "…")
        for index, line in enumerate(lines):
            self.text(line, Box(box.x, box.y + index * style.line, box.w, style.line), style, colour, align)
        return len(lines) * style.line

    def _fitting(self, text: str, box: Box, style: Type) -> Type:
        while style.size > theme.SMALLEST_TEXT and self.paragraph_height(text, box.w, style) > max(
            box.h + 1, style.line
        ):
            style = Type(max(style.size - 2, theme.SMALLEST_TEXT), style.serif, scales=False)
        return style

    def middle_paragraph(
        self,
        text: str,
        box: Box,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> None:
        """Wrapped, in the box's vertical middle."""
        style = self._fitting(text, box, style)
        height = min(self.paragraph_height(text, box.w, style), box.h)
        self.paragraph(text, Box.around(box.centre, box.w, height), style, colour, align)
