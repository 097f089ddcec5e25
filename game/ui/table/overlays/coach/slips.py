"""The tracker while it is folded: each side's most pressing yaku, on a slip beside the field."""

from collections.abc import Callable, Iterator

from .....engine.events import Dealt
from .....locale import _, language
from ....core import theme
from ....core.controls import Control
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.widgets.surfaces import panel
from ...stage import Stage
from .tracker_page import Row, draw_row, next_yaku, row_height


class Slips:
    def __init__(self, stage: Stage) -> None:
        self.rows: list[Row | None] = [None, None]
        """Near, then far."""
        self._stage = stage
        self._placed: list[tuple[int, Box, Row]] = []
        self._placed_for: object = None
        self._rows_for: object = None
        self._round = 0

    @property
    def _in_play(self) -> bool:
        board = self._stage.board
        return board.to_move is not None and not (board.deciding or isinstance(self._stage.acted, Dealt))

    def update(self, canvas: Canvas, unfold: Callable[[], object]) -> None:
        """It takes longer than a frame can spare, so it is for the moments when nothing moves."""
        stage = self._stage
        state = stage.position, language(), stage.settings.romanised_yaku
        if state != self._rows_for and not (stage.acting and stage.board.pending and any(self.rows)):
            self.rows = [next_yaku(stage, seat) if self._in_play else None for seat in stage.seats]
            self._rows_for, self._round = state, stage.board.round
            with canvas.discarded():
                self.draw(canvas, unfold)

    def draw(self, canvas: Canvas, unfold: Callable[[], object], tip: Box | None = None) -> None:
        """One that the `tip` would partly cover is left out."""
        stage = self._stage
        if not self._in_play or self._round != stage.board.round:
            return
        state = (
            stage.zones,
            tuple(stage.board.field.values()),
            *stage.fans,
            *self.rows,
            canvas,
            theme.SMALL.size,
        )
        if state != self._placed_for:
            self._placed, self._placed_for = list(self._place(canvas)), state
        for side, box, row in self._placed:
            if not (tip and tip.overlaps(box)):
                canvas.control(Control(f"slip{side}", box, unfold, focusable=False))
                canvas.memo(_draw_slip, box, side, row)

    def _place(self, canvas: Canvas) -> Iterator[tuple[int, Box, Row]]:
        """Those that have room."""
        stage, zones = self._stage, self._stage.zones
        column = Box(
            zones.side_panel.x + theme.S, zones.middle.y, zones.side_panel.w - theme.S, zones.middle.h
        )
        if zones.choice or any(zones.field[place].overlaps(column) for place in stage.board.field.values()):
            return
        captured = [pose.box for fans in stage.fans for fan in fans for _card, pose in fan.cards]
        for side, row in enumerate(self.rows):
            # Where large text leaves no room for the pictures, the words stay.
            for shown in (row, row._replace(cards=(), pips=None)) if row else ():
                height = theme.SMALL.line + row_height(canvas, shown, column.w - theme.L) + theme.S
                top = column.cy - height - theme.XS if side else column.cy + theme.XS
                box = Box(column.x, top, column.w, height)
                if not any(card.overlaps(box) for card in captured):
                    yield side, box, shown
                    break


def _draw_slip(canvas: Canvas, box: Box, side: int, row: Row) -> None:
    panel(canvas, box)
    heading, rest = box.inset(10, 6).cut_top(theme.SMALL.line)
    canvas.text(_("Their best chance") if side else _("Your best chance"), heading, theme.SMALL, theme.MUTED)
    draw_row(canvas, rest, row)
