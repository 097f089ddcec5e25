"""The review of a recorded match: its graph, its grades and its transport buttons."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from .....cpu.review import Decision
from .....engine import DECK, Card
from .....locale import _, pgettext
from .....play.flow import RoundOver, State
from .....play.players import Person
from .....play.timeline import Position, ReplayPort
from ....assets.zones import Zones
from ....common.navigator import Navigator
from ....core import theme
from ....core.controls import Control
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....core.widgets.buttons import Action, button, button_bar, focus_ring, icon_button
from ....core.widgets.choices import switch, tabs
from ....core.widgets.scroll import Scroll
from ....core.widgets.surfaces import panel
from ...overlay import Overlay
from ...scene import Table
from ...sheets.score_sheet import ScoreSheet
from ...tags import draw_frame, draw_tag
from ..coach.tips import Tips
from .grades import Grader
from .graph import Graph
from .layout import with_graph, with_open_hand
from .move_page import draw_move_page
from .summary_page import draw_summary_page, of_round

_GRAPH = "graph"
_PAUSE = 0.9
"""Seconds between moves while it plays by itself."""


class ReplayOverlay(Overlay):
    """It stands before a move, so that the table shows what the player had to choose from."""

    def __init__(self, table: Table, nav: Navigator, port: ReplayPort, page: str) -> None:
        self._table, self._nav, self.port, self.timeline = table, nav, port, port.timeline
        self.stack, self.stage = table.stack, table.stage
        self.stage.waits_for_player, self.stage.layout = False, self._layout
        self.stage.panel_open = True
        self.stage.arrange(0)
        self.grader = Grader(port.record)
        self.playing = False
        self.page = page
        self._scrolls = {name: Scroll(name) for name in ("match", "round", "move")}
        self.tips = Tips(table.view)
        self.tips.ignore_pointer()
        self._graph = Graph(self.stage, self.timeline, self.grader)
        self._rested = 0.0

    def _layout(self, zones: Zones) -> Zones:
        board, far = self.stage.board, self.stage.seats[1]
        # A card that waits for its pick lies at the end of its hand.
        waiting = bool(board.pending) and not board.pending_drawn and board.to_move == far
        return with_open_hand(with_graph(zones)[0], len(board.hands[far]) + 2 * waiting)

    @property
    def shows_panel(self) -> bool:
        return True

    @property
    def at(self) -> int:
        return self.port.at

    def entered(self, state: State) -> None:
        if isinstance(state, RoundOver):
            self._table.flow.next_round()

    def open_guide(self) -> bool:
        self._nav.open_guide(self.stage.board.scorer, "rules")
        return True

    @property
    def position(self) -> Position:
        """While a move is being acted out, still the one before it."""
        return self.timeline.positions[self.at if self.stage.flow.caught_up else self.at - 1]

    def show_hands(self, both: bool) -> None:
        self.port.show_hands(both)
        self._table.follow_flow()

    def seek(self, at: int) -> None:
        self.playing, self.page = False, "move"
        self.port.seek(at)
        self._table.follow_flow()

    def step(self, by: int) -> None:
        """A step forwards is acted out, unless the last one still is."""
        if by > 0 and self.stage.flow.caught_up:
            self.playing, self.page = False, "move"
            self._act_next()
        else:
            self.seek(self.at + by)

    def _act_next(self) -> None:
        self._rested = 0
        self.port.step()
        self._table.follow_flow()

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
        settings = self.stage.settings
        self.playing = False
        self._nav.study(self.port.play_on(Person(settings.name), settings.level, self._nav.next_seed()))

    def display_actions(self, usual: list[Action]) -> list[Action]:
        over = self.at == self.timeline.last and self.timeline.match.finished
        return [Action("play_on", _("Play on from here"), None if over else self._play_on)]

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

    def click(self) -> bool:
        if self.stack.controls.by_keyboard:
            self.toggle_play()
        return self.stack.controls.by_keyboard

    def poll(self) -> None:
        self.grader.poll()

    def update(self, seconds: float) -> None:
        stage, controls = self.stage, self.stack.controls
        if not controls.by_keyboard:
            # Whatever was clicked last, the arrow keys step.
            controls.focus = _GRAPH
        self.tips.update(seconds)
        if self.playing and stage.flow.caught_up:
            self._rested += seconds
            if self.at == self.timeline.last:
                self.playing = False
            elif self._rested >= _PAUSE:
                self._act_next()

    def close(self) -> None:
        self.grader.close()

    def draw_panels(self, canvas: Canvas) -> None:
        self._draw_review(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self.stage.flow.caught_up:
            self._draw_tags(canvas)
        self.tips.draw(canvas)

    def _draw_tags(self, canvas: Canvas) -> None:
        stage = self.stage
        marked = [
            (option, stage.resting(Card(option.move)).box)
            for option in self.grader.options(self.position)
            if option.move in DECK and Card(option.move) in stage.sprites.all
        ]
        for (option, box), (_other, other) in zip(marked, reversed(marked), strict=True):
            colour = theme.JADE if option.better else theme.PAPER
            draw_frame(canvas, box, colour)
            # The tags of neighbours lean apart.
            reach, apart = canvas.text_width(option.label, theme.SMALL) / 2 + theme.M, box.cx - other.cx
            if apart and box.y == other.y:
                box = box.moved(math.copysign(max(reach - abs(apart) / 2, 0), apart), 0)
            # Over the field's lower row, it would hide a card of the upper one.
            below = stage.zones.middle.cy < box.cy < stage.zones.middle.bottom
            draw_tag(canvas, box, option.label, colour, below)

    def _draw_review(self, canvas: Canvas) -> None:
        stage = self.stage
        timeline = Control(
            _GRAPH,
            with_graph(stage.appearance.table.zones)[1],
            self.toggle_play,
            keys=self._shortcut,
            default=True,
        )
        focus_ring(canvas, timeline.box, canvas.control(timeline))
        self._graph.draw(canvas, timeline.box, self.at, self.seek)
        self._draw_transport(canvas, stage.zones.lid)
        self._draw_panel(canvas, stage.zones.side_panel)
        scores = Action("scores", _("Scores"), lambda: self.stack.push(ScoreSheet(stage)))
        close = Action("back", _("Close"), self.stack.pop)
        button_bar(canvas, stage.zones.toolbar, [scores, close], theme.XS, theme.SMALL)

    def _draw_transport(self, canvas: Canvas, box: Box) -> None:
        top, bottom = box.rows(2, theme.S)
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
        button(canvas, "mistake", bottom, _("Next mistake"), self._skip_to_mistake(1), style=theme.SMALL)

    def _draw_panel(self, canvas: Canvas, box: Box) -> None:
        canvas.memo(panel, box)
        heading, room = box.inset(theme.M, theme.S).cut_top(theme.SMALL.line + theme.S, theme.XS)
        pages = {
            "match": pgettext("review page", "Match"),
            "round": pgettext("review page", "Round"),
            "move": pgettext("review page", "Move"),
        }
        tabs(canvas, "page", heading, pages, self.page, partial(setattr, self, "page"), theme.SMALL)
        hands, room = room.cut_bottom(34, 2)
        canvas.fill(hands.cut_top(1)[0], theme.HAIRLINE)
        canvas.text(_("Both hands"), hands.cut_right(52)[1], theme.SMALL)
        switch(canvas, "hands", hands, self.port.both_hands, self.show_hands, " ")
        with self._scrolls[self.page].area(canvas, room._replace(w=room.w + theme.S)) as column:
            self._draw_page(canvas, column)

    def _draw_page(self, canvas: Canvas, column: Column) -> None:
        stage, review = self.stage, self.grader.review
        if self.page == "move" or not self.timeline.record.rounds:
            draw_move_page(canvas, column, stage, self.grader, self.position)
        elif review and self.page == "round":
            part, costliest = of_round(review, self.position.round, stage.seats[0])
            draw_summary_page(canvas, column, stage, part, costliest, self._go_to)
        elif review:
            draw_summary_page(canvas, column, stage, review, review.worst_of(0, 1), self._go_to)
        else:
            failure = _("The moves could not be graded. You can still watch the match.")
            waiting = _(
                "The moves are being graded. Meanwhile, step through the match with the buttons below."
            )
            column.paragraph(canvas, failure if self.grader.failed else waiting, colour=theme.MUTED)
