"""Every yaku with its cards: those that the player has made are lit and counted."""

from collections.abc import Mapping

from ....engine.rules import PRESETS
from ....engine.scoring import scorer
from ....engine.yaku import YAKU
from ....locale import _
from ....store.results import Scope
from ....store.settings import Settings
from ...common.cards import card_row
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.scroll import Scroll, bar_beside
from ...text import words
from ...text.rule_words import example

_ROWS = 4
_GAP = theme.S


def draw_album(
    canvas: Canvas, room: Box, scroll: Scroll, counts: Mapping[str, int], scope: Scope, settings: Settings
) -> None:
    playable = scorer(PRESETS[scope.rules]).points if scope.rules in PRESETS else YAKU
    keys = [key for key in YAKU if key in playable or key in counts]
    foot, room = room.cut_bottom(22, theme.XS)
    made = _("You have made {made} of these {total} yaku.", made=len(counts.keys() & keys), total=len(keys))
    canvas.text(made, foot, theme.SMALL, theme.MUTED, "centre")
    across = 5 if len(keys) > 4 * _ROWS else 4
    with scroll.area(canvas, bar_beside(room)) as column:
        for start in range(0, len(keys), across):
            cells = column.take(room.h / _ROWS - _GAP, _GAP).columns(across, _GAP)
            for key, cell in zip(keys[start:], cells, strict=False):
                _draw_cell(canvas, cell, key, counts.get(key, 0), settings)


def _draw_cell(canvas: Canvas, cell: Box, key: str, count: int, settings: Settings) -> None:
    canvas.rounded(cell, theme.STRIPE if count else theme.WELL, theme.HAIRLINE if count else None)
    head, row = cell.inset(10, 6).cut_top(24, theme.XS)
    times = f"×{count:,}" if count else "–"
    figure, name = head.cut_right(canvas.text_width(times, theme.LABEL), theme.XS)
    canvas.text(words.yaku(key, settings), name, theme.BODY, theme.TEXT if count else theme.MUTED)
    canvas.text(times, figure, theme.LABEL, theme.ACCENT if count else theme.FAINT, "right")
    cards = example(key)
    card_row(canvas, row.cut_bottom(theme.XS)[1], cards, dimmed=() if count else cards, centred=True)
