"""Short messages that show over any scene for a few seconds."""

from . import theme
from .draw.canvas import Canvas
from .geometry import FRAME, Box

_WIDEST = 640


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def add(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def update(self, seconds: float) -> bool:
        """True when one has come or gone. `add` may be called from another thread."""
        if not self.waiting:
            return False
        new = not self._shown_for
        self._shown_for += seconds
        if self._shown_for < min(3 + len(self.waiting[0]) / 18, 12):
            return new
        del self.waiting[0]
        self._shown_for = 0
        return True

    def draw(self, canvas: Canvas) -> None:
        for message in self.waiting[:1]:
            width = min(canvas.text_width(message) + 2, _WIDEST)
            height = min(canvas.paragraph_height(message, width), 6 * theme.BODY.line)
            words = Box(FRAME.cx - width / 2, theme.XL, width, height)
            box = words.inset(-theme.L, -theme.M)
            canvas.halo(box.moved(0, 4), (0, 0, 0, 180), 14)
            canvas.rounded(box, theme.PAPER, theme.GOLD, line=2)
            canvas.paragraph(message, words, colour=theme.INK, align="centre")
