"""A step's words and pictures, beside the table so that they cover no card."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from .....engine import Kind
from .....engine.cards import Cards, cards
from .....locale import _
from .....play.lessons import STEPS, Step
from .....store.settings import Settings
from ....common.cards import card_row
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....core.layout import Column, height_of
from ....core.widgets.buttons import Action, action_button
from ....core.widgets.scroll import Scroll
from ....core.widgets.surfaces import meter, ornament, panel
from ....text import words
from ...stage import Stage

_LARGEST_CARD, _SMALLEST_CARD = 150, 62
_MARGIN, _BAR = 14, 14


class Page(NamedTuple):
    title: str
    text: str
    cards: Cards
    captions: tuple[str, ...]
    style: theme.Type = theme.BODY


def text_of(step: Step, settings: Settings) -> str:
    text = _(step.text, yaku=step.yaku and words.yaku(step.yaku, settings))
    if step.with_numbers and settings.month_numbers:
        text += "\n" + _(step.with_numbers)
    if step.aid and not getattr(settings, step.aid):
        text += "\n" + _("You have switched this aid off in Settings.")
    return text


class LessonPanel:
    """As tall as its step needs. It stands on the foot of its zone, so that Next stays under the pointer."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.scroll = Scroll("lesson")

    def draw(
        self, canvas: Canvas, step: Step, number: int, task: str, actions: Sequence[Action], live: bool
    ) -> None:
        """While it is not `live` the cards are moving, and the words fade so that the eye goes to them."""
        zone, shown = self._stage.zones.side_panel, cards(step.pictures)
        page = Page(_(step.title), text_of(step, self._stage.settings), shown, _captions(shown, step))
        room = zone.inset(_MARGIN)
        buttons = []
        for action in reversed(actions):
            place, room = room.cut_bottom(44 if action.primary else 32, theme.S)
            buttons.append((place, action))
        head = theme.SMALL.line + theme.M
        for style in (theme.BODY, theme.SMALL):
            page = page._replace(style=style)
            need = head + height_of(canvas, room.w, partial(_draw_page, canvas, page, _SMALLEST_CARD))
            if need <= room.h:
                break
        foot = canvas.paragraph_height(task, room.w) + theme.M
        # The scroll tells the task too.
        foot *= bool(task) and need + foot <= room.h
        widest = (room.w / max(min(len(shown), 4), 1) - theme.XS) / CARD_ASPECT
        growth = max(min(room.h - need - foot, min(widest, _LARGEST_CARD) - _SMALLEST_CARD), 0) * bool(shown)
        spare = max(room.h - need - foot - growth, 0)
        canvas.memo(panel, zone.cut_top(spare)[1], theme.ACCENT)
        progress, room = room.cut_top(spare)[1].cut_top(head)
        canvas.memo(_draw_progress, progress, number)
        below, room = room.cut_bottom(foot)
        if foot:
            canvas.fill(below.cut_top(1)[0], theme.HAIRLINE)
            canvas.middle_paragraph(task, below, theme.BODY, theme.ACCENT if live else theme.MUTED, "centre")
        window = room._replace(w=room.w + _BAR - 2)
        with self.scroll.area(canvas, window) as column, canvas.faded(1 if live else 0.45):
            column.w = room.w
            _draw_page(canvas, page, _SMALLEST_CARD + growth, column)
        for place, action in reversed(buttons):
            action_button(canvas, place, action, theme.LABEL if action.key == "onward" else theme.SMALL)


def _captions(shown: Cards, step: Step) -> tuple[str, ...]:
    if [card.kind for card in shown] == list(Kind):
        return tuple(words.kind(card.kind) for card in shown)
    return tuple(map(words.card, shown)) if len(shown) <= 2 and not step.free else ()


def _draw_progress(canvas: Canvas, box: Box, number: int) -> None:
    total, column = len(STEPS) + 1, Column(box)
    label = _("Step {number} of {total}", number=number, total=total)
    column.line(canvas, label, theme.SMALL, theme.MUTED, 2, "centre")
    meter(canvas, column.take(4), number / total)


def _draw_page(canvas: Canvas, page: Page, height: float, column: Column) -> None:
    """`height` is that of its cards."""
    column.paragraph(canvas, page.title, theme.LABEL, gap=0, align="centre")
    ornament(canvas, column.take(16, theme.XS))
    if page.captions:
        _draw_captioned(canvas, page, height, column)
    elif page.cards:
        card_row(canvas, column.take(height, theme.S), page.cards, centred=True)
    column.paragraph(canvas, page.text, page.style, gap=theme.XS)


def _draw_captioned(canvas: Canvas, page: Page, height: float, column: Column) -> None:
    count = len(page.cards)
    for card, place in zip(page.cards, column.take(height, 2).columns(count), strict=True):
        canvas.card(card, Box.card(place.centre, height))
    # Under a card there is no room for a larger word.
    style = theme.Type(theme.SMALL.base, scales=False)
    lines = max(canvas.paragraph_height(caption, column.w / count, style) for caption in page.captions)
    for caption, place in zip(page.captions, column.take(lines, theme.S).columns(count), strict=True):
        canvas.paragraph(caption, place, style, theme.MUTED, "centre")
