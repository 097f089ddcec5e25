"""An announcement across the middle of the table."""

import math
from dataclasses import dataclass

from ...engine.cards import Cards
from ...locale import _
from ..assets.zones import Zones
from ..common.cards import card_row
from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import CARD_ASPECT, Box
from ..core.tween import ease_out
from .effects import Effect

UNROLLING = 0.22
_CREST = 96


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

    def __init__(self, announcement: Announcement, zones: Zones, waits: bool, calm: bool) -> None:
        super().__init__(math.inf)
        self.announcement = announcement
        middle = zones.middle
        self._box = Box.around(middle.centre, middle.w + 16, max(middle.h + 12, 224))
        self._card_height = zones.hands[0].h
        self._waits, self._calm = waits, calm

    @property
    def at_rest(self) -> bool:
        return self.age > UNROLLING and self.seconds == math.inf

    def leave(self) -> None:
        self.seconds = self.age + UNROLLING

    def draw(self, canvas: Canvas) -> None:
        # It unrolls like a scroll: fading so large a picture would cost several frames' time.
        opened = 1.0 if self._calm else ease_out(self.opacity(UNROLLING))
        if opened == 1:
            canvas.reuse("banner", self, self._draw)
            return
        window = Box.around(self._box.centre, self._box.w * opened, self._box.h)
        with canvas.clipped(window):
            self._draw(canvas)
        for x in (window.x, window.right):
            canvas.rounded(Box.around((x, window.cy), 6, window.h + theme.S), theme.GOLD, radius=3)

    def _draw(self, canvas: Canvas) -> None:
        said, box = self.announcement, self._box
        canvas.rounded(box, said.colour, theme.GOLD, 6, 1.5, sheen=True)
        words = box.inset(theme.XL, theme.L)
        if said.cards:
            gap = 60 if said.captions else 7
            width = min(len(said.cards) * (self._card_height * CARD_ASPECT + gap), box.w * 0.5)
            row, words = words.cut_left(max(width, box.w * 0.3), theme.L)
            self._draw_cards(canvas, Box.around(row.centre, width, self._card_height))
        else:
            words = _draw_crests(canvas, words)
        self._draw_words(canvas, words)
        if self._waits:
            hint = words.cut_bottom(20)[0].moved(0, theme.S)
            canvas.text(_("Click to continue"), hint, theme.SMALL, theme.MUTED, "centre")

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
        styles = (theme.BANNER, theme.DISPLAY, theme.FIGURE)[bool(said.cards) :]
        style = next((each for each in styles if canvas.text_width(said.title, each) <= box.w), styles[-1])
        title = Box.around(box.centre, box.w, style.size + theme.M)
        canvas.text(said.above, Box(box.x, title.y - 30, box.w, 26), theme.BODY, theme.PAPER, "centre")
        canvas.text(
            said.title, title, style, theme.GOLD if said.colour == theme.INK else theme.PAPER, "centre"
        )
        canvas.text(said.below, Box(box.x, title.bottom + 4, box.w, 28), theme.LABEL, theme.PAPER, "centre")


def _draw_crests(canvas: Canvas, box: Box) -> Box:
    """The lid's crest, on either side of a call. Returns the room between them."""
    for x in (box.x + _CREST * 0.75, box.right - _CREST * 0.75):
        canvas.rounded(Box.around((x, box.cy), _CREST, _CREST), theme.INK, theme.GOLD, _CREST / 2, 2)
        canvas.icon(icons.BLOSSOM, (x, box.cy + 1), _CREST * 0.68, theme.GOLD)
    return box.inset(_CREST * 1.25 + theme.M, 0)
