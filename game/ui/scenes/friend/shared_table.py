"""The table for two players at one computer."""

from collections.abc import Callable

from ....engine import events
from ....play.shared_port import SharedPort
from ...app import App
from ..menu import Menu
from ..table import Table
from .curtain import Curtain

_LAST_LOOK = 1.0
"""Seconds for which a player sees how the turn came out."""


class SharedTable(Table):
    """Each player looks alone in their own turn. Both watch the deal and the end of a round, face down."""

    def __init__(
        self,
        app: App,
        port: SharedPort,
        rematch: Callable[[], object],
        resumed: bool = False,
        review: Callable[[], object] | None = None,
    ) -> None:
        self.shared = port
        self._lingered = 0.0
        super().__init__(app, port, rematch, resumed, hints=False, review=review)

    def update(self, seconds: float) -> None:
        port = self.shared
        due = port.session.match.to_move
        if due is None and port.looking is not None:
            self._draw_curtain(None)
            return
        super().update(seconds)
        if due != port.looking and self.stage.caught_up and self.app.scene is self:
            self._lingered += seconds
            if self._lingered >= _LAST_LOOK or port.looking is None:
                self._draw_curtain(due)

    def _draw_curtain(self, seat: int | None) -> None:
        self._lingered = 0
        # So that nothing behind the curtain, nor any sheet opened from it, knows a hand.
        self.shared.show_to(None)
        self._set_stage(None)
        name = None if seat is None else self.stage.company.name(seat)
        self.app.push(Curtain(self.app, name, lambda: self._lift(seat), self._open_curtain_menu))

    def _open_curtain_menu(self) -> None:
        self.app.push(Menu(self.app, self.menu_actions))

    def _lift(self, seat: int | None) -> None:
        """Acts out again the turn that they have not seen."""
        self.shared.show_to(seat)
        start = None
        for index, event in enumerate(self.shared.events):
            if isinstance(event, events.Dealt):
                start = None
            elif isinstance(event, events.TurnBegan) and event.seat != seat:
                start = index + 1
        self._set_stage(start)
