"""The overlay with all the aids, their buttons and their keys."""

import pygame

from .....locale import _
from .....play.flow import Choosing, Over
from ....core.draw.canvas import Canvas
from ....core.widgets.buttons import Action
from ....core.widgets.surfaces import panel
from ...overlay import Overlay
from ...scene import Table
from .hints import Hints
from .side_panel import SidePanel
from .slips import Slips
from .tips import Tips


class Coach(Overlay):
    """It offers hints and take-backs where the port allows them."""

    def __init__(self, table: Table) -> None:
        self._table, self._stage, self._flow = table, table.stage, table.flow
        self.hints = Hints(table.stack, table.stage.settings)
        self.panel = SidePanel(table.stage)
        self.rewound()

    def rewound(self) -> None:
        """What was worked out before may tell of another seat's hand."""
        self.tips, self.slips, self._choosing = Tips(self._table.view), Slips(self._stage), False
        self.panel.forget()
        self.hints.dismiss()

    @property
    def _offers_hints(self) -> bool:
        return self._flow.port.allows.hints and self._stage.settings.hints

    @property
    def _unfolded(self) -> bool:
        return self._stage.settings.panel_open and bool(self.panel.titles)

    @property
    def _shows_tracker(self) -> bool:
        """A hint lies in its place."""
        return self._unfolded and not self.hints.asked

    @property
    def shows_panel(self) -> bool:
        return self._unfolded or self.hints.asked

    def poll(self) -> None:
        if self._unfolded:
            self.panel.update()

    def idle(self, canvas: Canvas) -> None:
        self.tips.draw_ahead(canvas)
        if self._stage.settings.tracker and not self._unfolded:
            self.slips.update(canvas, self._toggle_panel)

    def toolbar_actions(self) -> list[Action]:
        label = _("Hide") if self._shows_tracker else _("Tracker")
        return [Action("tracker", label, self._toggle_panel)] * bool(self.panel.titles)

    def _toggle_panel(self) -> None:
        self._stage.settings.change(panel_open=not self._shows_tracker)
        self.hints.dismiss()

    def display_actions(self, usual: list[Action]) -> list[Action]:
        over = isinstance(self._flow.state, Over)
        return usual if over else [*usual, *self.summary_actions(), *self._hint_actions()]

    def update(self, seconds: float) -> None:
        choosing, table = isinstance(self._flow.state, Choosing), self._table
        if choosing != self._choosing:
            self._choosing = choosing
            (self.tips.ignore_focus if choosing else self.tips.ignore_pointer)()
        if self.hints.asked and not (choosing and self._offers_hints):
            self.hints.dismiss()
        if self.hints.poll():
            self.tips.ignore_focus()
        self.tips.update(seconds, table.chooser.in_view)
        table.view.marked = table.chooser.advised = self.hints.marked
        best = self.hints.advice[0].move if self.hints.advice else None
        table.stack.controls.advised = table.chooser.advised_key or best

    def _hint_actions(self) -> list[Action]:
        label = _("Hide hint") if self.hints.asked else _("Hint")
        return [Action("hint", label, self._toggle_hint if self._flow.allowed else None)] * self._offers_hints

    def summary_actions(self) -> list[Action]:
        port = self._flow.port
        if not port.allows.take_backs:
            return []
        return [Action("take_back", _("Take back"), self._take_back if port.can_take_back else None)]

    def _toggle_hint(self) -> None:
        if self.hints.asked:
            self.hints.dismiss()
        else:
            self.hints.ask(self._flow.view_for_hint())

    def _take_back(self) -> None:
        self._table.stack.pop_to(self._table)
        self._flow.take_back()
        self._table.follow_flow()

    def key(self, event: pygame.event.Event) -> None:
        if event.key == pygame.K_i:
            self.tips.step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key == pygame.K_d:
            self.hints.toggle_deep()
        shortcuts = {
            pygame.K_h: self._hint_actions,
            pygame.K_t: self.toolbar_actions,
            pygame.K_BACKSPACE: self.summary_actions,
        }
        for action in shortcuts.get(event.key, list)():
            if action.press:
                action.press()

    def draw_panels(self, canvas: Canvas) -> None:
        if self.shows_panel:
            box = self._stage.zones.side_panel
            canvas.memo(panel, box)
            (self.hints.draw if self.hints.asked else self.panel.draw)(canvas, box.inset(10))
        elif self._stage.settings.tracker and not self._stage.panel_open:
            self.slips.draw(canvas, self._toggle_panel, self.tips.box)

    def draw_tips(self, canvas: Canvas) -> None:
        self.tips.draw(canvas)

    def close(self) -> None:
        self.hints.close()
