"""The tutorial's panel and pointers. Its steps are in `play/lessons.py`."""

import math
from functools import partial

from .....engine.cards import cards
from .....engine.view import KOIKOI
from .....locale import _
from .....play.flow import Choosing, Over, State
from .....play.lesson_advice import advice
from .....play.lesson_port import LessonPort
from .....play.lessons import FAREWELL, FREE_PLAY, RULES, Step
from ....common.navigator import Navigator
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.tween import Glide
from ....core.widgets.buttons import Action
from ...overlay import Overlay
from ...scene import Table
from .panel import draw_panel
from .pointers import draw_pointers, point_at_button


class TutorialOverlay(Overlay):
    def __init__(self, table: Table, nav: Navigator, port: LessonPort) -> None:
        self._table, self._stage, self._nav, self._port = table, table.stage, nav, port
        self._stage.waits_for_player = False
        self.step, self._number = port.step, 1
        """In the panel. It stays while the table is on its way to the port's step."""
        self._nudge = Glide(0, 0.9)

    @property
    def shows_panel(self) -> bool:
        return not (self.step.free or self.step.control)

    @property
    def waiting(self) -> bool:
        """The table is still, and the step is for the player to read or do."""
        if self.step.free:
            return bool(self._table.flow.allowed)
        return self.step is FAREWELL or (self.step is self._port.step and self._at_cue)

    @property
    def _at_cue(self) -> bool:
        return self._port.at_cue and self._table.flow.caught_up

    @property
    def target(self) -> str | None:
        """The card or the choice that the player should click now."""
        moves = self._table.flow.allowed if self.waiting and not self.step.free else ()
        return moves[-1 if self._table.chooser.held else 0] if moves else None

    def _show(self, step: Step) -> None:
        self.step, self._number = step, self._port.index + 1 + (step is FAREWELL)

    def entered(self, state: State) -> None:
        if isinstance(state, Over):
            self._show(FAREWELL)
            self._stage.audio.play("win")
        elif isinstance(state, Choosing) and self._port.step is FREE_PLAY:
            self._show(advice(state.view))

    def update(self, seconds: float) -> None:
        stack = self._nav.stack
        if self.step is not self._port.step and self._at_cue:
            self._show(self._port.step)
        if self.target == KOIKOI and stack.controls.focus is None and stack.controls.find(KOIKOI):
            # The table's own first focus is Stop, which is not allowed now.
            stack.controls.focus = KOIKOI
        self._nudge.follow(0, seconds)

    def click(self) -> bool:
        if self.step.free:
            return False
        if self.waiting and not self._nav.stack.controls.by_keyboard:
            self._nudge = Glide(1, 0.9)
        return self.waiting

    def prompt(self, usual: str) -> str:
        if self.step.free:
            return usual
        return (self._task() or _("Read the lesson, then click Next.")) if self.waiting else ""

    def _task(self) -> str:
        if not self.waiting:
            return _("Watch the table…")
        if self.step.free:
            chooser = self._table.chooser
            if chooser.held or self._stage.board.choices:
                return chooser.prompt()
            return _(self.step.task) if self.step.task else _("The choice is yours.")
        if self._table.chooser.held:
            only_confirms = len(cards(self.step.moves)) == 1
            return self._table.chooser.prompt() if only_confirms else _("Now click the Curtain on the field.")
        return _(self.step.task) if self.step.task else ""

    def leave_action(self, usual: Action | None = None) -> Action:
        return Action("leave", _("Leave the tutorial"), self._table.leave)

    def _panel_actions(self) -> list[Action]:
        if self.step is FAREWELL:
            first_match = partial(self._nav.start_match, RULES.replace(rounds=3), "easy")
            return [
                Action("first_match", _("Play an easy match"), first_match, True),
                Action("leave", _("Title screen"), self._table.leave),
            ]
        onward = [Action("onward", _("Next"), self._port.next_step, True)] * (
            self.waiting and not (self.step.task or self.step.free)
        )
        return [*onward, self.leave_action()]

    def draw(self, canvas: Canvas) -> None:
        self._draw_panel(canvas)
        if not self.waiting:
            return
        calm = self._stage.settings.reduced_motion
        urgency = self._nudge.value if calm else abs(math.sin(3 * math.pi * self._nudge.value))
        draw_pointers(canvas, self._stage, self.step, self.target, urgency)
        if onward := canvas.controls.find("onward"):
            point_at_button(canvas, onward.box, urgency)

    def _draw_panel(self, canvas: Canvas) -> None:
        zones, shows_coach = self._stage.zones, self.step.free or self.step.control
        box = Box.enclosing((zones.readouts[1], zones.display)) if shows_coach else zones.side_panel
        draw_panel(
            canvas,
            box,
            self._stage,
            self.step,
            self._number,
            self._task(),
            self._panel_actions(),
            self.waiting,
        )
