"""The names of two players at one computer."""

from functools import partial

from ....engine import Rules
from ....engine.cards import cards
from ....locale import _
from ....play.names import LONGEST_NAME
from ....play.players import Person
from ....play.setup import MatchSetup
from ...common.backdrop import draw_backdrop
from ...common.cards import card_row
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action
from ...core.widgets.text_field import TextField
from .fields import Captioned, draw_fields


class TwoPlayers(Scene):
    def __init__(self, nav: Navigator, own_name: str, rules: Rules) -> None:
        super().__init__(nav.stack)
        self._nav, self._rules = nav, rules
        self._names = [
            TextField(f"player:{seat}", name, LONGEST_NAME, submit=self._start)
            for seat, name in enumerate((own_name, ""))
        ]
        self._sheet = FittedSheet(700, self.back)

    def _start(self) -> None:
        first, second = (Person(field.text.strip()) for field in self._names)
        self._nav.start(MatchSetup(self._rules, (first, second)))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        actions = [Action("cancel", _("Cancel"), self.back), Action("start", _("Play"), self._start, True)]
        self._sheet.draw(canvas, _("Two players at one computer"), partial(self._draw_form, canvas), actions)

    def _draw_form(self, canvas: Canvas, column: Column) -> None:
        card_row(canvas, column.take(136, theme.XS).inset(0, theme.S), cards("3-1 6-1"), centred=True)
        said = _("Look away while the other plays.\nWhen your turn comes, you are shown their move.")
        column.paragraph(canvas, said, align="centre", gap=theme.M)
        fields = [
            Captioned(field, _("Name"), _("Player {number}", number=number))
            for number, field in enumerate(self._names, 1)
        ]
        draw_fields(canvas, column, fields)
