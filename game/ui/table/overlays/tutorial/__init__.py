"""The tutorial's panel and pointers. Its steps are in `play/lessons.py`."""

import math
from functools import partial

from .....engine.cards import cards
from .....engine.view import KOIKOI
from .....locale import _
from .....play.flow import Choosing, Over, RoundOver, State
from .....play.lesson_advice import advice
from .....play.lesson_port import LessonPort
from .....play.lessons import FAREWELL, FREE_PLAY, RULES, Step
from ....common.navigator import Navigator
from ....core.draw.canvas import Canvas
from ....core.tween import Glide
from ....core.widgets.buttons import Action, Press
from ...overlay import Overlay
from ...scene import Table
from ..coach.coach import Coach
from .panel import LessonPanel, text_of
from .pointers import draw_pointers, point_at_button


class TutorialOverlay(Overlay):
    """Its panel gives way to the coach's, and the scroll then speaks for it."""

    def __init__(
        self, table: Table, nav: Navigator, port: LessonPort, coach: Coach, to_invitation: Press = None
    ) -> None:
        """`to_invitation` is the way back for a newcomer whom a friend is waiting for."""
        self._to_invitation = to_invitation
        self._table, self._stage, self._nav, self._port, self._coach = table, table.stage, nav, port, coach
        self._stage.waits_for_player = False
        self.step, self._number = port.step, 1
        """In the panel. It stays while the table is on its way to the port's step."""
        self._panel = LessonPanel(self._stage)
        self._nudge = Glide(0, 0.9)
        self._focused: str | None = None
        self._found_unfolded = self._stage.settings.panel_open
        self._fold_tracker()

    def close(self) -> None:
        self._stage.settings.panel_open |= self._found_unfolded

    def _fold_tracker(self) -> None:
        self._stage.settings.panel_open = False

    @property
    def shows_panel(self) -> bool:
        return True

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

    @property
    def button(self) -> str | None:
        """The key of the button that the player should click now, outside the lid."""
        step = self.step
        if not self.waiting or step.moves or step is FAREWELL:
            return None
        if step.control and getattr(self._stage.settings, step.aid) and not self._coach.shows_panel:
            return step.control
        if step.free:
            return None
        return "lesson" if self._coach.shows_panel and not step.aside else "onward"

    def _show(self, step: Step) -> None:
        if step.control or not step.free:
            self._fold_tracker()
        self.step, self._number = step, self._port.index + 1 + (step is FAREWELL)
        self._panel.scroll.offset = 0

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
        wanted = None if self.step.free else self.button
        if wanted != self._focused and (not wanted or stack.controls.find(wanted)):
            # So that Enter alone gets through, even by the toolbar.
            self._focused, stack.controls.focus = wanted, wanted or stack.controls.focus
        self._nudge.follow(0, seconds)

    def click(self) -> bool:
        if self.step.free:
            return False
        if self.waiting and not self._nav.stack.controls.by_keyboard:
            self._nudge = Glide(1, 0.9)
        return self.waiting

    def prompt(self, usual: str) -> str:
        step, hidden = self.step, self._coach.shows_panel
        if step.free:
            if self._table.chooser.held or self._coach.hints.asked or not self.waiting:
                return usual
            return text_of(step, self._stage.settings) if hidden else self._task() if self.button else usual
        if not self.waiting or step is FAREWELL:
            return ""
        if hidden and not step.moves:
            return _(step.aside) if step.aside else ""
        return self._task() or _("Read the lesson, then click Next.")

    def display_actions(self, usual: list[Action]) -> list[Action]:
        if self.step.free or not self._coach.shows_panel:
            return usual
        if self.step.aside:
            return self._onward()
        return [Action("lesson", _("Show the lesson"), self._fold_tracker, True)]

    def _task(self) -> str:
        if not self.waiting:
            return _("Watch the table…")
        if self.step.free:
            chooser = self._table.chooser
            if chooser.held or self._stage.board.choices:
                return chooser.prompt()
            return _(self.step.task) if self.button else _("The choice is yours.")
        if self._table.chooser.held:
            only_confirms = len(cards(self.step.moves)) == 1
            return self._table.chooser.prompt() if only_confirms else _("Now click the Curtain on the field.")
        return _(self.step.task) if self.step.task and self.button != "onward" else ""

    def leave_action(self, usual: Action | None = None) -> Action:
        return Action("leave", _("Leave the tutorial"), self._to_invitation or self._table.leave)

    def _onward(self) -> list[Action]:
        return [Action("onward", _("Next"), self._port.next_step, True)] * (self.button == "onward")

    def _panel_actions(self) -> list[Action]:
        if self.step is FAREWELL and self._to_invitation:
            return [Action("leave", _("Back to the invitation"), self._to_invitation, True)]
        if self.step is FAREWELL:
            first_match = partial(self._nav.start_match, RULES.replace(rounds=3), "easy")
            return [
                Action("first_match", _("Play an easy match"), first_match, True),
                Action("leave", _("Title screen"), self._table.leave),
            ]
        return [*self._onward(), self.leave_action()]

    def draw_panels(self, canvas: Canvas) -> None:
        # A round's summary would cover half of it.
        if not (self._coach.shows_panel or isinstance(self._table.flow.state, RoundOver)):
            self._panel.draw(
                canvas, self.step, self._number, self._task(), self._panel_actions(), self.waiting
            )

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting or self._coach.hints.asked:
            return
        calm = self._stage.settings.reduced_motion
        urgency = self._nudge.value if calm else abs(math.sin(3 * math.pi * self._nudge.value))
        draw_pointers(canvas, self._stage, self.step, self.target, urgency)
        if self.button:
            point_at_button(canvas, self.button, urgency)
