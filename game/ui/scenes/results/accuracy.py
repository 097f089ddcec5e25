"""The trend of the player's accuracy, and the themes that cost most, each with the way to its puzzles."""

from collections.abc import Callable
from functools import partial

from ....locale import _, ngettext
from ....store.results.trend import FORM, Trend
from ...common.cards import medallion
from ...common.page import columns_for
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, height_of
from ...core.widgets.buttons import button
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import meter
from ...text import theme_words, words
from .chart import draw_accuracy_chart

_CHART = 330
_CREST, _WORST_CREST = 56, 92

Practise = Callable[[str], None]


def draw_accuracy(canvas: Canvas, room: Box, scroll: Scroll, trend: Trend, practise: Practise) -> None:
    with scroll.area(canvas, bar_beside(room)) as column:
        if columns_for(column.w, 560) >= 2:
            right, left = map(Column, column.take(0).cut_right(column.w * 0.42, theme.XL))
            _draw_trend(canvas, left, trend, room.bottom - scroll.offset - 1)
            _draw_costs(canvas, right, trend, practise)
            column.y = max(left.y, right.y)
        else:
            _draw_costs(canvas, column, trend, practise)
            column.take(theme.M)
            _draw_trend(canvas, column, trend, 0)


def _draw_trend(canvas: Canvas, column: Column, trend: Trend, bottom: float) -> None:
    matches = trend.matches
    figure = f"{matches[-1].form:.0f}"
    head = column.take(max(theme.BANNER.line, theme.LABEL.line + theme.SMALL.line), theme.XS)
    place, rest = head.cut_left(canvas.text_width(figure, theme.BANNER), theme.M)
    canvas.text(figure, place, theme.BANNER, theme.ACCENT)
    lines = Column(Box.around(rest.centre, rest.w, theme.LABEL.line + theme.SMALL.line))
    count = min(len(matches), FORM)
    title = ngettext("Accuracy in your last match", "Accuracy in your last {n} matches", count)
    lines.line(canvas, title, theme.LABEL)
    if trend.change is None:
        lines.line(canvas, _("100 is flawless. Random play gets about 30."), theme.SMALL, theme.MUTED)
    else:
        change = round(trend.change)
        since = _("{change} against the ten before", change=words.signed(change))
        colour = theme.GOOD if change > 0 else theme.MUTED
        lines.line(canvas, since if change else _("The same as in the ten before"), theme.SMALL, colour)
    canvas.memo(draw_accuracy_chart, column.take(max(bottom - column.y, _CHART)), matches)


def _draw_costs(canvas: Canvas, column: Column, trend: Trend, practise: Practise) -> None:
    column.take(theme.XS)
    column.paragraph(canvas, _("What costs you most"), theme.LABEL, gap=0)
    basis = ngettext(
        "Shares of all that you gave away in {n} match",
        "Shares of all that you gave away in {n} matches",
        len(trend.matches),
    )
    costs = [each for each in trend.costs if each[0] in theme_words.TITLES]
    column.paragraph(canvas, basis if costs else _("No move gave anything up."), theme.SMALL, theme.MUTED)
    for name, cost in costs[:1]:
        _draw_worst(canvas, column, name, cost, partial(practise, name))
    for name, cost in costs[1:]:
        row = column.take(max(_CREST, theme.BODY.line + theme.L), theme.S).inset(theme.M, 0)
        crest, row = row.cut_left(_CREST, theme.M)
        place, row = row.cut_right(canvas.text_width(_("Puzzles"), theme.SMALL) + theme.XL, theme.L)
        canvas.memo(medallion, Box.around(crest.centre, _CREST, _CREST), theme_words.CARDS[name])
        lines = Column(Box.around(row.centre, row.w, theme.BODY.line + theme.M))
        _draw_share(canvas, lines, name, cost, theme.BODY, theme.MUTED)
        place = Box.around(place.centre, place.w, theme.SMALL.line + theme.M)
        button(canvas, f"theme:{name}", place, _("Puzzles"), partial(practise, name), style=theme.SMALL)


def _draw_worst(canvas: Canvas, column: Column, name: str, cost: float, press: Callable[[], None]) -> None:
    def content(lines: Column) -> None:
        _draw_share(canvas, lines, name, cost, theme.LABEL, theme.ACCENT)
        lines.paragraph(canvas, _(theme_words.ADVICE[name]), theme.SMALL)
        place = lines.take(theme.BODY.line + theme.M)
        button(canvas, f"theme:{name}", place, _("Practise it in puzzles"), press, primary=True)

    height = height_of(canvas, column.w - _WORST_CREST - 3 * theme.M, content)
    box = column.take(max(height, _WORST_CREST) + 2 * theme.M, theme.M)
    canvas.rounded(box, theme.faded(theme.ACCENT, 22), theme.ACCENT)
    crest, rest = box.inset(theme.M).cut_left(_WORST_CREST, theme.M)
    canvas.memo(medallion, Box.around(crest.centre, crest.w, crest.w), theme_words.CARDS[name])
    content(Column(rest))


def _draw_share(
    canvas: Canvas, column: Column, name: str, cost: float, style: theme.Type, colour: theme.Colour
) -> None:
    column.pair(canvas, _(theme_words.TITLES[name]), f"{cost:.0%}", style, colour)
    column.take(theme.XS)
    meter(canvas, column.take(6, theme.S), cost, colour)
