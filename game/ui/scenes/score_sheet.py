"""The match round by round: so far, or at its end."""

from collections.abc import Sequence

from ...engine.cards import month_of_round
from ...engine.result import RoundResult
from ...engine.standing import Standing
from ...locale import _
from .. import theme, words
from ..app import App
from ..draw.canvas import Canvas
from ..geometry import FRAME, Box
from ..scene import Scene
from ..table.effects import GOLD_LEAF, Shower
from ..table.stage import Stage
from ..widgets.buttons import Action, button_row
from ..widgets.scroll import Scroll, bar_beside
from ..widgets.surfaces import sheet

_ROW = 32
Line = tuple[str, str, tuple[str, str]]
"""A round's number, what happened, and a figure for each seat."""


class ScoreSheet(Scene):
    overlay = True

    def __init__(self, app: App, stage: Stage, actions: Sequence[Action] = (), won: bool = False) -> None:
        super().__init__(app)
        self._stage, self._actions = stage, actions
        self._scroll = Scroll("rounds", app.redraw)
        festive = won and not app.settings.reduced_motion
        self._shower = Shower(GOLD_LEAF, FRAME, 3) if festive else None

    def update(self, seconds: float) -> None:
        if shower := self._shower:
            shower.age += self._stage.paced(seconds)
            self._shower = shower if shower.age < shower.seconds else None
            self.app.redraw()

    def _account(self, result: RoundResult) -> str:
        if result.end == "exhausted":
            return _("The hands ran out")
        names = [words.yaku(key, self.app.settings) for key in result.yaku]
        if len(names) > 2:
            return _("{yaku} and {count} more", yaku=names[0], count=len(names) - 1)
        return " · ".join(names) or _("Both were dealt a winning hand.")

    def _lines(self) -> list[Line]:
        board = self._stage.board
        standing = Standing.opening(board.rules, 0)
        lines: list[Line] = []

        def changes(after: tuple[int, int]) -> tuple[str, str]:
            first, second = (
                words.signed(new - old) if new != old else "–"
                for old, new in zip(standing.scores, after, strict=True)
            )
            return first, second

        if any(standing.scores):
            lines.append(
                ("", _("Starting score"), (words.score(standing.scores[0]), words.score(standing.scores[1])))
            )
        for number, result in enumerate(board.rounds, 1):
            after = standing.after(result.winner, result.points)
            lines.append((str(number), self._account(result), changes(after.scores)))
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
        title = stage.company.verdict(result.winner) if result else _("Score sheet")
        extra = 30 * bool(ending) + (44 + theme.M) * bool(self._actions)
        room = sheet(canvas, 820, min(108 + _ROW * (len(lines) + 1) + 56 + extra, 696), title, self.back)
        if self._actions:
            buttons, room = room.cut_bottom(44, theme.M)
            button_row(canvas, buttons, self._actions)
        if ending:
            line, room = room.cut_top(30)
            canvas.text(ending, line, align="centre")
        head, room = room.cut_top(_ROW)
        total, room = room.cut_bottom(56)
        names = stage.company.name(0), stage.company.name(1)
        self._draw_line(canvas, head, (_("Round"), "", names), theme.SMALL, theme.MUTED)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            for index, each in enumerate(lines):
                row = column.take(_ROW)
                if index % 2 == 0:
                    canvas.rounded(row, theme.STRIPE, radius=theme.XS)
                if not result and each[0] == str(stage.board.round):
                    canvas.rounded(row, None, theme.HAIRLINE, theme.XS)
                self._draw_line(canvas, row, each, theme.LABEL, theme.PAPER)
        canvas.fill(total.cut_top(1)[0].moved(0, theme.XS), theme.HAIRLINE)
        scores = words.score(stage.board.scores[0]), words.score(stage.board.scores[1])
        self._draw_line(canvas, total.moved(0, theme.XS), ("", _("Total"), scores), theme.FIGURE, theme.GOLD)
        if self._shower:
            self._shower.draw(canvas)

    def _draw_line(
        self, canvas: Canvas, box: Box, line: Line, style: theme.Type, colour: theme.Colour
    ) -> None:
        number, rest = box.cut_left(64, theme.S)
        figures, account = rest.cut_right(270, theme.S)
        canvas.text(line[0], number, theme.SMALL, theme.MUTED, "centre")
        canvas.text(line[1], account, colour=theme.PAPER if any(line[2]) else theme.FAINT)
        for seat, place in zip(self._stage.seats, figures.columns(2, theme.S), strict=True):
            canvas.text(line[2][seat], place, style, colour, "centre")
