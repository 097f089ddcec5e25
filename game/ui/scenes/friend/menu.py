"""The three ways to play a friend."""

from collections.abc import Callable
from typing import NamedTuple

from ....engine import Rules
from ....engine.cards import cards
from ....locale import _
from ....net.address import usual_listening_address
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.cards import card_row
from ...common.name_field import name_field
from ...common.navigator import Navigator
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.scene import Scene
from ...core.widgets.buttons import button_face
from ...core.widgets.surfaces import sheet
from ...text.rule_words import outline
from .join import Join
from .lobby import host_game
from .two_players import TwoPlayers


class _Choice(NamedTuple):
    key: str
    title: str
    about: str
    picture: str
    press: Callable[[], object]


class FriendMenu(Scene):
    def __init__(self, nav: Navigator, settings: Settings, rules: Rules) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings, self._rules = nav, settings, rules
        self._name = name_field(settings)

    def _choices(self) -> list[_Choice]:
        nav, settings, rules = self._nav, self._settings, self._rules
        return [
            _Choice(
                "host",
                _("Host a game"),
                _("You get an address and a code to give to your friend."),
                "9-1 8-1",
                lambda: host_game(nav, settings, rules, usual_listening_address()),
            ),
            _Choice(
                "join",
                _("Join"),
                _("Your friend is hosting, and has given you an address and a code."),
                "8-2 5-1",
                lambda: nav.stack.push(Join(nav, settings)),
            ),
            _Choice(
                "pair",
                _("Two players at one computer"),
                _("Take turns. A curtain hides the hands in between."),
                "3-1 6-1",
                lambda: nav.stack.push(TwoPlayers(nav, settings.name, rules)),
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        room = sheet(canvas, 1000, 510, _("Play a friend"), self.back)
        foot, room = room.inset(0, theme.XS).cut_bottom(theme.BUTTON_HEIGHT, theme.L)
        for choice, place in zip(self._choices(), room.columns(3, theme.L), strict=True):
            self._draw_choice(canvas, place, choice)
        name, rules = foot.cut_left(room.columns(3, theme.L)[0].w, theme.L)
        label, field = name.cut_left(92, theme.S)
        canvas.text(_("Your name"), label, colour=theme.MUTED)
        self._name.draw(canvas, field)
        said = _(
            "Rules, as chosen on the title screen: {rules}",
            rules=outline(self._rules, self._nav.rule_set_name(self._rules)),
        )
        canvas.text(said, rules, theme.SMALL, theme.MUTED, "right")

    def _draw_choice(self, canvas: Canvas, box: Box, choice: _Choice) -> None:
        look = canvas.control(Control(choice.key, box, choice.press, default=choice.key == "host"))
        face = button_face(canvas, box, look, theme.lighter(theme.SHEET, 0.06)).inset(theme.M, theme.L)
        picture, rest = face.inset(0, theme.XS).cut_top(170, theme.L)
        card_row(canvas, picture, cards(choice.picture), centred=True)
        title, about = rest.cut_top(30, theme.S)
        canvas.text(choice.title, title, theme.LABEL, theme.ACCENT, "centre")
        canvas.paragraph(choice.about, about, theme.SMALL, theme.MUTED, "centre")
