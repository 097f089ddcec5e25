"""The match round by round: so far, or at its end."""

from collections.abc import Sequence

from ....engine.cards import month_of_round, of_month
from ....engine.standing import Standing
from ....locale import _
from ...common.cards import card_row
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, Box
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...text import words
from ...text.round_words import account
from ..stage import Stage

_HEAD, _ROWS, _TOTAL, _TALLEST = 32, 400, 64, 696
_LOWEST_ROW, _TALLEST_ROW = 32, 84
_FIGURES = 330
_NO_CHANGE = "–"
Line = tuple[str, str, tuple[str, str]]
"""A round's number, what happened, and a figure for each seat."""


class ScoreSheet(Scene):
    is_sheet = True

    def __init__(self, stage: Stage, actions: Sequence[Action] = ()) -> None:
        super().__init__(stage.stack)
        self._stage, self._actions = stage, actions
        self._scroll = Scroll("rounds")

    def _lines(self) -> list[Line]:
        board = self._stage.board
        standing = Standing.opening(board.rules, 0)
        lines: list[Line] = []

        def changes(after: tuple[int, int]) -> tuple[str, str]:
            first, second = (
                words.signed(new - old) if new != old else _NO_CHANGE
                for old, new in zip(standing.scores, after, strict=True)
            )
            return first, second

        if any(standing.scores):
            lines.append(
                ("", _("Starting score"), (words.score(standing.scores[0]), words.score(standing.scores[1])))
            )
        for number, result in enumerate(board.rounds, 1):
            after = standing.after(result.winner, result.points)
            lines.append(
                (str(number), account(result, board.rules, self._stage.settings), changes(after.scores))
            )
            standing = after
        if not board.result:
            for number in range(len(board.rounds) + 1, board.rules.rounds + 1):
                lines.append((str(number), words.month(month_of_round(number)), ("", "")))
        elif standing.final_scores != standing.scores:
            lines.append(("", _("Shutout penalty"), changes(standing.final_scores)))
        return lines

    def _ending(self) -> str:
        """Why the match ended as it did, where the scores alone do not say."""
        rules, result = self._stage.board.rules, self._stage.board.result
        if result and result.scores[0] == result.scores[1]:
            level = result.winner is None
            return (
                _("The scores are level.") if level else _("The scores are level, so the first dealer wins.")
            )
        if result and len(result.rounds) < rules.rounds:
            return (
                _("A player went bust.")
                if rules.bust and min(result.scores) <= 0
                else _("The target score was reached.")
            )
        return ""

    def draw(self, canvas: Canvas) -> None:
        stage, lines, ending = self._stage, self._lines(), self._ending()
        result = stage.board.result
        title = stage.names.verdict(result.winner) if result else _("Score sheet")
        extra = 30 * bool(ending) + (44 + theme.M) * bool(self._actions)
        fixed = 108 + _HEAD + _TOTAL + extra
        step = min(max(_ROWS // len(lines), _LOWEST_ROW), _TALLEST_ROW)
        room = sheet(canvas, 900, min(fixed + step * len(lines), _TALLEST), title, self.back, bool(result))
        if self._actions:
            buttons, room = room.cut_bottom(44, theme.M)
            button_row(canvas, buttons, self._actions)
        if ending:
            line, room = room.cut_top(30)
            canvas.text(ending, line, align="centre")
        head, room = room.cut_top(_HEAD)
        total, room = room.cut_bottom(_TOTAL)
        canvas.text(_("Round"), head.inset(theme.M, 0).cut_left(100)[0], theme.SMALL, theme.MUTED)
        for seat, place in self._figure_places(head):
            canvas.text(stage.names.name(seat), place, theme.BODY, theme.MUTED, "centre")
        with self._scroll.area(canvas, bar_beside(room)) as column:
            for index, each in enumerate(lines):
                row = column.take(step)
                if index % 2 == 0:
                    canvas.rounded(row, theme.STRIPE, radius=theme.XS)
                if not result and each[0] == str(stage.board.round):
                    canvas.rounded(row, None, theme.HAIRLINE, theme.XS)
                self._draw_round(canvas, row, each)
        canvas.fill(total.cut_top(1)[0].moved(0, theme.XS), theme.HAIRLINE)
        self._draw_totals(canvas, total.moved(0, theme.XS))

    def _figure_places(self, row: Box) -> list[tuple[int, Box]]:
        return list(zip(self._stage.seats, row.cut_right(_FIGURES)[0].columns(2, theme.S), strict=True))

    def _draw_round(self, canvas: Canvas, row: Box, line: Line) -> None:
        number, account, figures = line
        played, height = any(figures), row.h - row.h // 8
        label, rest = row.cut_right(_FIGURES, theme.S)[1].cut_left(40)
        picture, rest = rest.cut_left(height * CARD_ASPECT, theme.L)
        canvas.text(number, label, theme.SMALL, theme.MUTED, "centre")
        if number:
            card = of_month(month_of_round(int(number)))[0]
            to_come = int(number) > self._stage.board.round
            card_row(canvas, Box.card(picture.centre, height), [card], [card] * to_come)
        roomy = row.h > 60
        canvas.text(
            account, rest, theme.LABEL if roomy else theme.BODY, theme.TEXT if played else theme.FAINT
        )
        for seat, place in self._figure_places(row):
            colour = theme.FAINT if figures[seat] == _NO_CHANGE else theme.TEXT
            canvas.text(figures[seat], place, theme.HEADING if roomy else theme.LABEL, colour, "centre")

    def _draw_totals(self, canvas: Canvas, row: Box) -> None:
        board = self._stage.board
        winner = board.result.winner if board.result else None
        canvas.text(_("Total"), row.inset(theme.M, 0).cut_left(200)[0], theme.LABEL)
        for seat, place in self._figure_places(row):
            score, colour = (
                words.score(board.scores[seat]),
                theme.MUTED if winner == 1 - seat else theme.ACCENT,
            )
            canvas.text(score, place, theme.DISPLAY, colour, "centre")
            reach = canvas.text_width(score, theme.DISPLAY) / 2 + 18
            if seat == winner and reach + 9 < place.w / 2:
                for x in (place.cx - reach, place.cx + reach):
                    canvas.icon(icons.BLOSSOM, (x, place.cy + 2), 18, theme.ACCENT)
