"""The wait for a match's first mistake, or the news that there is none."""

from collections.abc import Callable
from functools import partial

from ....engine.cards import cards
from ....locale import _
from ....play.puzzles.match_mistakes import MatchMistakes
from ...common.cards import card_row
from ...core import theme
from ...core.dialogs.fitted_sheet import FittedSheet
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.tween import Glide
from ...core.widgets.buttons import Action
from ...core.widgets.surfaces import meter


class FindingMistakes(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, mistakes: MatchMistakes, begin: Callable[[], None]) -> None:
        super().__init__(stack)
        self.mistakes, self._begin = mistakes, begin
        self._sheet = FittedSheet(700)
        self._share = Glide(0, 0.5)

    def update(self, seconds: float) -> None:
        mistakes = self.mistakes
        mistakes.poll()
        self._share.follow(mistakes.share_done, seconds)
        if mistakes.ready:
            self.stack.pop()
            self._begin()

    def close(self) -> None:
        if not self.mistakes.ready:
            self.mistakes.close()

    def draw(self, canvas: Canvas) -> None:
        at_work = self.mistakes.at_work
        leave = Action("close", _("Cancel") if at_work else _("Close"), self.back, not at_work)
        self._sheet.draw(canvas, _("Learn from your mistakes"), partial(self._draw_content, canvas), [leave])

    def _draw_content(self, canvas: Canvas, column: Column) -> None:
        mistakes = self.mistakes
        if mistakes.at_work:
            shown, said = "11-1", _("Going through your moves…")
        elif mistakes.failed:
            shown, said = "11-4", _("The match could not be analysed. Please try again.")
        else:
            shown, said = "1-1 3-1 8-1 11-1 12-1", _("You made no mistake in this match. Well played.")
        card_row(canvas, column.take(130, theme.M), cards(shown), centred=True)
        column.paragraph(canvas, said, theme.LABEL, align="centre")
        if mistakes.at_work:
            meter(canvas, column.take(8, theme.M).inset(60, 0), self._share.value)
            note = _("Try each costly position again. Those that you miss come back another day.")
            column.paragraph(canvas, note, theme.SMALL, theme.MUTED, align="centre")
