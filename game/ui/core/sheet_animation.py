"""How a sheet opens. It unrolls from its middle: a fade would repaint the whole window."""

from itertools import pairwise

import pygame

from ...store.settings import SPEEDS, Settings
from . import theme
from .draw.canvas import Canvas
from .geometry import Box
from .tween import ease_out

_SECONDS = 0.22
_LONGEST_STEP = 0.04
"""A sheet's first frame is slow to make, and would otherwise use up half of the movement."""
_ROD = 6


class SheetAnimation:
    """Only the picture waits for it. The sheet's controls answer from the first frame."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._seconds = self._left = 0.0
        self._shares = [0.0]
        """How much of the sheet each frame so far has shown."""

    @property
    def under_way(self) -> bool:
        return self._left > 0

    def begin(self) -> None:
        settings = self._settings
        self._seconds = self._left = 0 if settings.reduced_motion else _SECONDS * SPEEDS[settings.speed]
        self._shares = [0.0]

    def end(self) -> None:
        self._left = 0

    def update(self, seconds: float) -> bool:
        """True if it moved."""
        if not self.under_way:
            return False
        self._left -= min(seconds, _LONGEST_STEP)
        self._shares.append(ease_out(1 - self._left / self._seconds))
        return True

    def draw(self, canvas: Canvas) -> None:
        """Trims the top sheet, once it has been drawn whole, to the part that is unrolled."""
        if not (self.under_way and canvas.sheet):
            return
        box, first = canvas.sheet
        whole = canvas.frame[first:]
        del canvas.frame[first:]
        areas = [blit[4] for blit in whole]
        for way in (-1, 1):
            edges = [box.cy + way * share * box.h / 2 for share in self._shares]
            # In the same strips as in the frames before, so that only the newest is painted.
            for top, bottom in pairwise(sorted(canvas.pixel((0, edge))[1] for edge in edges)):
                strip = pygame.Rect(0, top, canvas.size[0], bottom - top)
                for index in strip.collidelistall(areas):
                    x, y, w, h = strip.clip(areas[index])
                    canvas.frame.append((*whole[index][:4], (x, y, w, h)))
            rod = Box.around((box.cx, edges[-1]), box.w + theme.M, _ROD)
            canvas.rounded(rod, theme.GOLD, radius=_ROD / 2)
