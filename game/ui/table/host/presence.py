"""The host's portrait above its tally, and the slip of paper on which it speaks."""

import math
from typing import get_args

from ....engine.events import RoundOver
from ....play.flow import Over
from ...common.portraits import Expression, Portrait, draw_host, prepare_host
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...text import host_lines
from ..banner import Banner
from ..stage import Stage
from .reactions import Reaction, Reactions

_LOOK, _SPEECH, _NOD, _FADE = 1.6, 4.0, 0.3, 0.15
"""Real seconds, whatever the speed: reading takes as long."""


class HostPresence:
    """It is still between events, so that a waiting table costs no more with a host than without."""

    def __init__(self, stage: Stage, host: str) -> None:
        self._stage, self._host, self._seat = stage, host, stage.seats[1]
        self._reactions = Reactions(host, self._seat)
        self._board, self._log, self._seen = stage.board, stage.board.log, len(stage.board.log)
        self._look: Reaction | None = None
        self._topic: host_lines.Topic | None = None
        self._look_age = self._speech_age = math.inf

    @property
    def expression(self) -> Expression:
        board = self._stage.board
        if self._look and self._look_age < (_SPEECH if self._look.topic else _LOOK):
            return self._look.expression
        if (result := board.result or board.round_result) and result.winner is not None:
            return "pleased" if result.winner == self._seat else "shaken"
        return "thinking" if board.to_move == self._seat else "calm"

    @property
    def speech(self) -> str:
        stage = self._stage
        heard = (
            stage.settings.host_remarks and stage.waits_for_player and not isinstance(stage.flow.state, Over)
        )
        # During a round it lies on the backs of the host's cards, so there is none if they are face up.
        heard &= bool(stage.board.round_result) or not any(stage.board.hands[self._seat])
        return host_lines.line(self._host, self._topic) if self._topic and heard else ""

    def update(self, seconds: float) -> None:
        board = self._stage.board
        if not any(isinstance(effect, Banner) for effect in self._stage.effects):
            self._speech_age += seconds
        self._look_age += seconds
        if board.log is not self._log:
            # A new round is followed from its deal. What a jump has skipped is not remarked on.
            self._seen = 0 if board is self._board else len(board.log)
            self._board, self._log, self._look, self._topic = board, board.log, None, None
        for event in board.log[self._seen :]:
            if isinstance(event, RoundOver):
                self._topic = None
            if reaction := self._reactions.to(event):
                self._look, self._look_age = reaction, 0
                if reaction.topic:
                    self._topic, self._speech_age = reaction.topic, 0
        self._seen = len(board.log)
        if self._speech_age > _SPEECH:
            self._topic = None

    def draw(self, canvas: Canvas, box: Box) -> None:
        nodding = self._look_age < _NOD and not self._stage.settings.reduced_motion
        dip = 4 * math.sin(math.pi * self._look_age / _NOD) if nodding else 0
        canvas.memo(_draw_portrait, box, dip, self._host, self.expression)

    def draw_speech(self, canvas: Canvas) -> None:
        if speech := self.speech:
            calm = self._stage.settings.reduced_motion
            with canvas.faded(1 if calm else (_SPEECH - self._speech_age) / _FADE):
                if self._stage.board.round_result:
                    canvas.memo(_draw_slip, self._stage.zones.display.inset(0, 30), speech, True)
                else:
                    # The cards' feet stay in sight, to be counted, and so does the seal of a call.
                    hand = self._stage.zones.hands[1]
                    canvas.memo(_draw_slip, hand.cut_top(max(hand.h - 36, 44))[0], speech, False)


def _draw_portrait(canvas: Canvas, box: Box, dip: float, host: str, expression: Expression) -> None:
    for each in get_args(Expression):
        prepare_host(canvas, box, Portrait(host, each))
    with canvas.clipped(box):
        draw_host(canvas, box.moved(0, dip), Portrait(host, expression))


def _draw_slip(canvas: Canvas, room: Box, speech: str, below: bool) -> None:
    """It points left at the host, or up if it is `below`."""
    width = room.w if below else min(canvas.text_width(speech, theme.LABEL) + 2 * theme.L, room.w)
    height = canvas.paragraph_height(speech, width - 2 * theme.M, theme.LABEL) + theme.L
    if below:
        slip = room._replace(h=min(max(height + theme.M, 76), room.h))
    else:
        slip = Box.around((room.x + width / 2, room.cy), width, min(height, room.h))
    arrow, x, y = (icons.UP, slip.cx, slip.y - 5) if below else (icons.LEFT, slip.x - 5, slip.cy)
    canvas.halo(slip.moved(0, 3), (0, 0, 0, 170), 8)
    canvas.icon(arrow, (x, y), 34, theme.INK)
    canvas.rounded(slip, theme.PAPER, theme.INK, 10, 2)
    canvas.icon(arrow, (x, y + 2) if below else (x + 2, y), 26, theme.PAPER)
    canvas.middle_paragraph(speech, slip.inset(theme.M, theme.XS), theme.LABEL, theme.INK, "centre")
