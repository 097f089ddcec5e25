"""How a sheet opens and closes. It unrolls from its middle: a fade would repaint the whole window."""

from ...store.settings import SPEEDS, Settings
from . import theme
from .draw.canvas import Canvas
from .draw.compositor import Blit
from .geometry import Box
from .tween import ease

_SECONDS = 0.22
_LONGEST_STEP = 0.04
"""A sheet's first frame is slow to make, and would otherwise use up half of the movement."""
_ROD = 10


class SheetAnimation:
    """Only the picture waits for it. The sheet's controls answer from the first frame."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._seconds = self._left = 0.0
        self._size = 0, 0
        self._last: tuple[Box, list[Blit]] | None = None
        self._closing: tuple[Box, list[Blit]] | None = None

    @property
    def under_way(self) -> bool:
        return self._left > 0

    @property
    def opening(self) -> bool:
        return self.under_way and not self._closing

    def begin(self) -> None:
        settings = self._settings
        self._seconds = self._left = 0 if settings.reduced_motion else _SECONDS * SPEEDS[settings.speed]
        self._closing = None

    def end(self, roll_up: bool) -> None:
        """The top scene has gone. A sheet rolls up as it last looked."""
        closing = self._last if roll_up else None
        opened = 1 - self._left / self._seconds if self.opening else 1
        self.begin()
        self._seconds *= 0.6
        self._closing, self._left = closing, self._seconds * opened if closing else 0

    def update(self, seconds: float) -> None:
        self._left = max(self._left - min(seconds, _LONGEST_STEP), 0)

    def draw(self, canvas: Canvas) -> None:
        """Trims the top sheet, once it has been drawn whole, to the part that is unrolled."""
        if self._closing and canvas.size != self._size:
            self._left = 0
        self._size = canvas.size
        self._last = (canvas.sheet[0], canvas.frame[canvas.sheet[1] :]) if canvas.sheet else None
        if not self.under_way:
            return
        gone_by = ease(1 - self._left / self._seconds)
        if self._closing:
            _draw_unrolled(canvas, *self._closing, 1 - gone_by)
        elif self._last and canvas.sheet:
            del canvas.frame[canvas.sheet[1] :]
            _draw_unrolled(canvas, *self._last, gone_by)
        else:
            self._left = 0  # It has no paper to unroll.


def _draw_unrolled(canvas: Canvas, box: Box, whole: list[Blit], share: float) -> None:
    edges = [box.cy + way * share * box.h / 2 for way in (-1, 1)]
    with canvas.trimmed(canvas.bounds._replace(y=edges[0], h=share * box.h)):
        canvas.frame += whole
    for edge in edges:
        canvas.rounded(Box.around((box.cx, edge), box.w + theme.L, _ROD), theme.LACQUER, theme.INK, 3, 1.5)
