"""A step's words and pictures, beside the table so that they cover no card."""

from collections.abc import Sequence

from .....engine import Kind
from .....engine.cards import Cards, cards
from .....locale import _
from .....play.lessons import STEPS, Step
from ....common.cards import card_row
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....core.widgets.buttons import Action, action_button
from ....core.widgets.surfaces import meter, ornament, panel
from ....text import words
from ...stage import Stage


def draw_panel(
    canvas: Canvas,
    box: Box,
    stage: Stage,
    step: Step,
    number: int,
    task: str,
    actions: Sequence[Action],
    live: bool,
) -> None:
    """While it is not `live` the cards are moving, and the words fade so that the eye goes to them."""
    canvas.rounded(box, theme.INK)
    panel(canvas, box, theme.ACCENT)
    room = box.inset(theme.M)
    for action in reversed(actions):
        place, room = room.cut_bottom(44 if action.primary else 30, theme.S)
        action_button(canvas, place, action, theme.LABEL if action.primary else theme.SMALL)
    if task:
        height = canvas.paragraph_height(task, room.w - 2 * theme.S) + 2 * theme.S
        place, room = room.cut_bottom(height, theme.S)
        canvas.fill(place.cut_top(1)[0], theme.HAIRLINE)
        canvas.paragraph(
            task, place.inset(theme.S), theme.BODY, theme.ACCENT if live else theme.MUTED, "centre"
        )
    column = Column(room)
    _draw_progress(canvas, column, number)
    with canvas.faded(1 if live else 0.45):
        canvas.text(_(step.title), column.take(34), theme.BUTTON, align="centre")
        ornament(canvas, column.take(16, theme.S))
        _draw_pictures(canvas, column, step)
        text = _(step.text, yaku=step.yaku and words.yaku(step.yaku, stage.settings))
        rest = Box(room.x, column.y, room.w, room.bottom - column.y)
        if step.with_numbers and stage.settings.month_numbers:
            text += "\n\n" + _(step.with_numbers)
        roomy = canvas.paragraph_height(text, rest.w) <= rest.h
        canvas.paragraph(text, rest, theme.BODY if roomy else theme.SMALL)


def _draw_progress(canvas: Canvas, column: Column, number: int) -> None:
    total = len(STEPS) + 1
    label = _("Step {number} of {total}", number=number, total=total)
    canvas.text(label, column.take(16, theme.XS), theme.CAPTION, theme.MUTED, "centre")
    meter(canvas, column.take(4, theme.S), number / total)


def _draw_pictures(canvas: Canvas, column: Column, step: Step) -> None:
    if not (shown := cards(step.pictures)):
        return
    if len(shown) <= 2 and not step.free:
        _draw_named(canvas, column, shown)
        return
    places = card_row(
        canvas, column.take(64 if step.free else 80 if len(shown) > 3 else 96, theme.XS), shown, centred=True
    )
    if [card.kind for card in shown] == list(Kind):
        line = column.take(18)
        for card, place in zip(shown, places, strict=True):
            caption = Box.around((place.cx, line.cy), place.w + 3, line.h)
            canvas.text(words.kind(card.kind), caption, theme.CAPTION, theme.ACCENT, "centre")
    column.take(theme.S)


def _draw_named(canvas: Canvas, column: Column, shown: Cards) -> None:
    names = [words.card(card) for card in shown]
    height = max(canvas.paragraph_height(name, column.w / len(shown), theme.CAPTION) for name in names)
    places = column.take(96 + theme.XS + height, theme.S).columns(len(shown))
    for card, name, place in zip(shown, names, places, strict=True):
        picture, caption = place.cut_top(96, theme.XS)
        canvas.card(card, Box.card(picture.centre, picture.h))
        canvas.paragraph(name, caption, theme.CAPTION, theme.MUTED, "centre")
