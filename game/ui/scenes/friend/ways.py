"""The three ways to play a friend."""

from collections.abc import Callable
from typing import NamedTuple

from ....engine.cards import cards
from ....locale import _
from ....net.address import usual_listening_address
from ... import theme
from ...app import App
from ...controls import Control
from ...draw.canvas import Canvas
from ...geometry import Box
from ...rule_choice import chosen_rules
from ...scene import Scene
from ...widgets.buttons import button_face
from ...widgets.surfaces import card_row, sheet
from ..settings.pages import name_field
from ..title import draw_backdrop
from .join import Join
from .lobby import host_game
from .pair import Pair
from .terms import outline


class _Way(NamedTuple):
    key: str
    title: str
    about: str
    picture: str
    press: Callable[[], object]


class Ways(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules = chosen_rules(app.settings)
        self._name = name_field(app)

    def _ways(self) -> list[_Way]:
        app, rules = self.app, self._rules
        return [
            _Way(
                "host",
                _("Host a game"),
                _("You get an address and a code to give to your friend."),
                "9-1 8-1",
                lambda: host_game(app, rules, usual_listening_address()),
            ),
            _Way(
                "join",
                _("Join"),
                _("Your friend is hosting, and has given you an address and a code."),
                "8-2 5-1",
                lambda: app.push(Join(app)),
            ),
            _Way(
                "pair",
                _("Two players at one computer"),
                _("Take turns. A curtain hides the hands in between."),
                "3-1 6-1",
                lambda: app.push(Pair(app, rules)),
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        room = sheet(canvas, 1000, 510, _("Play a friend"), self.back)
        foot, room = room.inset(0, theme.XS).cut_bottom(theme.BUTTON_HEIGHT, theme.L)
        for way, place in zip(self._ways(), room.columns(3, theme.L), strict=True):
            self._draw_way(canvas, place, way)
        name, rules = foot.cut_left(room.columns(3, theme.L)[0].w, theme.L)
        label, field = name.cut_left(92, theme.S)
        canvas.text(_("Your name"), label, colour=theme.MUTED)
        self._name.draw(canvas, field)
        said = _("Rules, as chosen on the title screen: {rules}", rules=outline(self._rules))
        canvas.text(said, rules, theme.SMALL, theme.MUTED, "right")

    def _draw_way(self, canvas: Canvas, box: Box, way: _Way) -> None:
        look = canvas.control(Control(way.key, box, way.press, default=way.key == "host"))
        face = button_face(canvas, box, look, theme.lighter(theme.SHEET, 0.06)).inset(theme.M, theme.L)
        picture, rest = face.inset(0, theme.XS).cut_top(170, theme.L)
        card_row(canvas, picture, cards(way.picture), centred=True)
        title, about = rest.cut_top(30, theme.S)
        canvas.text(way.title, title, theme.LABEL, theme.GOLD, "centre")
        canvas.paragraph(way.about, about, theme.SMALL, theme.MUTED, "centre")
