"""The score sheet's paintings: the two players with their totals, and a screen's leaf for each month."""

import math

import pygame

from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box, Point
from ...text import words
from ..cut_ins.pictures import Frames, Picture, prepare
from ..paintings import hangs

INKS = theme.INK, theme.PAPER
"""The near player's and the far one's."""
_SKIES = {0: ("sky-gold", theme.GOLD), 1: ("sky-night", (30, 34, 66)), None: ("sky-paper", theme.PAPER)}
"""A side's, or nobody's, with the colour that stands in until it is read. A month has its winner's."""
_NUMERALS = "0123456789−"


class ScoreArt:
    """Kept by the sheet. Pictures appear as they are read, so that a year of plants costs no frame."""

    def __init__(self) -> None:
        self._pictures: dict[Picture, Frames] = {}
        self._scale = 0.0

    @property
    def loading(self) -> bool:
        return not all(frames.done() for frames in self._pictures.values())

    def _frames(self, canvas: Canvas, picture: Picture) -> list[pygame.Surface]:
        if canvas.scale != self._scale:
            self._pictures, self._scale = {}, canvas.scale
        if not (frames := self._pictures.get(picture)):
            frames = self._pictures[picture] = prepare([picture], canvas.scale)[picture]
        return frames.result() if frames.done() else []

    def _put(self, canvas: Canvas, picture: Picture, centre: Point, frame: int = 0) -> None:
        if frames := self._frames(canvas, picture):
            canvas.centred(frames[frame], centre)

    def number(self, canvas: Canvas, box: Box, number: int, ink: theme.Colour) -> None:
        """Centred, and as large as fits."""
        whole, written = Picture("numerals").box, words.score(number)
        size = math.floor(100 * min(box.h / whole.h, box.w / (whole.w * len(written)))) / 100
        places = Box.around(box.centre, whole.w * size * len(written), box.h).columns(len(written))
        for numeral, place in zip(written, places, strict=True):
            self._put(canvas, Picture("numerals", size, ink), place.centre, _NUMERALS.index(numeral))

    def sky(self, canvas: Canvas, box: Box, side: int | None) -> None:
        """It overflows the box, so clip it."""
        picture = Picture(_SKIES[side][0])
        if not self._frames(canvas, picture):
            canvas.fill(box, _SKIES[side][1])
        self._put(canvas, picture, (box.cx, box.y + picture.box.h / 2 - 1))

    def emblem(self, canvas: Canvas, box: Box, lettering: str) -> None:
        """Brush lettering on the sun."""
        sun, name = Picture("sun").box, f"name-{lettering}"
        self._put(canvas, Picture("sun", round(box.w / sun.w, 3)), box.centre)
        size = 0.94 * box.w / math.hypot(*Picture(name).box[2:])
        self._put(canvas, Picture(name, round(size, 3), theme.PAPER), box.centre)

    def plant(self, canvas: Canvas, box: Box, month: int) -> None:
        """Across the box, from its head or its foot. It may overflow, so clip it."""
        name = f"plant-{month}"
        whole = Picture(name).box
        size = max(min(box.w / whole.w, 1.5 * box.h / whole.h), 0.85 * box.h / whole.h)
        picture = Picture(name, round(size, 2))
        spare = box.h - picture.box.h
        top = box.y + (min(spare, 0) * 0.6 if hangs(month) else max(spare, spare * 0.25))
        self._put(canvas, picture, (box.cx, top + picture.box.h / 2))
