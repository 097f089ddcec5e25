"""Short messages that show over any scene for a few seconds."""

from . import theme
from .dialogs.fitted_sheet import widened
from .draw.canvas import Canvas
from .geometry import FRAME, Box
from .widgets.surfaces import panel

_WIDEST = 640


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def add(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def update(self, seconds: float) -> None:
        """`add` may be called from another thread."""
        if self.waiting:
            self._shown_for += seconds
            if self._shown_for >= min(3 + len(self.waiting[0]) / 18, 12):
                del self.waiting[0]
                self._shown_for = 0

    def draw(self, canvas: Canvas) -> None:
        for message in self.waiting[:1]:
            width = min(canvas.text_width(message) + 2, widened(_WIDEST))
            height = min(canvas.paragraph_height(message, width), 6 * theme.BODY.line)
            words = Box(FRAME.cx - width / 2, theme.XL, width, height)
            box = words.inset(-theme.L, -theme.M)
            panel(canvas, box, theme.ACCENT)
            canvas.paragraph(message, words, align="centre")
