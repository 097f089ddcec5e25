"""Two fixed rounds at the real table, a step at a time. Nothing of them is saved."""

import math
from collections.abc import Collection
from dataclasses import replace

from ....engine.cards import cards
from ....engine.view import KOIKOI
from ....locale import _
from ...app import App
from ...draw.canvas import Canvas
from ...matches import start_match
from ...tween import Glide
from ...widgets.buttons import Action
from ..table import Table
from .lessons import FAREWELL, RULES, STEPS, Step
from .panel import draw_panel
from .pointers import draw_pointers, point_at_button
from .port import LessonPort


class Tutorial(Table):
    coached = False

    def __init__(self, app: App) -> None:
        self._port = LessonPort((app.settings.name, _("Teacher")))
        self._port.run_to(STEPS[0].cue)
        super().__init__(app, self._port, self._first_match, hints=False)
        self.stage.waits_for_player = False
        self.index = 0
        """Of the step that is shown, or that the table is on its way to."""
        self._said = 0
        """Of the step in the panel."""
        self._nudge = Glide(0, 0.9)

    @property
    def step(self) -> Step:
        return (*STEPS, FAREWELL)[self._said]

    @property
    def waiting(self) -> bool:
        """The table is still, and the step is for the player to read or do."""
        if self.step is FAREWELL:
            return True
        return self._said == self.index and self._port.at_cue and self.stage.caught_up

    @property
    def target(self) -> str | None:
        """The card or the choice that the player should click now."""
        moves = self.step.moves.split() if self.waiting and self.allowed else []
        return moves[-1 if self.chooser.held else 0] if moves else None

    def _advance(self) -> None:
        self.index += 1
        if self.index == len(STEPS):
            self._port.run_to(None)
        elif cue := STEPS[self.index].cue:
            self._port.run_to(cue)
        self.app.refresh()

    def allowed_moves(self) -> Collection[str]:
        return self.step.moves.split() if self.waiting else ()

    def _play(self, move: str, then: str | None = None) -> None:
        super()._play(move, then)
        # The pick that follows a card with two matches belongs to the same step.
        if self._said == self.index:
            self._advance()

    def tend(self) -> None:
        super().tend()
        company = self.stage.company
        if company.players[1] != (teacher := _("Teacher")):  # The language has changed.
            self.stage.company = replace(company, players=(company.players[0], teacher))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._said != self.index and self._port.at_cue and self.stage.caught_up:
            self._said = self.index
            self.app.refresh()
        controls = self.app.controls
        if self.target == KOIKOI and controls.focus is None and controls.find(KOIKOI):
            # The table's own first focus is Stop, which is not allowed now.
            controls.focus = KOIKOI
            self.app.redraw()
        if self._nudge.follow(0, seconds):
            self.app.redraw()

    def after_summary(self) -> None:
        if self.stage.board.result:
            self._said = self.index
            self.app.audio.play("win")
        else:
            super().after_summary()

    def click(self) -> None:
        if not self.waiting:
            self.stage.hurry()
        elif not self.app.controls.by_keyboard:
            self._nudge = Glide(1, 0.9)

    def prompt(self) -> str:
        return (self._task() or _("Read the lesson, then click Next.")) if self.waiting else ""

    def _task(self) -> str:
        if not self.waiting:
            return _("Watch the table…")
        if self.chooser.held:
            only_confirms = len(cards(self.step.moves)) == 1
            return self.chooser.prompt() if only_confirms else _("Now click the Curtain on the field.")
        return _(self.step.task) if self.step.task else ""

    def display_actions(self) -> list[Action]:
        return []

    def menu_actions(self) -> list[Action]:
        return [*(action for action in super().menu_actions() if action.key != "leave"), self._way_out()]

    def _way_out(self) -> Action:
        return Action("leave", _("Leave the tutorial"), self.leave)

    def _first_match(self) -> None:
        start_match(self.app, RULES.replace(rounds=3), "easy")

    def _panel_actions(self) -> list[Action]:
        if self.step is FAREWELL:
            return [
                Action("first_match", _("Play an easy match"), self._first_match, True),
                Action("leave", _("Title screen"), self.leave),
            ]
        onward = [Action("onward", _("Next"), self._advance, True)] * (self.waiting and not self.step.task)
        return [*onward, self._way_out()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.reuse("lesson", (self._said, self.waiting, self._task()), self._draw_panel)
        if not self.waiting:
            return
        calm = self.app.settings.reduced_motion
        urgency = self._nudge.value if calm else abs(math.sin(3 * math.pi * self._nudge.value))
        draw_pointers(canvas, self.stage, self.step, self.target, urgency)
        if onward := canvas.controls.find("onward"):
            point_at_button(canvas, onward.box, urgency)

    def _draw_panel(self, canvas: Canvas) -> None:
        draw_panel(
            canvas, self.stage, self.step, self._said + 1, self._task(), self._panel_actions(), self.waiting
        )
