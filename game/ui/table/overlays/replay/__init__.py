"""The review of a recorded match: an analysis board with a graph, grades and transport buttons."""

from collections.abc import Callable
from functools import partial

import pygame

from .....cpu.review import Decision
from .....engine import View
from .....locale import _, pgettext
from .....play.adviser import Adviser
from .....play.flow import RoundOver, State
from .....play.grader import Grading
from .....play.players import Person, own_seat
from .....play.timeline import Position, ReplayPort
from ....assets.zones import Zones
from ....common.navigator import Navigator
from ....core import theme
from ....core.controls import Control
from ....core.draw import icons
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.layout import Column
from ....core.widgets.buttons import Action, Press, button, button_bar, focus_ring, icon_button
from ....core.widgets.choices import tabs
from ....core.widgets.scroll import Scroll
from ....core.widgets.surfaces import panel
from ...overlay import Overlay
from ...scene import Table
from ...sheets.score_sheet import ScoreSheet
from ..coach.move_rows import draw_deep_button, draw_progress, foot_height, offers_deep, toggle_deep
from ..coach.side_panel import SidePanel
from ..coach.tips import Tips
from .choice import choice_at
from .grades import costliest, mistakes
from .graph import Graph
from .layout import with_graph, with_open_hand
from .marks import card_box, draw_marks
from .move_page import draw_move_page
from .moves_page import MovesPage
from .summary_page import draw_summary_page

_GRAPH = "graph"
_PAUSE = 0.9
"""Seconds between moves while it plays by itself."""


class ReplayOverlay(Overlay):
    """It stands before a move, so that the table shows what the player had to choose from."""

    def __init__(self, table: Table, nav: Navigator, port: ReplayPort, grading: Grading, page: str) -> None:
        self._table, self._nav, self.port, self.timeline = table, nav, port, port.timeline
        self.stack, self.stage = table.stack, table.stage
        self.stage.waits_for_player, self.stage.layout = False, self._layout
        self.stage.panel_open = True
        self.stage.arrange(0)
        self.grading, self.adviser = grading, Adviser()
        own = own_seat(port.setup.players)
        self._seats = (0, 1) if own is None else (own,)
        """Whose mistakes it points out."""
        self._picked: str | None = None
        self._ignored_pointer = self.stack.controls.pointer
        self._tracker_open = False
        self.tracker = SidePanel(
            self.stage, MovesPage(self.stage, self.timeline, grading, lambda: self.at, self.seek)
        )
        self.playing = False
        self.page = page
        self._scrolls = {name: Scroll(name) for name in ("match", "round", "move")}
        self.tips = Tips(table.view)
        self.tips.ignore_pointer()
        self._graph = Graph(self.stage, self.timeline, grading)
        self._rested = 0.0
        self._follow_position()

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
        self._moved()

    def _moved(self) -> None:
        self._picked, self._scrolls["move"].offset = None, 0
        self._table.follow_flow()
        self._follow_position()

    def _pointed(self, zone: str) -> str | None:
        """The move under the pointer: a card on the table ("card"), or a row of the panel ("line")."""
        controls = self.stack.controls
        prefix, _colon, move = (controls.target or "").partition(":")
        return move if prefix == zone and controls.pointer != self._ignored_pointer else None

    def _follow_position(self) -> None:
        position = self.position
        self.choice = choice_at(position, self.grading, self.adviser, self._pointed("card") or self._picked)
        self.grading.watched = position.round, position.moves
        self.tips.passed_over = [each.move for each in self.choice.lines]

    def pick(self, move: str) -> None:
        self._picked, self.page, self._tracker_open = move, "move", False

    def _pick_next(self, by: int) -> None:
        if moves := [each.move for each in self.choice.lines]:
            subject = self.choice.subject
            self.pick(moves[(moves.index(subject) + by) % len(moves) if subject in moves else 0])
            self._ignored_pointer = self.stack.controls.pointer
            self._follow_position()

    def _toggle_deep(self) -> None:
        if view := self.position.view:
            self.playing, self.page, self._tracker_open = False, "move", False
            toggle_deep(self.adviser, view)

    def _toggle_tracker(self) -> None:
        self._tracker_open = not self._tracker_open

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
        self._moved()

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
        found = mistakes(self.grading.review, *self._seats)
        stops = [at for each in found if (at := self.timeline.find(each.round, each.index)) != self.at]
        # After the last comes the first again.
        return self._skip(stops, by) or (partial(self.seek, stops[min(by, 0)]) if stops else None)

    def _learn(self) -> None:
        self.playing = False
        self._nav.open_mistakes(self.port.record, self.port.setup.players, self._seats[0])

    def _go_to(self, decision: Decision) -> None:
        self.seek(self.timeline.find(decision.round, decision.index))

    def _play_on(self) -> None:
        settings = self.stage.settings
        self.playing = False
        self._nav.study(self.port.play_on(Person(settings.name), settings.level, self._nav.next_seed()))

    def display_actions(self, usual: list[Action]) -> list[Action]:
        over = self.at == self.timeline.last and self.timeline.match.finished
        both = self.port.both_hands
        return [
            Action(
                "hands",
                _("Hide their hand") if both else _("Show their hand"),
                partial(self.show_hands, not both),
            ),
            Action("play_on", _("Play on from here"), None if over else self._play_on),
        ]

    def _shortcut(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        direction = -1 if event.mod & pygame.KMOD_SHIFT else 1
        shortcuts: dict[int, Press] = {
            pygame.K_LEFT: partial(self.step, -1),
            pygame.K_RIGHT: partial(self.step, 1),
            pygame.K_UP: partial(self._pick_next, -1),
            pygame.K_DOWN: partial(self._pick_next, 1),
            pygame.K_d: self._toggle_deep,
            pygame.K_t: self._toggle_tracker,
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
        if not self.adviser.poll():
            self.stack.notify(_("The analysis could not be worked out."))
        if self._tracker_open:
            self.tracker.update()

    def rewound(self) -> None:
        self.tracker.forget()

    def _ask(self) -> None:
        """About this position, and then about the next, so that a step finds its values ready."""
        explained = self.page == "move" and not (self.playing or self._tracker_open)
        ahead = [each.view for each in self.timeline.positions[self.at + 1 : self.at + 3]]
        views: list[View] = [view for view in (self.position.view, *ahead) if view and len(view.legal) > 1]
        for view in views:
            here = explained and view is self.position.view and self.adviser.lines(view)
            if not self.adviser.ask(view, self.choice.compared if here else None):
                break

    def update(self, seconds: float) -> None:
        stage, controls = self.stage, self.stack.controls
        if not controls.by_keyboard:
            # Whatever was clicked last, the arrow keys step.
            controls.focus = _GRAPH
        self._follow_position()
        self._ask()
        self.tips.update(seconds)
        if self.playing and stage.flow.caught_up:
            self._rested += seconds
            if self.at == self.timeline.last:
                self.playing = False
            elif self._rested >= _PAUSE:
                self._act_next()

    def close(self) -> None:
        self.adviser.close()
        self.grading.leave()

    def draw_panels(self, canvas: Canvas) -> None:
        self._draw_review(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self.stage.flow.caught_up:
            for line in self.choice.lines:
                if box := card_box(self.stage, line.move):
                    canvas.control(
                        Control(f"card:{line.move}", box, partial(self.pick, line.move), focusable=False)
                    )
            pointed = self._pointed("line") or self._pointed("card") or self._picked
            draw_marks(canvas, self.stage, self.choice, pointed)
        self.tips.draw(canvas)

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
        tracker = Action("tracker", _("Review") if self._tracker_open else _("Moves"), self._toggle_tracker)
        button_bar(canvas, stage.zones.toolbar, [tracker, scores, close], theme.XS, theme.SMALL)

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
        if self._tracker_open:
            self.tracker.draw(canvas, box.inset(10))
            return
        heading, room = box.inset(theme.M, theme.S).cut_top(theme.SMALL.line + theme.S, theme.XS)
        pages = {
            "match": pgettext("review page", "Match"),
            "round": pgettext("review page", "Round"),
            "move": pgettext("review page", "This move"),
        }
        tabs(canvas, "page", heading, pages, self.page, partial(setattr, self, "page"), theme.SMALL)
        room = self._draw_foot(canvas, room)
        with self._scrolls[self.page].area(canvas, room._replace(w=room.w + theme.S)) as column:
            self._draw_page(canvas, column)

    def _draw_foot(self, canvas: Canvas, room: Box) -> Box:
        """What the page leads on to, if anything. Returns the room above it."""
        grading, view = self.grading, self.position.view
        foot, above = room.cut_bottom(foot_height() + theme.XS, 6)
        foot = foot.cut_top(foot_height())[0]
        if self.page == "move":
            if not view or not offers_deep(self.adviser, view):
                return room
            draw_deep_button(canvas, foot, self.adviser, view)
        elif grading.review and not grading.done:
            draw_progress(canvas, foot, _("Checking in depth…"), grading.progress)
        elif (rating := grading.rating(self._seats[0])) and rating.checked and rating.costly:
            button(canvas, "learn", foot, _("Learn from your mistakes"), self._learn, style=theme.SMALL)
        else:
            return room
        return above

    def _draw_page(self, canvas: Canvas, column: Column) -> None:
        stage, grading, review = self.stage, self.grading, self.grading.review
        if self.page == "move" or not self.timeline.record.rounds:
            draw_move_page(canvas, column, stage, review, self.position, self.choice, self.pick)
        elif review:
            if self.page == "round":
                review = review.of_round(self.position.round)
                worst = [each for seat in stage.seats for each in costliest(review, seat)]
            else:
                worst = costliest(review, *self._seats)
            draw_summary_page(canvas, column, stage, self.timeline, grading, review, worst, self._go_to)
        else:
            failure = _("The moves could not be graded. You can still watch the match.")
            waiting = _(
                "The moves are being graded. Meanwhile, step through the match with the buttons below."
            )
            column.paragraph(canvas, failure if grading.failed else waiting, colour=theme.MUTED)
