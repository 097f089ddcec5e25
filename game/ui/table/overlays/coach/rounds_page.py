"""What the side panel shows when no aid has anything to say: the match's months, and who won each."""

from .....engine.cards import month_of_round, of_month
from .....locale import _
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import CARD_ASPECT, Box
from ....text import words
from ...stage import Stage

_LOWEST, _TALLEST = 35, 170


def draw_rounds(canvas: Canvas, box: Box, stage: Stage) -> None:
    board = stage.board
    last = max(board.rules.rounds, board.round)
    count = min(last, int(box.h // _LOWEST))
    first = min(max(board.round - count // 2, 1), last - count + 1)
    rows = Box.around(box.centre, box.w, min(box.h, count * _TALLEST)).rows(count, 2)
    for number, row in enumerate(rows, first):
        if number == board.round:
            canvas.rounded(row, theme.STRIPE, theme.HAIRLINE)
        with canvas.faded(1 if number <= board.round else 0.45):
            _draw_round(canvas, row, stage, number)


def _draw_round(canvas: Canvas, row: Box, stage: Stage, number: int) -> None:
    month, height = month_of_round(number), min(row.h * 0.84, 116)
    picture, rest = row.inset(theme.S, 0).cut_left(height * CARD_ASPECT, theme.M)
    canvas.card(of_month(month)[0], Box.card(picture.centre, height))
    roomy = row.h > 60
    name, note = Box.around(rest.centre, rest.w, 52 if roomy else 32).rows(2)
    canvas.text(words.month(month), name, theme.LABEL if roomy else theme.SMALL)
    outcome = words.plant(month)
    for result in stage.board.rounds[number - 1 : number]:
        won = result.winner
        outcome = _("No winner") if won is None else f"{stage.names.name(won)}  {words.signed(result.points)}"
    canvas.text(outcome, note, theme.CAPTION, theme.MUTED)
