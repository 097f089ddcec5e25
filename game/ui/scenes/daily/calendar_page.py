"""A month's page of the calendar, with a mark on each day that was played."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable, Container, Mapping
from datetime import date, timedelta
from functools import partial

from ....locale import ngettext
from ....store.results import Outcome
from ....store.results.summaries import Summary
from ...common.year_art import draw_stamp
from ...core import theme
from ...core.controls import Control, Look
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import focus_ring, icon_button
from ...text import words, year_words


class CalendarPage:
    def __init__(self, day: date, choose: Callable[[date], object]) -> None:
        self._first, self._choose = day.replace(day=1), choose

    def show(self, day: date) -> None:
        self._first = day.replace(day=1)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        today: date,
        chosen: date,
        played: Mapping[date, Summary],
        begun: Container[date],
    ) -> None:
        """A day that went by unplayed cannot be chosen."""
        first = self._first
        head, rest = box.cut_top(40, theme.XS)
        earlier, later = first - timedelta(1), first + timedelta(31)
        back = partial(self.show, earlier) if min(played, default=today) < first else None
        onward = partial(self.show, later) if later.replace(day=1) <= max([today, *played]) else None
        icon_button(canvas, "earlier", head.cut_left(head.h)[0], icons.LEFT, back)
        icon_button(canvas, "later", head.cut_right(head.h)[0], icons.RIGHT, onward)
        canvas.text(year_words.month_and_year(first), head.inset(48, 0), theme.HEADING, align="centre")
        names, rest = rest.cut_top(30)
        for name, cell in zip(year_words.weekdays(), names.columns(7), strict=True):
            canvas.text(name, cell, theme.SMALL, theme.MUTED, "centre")
        count, grid = rest.cut_bottom(30, theme.XS)
        if played:
            said = ngettext("{n} day played", "{n} days played", len(played))
            canvas.text(said, count, theme.SMALL, theme.MUTED, "centre")
        weeks = Calendar(SUNDAY).monthdatescalendar(first.year, first.month)
        for week, row in zip(weeks, grid.rows(len(weeks), 3), strict=True):
            for day, cell in zip(week, row.columns(7, 3), strict=True):
                if day.month != first.month:
                    continue
                look, match = None, played.get(day)
                if match or day == today or day in begun:
                    look = canvas.control(Control(f"day:{day.day}", cell, partial(self._choose, day)))
                mark = match and (match.outcome, match.margin or 0)
                canvas.memo(_draw_day, cell, day.day, look, day == chosen, day == today, mark)


def _draw_day(
    canvas: Canvas,
    box: Box,
    number: int,
    look: Look | None,
    chosen: bool,
    today: bool,
    mark: tuple[Outcome | None, int] | None,
) -> None:
    fill = theme.GOLD if chosen else theme.RAISED if look else theme.STRIPE
    edge = theme.ACCENT if today or (look and look.hovered) else theme.HAIRLINE if look else None
    canvas.rounded(box, fill, edge, 3, 2.5 if today else 1)
    corner, rest = box.inset(5, 2).cut_top(20)
    canvas.text(str(number), corner, theme.SMALL, theme.TEXT if look else theme.FAINT)
    if mark:
        side = min(box.h - 18, 46)
        place = Box.around((rest.cx + 5, rest.cy - 2), side, side)
        if mark[0] is Outcome.WIN:
            draw_stamp(canvas, place, "win")
        else:
            canvas.rounded(place.inset(2), None, theme.INK, side, 2)
            said = words.signed(mark[1]) if mark[0] in (Outcome.LOSS, Outcome.TIE) else "–"
            canvas.text(said, place, theme.SMALL._replace(scales=False), align="centre")
    if look:
        focus_ring(canvas, box, look)
