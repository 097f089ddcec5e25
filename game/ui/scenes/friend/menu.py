"""The three ways to play a friend."""

from collections.abc import Callable
from functools import partial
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
from ...core.dialogs.fitted_sheet import FittedSheet, control_height
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, height_of
from ...core.scene import Scene
from ...core.widgets.buttons import button_face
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
        self._sheet = FittedSheet(1020, self.back)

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
        self._sheet.draw(canvas, _("Play a friend"), partial(self._draw_choices, canvas))

    def _draw_choices(self, canvas: Canvas, column: Column) -> None:
        choices, width = self._choices(), (column.w - 2 * theme.L - 2 * theme.XS) / 3
        height = max(
            height_of(canvas, width - 2 * theme.M, partial(_draw_face, canvas, each)) for each in choices
        )
        row = column.take(height + theme.XL, theme.M).inset(theme.XS, 6)
        for choice, place in zip(choices, row.columns(3, theme.L), strict=True):
            look = canvas.control(Control(choice.key, place, choice.press, default=choice.key == "host"))
            face = button_face(canvas, place, look, theme.RAISED)
            _draw_face(canvas, choice, Column(face.inset(theme.M)))
        label = _("Your name")
        named = canvas.text_width(label, theme.LABEL) + theme.M
        row = Box.around(column.take(control_height(), theme.S).centre, named + width, control_height())
        left, field = row.cut_left(named)
        canvas.text(label, left, theme.LABEL)
        self._name.draw(canvas, field, _("You"))
        rules = outline(self._rules, self._nav.rule_set_name(self._rules))
        said = _("Rules, as chosen on the title screen: {rules}", rules=rules)
        column.paragraph(canvas, said, theme.SMALL, theme.MUTED, theme.XS, "centre")


def _draw_face(canvas: Canvas, choice: _Choice, column: Column) -> None:
    picture = column.take(190, theme.M)
    canvas.material(picture, "wood")
    canvas.outline(picture, theme.INK, 1.5)
    card_row(canvas, picture.inset(theme.M), cards(choice.picture), centred=True)
    column.paragraph(canvas, choice.title, theme.LABEL, theme.ACCENT, theme.XS, "centre")
    column.paragraph(canvas, choice.about, theme.SMALL, theme.MUTED, theme.XS, "centre")
