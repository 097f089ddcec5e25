"""The words under a cut-in's painting, and the cards that slide in beside them."""

from typing import NamedTuple

from ....engine.cards import Cards
from ....locale import _
from ...core import theme
from ...core.draw.canvas import Align, Canvas
from ...core.draw.compositor import Batch
from ...core.geometry import CARD_ASPECT, FRAME, Box
from ...core.theme import GOLD, INK, PAPER
from ...core.tween import ease_out
from .announcements import ROLLING

BORDER, MARGIN = 16, 64
_CARD, _LARGE_CARD, _CARDS_WIDTH = 112, 186, 430
_SLIDING = 0.22
"""Seconds. The cards set out once the scroll is unrolled."""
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
    last_arrives = 0.5 + 0.1 * len(caption.cards) if caption.whole_screen else ROLLING + 2 * _SLIDING
    canvas.memo(_draw_at, box, caption, min(time, last_arrives))


def _draw_at(canvas: Canvas, box: Box, caption: Caption, time: float) -> None:
    canvas.memo(_draw_words, box, caption)
    (_draw_large_cards if caption.whole_screen else _draw_cards)(canvas, box, caption.cards, time)


def _draw_words(canvas: Canvas, box: Box, caption: Caption) -> None:
    canvas.fill(Box(canvas.bounds.x, box.y - 1, canvas.bounds.w, 2.5), GOLD if caption.far else INK)
    whole = caption.whole_screen
    title, detail = (
        box.inset(MARGIN, 3).cut_top(50) if whole else _row_and_text(box, caption.cards)[1].cut_top(44)
    )
    align: Align = "centre" if whole else "left"
    canvas.text(
        caption.title, title, theme.DISPLAY if whole else theme.FIGURE, PAPER if caption.far else INK, align
    )
    canvas.text(caption.detail, detail, theme.LABEL, GOLD if caption.far else _DEEP_RED, align)
    if caption.waits:
        hint = _("Click to continue")
        width = canvas.text_width(hint, theme.BODY) + theme.XL
        tab = Box(FRAME.cx - width / 2, box.bottom, width, 2 * BORDER)
        canvas.rounded(tab, INK, GOLD, radius=4)
        canvas.text(hint, tab, theme.BODY, PAPER, "centre")


def _come(time: float, seconds: float) -> float:
    return ease_out(min(max(time / seconds, 0), 1))


def _draw_large_cards(canvas: Canvas, box: Box, cards: Cards, time: float) -> None:
    for index, card in enumerate(cards):
        if come := _come(time - 0.3 - 0.1 * index, 0.3):
            place = index - (len(cards) - 1) / 2
            centre = FRAME.cx + place * 120, box.y - 116 + 5 * place**2 + 90 * (1 - come)
            canvas.card(card, Box.card(centre, _LARGE_CARD))


def _row_and_text(box: Box, cards: Cards) -> tuple[Box, Box]:
    return box.inset(MARGIN, 5).cut_right(min(len(cards) * (_CARD * CARD_ASPECT + 5), _CARDS_WIDTH), theme.L)


def _draw_cards(canvas: Canvas, box: Box, cards: Cards, time: float) -> None:
    row, card_width = _row_and_text(box, cards)[0], _CARD * CARD_ASPECT
    step, middle = (row.w - card_width) / max(len(cards) - 1, 1), row.cy + 8
    pieces: Batch = ()
    # Right to left, so that the month numbers show.
    for index, card in reversed(list(enumerate(cards))):
        if come := _come(time - ROLLING - _SLIDING * index / len(cards), _SLIDING):
            x = row.x + card_width / 2 + index * step + 500 * (1 - come)
            pieces += canvas.card_pieces(card, (x, middle), _CARD)
    if pieces:
        way = Box(row.x, middle - _CARD / 2, canvas.bounds.right - row.x, _CARD)
        canvas.batch(pieces, way.inset(-theme.S))
