"""The round's turns in order, each with its grade. A click goes there."""

from collections.abc import Callable
from functools import partial

from .....cpu.review import Decision
from .....play.board import Board
from .....play.grader import Grading
from .....play.timeline import Timeline
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.widgets.buttons import focus_ring
from ...stage import Stage
from ..coach.log_page import LogPage
from .grades import SEAL, draw_seal, mark_of


class MovesPage(LogPage):
    latest_first = False

    def __init__(
        self,
        stage: Stage,
        timeline: Timeline,
        grading: Grading,
        at: Callable[[], int],
        seek: Callable[[int], None],
    ) -> None:
        super().__init__(stage)
        self._timeline, self._grading, self._at, self._seek = timeline, grading, at, seek
        self._boards: dict[int, Board] = {}
        self._followed = -1

    @property
    def _round(self) -> int:
        return self._timeline.positions[self._at()].round

    def board(self) -> Board:
        if (number := self._round) not in self._boards:
            last = [each for each in self._timeline.positions if each.round == number][-1]
            self._boards[number] = Board(
                self._stage.board.rules, self._timeline.match.events()[: last.events]
            )
        return self._boards[number]

    def decorate(self, canvas: Canvas, box: Box, window: Box, turn: int) -> None:
        timeline, review = self._timeline, self._grading.review
        places = [
            at
            for at, each in enumerate(timeline.positions)
            if each.round == self._round and each.view and len(each.view.history) == turn
        ]
        if not places:
            return
        current = self._at() in places
        if current and self._followed != self._at():
            self._followed = self._at()
            self.scroll.offset += min(box.y - window.y, 0) or max(box.bottom - window.bottom, 0)
        if not box.inset(0, -box.h).overlaps(window):
            return
        graded: dict[Decision, int] = {
            each: at
            for each in (review.decisions if review else ())
            if each.round == self._round and (at := timeline.find(each.round, each.index)) in places
        }
        worst = max(graded, key=lambda each: each.error, default=None)
        look = canvas.control(
            Control(f"turn:{turn}", box, partial(self._seek, graded[worst] if worst else places[0]))
        )
        if current or look.hovered:
            canvas.rounded(box, None, theme.ACCENT if current else theme.HAIRLINE, line=2)
        focus_ring(canvas, box.inset(theme.XS), look)
        if worst:
            place = box.right - 2 * SEAL, box.y + 2 + theme.SMALL.line / 2
            draw_seal(canvas, place, mark_of(self._grading, worst), 20)
