"""Four headline figures, the table by opponent and length, and the chart."""

from collections.abc import Mapping
from functools import reduce

from ....cpu import LEVELS
from ....engine import Card
from ....locale import _, pgettext
from ....play.players import Remote
from ....store.results import Figures, Tally
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.widgets.scroll import Scroll
from ...core.widgets.surfaces import meter
from ...text import words
from ...text.player_names import cpu_name
from .chart import draw_chart

_NONE = "–"
Tallies = Mapping[tuple[str, int], Tally]


def draw_overview(canvas: Canvas, room: Box, scroll: Scroll, figures: Figures) -> None:
    headlines, room = room.cut_top(116, theme.M)
    for box, headline in zip(headlines.columns(4, theme.M), _headlines(figures), strict=True):
        _draw_headline(canvas, box, *headline)
    table, chart = room.columns(2, theme.M)
    for box in (table, chart):
        canvas.rounded(box, theme.WELL)
    _draw_table(canvas, table.inset(theme.S), scroll, figures.tallies)
    draw_chart(canvas, chart.inset(theme.L, theme.S), figures.recent)


def _percent(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else _NONE


def _best(tally: Tally) -> str:
    return _NONE if tally.best is None else words.score(tally.best)


def _opponent(kind: str) -> str:
    return _("Over the network") if kind == Remote.kind else cpu_name(kind)


def _headlines(figures: Figures) -> list[tuple[Card, str, str, str]]:
    """Each with a card, its name, the figure and a note."""
    total, calls = reduce(Tally.plus, figures.tallies.values(), Tally()), figures.calls
    best = [where for where, tally in figures.tallies.items() if tally.finished and tally.best == total.best]
    won = _("{won} of {played}", won=f"{total.wins:,}", played=f"{total.finished:,}")
    longest = _("Your longest is {count}", count=figures.streaks.longest)
    where = f"{_opponent(best[0][0])}\n{words.months(best[0][1])}" if best else ""
    paid = _("{won} of {played}", won=f"{calls.paid:,}", played=f"{calls.rounds:,}")
    gain = _("Net points by calling: {points}", points=words.signed(calls.gain))
    called = f"{paid}\n{gain}" if calls.rounds else _("You have not called yet")
    return [
        (Card("1-1"), _("Matches won"), _percent(total.wins, total.finished), won),
        (Card("8-2"), _("Wins in a row"), str(figures.streaks.current), longest),
        (Card("12-1"), _("Best score"), _best(total), where),
        (Card("9-1"), _("Koi-koi paid off"), _percent(calls.paid, calls.rounds), called),
    ]


def _draw_headline(canvas: Canvas, box: Box, card: Card, name: str, figure: str, note: str) -> None:
    canvas.rounded(box, theme.STRIPE, theme.HAIRLINE)
    inside = box.inset(theme.M)
    picture, text = inside.cut_left(inside.h * CARD_ASPECT, theme.M + 2)
    canvas.card(card, picture)
    top, rest = text.inset(0, -theme.XS).cut_top(20)
    middle, bottom = rest.cut_top(44)
    canvas.text(name, top, theme.BODY)
    canvas.text(figure, middle.moved(0, -2), theme.FIGURE, theme.ACCENT)
    canvas.paragraph(note, bottom, theme.CAPTION, theme.MUTED)


def _draw_table(canvas: Canvas, box: Box, scroll: Scroll, tallies: Tallies) -> None:
    head, box = box.cut_top(30)
    headings = [pgettext("matches", "Won"), pgettext("matches", "Lost"), pgettext("matches", "Tied")]
    headings += [_("Abandoned"), pgettext("score", "Best")]
    _draw_line(canvas, head.cut_right(14)[1], _("Opponent"), headings, theme.CAPTION, theme.MUTED)
    with scroll.area(canvas, box) as column:
        for kind in (*LEVELS, Remote.kind):
            lengths = {rounds: tally for (other, rounds), tally in sorted(tallies.items()) if other == kind}
            if kind == Remote.kind and not lengths:
                continue
            total, row = reduce(Tally.plus, lengths.values(), Tally()), column.take(28, 1)
            canvas.rounded(row, theme.STRIPE, radius=theme.XS)
            colour = theme.TEXT if lengths else theme.FAINT
            share = _draw_line(canvas, row, _opponent(kind), _cells(total), theme.BODY, colour)
            _draw_share(canvas, share, total, 8)
            for rounds, tally in lengths.items():
                row = column.take(20).cut_left(theme.M)[1]
                share = _draw_line(canvas, row, words.months(rounds), _cells(tally), theme.SMALL, theme.MUTED)
                _draw_share(canvas, share, tally, 4)
            column.take(3)


def _cells(tally: Tally) -> list[str]:
    counts = tally.wins, tally.losses, tally.ties, tally.abandoned
    return [*(f"{count:,}" if count else _NONE for count in counts), _best(tally)]


def _draw_line(
    canvas: Canvas, box: Box, name: str, cells: list[str], style: theme.Type, colour: theme.Colour
) -> Box:
    """Returns the room that is left between the name and the cells."""
    rest = box.inset(theme.M, 0)
    for cell, width in zip(reversed(cells), (48, 84, 48, 52, 52), strict=True):
        place, rest = rest.cut_right(width)
        canvas.text(cell, place, style, colour, "right")
    share, rest = rest.cut_right(96, theme.S)
    canvas.text(name, rest, style, colour)
    return share


def _draw_share(canvas: Canvas, box: Box, tally: Tally, thickness: float) -> None:
    """The matches won, as a part of those finished."""
    track = Box.around(box.centre, box.w, thickness)
    if tally.finished:
        meter(canvas, track, tally.wins / tally.finished, theme.ACCENT if tally.wins > 0 else None)
