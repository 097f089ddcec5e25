"""The curtain between the turns of two players at one computer."""

from collections.abc import Callable

from ....engine import Card
from ....locale import _
from ....play.flow import Waiting
from ....play.local_port import SharedPort
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.geometry import FRAME, Box
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action
from ..overlay import Overlay
from ..scene import Table

_STRIPE = 80
_CLOTHS: tuple[theme.Colour, ...] = ((34, 28, 28), (206, 98, 48), (58, 112, 70))
"""The black, persimmon and green of a theatre's curtain."""
_QUIET = 0.8
"""Seconds without a click or Enter before the button works, so that the last player's haste shows nothing."""
_LAST_LOOK = 1.0
"""Seconds for which a player sees how the turn came out."""


class CurtainOverlay(Overlay):
    """Each player looks alone in their own turn. Both watch the deal and the end of a round."""

    def __init__(self, table: Table, port: SharedPort, menu: Callable[[], object]) -> None:
        self._table, self._port, self._menu = table, port, menu
        self._looked = 0.0

    def poll(self) -> None:
        # At once, so that both see the move that ended the round.
        if self._port.next_viewer is None and self._port.viewer is not None:
            self._lower()

    def update(self, seconds: float) -> None:
        port = self._port
        handing_over = port.next_viewer != port.viewer and isinstance(self._table.flow.state, Waiting)
        # To name the next player now would invite them to look at the last one's hand.
        self._table.stage.marks_turn = not handing_over
        if handing_over:
            self._looked += seconds
            if self._looked >= _LAST_LOOK or port.viewer is None:
                self._lower()

    def _lower(self) -> None:
        """Nothing behind the curtain, nor any sheet opened from it, knows a hand."""
        table, seat, self._looked = self._table, self._port.next_viewer, 0
        self._port.hide()
        table.follow_flow()
        name = None if seat is None else table.stage.names.name(seat)
        table.stack.push(Curtain(table.stack, name, self._lift, self._menu))

    def _lift(self) -> None:
        self._port.reveal()
        self._table.follow_flow()


class Curtain(Scene):
    """`name` is who may look next; without one, both may. Only its button lifts it."""

    opens_at_once = True

    def __init__(
        self, stack: SceneStack, name: str | None, lift: Callable[[], object], menu: Callable[[], object]
    ) -> None:
        super().__init__(stack)
        self._name, self._lift, self._menu = name, lift, menu
        self._sheet = FittedSheet(640)
        self._quiet = 0.0

    @property
    def busy(self) -> bool:
        return self._quiet < _QUIET

    def update(self, seconds: float) -> None:
        self._quiet += seconds

    def click(self) -> None:
        if self.busy:
            self._quiet = 0

    def back(self) -> None:
        self._menu()

    def _open(self) -> None:
        self.stack.pop()
        self._lift()

    def draw(self, canvas: Canvas) -> None:
        _draw_cloth(canvas)
        if self._name:
            title, label = _("{name} to play", name=self._name), _("Show my cards")
            advice = _("Only {name} should look now.", name=self._name)
        else:
            title, label = _("The round is over"), _("Show the table")
            advice = _("You may both look.")

        def content(column: Column) -> None:
            picture = column.take(250, theme.S)
            for side in (-2, 2, -1, 1):
                canvas.card(None, Box.card((picture.cx + side * 72, picture.cy), 220 - 28 * abs(side)))
            canvas.card(Card("3-1"), Box.card(picture.centre, 228))
            column.paragraph(canvas, advice, align="centre", gap=0)

        lift = None if self.busy else self._open
        actions = [Action("curtain_menu", _("Menu"), self._menu), Action("lift", label, lift, True)]
        self._sheet.draw(canvas, title, content, actions)


def _draw_cloth(canvas: Canvas) -> None:
    bounds = canvas.bounds
    canvas.fill(bounds.inset(-2), theme.INK)
    reach = int(bounds.w / 2 / _STRIPE) + 1
    for index in range(-reach, reach + 1):
        cloth = _CLOTHS[index % len(_CLOTHS)]
        stripe = Box.around((FRAME.cx + index * _STRIPE, FRAME.cy), _STRIPE + 1, bounds.h + 2)
        shade = theme.lighter(cloth, -0.25)
        canvas.gradient(stripe, shade, theme.lighter(cloth, 0.08), cloth, shade)
