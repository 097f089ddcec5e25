"""Asks for a name, and saves rules under it."""

from collections.abc import Callable
from functools import partial

from ....engine import Rules
from ....locale import _
from ....store import rule_sets
from ....store.rule_choice import unwritable
from ....store.rule_sets import RuleSet
from ...core import theme
from ...core.dialogs.question import Question
from ...core.draw.canvas import Canvas
from ...core.layout import grown
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.surfaces import sheet
from ...core.widgets.text_field import TextField


class NameDialog(Scene):
    is_sheet = True

    def __init__(
        self, stack: SceneStack, rules: Rules, name: str, saved: Callable[[RuleSet], object]
    ) -> None:
        super().__init__(stack)
        self._rules, self._saved = rules, saved
        self._field = TextField("name", name, rule_sets.LONGEST_NAME, submit=self._submit)

    def enter(self) -> None:
        self.stack.controls.focus = self._field.key

    def draw(self, canvas: Canvas) -> None:
        line = theme.BODY.line + theme.L
        room = sheet(canvas, grown(560), 108 + 2 * line + theme.XL, _("Save these rules"))
        self._field.draw(canvas, room.cut_top(line)[0].moved(0, theme.XS), _("A name, such as Our Table"))
        save = self._submit if rule_sets.tidy(self._field.text) else None
        actions = [Action("cancel", _("Cancel"), self.back), Action("save", _("Save"), save, True)]
        button_row(canvas, room.cut_bottom(line)[0], actions)

    def _submit(self) -> None:
        if not rule_sets.tidy(self._field.text):
            return
        place = rule_sets.named(self._field.text)
        if place not in rule_sets.listed():
            self._write(place)
            return
        answers = [
            Action("cancel", _("Cancel"), None, True),
            Action("replace", _("Replace"), partial(self._write, place)),
        ]
        message = _("You already have rules called “{name}”. These would take their place.", name=place.name)
        self.stack.push(Question(self.stack, _("Replace them?"), message, answers))

    def _write(self, place: RuleSet) -> None:
        try:
            place.write(self._rules)
        except OSError as error:
            self.stack.push(Question(self.stack, _("Not saved"), unwritable(error)))
            return
        self.stack.pop()
        self._saved(place)
