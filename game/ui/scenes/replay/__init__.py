"""A recorded match on the table, with its review."""

from collections.abc import Callable
from functools import partial

import pygame

from ....cpu.review import Decision
from ....engine import Card, Record
from ....engine.events import Event
from ....engine.view import KOIKOI, STOP
from ....locale import _
from ... import theme
from ...app import App
from ...coach.tips import Tips
from ...controls import Control
from ...draw import icons
from ...draw.canvas import Canvas
from ...geometry import Box
from ...matches import play_on
from ...scene import Scene
from ...table.stage_view import StageView
from ...table.tags import draw_frame, draw_tag
from ...widgets.buttons import button, focus_ring, icon_button
from ...widgets.choices import switch, tabs
from ...widgets.surfaces import panel
from ...words import Company
from ..guide import Guide
from ..score_sheet import ScoreSheet
from .grades import Grader
from .graph import Graph
from .move_page import draw_move, draw_move_page
from .stage import ReplayStage
from .summary_page import draw_summary_page
from .timeline import Position, Timeline

_GRAPH = "graph"
_PAUSE = 0.9
"""Seconds between moves while it plays by itself."""


class Replay(Scene):
    """It stands before a move, so that the table shows what the player had to choose from."""

    def __init__(self, app: App, record: Record, kinds: tuple[str, str], seat: int = 0) -> None:
        super().__init__(app)
        self.timeline = Timeline(record)
        self.grader = Grader(record)
        self.stage = ReplayStage(app, record.rules, Company(record.players, kinds), seat)
        self.stage.waits_for_player = False
        self.at = 0
        self.playing = False
        self.page = "summary"
        self._graph = Graph(self.stage, self.timeline, self.grader)
        self._rested = 0.0
        self._log: list[Event] = []
        self.show_hands(True)
        self._view = StageView(self.stage)
        self.tips = Tips(self.stage)

    def open_guide(self) -> bool:
        self.app.push(Guide(self.app, self.stage.board.scorer, "rules"))
        return True

    @property
    def position(self) -> Position:
        """While a move is being acted out, still the one before it."""
        return self.timeline.positions[self.at if self.stage.caught_up else self.at - 1]

    def show_hands(self, both: bool) -> None:
        self.both_hands = both
        self._log = self.timeline.match.events(None if both else self.stage.seats[0])
        self._jump()

    def _jump(self) -> None:
        self.stage.show(self._log[: self.timeline.positions[self.at].events])

    def seek(self, at: int) -> None:
        self.at, self.playing, self.page = min(max(at, 0), self.timeline.last), False, "move"
        self._jump()

    def step(self, by: int) -> None:
        """A step forwards is acted out, unless the last one still is."""
        if by > 0 and self.stage.caught_up:
            self.playing, self.page = False, "move"
            self._act_next()
        else:
            self.seek(self.at + by)

    def _act_next(self) -> None:
        self.at, self._rested = min(self.at + 1, self.timeline.last), 0
        self.stage.events += self._log[len(self.stage.events) : self.timeline.positions[self.at].events]

    def toggle_play(self) -> None:
        playing = not self.playing
        if playing and self.at == self.timeline.last:
            self.seek(0)
        self.playing, self.page, self._rested = playing, "move", _PAUSE

    def _skip(self, stops: list[int], by: int) -> Callable[[], None] | None:
        """What goes to the next of those positions, or the previous, if there is one."""
        beyond = [at for at in stops if (at - self.at) * by > 0]
        return partial(self.seek, min(beyond, key=lambda at: at * by)) if beyond else None

    def _skip_round(self, by: int) -> Callable[[], None] | None:
        return self._skip([*self.timeline.round_starts, self.timeline.last], by)

    def _skip_to_mistake(self, by: int) -> Callable[[], None] | None:
        return self._skip([self.timeline.find(each.round, each.index) for each in self.grader.mistakes], by)

    def _go_to(self, decision: Decision) -> None:
        self.seek(self.timeline.find(decision.round, decision.index))

    def _play_on(self) -> None:
        seat = self.stage.seats[0]
        play_on(self.app, self.timeline.record_until(self.at), seat, self.stage.company.kinds[1 - seat])

    def _shortcut(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        direction = -1 if event.mod & pygame.KMOD_SHIFT else 1
        shortcuts = {
            pygame.K_LEFT: partial(self.step, -1),
            pygame.K_RIGHT: partial(self.step, 1),
            pygame.K_HOME: partial(self.seek, 0),
            pygame.K_END: partial(self.seek, self.timeline.last),
            pygame.K_PAGEUP: self._skip_round(-1),
            pygame.K_PAGEDOWN: self._skip_round(1),
            pygame.K_m: self._skip_to_mistake(direction),
            pygame.K_i: partial(self.tips.step, direction),
        }
        if act := shortcuts.get(event.key):
            act()
        return event.key in shortcuts

    def key(self, event: pygame.event.Event) -> None:
        self._shortcut(event)

    def click(self) -> None:
        if self.app.controls.by_keyboard:
            self.toggle_play()
        else:
            self.stage.hurry()

    def tend(self) -> None:
        if self.grader.poll():
            self.app.refresh()

    def update(self, seconds: float) -> None:
        stage, controls = self.stage, self.app.controls
        if not controls.by_keyboard:
            # Whatever was clicked last, the arrow keys step.
            controls.focus = _GRAPH
        stage.update(seconds)
        self._view.update(seconds)
        self.tips.update(seconds)
        if self.playing and stage.caught_up:
            self._rested += seconds
            if self.at == self.timeline.last:
                self.playing = False
                self.app.refresh()
            elif self._rested >= _PAUSE:
                self._act_next()
                self.app.redraw()

    def close(self) -> None:
        self.grader.close()

    def draw(self, canvas: Canvas) -> None:
        self._view.draw_table(canvas)
        canvas.reuse("review", (self.at, self.position, self.stage.position), self._draw_review)
        self._view.draw_cards(canvas)
        if self.stage.caught_up:
            self._draw_tags(canvas)
        self.tips.draw(canvas, self.stage.zones.side_panel.inset(theme.S))

    def _draw_tags(self, canvas: Canvas) -> None:
        stage, position = self.stage, self.position
        for option in self.grader.options(position):
            if option.move in (KOIKOI, STOP):
                hand = stage.zones.hands[stage.side(position.seat or 0)]
                box = Box.card((hand.right - (116 if option.move == KOIKOI else 40), hand.cy), hand.h * 0.95)
                draw_move(canvas, box, option.move)
            elif (card := Card(option.move)) in stage.sprites.all:
                box = stage.resting(card).box
            else:
                continue
            draw_frame(canvas, box, option.colour)
            # Over the field's lower row, it would hide a card of the upper one.
            below = stage.zones.middle.cy < box.cy < stage.zones.middle.bottom
            draw_tag(canvas, box, option.label, option.colour, below)

    def _draw_review(self, canvas: Canvas) -> None:
        app, stage = self.app, self.stage
        timeline = Control(_GRAPH, stage.graph_zone, self.toggle_play, keys=self._shortcut, default=True)
        focus_ring(canvas, timeline.box, canvas.control(timeline))
        self._graph.draw(canvas, timeline.box, self.at, self.seek)
        self._draw_transport(canvas, stage.zones.lid)
        self._draw_panel(canvas, stage.zones.side_panel)
        scores, close = stage.zones.toolbar.columns(2, theme.XS)
        button(
            canvas, "scores", scores, _("Scores"), lambda: app.push(ScoreSheet(app, stage)), style=theme.SMALL
        )
        button(canvas, "back", close, _("Close"), self.back, style=theme.SMALL)

    def _draw_transport(self, canvas: Canvas, box: Box) -> None:
        panel(canvas, box)
        top, middle, bottom = box.inset(theme.S, 7).rows(3, theme.XS)
        last = self.timeline.last
        buttons = (
            ("previous_round", icons.TO_START, self._skip_round(-1)),
            ("step_back", icons.STEP_BACK, partial(self.step, -1) if self.at else None),
            ("play_pause", icons.PAUSE if self.playing else icons.RIGHT, self.toggle_play if last else None),
            ("step", icons.STEP_ON, partial(self.step, 1) if self.at < last else None),
            ("next_round", icons.TO_END, self._skip_round(1)),
        )
        for (key, icon, press), place in zip(buttons, top.columns(len(buttons), theme.XS), strict=True):
            icon_button(canvas, key, place, icon, press)
        button(canvas, "mistake", middle, _("Next mistake"), self._skip_to_mistake(1), style=theme.SMALL)
        over = self.at == last and self.timeline.match.finished
        button(
            canvas,
            "play_on",
            bottom,
            _("Play on from here"),
            None if over else self._play_on,
            style=theme.SMALL,
        )

    def _draw_panel(self, canvas: Canvas, box: Box) -> None:
        panel(canvas, box)
        heading, room = box.inset(theme.M, theme.XS).cut_top(34, 6)
        pages = {"summary": _("Summary"), "move": _("This move")}
        tabs(canvas, "page", heading, pages, self.page, partial(setattr, self, "page"))
        hands, room = room.cut_bottom(36, theme.S)
        canvas.text(_("Both hands"), hands.cut_right(104)[1], theme.SMALL)
        switch(canvas, "hands", hands, self.both_hands, self.show_hands)
        review = self.grader.review
        if self.page == "move" or not self.timeline.record.rounds:
            draw_move_page(canvas, room, self.stage, self.grader, self.position)
        elif review:
            draw_summary_page(canvas, room, self.stage, review, self._go_to)
        else:
            failure = _("The moves could not be graded. You can still watch the match.")
            waiting = _(
                "The moves are being graded. Meanwhile, step through the match with the buttons below."
            )
            canvas.paragraph(
                failure if self.grader.failed else waiting, room.inset(0, theme.S), colour=theme.MUTED
            )
