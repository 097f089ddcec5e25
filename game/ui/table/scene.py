"""The one table scene. It draws a flow, turns clicks on cards into moves, and leaves the rest to overlays."""

import pygame

from ...play.flow import Showing, State
from ...play.port import Rewound
from ..common import portraits
from ..core.draw.canvas import Canvas
from ..core.scene import Scene
from ..core.widgets.buttons import Action
from .animator import Animator
from .card_chooser import CardChooser
from .overlay import Overlay
from .stage import Stage
from .stage_view import StageView


class Table(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.stack)
        self.stage, self.flow = stage, stage.flow
        self.overlays: list[Overlay] = []
        self.chooser = CardChooser(stage)
        self._animator = Animator(stage)
        self._own_name = stage.settings.name
        self._state: State | None = None
        """The latest that the overlays were told of."""
        self._follow_rewind()
        self.view = StageView(stage)

    @property
    def busy(self) -> bool:
        return not self.flow.caught_up and not self.stage.awaits_click

    def leave(self) -> None:
        self.stack.pop_to()

    def follow_flow(self) -> None:
        """Catches up with whatever has just been done to the flow or its port."""
        self.flow.poll(paused=self.stack.top is not self)
        self._follow_rewind()
        self._announce_state()

    def _follow_rewind(self) -> None:
        state = self.flow.state
        if isinstance(state, Showing) and isinstance(state.event, Rewound):
            self.stage.jump(state.event)
            self.chooser.reset()
            self.flow.shown()
            for overlay in self.overlays:
                overlay.rewound()

    def _announce_state(self) -> None:
        if self.stack.top is self and (state := self.flow.state) is not self._state:
            self._state = state
            for overlay in self.overlays:
                overlay.entered(state)

    def poll(self) -> None:
        stage = self.stage
        if self.stack.base is self:
            stage.lay_table()
        if self._own_name != stage.settings.name:
            self._own_name = stage.settings.name
            stage.names = stage.names.with_you_named(self._own_name)
        self.follow_flow()
        for overlay in self.overlays:
            overlay.poll()
        self._follow_layout()

    def _follow_layout(self) -> None:
        self.stage.panel_open = any(overlay.shows_panel for overlay in self.overlays)
        self.stage.follow_layout()

    def enter(self) -> None:
        self._follow_layout()

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self._animator.script)
        self.stage.audio.follow_board(self.stage.board, self.stage.month_of(self.stage.board.round))
        self.view.update(seconds)
        self._follow_layout()
        self.chooser.update()
        for overlay in self.overlays:
            overlay.update(seconds)
        self._announce_state()

    def idle(self, canvas: Canvas) -> None:
        self._animator.draw_ahead(canvas)
        self.view.draw_ahead(canvas)
        for overlay in self.overlays:
            overlay.idle(canvas)

    def draw(self, canvas: Canvas) -> None:
        prompt, actions = self.chooser.prompt(), list[Action]()
        for overlay in self.overlays:
            prompt, actions = overlay.prompt(prompt), overlay.display_actions(actions)
        self.view.draw_table(canvas, prompt, actions)
        for overlay in self.overlays:
            overlay.draw_panels(canvas)
        self.view.draw_cards(canvas, self.chooser.glows())
        self.chooser.draw(canvas)
        for overlay in self.overlays:
            overlay.draw(canvas)
        for overlay in self.overlays:
            overlay.draw_tips(canvas)
        self.view.draw_effects(canvas)

    def key(self, event: pygame.event.Event) -> None:
        for overlay in self.overlays:
            overlay.key(event)

    def click(self) -> None:
        if any(overlay.click() for overlay in self.overlays):
            return
        # A key that only shows the focus must leave a held card where it is.
        if self.stack.controls.by_keyboard or not self.chooser.put_back():
            self.stage.hurry()

    def back(self) -> None:
        if not (self.chooser.put_back() or any(overlay.back() for overlay in self.overlays)):
            super().back()

    def open_guide(self) -> bool:
        return any(overlay.open_guide() for overlay in self.overlays)

    def close(self) -> None:
        for overlay in self.overlays:
            overlay.close()
        self.flow.close()
        # One that lies beneath lays its own table, which may be this one.
        if not any(isinstance(scene, Table) for scene in self.stack.scenes):
            self.stage.appearance.visit(None)
            portraits.loading.cache_clear()
        self.stage.audio.leave_table()
