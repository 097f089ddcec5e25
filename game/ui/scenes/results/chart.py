"""Charts of the latest matches in order: the share won, each one's margin, and the accuracy."""

import time
from collections.abc import Sequence
from statistics import fmean

from ....locale import _, ngettext
from ....store.results import Outcome, Point
from ....store.results.trend import Graded
from ...common.trend_line import draw_trend_line
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import grown
from ...text import words

_FORM, _DOT = 10, 9
_FEWEST_PLACES, _MOST_PLACES = 10, 50
_GRID = theme.faded(theme.TEXT, 24)
_COLOURS: dict[int, theme.Colour] = {
    Outcome.WIN: theme.ACCENT,
    Outcome.LOSS: theme.TEXT,
}


def draw_chart(canvas: Canvas, box: Box, points: Sequence[Point]) -> None:
    if not points:
        canvas.middle_paragraph(
            _("Finish a match to start your chart."), box, theme.BODY, theme.MUTED, "centre"
        )
        return
    rates, points = _win_rates(points)[-_MOST_PLACES:], points[-_MOST_PLACES:]
    dates, box = box.cut_bottom(theme.SMALL.line, theme.XS)
    upper, lower = box.cut_top(box.h * 0.45, theme.S)
    axis = _axis()
    step = (box.w - axis) / max(len(points), _FEWEST_PLACES)
    xs = [box.x + axis + (index + 0.5) * step for index in range(len(points))]
    plot = _plot(canvas, upper, _("Win rate over ten matches"))
    _draw_scale(canvas, plot, "100%", "50%", "0%")
    draw_trend_line(canvas, plot, xs, rates)
    heading = ngettext("Margin of your last match", "Margins of your last {n} matches", len(points))
    _draw_margins(canvas, _plot(canvas, lower, heading), xs, points, min(step * 0.7, 20))
    _draw_dates(canvas, dates, step * len(points), points[0].time, points[-1].time)


def draw_accuracy_chart(canvas: Canvas, box: Box, matches: Sequence[Graded]) -> None:
    legend, box = box.cut_bottom(theme.SMALL.line, theme.XS)
    dates, box = box.cut_bottom(theme.SMALL.line, theme.XS)
    plot = box.cut_left(_axis())[1].inset(0, theme.S)
    floor = min(int(min(each.accuracy for each in matches)) // 20 * 20, 60)
    _draw_scale(canvas, plot, "100", str((100 + floor) // 2), str(floor))
    step = plot.w / max(len(matches), _FEWEST_PLACES)
    xs = [plot.x + (index + 0.5) * step for index in range(len(matches))]
    for x, each in zip(xs, matches, strict=True):
        y = plot.bottom - plot.h * (each.accuracy - floor) / (100 - floor)
        canvas.icon(icons.DISC, (x, y), _DOT, theme.FAINT)
    draw_trend_line(canvas, plot, xs, [(each.form - floor) / (100 - floor) for each in matches])
    _draw_dates(canvas, dates, step * len(matches), matches[0].time, matches[-1].time)
    legend = legend.cut_left(_axis())[1]
    for icon, size, colour, label in (
        (icons.DISC, _DOT, theme.FAINT, _("One match")),
        (icons.MINUS, 22, theme.ACCENT, _("Over ten matches")),
    ):
        mark, legend = legend.cut_left(size, theme.XS)
        place, legend = legend.cut_left(canvas.text_width(label, theme.SMALL), theme.L)
        canvas.icon(icon, mark.centre, size, colour)
        canvas.text(label, place, theme.SMALL, theme.MUTED)


def _draw_dates(canvas: Canvas, box: Box, width: float, *times: int) -> None:
    first, last = (time.strftime("%Y-%m-%d", time.localtime(each)) for each in times)
    span = Box(box.x + _axis(), box.y, max(width, grown(200)), box.h)
    canvas.text(first, span, theme.SMALL, theme.MUTED)
    if last != first:
        canvas.text(last, span, theme.SMALL, theme.MUTED, "right")


def _axis() -> float:
    """The width of the scale's labels."""
    return grown(52)


def _plot(canvas: Canvas, box: Box, heading: str) -> Box:
    head, rest = box.cut_top(theme.LABEL.line, theme.S)
    canvas.text(heading, head, theme.LABEL)
    return rest.cut_left(_axis())[1].inset(0, theme.S)


def _draw_scale(canvas: Canvas, plot: Box, top: str, middle: str, bottom: str) -> None:
    for label, y in ((top, plot.y), (middle, plot.cy), (bottom, plot.bottom)):
        canvas.fill(Box(plot.x, y - 0.5, plot.w, 1), theme.HAIRLINE if y == plot.cy else _GRID)
        canvas.text(
            label,
            Box(plot.x - _axis(), y - theme.SMALL.line / 2, _axis() - 6, theme.SMALL.line),
            theme.SMALL,
            theme.MUTED,
            "right",
        )


def _win_rates(points: Sequence[Point]) -> list[float]:
    won = [point.outcome == Outcome.WIN for point in points]
    return [fmean(won[max(end - _FORM, 0) : end]) for end in range(1, len(won) + 1)]


def _draw_margins(canvas: Canvas, plot: Box, xs: list[float], points: Sequence[Point], width: float) -> None:
    reach = (max(abs(point.margin) for point in points) // 10 + 1) * 10
    _draw_scale(canvas, plot, words.signed(reach), "0", words.signed(-reach))
    for x, point in zip(xs, points, strict=True):
        height = max(abs(point.margin) / reach * plot.h / 2, 3)
        top = plot.cy - height * {Outcome.WIN.value: 1, Outcome.LOSS.value: 0}.get(point.outcome, 0.5)
        bar = Box(x - width / 2, top, width, height)
        canvas.rounded(bar, _COLOURS.get(point.outcome, theme.FAINT), radius=1.5)
