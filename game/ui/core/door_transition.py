"""How one screen gives way to another: its picture parts like a pair of sliding doors."""

import pygame

from ...store.settings import SPEEDS, Settings
from . import theme
from .draw.canvas import Canvas
from .draw.shapes import as_opaque
from .geometry import FRAME, Box
from .scene import Scene
from .tween import ease

_SECONDS = 0.42
_LONGEST_STEP = 0.04
"""A screen's first frame is slow to make, and would otherwise use up much of the movement."""


class DoorTransition:
    """Only the picture waits for it. The new screen's controls answer from the first frame."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._screen: object = None
        self._picture: pygame.Surface | None = None
        self._progress = 1.0

    @property
    def under_way(self) -> bool:
        return self._progress < 1

    def notice(self, screen: Scene, window: pygame.Surface) -> None:
        """Called before each frame, while the window still shows the last."""
        if screen.opens_at_once:
            self._picture, self._progress = None, 1
        # Doors that are still parting go on, as a picture of them would put doors within doors.
        elif self._screen not in (None, screen) and self._settings.animated and not self.under_way:
            self._picture, self._progress = as_opaque(window), 0
        elif self._picture and (not self.under_way or self._picture.get_size() != window.get_size()):
            self._picture, self._progress = None, 1
        self._screen = screen

    def update(self, seconds: float) -> None:
        self._progress += min(seconds, _LONGEST_STEP) / (_SECONDS * SPEEDS[self._settings.speed] or 1e-9)

    def draw(self, canvas: Canvas) -> None:
        if self.under_way and self._picture:
            slid = ease(self._progress) * canvas.bounds.w / 2
            for half, away in zip(canvas.bounds.columns(2), (-1, 1), strict=True):
                with canvas.clipped(half.moved(away * slid, 0)):
                    canvas.blit(self._picture, round(away * slid * canvas.scale), 0)
                edge = Box.around((FRAME.cx + away * slid, FRAME.cy), min(slid, 14), canvas.bounds.h)
                if slid:
                    canvas.fill(edge, theme.INK)
                    canvas.fill(edge.inset(edge.w * 0.36, 0), theme.GOLD)
