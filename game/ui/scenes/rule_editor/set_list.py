"""The editor's list of presets and of the player's own sets."""

from collections.abc import Callable
from functools import partial

from ....locale import _
from ....store.rule_sets import RuleSet
from ...common.cards import medallion
from ...common.rules_page import preset_crest
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.widgets.buttons import focus_ring
from ...text import words

Source = RuleSet | str


def draw_set_list(
    canvas: Canvas,
    column: Column,
    sets: list[RuleSet],
    current: Source | None,
    pick: Callable[[Source], object],
) -> None:
    column.paragraph(canvas, _("Start from a preset"), theme.SMALL, theme.MUTED, theme.XS)
    for name in words.PRESETS:
        place = column.take(theme.LABEL.line + 16, theme.XS)
        label = _draw_entry(canvas, f"preset:{name}", place, name == current, partial(pick, name))
        crest, label = label.inset(-theme.XS, 3).cut_left(label.h - 6, theme.S)
        canvas.memo(medallion, crest, preset_crest(name))
        canvas.text(words.preset(name), label, theme.LABEL, _ink(name == current))
    column.take(theme.S)
    column.paragraph(canvas, _("Your rules"), theme.SMALL, theme.MUTED, theme.XS)
    for own in sets:
        name_height = canvas.paragraph_height(own.name, column.w - 2 * theme.S)
        place = column.take(name_height + theme.M, theme.XS)
        label = _draw_entry(canvas, f"set:{own.file}", place, own == current, partial(pick, own))
        canvas.middle_paragraph(own.name, label, colour=_ink(own == current))
    if not sets:
        advice = _("None yet. Change a preset and save it, or drop a house-rule file on the window.")
        column.paragraph(canvas, advice, theme.SMALL)


def _ink(current: bool) -> theme.Colour:
    return theme.ON_ACCENT if current else theme.TEXT


def _draw_entry(canvas: Canvas, key: str, box: Box, current: bool, press: Callable[[], object]) -> Box:
    """Returns the room for its label."""
    look = canvas.control(Control(key, box, press))
    if current:
        canvas.rounded(box, theme.ACCENT, theme.INK)
    else:
        canvas.rounded(box, theme.RAISED if look.hovered else theme.STRIPE, theme.HAIRLINE)
    focus_ring(canvas, box, look)
    return box.inset(theme.S, 0)
