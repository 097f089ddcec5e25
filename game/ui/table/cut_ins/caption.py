"""The words under a cut-in's painting, and the cards that slide in beside them."""

from typing import NamedTuple

from ....engine.cards import Cards
from ....locale import _
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, FRAME, Box
from ...core.theme import GOLD, INK, PAPER
from ...core.tween import ease_out

BORDER, MARGIN = 16, 64
_CARD, _LARGE_CARD, _CARDS_WIDTH = 112, 186, 430
_DEEP_RED = theme.lighter(theme.VERMILION, -0.25)


class Caption(NamedTuple):
    title: str
    detail: str
    cards: Cards
    far: bool
    whole_screen: bool
    """The cards then stand large in the picture."""
    waits: bool


def draw_caption(canvas: Canvas, box: Box, caption: Caption, time: float) -> None:
    last_arrives = 0.5 + 0.1 * len(caption.cards) if caption.whole_screen else 0.52
    canvas.memo(_draw_at, box, caption, min(time, last_arrives))


def _draw_at(canvas: Canvas, box: Box, caption: Caption, time: float) -> None:
    canvas.fill(Box(canvas.bounds.x, box.y - 1, canvas.bounds.w, 2.5), GOLD if caption.far else INK)
    (_draw_centred if caption.whole_screen else _draw_beside)(canvas, box, caption, time)
    if caption.waits:
        hint = _("Click to continue")
        width = canvas.text_width(hint, theme.BODY) + theme.XL
        tab = Box(FRAME.cx - width / 2, box.bottom, width, 2 * BORDER)
        canvas.rounded(tab, INK, GOLD, radius=4)
        canvas.text(hint, tab, theme.BODY, PAPER, "centre")


def _come(time: float, seconds: float) -> float:
    return ease_out(min(max(time / seconds, 0), 1))


def _draw_centred(canvas: Canvas, box: Box, caption: Caption, time: float) -> None:
    title, detail = box.inset(MARGIN, 3).cut_top(50)
    canvas.text(caption.title, title, theme.DISPLAY, PAPER if caption.far else INK, "centre")
    canvas.text(caption.detail, detail, theme.LABEL, GOLD if caption.far else _DEEP_RED, "centre")
    for index, card in enumerate(caption.cards):
        if come := _come(time - 0.3 - 0.1 * index, 0.3):
            place = index - (len(caption.cards) - 1) / 2
            centre = FRAME.cx + place * 120, box.y - 116 + 5 * place**2 + 90 * (1 - come)
            canvas.card(card, Box.card(centre, _LARGE_CARD))


def _draw_beside(canvas: Canvas, box: Box, caption: Caption, time: float) -> None:
    cards, card_width = caption.cards, _CARD * CARD_ASPECT
    width = min(len(cards) * (card_width + 5), _CARDS_WIDTH)
    row, text = box.inset(MARGIN, 5).cut_right(width, theme.L)
    title, detail = text.cut_top(44)
    canvas.text(caption.title, title, theme.FIGURE, PAPER if caption.far else INK)
    canvas.text(caption.detail, detail, theme.LABEL, GOLD if caption.far else _DEEP_RED)
    step = (width - card_width) / max(len(cards) - 1, 1)
    # Right to left, so that the month numbers show.
    for index, card in reversed(list(enumerate(cards))):
        if come := _come(time - 0.08 - 0.22 * index / len(cards), 0.22):
            box = Box.card((row.x + card_width / 2 + index * step + 500 * (1 - come), row.cy + 8), _CARD)
            if canvas.shows(box.inset(-theme.S)):
                canvas.card(card, box)
