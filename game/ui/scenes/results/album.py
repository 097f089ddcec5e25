"""Every yaku with its cards: those that the player has made are in full colour, lettered and counted."""

from collections.abc import Mapping
from typing import NamedTuple

from ....engine import Card
from ....engine.rules import PRESETS
from ....engine.scoring import scorer
from ....engine.yaku import YAKU
from ....locale import _
from ....store.results import Scope
from ....store.settings import Settings
from ...common.cards import card_row
from ...common.page import columns_for, grid, section
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import grown
from ...core.widgets.scroll import Scroll, bar_beside
from ...table.paintings import draw_yaku_name
from ...text import words
from ...text.rule_words import example

_CARD_HEIGHT, _LETTERING = 88, 88


class _Entry(NamedTuple):
    key: str
    name: str
    times: str
    """Empty if it was never made."""


def draw_album(
    canvas: Canvas, room: Box, scroll: Scroll, counts: Mapping[str, int], scope: Scope, settings: Settings
) -> None:
    playable = scorer(PRESETS[scope.rules]).points if scope.rules in PRESETS else YAKU
    keys = [key for key in YAKU if key in playable or key in counts]
    made = _("You have made {made} of these {total} yaku.", made=len(counts.keys() & keys), total=len(keys))
    entries = [
        _Entry(key, words.yaku(key, settings), f"×{counts[key]:,}" if counts.get(key) else "") for key in keys
    ]
    with scroll.area(canvas, bar_beside(room)) as column:
        section(canvas, column, made, Card("12-1"))
        for entry, cell in grid(canvas, column, columns_for(column.w, 270), entries, _height):
            canvas.memo(_draw_entry, cell, entry)
        column.take(theme.S)


def _name_width(canvas: Canvas, width: float, entry: _Entry) -> float:
    return width - canvas.text_width(entry.times, theme.LABEL) - theme.S


def _height(canvas: Canvas, width: float, entry: _Entry) -> float:
    name = canvas.paragraph_height(entry.name, _name_width(canvas, width, entry), theme.LABEL)
    return name + theme.XS + grown(_CARD_HEIGHT)


def _draw_entry(canvas: Canvas, cell: Box, entry: _Entry) -> None:
    picture, head = cell.cut_bottom(grown(_CARD_HEIGHT))
    name = head._replace(w=_name_width(canvas, cell.w, entry))
    canvas.paragraph(entry.name, name, theme.LABEL, theme.TEXT if entry.times else theme.MUTED)
    canvas.text(entry.times, head._replace(h=theme.LABEL.line), theme.LABEL, theme.ACCENT, "right")
    lettering, row = picture.cut_right(grown(_LETTERING), theme.S)
    places = card_row(canvas, row, example(entry.key))
    if entry.times:
        draw_yaku_name(canvas, entry.key, lettering)
    else:
        canvas.rounded(Box.enclosing(places).inset(-1), theme.faded(theme.SHEET, 165))
