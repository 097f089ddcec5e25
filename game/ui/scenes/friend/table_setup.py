"""The terms of a match between friends: its rules, and whether it is a teaching game."""

from collections.abc import Callable
from functools import partial

from ....locale import _
from ....play.names import LONGEST_NAME
from ....play.players import Person
from ....play.setup import TEACHING, Aids, MatchSetup
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action
from ...core.widgets.choices import segments
from ...core.widgets.text_field import TextField
from .fields import option_row
from .menu import WAYS
from .pictures import beside_picture

RuleRows = Callable[[Canvas, Settings, RuleChoice, Callable[[str, str], Box]], None]


class TableSetup(Scene):
    def __init__(
        self,
        nav: Navigator,
        settings: Settings,
        choice: RuleChoice,
        rule_rows: RuleRows,
        way: str,
        start: Callable[[MatchSetup], object],
    ) -> None:
        """Only at one computer does it ask for the names."""
        super().__init__(nav.stack)
        self._nav, self._settings, self._choice, self._rule_rows = nav, settings, choice, rule_rows
        self._way, self._start = way, start
        self._teaching = False
        self._names = [
            TextField(f"player:{seat}", name, LONGEST_NAME, submit=self._begin)
            for seat, name in enumerate((settings.name, ""))
        ]
        self._sheet = FittedSheet(1100, self.back)

    def update(self, seconds: float) -> None:
        self._choice.watch(seconds)

    def _teach(self, teaching: bool) -> None:
        self._teaching = teaching

    def _begin(self) -> None:
        if self._choice.reload():
            first, second = (Person(field.text.strip()) for field in self._names)
            rules, aids = self._choice.rules, TEACHING if self._teaching else Aids()
            self._start(MatchSetup(rules, (first, second), aids, rule_set=self._nav.rule_set_name(rules)))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        label = {"invite": _("Make the link"), "host": _("Open the table")}.get(self._way, _("Play"))
        actions = [
            Action("house_rules", _("House rules"), self._nav.open_rule_editor),
            Action("start", label, self._begin, True),
        ]
        content = partial(beside_picture, canvas, self._way, partial(self._draw_rows, canvas))
        self._sheet.draw(canvas, _(WAYS[self._way][0]), content, actions)

    def _draw_rows(self, canvas: Canvas, column: Column) -> None:
        row, at_one_computer = partial(option_row, canvas, column), self._way == "pair"
        if at_one_computer:
            places = option_row(canvas, column, _("Names")).columns(2, theme.M)
            for number, (field, place) in enumerate(zip(self._names, places, strict=True), 1):
                field.draw(canvas, place, _("Player {number}", number=number))
        self._rule_rows(canvas, self._settings, self._choice, row)
        if self._teaching:
            about = _("Both hands lie open, and either of you may take hints and take moves back.")
        elif at_one_computer:
            about = _("A curtain falls between turns. Look away while the other plays.")
        else:
            about = _("Each sees only their own hand, and nobody has hints.")
        kinds = {False: _("Hidden hands"), True: _("Teaching game")}
        segments(canvas, "teaching", row(_("Game"), about), kinds, self._teaching, self._teach)
