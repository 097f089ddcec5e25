"""The three ways to learn."""

from collections.abc import Callable
from functools import partial

from ....engine import Card
from ....locale import _
from ...common.entry import Entry, draw_entry
from ...common.navigator import Navigator
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene
from ...core.widgets.buttons import Action


class LearnSheet(Scene):
    is_sheet = True

    def __init__(self, nav: Navigator, open_guide: Callable[[], object]) -> None:
        super().__init__(nav.stack)
        self._nav, self._open_guide, self._sheet = nav, open_guide, FittedSheet(560, self.back)
        self._due = nav.mistakes_due()

    def _go(self, to: Callable[[], object]) -> None:
        self.stack.pop()
        to()

    def draw(self, canvas: Canvas) -> None:
        self._sheet.draw(canvas, _("Learn"), partial(self._draw_entries, canvas))

    def _draw_entries(self, canvas: Canvas, column: Column) -> None:
        puzzles = _("Find the best move in real positions.")
        if self._due:
            puzzles = _("Your own mistakes to try again: {count}", count=self._due)
        column.take(theme.S)
        for key, label, to, card, note in (
            ("tutorial", _("Tutorial"), self._nav.open_tutorial, "11-1", _("Learn the game at the table.")),
            ("puzzles", _("Puzzles"), self._nav.open_puzzles, "5-1", puzzles),
            ("guide", _("Guide"), self._open_guide, "1-2", _("Every card, yaku and rule.")),
        ):
            action = Action(key, label, partial(self._go, to), key == "tutorial")
            box = column.take(84, theme.M).cut_left(theme.XL)[1].moved(-theme.S, 0)
            draw_entry(canvas, box, Entry(action, Card(card), note))
