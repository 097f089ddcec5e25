"""The yaku in force, with their cards and points."""

from ....engine.cards import Cards, cards
from ....engine.scoring import Scorer
from ....engine.yaku import YAKU, Family
from ....locale import _
from ....store.settings import Settings
from ... import theme, words
from ...draw.canvas import Canvas
from ...geometry import Box
from ...widgets.scroll import Column
from ...widgets.surfaces import card_row

_EXAMPLES = {
    "hand_four": cards("3-1 3-2 3-3 3-4"),
    "hand_pairs": cards("2-1 2-3 5-1 5-3 9-2 9-3 10-1 10-3"),
    "rainy_four_brights": cards("11-1 1-1 3-1 8-1"),
}


def example(scorer: Scorer, key: str) -> Cards:
    """Cards that make the yaku."""
    return _EXAMPLES.get(key) or scorer.cards(key)[: YAKU[key].needed]


def _worth(scorer: Scorer, key: str) -> str:
    points, later = scorer.points[key], scorer.rules.viewing_after_koikoi
    if YAKU[key].family is Family.VIEWING and later:
        return _("{points}, or {later} after a call", points=points, later=later)
    return _("1 point and up") if YAKU[key].family is Family.COUNT else words.points(points)


def draw_yaku(canvas: Canvas, column: Column, scorer: Scorer, settings: Settings) -> None:
    keys = list(scorer.points)
    height = 128 if len(keys) <= 12 else 102
    for start in range(0, len(keys), 3):
        for key, cell in zip(keys[start : start + 3], column.take(height, 6).columns(3, 6), strict=False):
            _draw_cell(canvas, cell, scorer, key, settings)


def _draw_cell(canvas: Canvas, cell: Box, scorer: Scorer, key: str, settings: Settings) -> None:
    canvas.rounded(cell, theme.STRIPE)
    heading, rest = cell.inset(theme.M, theme.XS).cut_top(26, 2)
    worth, name = heading.cut_right(canvas.text_width(_worth(scorer, key)), theme.S)
    canvas.text(words.yaku(key, settings), name, theme.LABEL)
    canvas.text(_worth(scorer, key), worth, theme.BODY, theme.GOLD, "right")
    note, row = rest.cut_right(128, theme.S)
    card_row(canvas, row.cut_bottom(theme.XS)[1], example(scorer, key))
    canvas.paragraph(_(YAKU[key].help), note.inset(0, -3), theme.CAPTION, theme.MUTED)
