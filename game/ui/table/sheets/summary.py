"""How a round ended: each yaku with its cards, and the arithmetic."""

from collections.abc import Callable, Sequence

from ....engine import events
from ....locale import N_, _
from ...common.arithmetic import draw_arithmetic
from ...common.cards import card_row
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.scene import Scene
from ...core.tween import Glide
from ...core.widgets.buttons import Action, action_button, button
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...text import words
from ..stage import Stage
from .summary_rows import Row, summary_rows

_ROW, _LOWEST_ROW, _SUM, _FOOT, _WIDTH = 112, 52, 84, 56, 780


class Summary(Scene):
    is_sheet = True

    def __init__(self, stage: Stage, proceed: Callable[[], object], actions: Sequence[Action] = ()) -> None:
        super().__init__(stage.stack)
        self._stage, self._proceed, self._actions = stage, proceed, actions
        self._over = next(event for event in stage.board.log if isinstance(event, events.RoundOver))
        self._points = Glide(0, 0.8)
        self._scroll = Scroll("yaku", self.stack.redraw)

    def update(self, seconds: float) -> None:
        if self._points.follow(self._over.result.points, self._stage.paced(seconds)):
            self.stack.redraw()

    def back(self) -> None:
        self.stack.pop()
        self._proceed()

    def _title(self) -> str:
        winner = self._over.result.winner
        if winner is None:
            return _("Nobody wins the round")
        return self._stage.names.say(winner, N_("You win the round"), N_("{name} wins the round"))

    def _explanation(self) -> str:
        result, board = self._over.result, self._stage.board
        lines = []
        if result.end == "exhausted":
            lines.append(_("Both hands ran out before anyone stopped."))
            if result.winner is not None:
                lines.append(_("Under these rules the dealer then takes the round."))
        elif result.end == "dealt":
            both = result.winner is None
            lines.append(
                _("Both were dealt a winning hand.") if both else _("This hand wins as it was dealt.")
            )
        elif result.winner is not None:
            lines += self._why_unasked(result.winner)
            if len(result.yaku) > 1 and board.rules.yaku_stack == "best":
                lines.append(_("Under these rules only the highest yaku counts."))
        if not board.result and board.round >= board.rules.rounds:
            lines.append(_("The scores are level, so there is one more round."))
        return "\n".join(lines)

    def _why_unasked(self, winner: int) -> list[str]:
        """Why the round stopped, if its winner was given no choice."""
        board = self._stage.board
        last = [event for event in board.log if isinstance(event, events.YakuMade | events.Asked)][-1]
        if isinstance(last, events.Asked):
            return []
        if not board.hands[winner]:
            return [_("With no card left in hand, a yaku stops the round.")]
        return [_("These rules allow no further call, so the round stops.")]

    def draw(self, canvas: Canvas) -> None:
        result, explanation = self._over.result, self._explanation()
        rows = summary_rows(self._stage, result)
        words_height = (
            canvas.paragraph_height(explanation, _WIDTH - 2 * theme.XL) + theme.L if explanation else 0
        )
        sum_height = 0 if result.winner is None else _SUM
        height = 108 + words_height + len(rows) * _ROW + sum_height + _FOOT + theme.M
        room = sheet(canvas, _WIDTH, min(height, 696), self._title())
        above, room = room.cut_top(words_height)
        if explanation:
            canvas.paragraph(explanation, above.moved(0, theme.XS), align="centre")
        foot, room = room.cut_bottom(_FOOT, theme.M)
        arithmetic, room = room.cut_bottom(sum_height)
        self._draw_rows(canvas, room, rows)
        if result.winner is not None:
            self._draw_arithmetic(canvas, arithmetic.inset(0, theme.XS), result.winner)
        self._draw_foot(canvas, foot)

    def _draw_rows(self, canvas: Canvas, room: Box, rows: list[Row]) -> None:
        height = min(max(room.h // max(len(rows), 1), _LOWEST_ROW), _ROW)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            for row in rows:
                box = column.take(height - theme.XS, theme.XS)
                canvas.rounded(box, theme.STRIPE)
                label, rest = box.inset(theme.M, height // 14).cut_left(230, theme.S)
                figure, cards = rest.cut_right(44 if row.figure else 0, theme.S)
                name = Box.around(label.centre, label.w, 26)
                canvas.text(row.whose, name.moved(0, -26), theme.SMALL, theme.ACCENT)
                canvas.text(row.title, name, theme.BUTTON if height == _ROW else theme.LABEL)
                canvas.text(row.note, name.moved(0, 26), theme.SMALL, theme.MUTED)
                card_row(canvas, cards, row.cards, row.missing)
                if row.figure:
                    canvas.text(row.figure, figure, theme.HEADING, theme.ACCENT, "right")

    def _draw_arithmetic(self, canvas: Canvas, box: Box, winner: int) -> None:
        result, board = self._over.result, self._stage.board
        payout = board.payout(winner) if result.end == "stop" else None
        draw_arithmetic(canvas, box, board.rules, payout, result.points, round(self._points.value))

    def _draw_foot(self, canvas: Canvas, box: Box) -> None:
        stage = self._stage
        canvas.fill(box.cut_top(1)[0], theme.HAIRLINE)
        place, totals = box.cut_bottom(44)[0].cut_right(200, theme.L)
        for action in self._actions:
            beside, totals = totals._replace(w=totals.w + theme.M).cut_right(112, theme.M)
            action_button(canvas, beside, action)
        for seat, part in zip(stage.seats, totals.columns(2, theme.M), strict=True):
            canvas.rounded(part, theme.WELL)
            figure, name = part.inset(theme.M, 0).cut_right(60)
            canvas.text(stage.names.name(seat), name, theme.BODY, theme.MUTED)
            canvas.text(words.score(self._over.scores[seat]), figure, theme.HEADING, align="right")
        button(
            canvas,
            "next",
            place,
            _("See the result") if stage.board.result else _("Next round"),
            self.back,
            True,
        )
