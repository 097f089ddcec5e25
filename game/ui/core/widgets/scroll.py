"""A list or page taller than its box."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from .. import theme
from ..controls import Control
from ..draw.canvas import Canvas
from ..geometry import Box, Point
from ..layout import Column
from .buttons import focus_ring

_STEP = 56
_BAR = 14


def bar_beside(box: Box) -> Box:
    """A scroll area whose rows are as wide as the box, with its bar in the margin."""
    return box._replace(w=box.w + _BAR)


class Scroll:
    """Kept by a scene: `with self.scroll.area(canvas, box) as column:` and take rows from the column."""

    def __init__(self, key: str) -> None:
        self.offset = 0.0
        self._key = key
        self._followed: str | None = None
        self._hidden = 0.0

    @contextmanager
    def area(self, canvas: Canvas, box: Box) -> Iterator[Column]:
        canvas.control(Control(f"{self._key}:wheel", box, wheel=self._step, focusable=False))
        top, window = box.y - self.offset, box.inset(-theme.XS, 0)
        column = Column(Box(box.x, top, box.w - _BAR, 0))
        with canvas.clipped(window):
            yield column
        height = column.y - top
        self._follow_focus(canvas, window)
        self._hidden = max(height - box.h, 0)
        self._step(0)
        if height > box.h + 1:
            self._bar(canvas, box.cut_right(_BAR - theme.XS)[0], height)

    def _step(self, steps: float) -> None:
        self.offset = min(max(self.offset + steps * _STEP, 0), self._hidden)

    def _follow_focus(self, canvas: Canvas, window: Box) -> None:
        controls = canvas.controls
        focused = controls.find(controls.focus) if controls.by_keyboard else None
        if focused and focused.clip == window and focused.key != self._followed:
            wanted = focused.box.inset(-theme.XL)
            self.offset += min(wanted.y - window.y, 0) or max(wanted.bottom - window.bottom, 0)
        self._followed = controls.focus

    def _bar(self, canvas: Canvas, track: Box, height: float) -> None:
        length = max(track.h * track.h / height, 32)
        travel, hidden = max(track.h - length, 1), self._hidden

        def slide(point: Point) -> None:
            self.offset = min(max((point[1] - track.y - length / 2) / travel, 0), 1) * hidden

        def keys(event: pygame.event.Event) -> bool:
            arrow = event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN)
            if arrow:
                self._step(1 if event.key == pygame.K_DOWN else -1)
            return arrow

        look = canvas.control(Control(f"{self._key}:bar", track.inset(-theme.XS, 0), slide=slide, keys=keys))
        thumb = Box(track.x + 2, track.y + travel * self.offset / hidden, track.w - 4, length)
        canvas.rounded(track.inset(2, 0), theme.WELL, radius=3)
        canvas.rounded(thumb, theme.ACCENT if look.hovered else theme.FAINT, radius=3)
        focus_ring(canvas, thumb, look, 3)
