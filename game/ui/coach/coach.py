"""All the aids of a table at which a person plays, with their buttons and keys."""

from collections.abc import Callable

import pygame

from ...engine import Card, events
from ...locale import _
from ...play.port import LocalPort, Port
from ...play.take_back import take_back
from ..app import App
from ..draw.canvas import Canvas
from ..table.stage import Stage
from ..widgets.buttons import Action
from .hints import Hints
from .side_panel import SidePanel
from .tips import Tips


class Coach:
    """Hints and take-backs must be noted in the session, so only a local one has them."""

    def __init__(self, app: App, port: Port, hints: bool, taken_back: Callable[[], object]) -> None:
        self.hints = Hints(app)
        self._tab = "tracker"
        self._port = port
        self._session = port.session if isinstance(port, LocalPort) else None
        self._may_hint = hints and self._session is not None
        self._taken_back = taken_back

    def follow(self, stage: Stage) -> None:
        """Before anything else, and whenever the table sets a new stage."""
        self.panel, self.tips, self._stage = SidePanel(stage), Tips(stage), stage
        self.panel.tab, self._choosing = self._tab, False
        self.hints.dismiss()

    @property
    def _offers_hints(self) -> bool:
        return self._may_hint and self._stage.app.settings.hints

    def update(self, seconds: float, to_move: bool, in_view: Card | None) -> None:
        """`to_move`: the table shows the live position and awaits the player. `in_view`: a hand card."""
        if to_move != self._choosing:
            self._choosing = to_move
            (self.tips.park_focus if to_move else self.tips.park)()
            self._stage.app.redraw()
        if self.hints.asked and not (to_move and self._offers_hints):
            self.hints.dismiss()
            self._stage.app.redraw()
        if self.hints.tend():
            self.tips.park_focus()
        self._tab = self.panel.tab
        self.tips.update(seconds, in_view)

    def hint_actions(self) -> list[Action]:
        label = _("Hide hint") if self.hints.asked else _("Hint")
        return [Action("hint", label, self._toggle_hint if self._choosing else None)] * self._offers_hints

    def practice_actions(self) -> list[Action]:
        session, seat = self._session, self._port.seat
        if not session or not session.sitting.practice:
            return []
        moved = any(isinstance(event, events.Played) and event.seat == seat for event in self._port.events)
        return [Action("take_back", _("Take back"), self._take_back if moved else None)]

    def _toggle_hint(self) -> None:
        view = self._port.view
        if self.hints.asked:
            self.hints.dismiss()
        elif self._session and view and view.legal:
            self._session.note_aid("hint")
            self.hints.ask(view)

    def _take_back(self) -> None:
        assert self._session
        take_back(self._session, self._port.seat)
        self._taken_back()

    def key(self, event: pygame.event.Event) -> None:
        if event.key == pygame.K_i:
            self.tips.step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        shortcuts = {pygame.K_h: self.hint_actions, pygame.K_BACKSPACE: self.practice_actions}
        for action in shortcuts.get(event.key, list)():
            if action.press:
                action.press()

    def draw(self, canvas: Canvas) -> None:
        cover = self.hints.draw if self.hints.asked else None
        self.panel.draw(canvas, [*self.practice_actions(), *self.hint_actions()], cover)

    def draw_tips(self, canvas: Canvas) -> None:
        self.tips.draw(canvas, self.panel.room)

    def close(self) -> None:
        self.hints.close()
