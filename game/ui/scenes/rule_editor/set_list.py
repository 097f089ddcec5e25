"""The editor's list of presets and of the player's own sets."""

from collections.abc import Callable
from functools import partial

from ....locale import _
from ....store.rule_sets import RuleSet
from ...core import theme
from ...core.controls import Control
from ...core.draw import icons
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
    canvas.text(_("Start from a preset"), column.take(28, theme.XS), theme.SMALL, theme.MUTED)
    for name in words.PRESETS:
        place = column.take(34, theme.XS)
        _draw_entry(canvas, f"preset:{name}", place, words.preset(name), name == current, partial(pick, name))
    column.take(theme.S)
    canvas.text(_("Your rules"), column.take(28, theme.XS), theme.SMALL, theme.MUTED)
    for own in sets:
        place = column.take(34, theme.XS)
        _draw_entry(canvas, f"set:{own.file}", place, own.name, own == current, partial(pick, own))
    if not sets:
        advice = _("None yet. Change a preset and save it, or drop a house-rule file on the window.")
        column.paragraph(canvas, advice, theme.CAPTION, theme.MUTED)


def _draw_entry(
    canvas: Canvas, key: str, box: Box, name: str, current: bool, press: Callable[[], object]
) -> None:
    look = canvas.control(Control(key, box, press))
    fill = theme.RAISED if current else theme.faded(theme.TEXT, 26) if look.hovered else theme.STRIPE
    canvas.rounded(box, fill, theme.ACCENT if current else None, sheen=current)
    pointer, label = box.inset(theme.M, 0).cut_right(10, theme.XS)
    canvas.text(name, label, theme.BODY, theme.ACCENT if current else theme.TEXT)
    if current:
        canvas.icon(icons.RIGHT, pointer.centre, 12, theme.ACCENT)
    focus_ring(canvas, box, look)
