"""A legal move with its value, and the button of a deep analysis: for hints and reviews alike."""

from functools import partial

from .....cpu.deep import DeepAnalysis
from .....engine import Card, View
from .....engine.view import KOIKOI, STOP
from .....locale import _, pgettext
from .....play.adviser import Adviser, Line
from ....core import theme
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column, share
from ....core.widgets.buttons import button, icon_button
from ....core.widgets.surfaces import meter
from ....text import words
from .log_page import draw_capture

_CARD = 56
_TIE_BREAK = 2e-7
"""`master` shades even a certain result by less than this, so as to play on for points."""


def draw_move(canvas: Canvas, box: Box, move: str) -> None:
    """A card, or a tile of a card's shape for a call or a stop."""
    place = Box.card(box.centre, box.h)
    if move not in (KOIKOI, STOP):
        canvas.card(Card(move), place)
        return
    fill, ink = (theme.VERMILION, theme.ON_ACCENT) if move == KOIKOI else (theme.GOLD, theme.INK)
    canvas.rounded(place, fill, theme.INK, 4, line=1.5)
    style = theme.Type(max(box.h / 4.2, theme.SMALLEST_TEXT), serif=True, scales=False)
    halves = place.inset(0, place.h / 8).rows(2)
    for text, half in zip(("こい", "こい") if move == KOIKOI else "勝負", halves, strict=True):
        canvas.text(text, half, style, ink, "centre")


def move_name(move: str) -> str:
    return _("Koi-Koi!") if move == KOIKOI else _("Stop!") if move == STOP else words.card(Card(move))


def chance(value: float, digits: int = 1) -> str:
    """It claims 0% or 100% only for what is certain."""
    step = 10 ** -(digits + 2)
    is_certain = min(value, 1 - value) < _TIE_BREAK
    return f"{value if is_certain else min(max(value, step), 1 - step):.{digits}%}"


def plus_minus(error: float | None, digits: int = 1) -> str:
    """In percentage points. Empty for a figure that is exact, or whose error is not known."""
    return f"±{max(100 * error, 10**-digits):.{digits}f}" if error else ""


def line_height() -> float:
    return max(_CARD, theme.LABEL.line + theme.SMALL.line) + 6


def draw_line(canvas: Canvas, box: Box, line: Line, digits: int, label: str, colour: theme.Colour) -> None:
    """The move and what it takes, its chance to win, and under that its error and a label."""
    picture, rest = box.inset(6, 0).cut_left(90, theme.XS)
    picture = Box.around(picture.centre, picture.w, _CARD)
    if line.move in (KOIKOI, STOP):
        canvas.text(move_name(line.move), picture, theme.LABEL._replace(scales=False), colour)
    else:
        draw_capture(canvas, picture, Card(line.move), line.takes)
    error = plus_minus(line.error, digits)
    column = Column(
        Box.around(rest.centre, rest.w, theme.LABEL.line + theme.SMALL.line * bool(label or error))
    )
    column.line(canvas, chance(line.win_chance, digits), theme.LABEL, colour, align="right")
    below = column.take(theme.SMALL.line)
    left, right = share(below, [canvas.text_width(text, theme.SMALL) for text in (label, error)])
    canvas.text(label, left if error else below, theme.SMALL, colour, "left" if error else "right")
    canvas.text(error, right, theme.SMALL, theme.MUTED, "right")


def deep_basis(deep: DeepAnalysis) -> str:
    if not deep.trials:
        return _("Worked out to the end of the round.")
    return _("Each move was played out {count} times.", count=f"{deep.trials:,}")


def foot_height() -> float:
    return theme.SMALL.line + theme.M


def draw_progress(canvas: Canvas, box: Box, label: str, done: float) -> None:
    track, line = box.cut_bottom(5, 2)
    figure, line = line.cut_right(canvas.text_width("00%", theme.SMALL), theme.XS)
    canvas.text(label, line, theme.SMALL)
    canvas.text(f"{min(done, 0.99):.0%}", figure, theme.SMALL, theme.MUTED, "right")
    meter(canvas, track, done)


def offers_deep(adviser: Adviser, view: View) -> bool:
    deep = adviser.deep(view)
    return len(view.legal) > 1 and not (deep and deep.share_done == 1)


def draw_deep_button(canvas: Canvas, box: Box, adviser: Adviser, view: View) -> None:
    """While the analysis runs, its progress, with a button that stops it."""
    if adviser.deepening != view:
        button(canvas, "deep", box, _("Deep analysis"), partial(adviser.deepen, view), style=theme.SMALL)
        return
    deep, (stop, rest) = adviser.deep(view), box.cut_right(28, theme.S)
    draw_progress(canvas, rest, pgettext("deep analysis", "Playing it out…"), deep.share_done if deep else 0)
    icon_button(canvas, "deep", Box.around(stop.centre, stop.w, stop.w), icons.CLOSE, adviser.stop)


def toggle_deep(adviser: Adviser, view: View) -> None:
    if adviser.deepening == view:
        adviser.stop()
    elif offers_deep(adviser, view):
        adviser.deepen(view)
