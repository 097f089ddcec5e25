"""An announcement across the middle of the table."""

import math
from dataclasses import dataclass

from ...engine.cards import Cards
from ...locale import _
from .. import theme
from ..draw.canvas import Canvas
from ..geometry import CARD_ASPECT, Box
from ..tween import ease_out
from ..widgets.surfaces import card_row
from .effects import Effect

FADE = 0.18
_CARD_HEIGHT = 132


@dataclass(frozen=True)
class Announcement:
    above: str
    title: str
    below: str = ""
    cards: Cards = ()
    captions: tuple[str, ...] = ()
    """One under each card."""
    colour: theme.Colour = theme.INK


class Banner(Effect):
    """Stays until `leave`."""

    def __init__(self, announcement: Announcement, middle: Box, waits: bool) -> None:
        super().__init__(math.inf)
        self.announcement = announcement
        self._box = Box.around(middle.centre, middle.w + 16, max(middle.h + 12, 224))
        self._waits = waits

    @property
    def at_rest(self) -> bool:
        return self.age > 2 * FADE and self.seconds == math.inf

    def leave(self) -> None:
        self.seconds = self.age + FADE

    def draw(self, canvas: Canvas) -> None:
        arrived = ease_out(min(self.age / (2 * FADE), 1))
        opacity = self.opacity(FADE)
        canvas.reuse("banner", (self, arrived, opacity), lambda canvas: self._draw(canvas, opacity, arrived))

    def _draw(self, canvas: Canvas, opacity: float, arrived: float) -> None:
        said, box = self.announcement, self._box
        with canvas.faded(opacity):
            canvas.rounded(box, said.colour, theme.GOLD, 6, 1.5, sheen=True)
            words = box.inset(theme.XL, theme.L)
            if said.cards:
                gap = 40 if said.captions else 7
                width = min(len(said.cards) * (_CARD_HEIGHT * CARD_ASPECT + gap), box.w * 0.46)
                row, words = words.cut_left(max(width, box.w * 0.3), theme.L)
                self._draw_cards(canvas, Box.around(row.centre, width, _CARD_HEIGHT))
            self._draw_words(canvas, words)
            if self._waits:
                hint = words.cut_bottom(20)[0].moved(0, theme.S)
                canvas.text(_("Click to continue"), hint, theme.CAPTION, theme.MUTED, "centre")
        with canvas.faded(opacity * (1 - arrived)):
            canvas.rounded(box, None, theme.PAPER, 6, 3)

    def _draw_cards(self, canvas: Canvas, row: Box) -> None:
        said = self.announcement
        if not said.captions:
            card_row(canvas, row, said.cards, centred=True)
            return
        for card, caption, place in zip(said.cards, said.captions, row.columns(len(said.cards)), strict=True):
            canvas.card(card, Box.card((place.cx, place.cy - theme.M), place.h))
            canvas.text(caption, Box(place.x, place.bottom - 4, place.w, 22), theme.SMALL, align="centre")

    def _draw_words(self, canvas: Canvas, box: Box) -> None:
        said = self.announcement
        styles = (theme.Type(60, True), theme.DISPLAY, theme.Type(34, True))[bool(said.cards) :]
        style = next((each for each in styles if canvas.text_width(said.title, each) <= box.w), styles[-1])
        title = Box.around(box.centre, box.w, style.size + theme.M)
        canvas.text(said.above, Box(box.x, title.y - 30, box.w, 26), theme.BODY, theme.PAPER, "centre")
        canvas.text(
            said.title, title, style, theme.GOLD if said.colour == theme.INK else theme.PAPER, "centre"
        )
        canvas.text(said.below, Box(box.x, title.bottom + 4, box.w, 28), theme.LABEL, theme.PAPER, "centre")
