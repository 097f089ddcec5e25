"""A day's result: on the sheet, and as text to share."""

from datetime import date

from ....engine import Result
from ....engine.result import RoundResult
from ....locale import _
from ....play import daily
from ...common.year_art import draw_stamp
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import share
from ...text import words
from ...text.player_names import cpu_name

_SQUARES = {0: "\N{LARGE RED SQUARE}", 1: "\N{BLACK LARGE SQUARE}", None: "\N{WHITE LARGE SQUARE}"}


def _score(result: Result) -> str:
    return " : ".join(map(words.score, result.scores))


def to_share(day: date, result: Result, accuracy: str) -> str:
    """A square for each round's winner, the score and the accuracy: no card, and no yaku."""
    squares = "".join(_SQUARES[each.winner] for each in result.rounds)
    lines = [
        f"{_('Koi-Koi')} {day}",
        f"{squares} {_score(result) if result.finished else _('Given up')}".strip(),
    ]
    return "\n".join([*lines, accuracy]).strip()


def draw_score(canvas: Canvas, picture: Box, result: Result, accuracy: str) -> None:
    slip = Box.around((picture.cx + 24, picture.cy + 6), 250, 170)
    canvas.halo(slip.moved(0, 3), (0, 0, 0, 170), 8)
    canvas.rounded(slip, theme.SHEET, theme.INK, 3, 2)
    canvas.outline(slip.inset(6), theme.faded(theme.ACCENT, 110))
    against, rest = slip.inset(theme.L, theme.M).cut_top(32)
    judged, score = rest.cut_bottom(36)
    canvas.text(
        _("Against {name}", name=cpu_name(daily.OPPONENT)), against, theme.SMALL, theme.MUTED, "centre"
    )
    canvas.text(_score(result) if result.finished else _("Given up"), score, theme.BANNER, align="centre")
    canvas.text(accuracy, judged, theme.LABEL, theme.ACCENT, "centre")
    if result.winner == 0:
        draw_stamp(canvas, Box.around((slip.right - 8, slip.y + 8), 68, 68), "win")


def _gain(played: RoundResult) -> int:
    return played.points if played.winner == 0 else -played.points


def draw_beside_master(canvas: Canvas, box: Box, own: Result, master: Result | None, waiting: bool) -> None:
    """Each round's points, the opponent's as a loss."""
    rounds = daily.RULES.rounds
    note, table = box.cut_bottom(box.h - 114)
    head, *rows = (share(row, (90, *[84] * rounds, 84)) for row in table.rows(3))
    for number, cell in enumerate(head[1:-1], 1):
        canvas.text(_("Round {number}", number=number), cell, theme.SMALL, theme.MUTED, "centre")
    for name, result, cells in zip((_("You"), _("Master")), (own, master), rows, strict=True):
        canvas.fill(Box.enclosing(cells)._replace(h=1), theme.HAIRLINE)
        canvas.text(name, cells[0], theme.LABEL)
        if result:
            for played, cell in zip(result.rounds, cells[1:-1], strict=False):
                ink = theme.ACCENT if played.winner == 0 else theme.TEXT
                canvas.text(words.signed(_gain(played)), cell, theme.LABEL, ink, "centre")
            canvas.text(_score(result), cells[-1], theme.LABEL, align="right")
        else:
            said = _("Playing your cards…") if waiting else _("It could not play just now.")
            canvas.text(said, Box.enclosing(cells[1:]), theme.BODY, theme.MUTED, "centre")
    if master and own.finished:
        canvas.middle_paragraph(_compared(own, master), note, theme.BODY, theme.ACCENT, "centre")


def _compared(own: Result, master: Result) -> str:
    lead = sum(map(_gain, own.rounds)) - sum(map(_gain, master.rounds))
    if lead > 0:
        return _("With the same cards, you did better than Master by {points}.", points=words.points(lead))
    if lead < 0:
        return _("With the same cards, Master did better by {points}.", points=words.points(-lead))
    return _("With the same cards, you did as well as Master.")
