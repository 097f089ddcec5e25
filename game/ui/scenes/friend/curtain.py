"""The curtain between the turns of two players at one computer."""

from collections.abc import Callable

from ....engine import Card
from ....locale import _
from ... import theme
from ...app import App
from ...draw.canvas import Canvas
from ...geometry import FRAME, Box
from ...scene import Scene
from ...widgets.buttons import button
from ...widgets.surfaces import sheet

_STRIPE = 80
_CLOTHS: tuple[theme.Colour, ...] = ((34, 28, 28), (206, 98, 48), (58, 112, 70))
"""The black, persimmon and green of a theatre's curtain."""


class Curtain(Scene):
    """`name` is who may look next; without one, both may. Only its button lifts it."""

    def __init__(
        self, app: App, name: str | None, lift: Callable[[], object], menu: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._name, self._lift, self._menu = name, lift, menu

    def back(self) -> None:
        self._menu()

    def _open(self) -> None:
        self.app.pop()
        self._lift()

    def draw(self, canvas: Canvas) -> None:
        _draw_cloth(canvas)
        if self._name:
            title, label = _("{name} to play", name=self._name), _("Show my cards")
            advice = _("Only {name} should look now.", name=self._name)
        else:
            title, label = _("The round is over"), _("Show the table")
            advice = _("You may both look. The hands stay face down.")
        room = sheet(canvas, 520, 450, title)
        picture, room = room.inset(0, theme.XS).cut_top(220, theme.M)
        canvas.card(Card("3-1"), Box.card(picture.centre, picture.h))
        place, room = room.cut_bottom(48, theme.M)
        canvas.text(advice, room, align="centre")
        menu, place = place.cut_left(130, theme.M)
        button(canvas, "curtain_menu", menu, _("Menu"), self._menu)
        button(canvas, "lift", place, label, self._open, primary=True, style=theme.LABEL)


def _draw_cloth(canvas: Canvas) -> None:
    bounds = canvas.bounds
    canvas.fill(bounds.inset(-2), theme.INK)
    reach = int(bounds.w / 2 / _STRIPE) + 1
    for index in range(-reach, reach + 1):
        cloth = _CLOTHS[index % len(_CLOTHS)]
        stripe = Box.around((FRAME.cx + index * _STRIPE, FRAME.cy), _STRIPE + 1, bounds.h + 2)
        shade = theme.lighter(cloth, -0.25)
        canvas.gradient(stripe, shade, theme.lighter(cloth, 0.08), cloth, shade)
