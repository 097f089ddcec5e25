"""How a round ended: each yaku with its cards, and the arithmetic."""

import math
from collections.abc import Callable, Sequence

from ....engine import events
from ....locale import N_, _
from ...common.arithmetic import draw_arithmetic
from ...common.cards import card_row, draw_seal
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import CARD_ASPECT, FRAME, Box
from ...core.layout import share
from ...core.scene import Scene
from ...core.tween import Glide
from ...core.widgets.buttons import Action, button_bar
from ...core.widgets.surfaces import draw_paper
from ...text.round_words import explanation
from ..stage import Stage
from .summary_rows import Row, summary_rows

_WIDTH, _HEIGHT, _FOOT = 1000, 326, 66


class Summary(Scene):
    is_sheet = True

    def __init__(self, stage: Stage, proceed: Callable[[], object], actions: Sequence[Action] = ()) -> None:
        super().__init__(stage.stack)
        self._stage, self._proceed, self._actions = stage, proceed, actions
        self._over = next(event for event in stage.board.log if isinstance(event, events.RoundOver))
        self._points = Glide(0, 0.8)

    def update(self, seconds: float) -> None:
        self._stage.animate(self._stage.paced(seconds))
        self._points.follow(self._over.result.points, self._stage.paced(seconds))

    def back(self) -> None:
        self.stack.pop()
        self._proceed()

    def _title(self) -> str:
        winner = self._over.result.winner
        if winner is None:
            return _("Nobody wins the round")
        return self._stage.names.say(winner, N_("You win the round"), N_("{name} wins the round"))

    def draw(self, canvas: Canvas) -> None:
        """Over the field alone: the hands, the captures and the scores stay in sight."""
        stage, result = self._stage, self._over.result
        middle = stage.appearance.table.zones.middle
        box = Box.around(middle.centre, max(middle.w, _WIDTH), max(middle.h, _HEIGHT))
        # Rather over the labels of the near captures than over the far hand.
        box = box.moved(middle.x - box.x, min(middle.y - box.y, 13)).within(FRAME.inset(theme.S))
        canvas.sheet = box, len(canvas.frame)
        canvas.memo(
            _draw_round,
            box,
            self._title(),
            " ".join(explanation(stage.board)),
            tuple(summary_rows(stage, result)),
        )
        onward = Action(
            "next", _("See the result") if stage.board.result else _("Next round"), self.back, True
        )
        actions, foot = [*self._actions, onward], box.inset(theme.L, 14).cut_bottom(_FOOT)[0]
        buttons, rest = foot.cut_right(
            min(sum(max(canvas.text_width(each.label) + theme.XL, 110) + theme.S for each in actions), 520)
        )
        button_bar(canvas, Box.around(buttons.centre, buttons.w, 44), actions)
        if result.winner is not None:
            payout = stage.board.payout(result.winner) if result.paid_as_stop else None
            draw_arithmetic(canvas, rest, stage.board.rules, payout, result.points, round(self._points.value))


def _draw_round(canvas: Canvas, box: Box, title: str, why: str, rows: tuple[Row, ...]) -> None:
    draw_paper(canvas, box)
    room = box.inset(theme.L, theme.S).cut_bottom(_FOOT + 10)[1]
    heading, room = room.cut_top(44)
    canvas.text(title, heading.inset(110, 0), theme.FIGURE, align="centre")
    if why:
        line, room = room.cut_top(min(canvas.paragraph_height(why, room.w, theme.SMALL), 50))
        canvas.paragraph(why, line, theme.SMALL, theme.MUTED, "centre")
    if not rows:
        return
    room, style = (
        room.cut_top(6)[1],
        theme.LABEL if len(rows) <= 4 else theme.Type(min(theme.SMALL.size, 19), scales=False),
    )
    labels = [f"{row.whose}\n{row.title} · {row.note}" if row.whose else row.title for row in rows]
    height = min(room.h - style.line - theme.XS, 134)
    # Among many yaku a long row closes up, or it would squeeze a pair down to its top card.
    longest = 2 if len(rows) > 4 else math.inf
    fans = [
        height
        * CARD_ASPECT
        * (1 + min((len(row.cards) - 1) * (1.05 if len(row.cards) < 6 else 0.5), longest))
        for row in rows
    ]
    needs = [
        max(fan, *(canvas.text_width(line, style) + 8 for line in label.split("\n")))
        for fan, label in zip(fans, labels, strict=True)
    ]
    places = share(Box.around(room.centre, min(sum(needs) + 48 * len(rows), room.w), room.h), needs, theme.L)
    lines = min(
        max(
            canvas.paragraph_height(label, place.w, style)
            for label, place in zip(labels, places, strict=True)
        ),
        3 * style.line,
    )
    for row, label, place, fan in zip(rows, labels, places, fans, strict=True):
        if len(rows) > 3:
            canvas.rounded(place.inset(-theme.S, -2), theme.faded(theme.INK, 22))
        caption, picture = place.cut_bottom(lines, theme.XS)
        picture = Box.around(
            picture.centre, min(fan, picture.w), min(picture.h, height, picture.w / CARD_ASPECT)
        )
        last = card_row(canvas, picture, row.cards, row.missing, centred=True)[-1]
        canvas.paragraph(label, caption, style, align="centre")
        if row.figure:
            draw_seal(canvas, last, row.figure)
