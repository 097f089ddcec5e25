"""Four headline figures, the table by opponent and length, and the chart."""

from collections.abc import Mapping
from functools import partial, reduce
from typing import NamedTuple

from ....cpu import HOSTS, LEVELS
from ....engine import Card
from ....locale import _, pgettext
from ....play.players import Cpu, Remote
from ....store.results import Figures, Tally
from ...common.cards import medallion
from ...common.page import columns_for, draw_divider, grid
from ...core import theme
from ...core.controls import Control
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.layout import Column
from ...core.widgets.buttons import focus_ring
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import meter
from ...table.readouts import draw_portrait
from ...text import words
from ...text.player_names import cpu_name
from .chart import draw_chart

_NONE = "–"
_CARD, _CHART, _METER, _CREST = 104, 350, 180, 36
Tallies = Mapping[tuple[str, int], Tally]


class _Headline(NamedTuple):
    card: Card
    name: str
    figure: str
    note: str


class _Line(NamedTuple):
    """Of the table."""

    name: str
    tally: Tally
    kind: str = ""
    """The opponent. Empty in a line for one length of match."""
    unfolded: bool = False


class Overview:
    def __init__(self) -> None:
        self._unfolded: str | None = None
        """The opponent whose matches are listed by their length."""

    def draw(self, canvas: Canvas, room: Box, scroll: Scroll, figures: Figures) -> None:
        with scroll.area(canvas, bar_beside(room)) as column:
            roomy = columns_for(column.w, 300) >= 4
            for each, cell in grid(canvas, column, 4 if roomy else 2, _headlines(figures), _headline_height):
                canvas.memo(_draw_headline, cell, each)
            column.take(theme.S)
            canvas.fill(column.take(2, theme.S), theme.ACCENT)
            lines = _lines(figures.tallies, self._unfolded)
            table = column.take(theme.BODY.line + sum(map(_line_height, lines)))
            if roomy:
                chart, table = table.cut_right(table.w * 0.44, theme.XL)
                # It stays in sight beside a long table.
                chart = chart._replace(y=max(min(room.y, table.bottom - _CHART), chart.y), h=_CHART)
            else:
                chart = column.take(_CHART + theme.XL).cut_bottom(_CHART)[0]
            column.y = max(column.y, chart.bottom)
            self._add_controls(canvas, Column(table.cut_top(theme.BODY.line)[1]), lines)
            if lines:
                canvas.memo(_draw_table, table, lines)
            canvas.memo(draw_chart, chart, tuple(figures.recent))

    def _add_controls(self, canvas: Canvas, column: Column, lines: tuple[_Line, ...]) -> None:
        for line in lines:
            box = column.take(_line_height(line))
            if line.kind:
                look = canvas.control(Control(f"opponent:{line.kind}", box, partial(self._fold, line.kind)))
                if look.hovered:
                    canvas.fill(box, theme.STRIPE)
                focus_ring(canvas, box.inset(theme.XS), look)

    def _fold(self, kind: str) -> None:
        self._unfolded = None if kind == self._unfolded else kind


def _percent(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else _NONE


def _best(tally: Tally) -> str:
    return _NONE if tally.best is None else words.score(tally.best)


def _opponent(kind: str) -> str:
    return _("Over the network") if kind == Remote.kind else cpu_name(kind)


def _headlines(figures: Figures) -> list[_Headline]:
    total, calls = reduce(Tally.plus, figures.tallies.values(), Tally()), figures.calls
    best = [where for where, tally in figures.tallies.items() if tally.finished and tally.best == total.best]
    won = _("{won} of {played}", won=f"{total.wins:,}", played=f"{total.finished:,}")
    longest = _("Your longest is {count}", count=figures.streaks.longest)
    where = f"{_opponent(best[0][0])}\n{words.months(best[0][1])}" if best else ""
    paid = _("{won} of {played}", won=f"{calls.paid:,}", played=f"{calls.rounds:,}")
    gain = _("Net points by calling: {points}", points=words.signed(calls.gain))
    called = f"{paid}\n{gain}" if calls.rounds else _("You have not called yet")
    return [
        _Headline(Card("1-1"), _("Matches won"), _percent(total.wins, total.finished), won),
        _Headline(Card("8-2"), _("Wins in a row"), str(figures.streaks.current), longest),
        _Headline(Card("12-1"), _("Best score"), _best(total), where),
        _Headline(Card("9-1"), _("Koi-koi paid off"), _percent(calls.paid, calls.rounds), called),
    ]


def _headline_height(canvas: Canvas, width: float, headline: _Headline) -> float:
    width -= _CARD * CARD_ASPECT + theme.M
    name = canvas.paragraph_height(headline.name, width, theme.LABEL)
    return max(name + 46 + canvas.paragraph_height(headline.note, width, theme.SMALL), _CARD + theme.XS)


def _draw_headline(canvas: Canvas, box: Box, headline: _Headline) -> None:
    picture, text = box.cut_left(_CARD * CARD_ASPECT, theme.M)
    canvas.card(headline.card, picture.moved(0, theme.XS)._replace(h=_CARD))
    column = Column(text)
    column.paragraph(canvas, headline.name, theme.LABEL, gap=0)
    canvas.text(headline.figure, column.take(46), theme.DISPLAY, theme.ACCENT)
    column.paragraph(canvas, headline.note, theme.SMALL, theme.MUTED)


def _lines(tallies: Tallies, unfolded: str | None) -> tuple[_Line, ...]:
    lines = []
    for kind in (*LEVELS, *HOSTS, Remote.kind):
        if lengths := {rounds: tally for (other, rounds), tally in sorted(tallies.items()) if other == kind}:
            total = reduce(Tally.plus, lengths.values(), Tally())
            lines.append(_Line(_opponent(kind), total, kind, kind == unfolded))
            if kind == unfolded:
                lines += [_Line(words.months(rounds), tally) for rounds, tally in lengths.items()]
    return tuple(lines)


def _line_height(line: _Line) -> float:
    return max(theme.BODY.line, _CREST) + theme.XS if line.kind else theme.BODY.line


def _cells(tally: Tally) -> list[str]:
    counts = tally.wins, tally.losses, tally.ties, tally.abandoned
    return [*(f"{count:,}" if count else _NONE for count in counts), _best(tally)]


def _draw_table(canvas: Canvas, box: Box, lines: tuple[_Line, ...]) -> None:
    headings = [pgettext("matches", "Won"), pgettext("matches", "Lost"), pgettext("matches", "Tied")]
    headings += [_("Abandoned"), pgettext("score", "Best")]
    rows = [_cells(line.tally) for line in lines]
    widths = [
        max(canvas.text_width(heading, theme.SMALL), *map(canvas.text_width, cells)) + 14
        for heading, *cells in zip(headings, *rows, strict=True)
    ]
    indent = theme.L + _CREST + theme.S
    names = indent + max(canvas.text_width(line.name) for line in lines) + theme.M
    spare = max(box.w - names - sum(widths) - _METER, 0)
    widths = [width + spare / len(widths) for width in widths]
    column = Column(box)

    def draw(row: Box, name: str, cells: list[str], style: theme.Type, colour: theme.Colour) -> Box:
        """Returns the room between the name and the cells."""
        label, rest = row.cut_left(names)
        canvas.text(name, label.cut_left(indent)[1], style, colour)
        for cell, width in zip(reversed(cells), reversed(widths), strict=True):
            place, rest = rest.cut_right(width)
            canvas.text(cell, place, style, colour, "right")
        return rest

    draw(column.take(theme.BODY.line), _("Opponent"), headings, theme.SMALL, theme.MUTED)
    for line, cells in zip(lines, rows, strict=True):
        row, tally = column.take(_line_height(line)), line.tally
        if not canvas.shows(row):
            continue
        if line.kind:
            draw_divider(canvas, row)
            canvas.icon(icons.DOWN if line.unfolded else icons.RIGHT, (row.x + 8, row.cy), 11, theme.FAINT)
            crest = Box(row.x + theme.L, row.cy - _CREST / 2, _CREST, _CREST)
            if line.kind == Remote.kind:
                medallion(canvas, crest, Card("8-2"))
            else:
                draw_portrait(canvas, crest, Cpu(line.kind), "")
            room = draw(row, line.name, cells, theme.BODY, theme.TEXT)
        else:
            room = draw(row, line.name, cells, theme.SMALL, theme.MUTED)
        # The matches won, as a part of those finished.
        if tally.finished and room.w > theme.XL:
            track = Box.around(room.centre, room.w, 8 if line.kind else 4)
            meter(canvas, track, tally.wins / tally.finished, theme.ACCENT if tally.wins > 0 else None)
