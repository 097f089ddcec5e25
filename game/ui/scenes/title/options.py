"""The sheet on which the next match is chosen: the opponent, the rules, the length."""

from collections.abc import Callable
from functools import partial

from ....cpu import LEVELS, OPPONENTS
from ....locale import _
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, height_of
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row
from ...core.widgets.choices import segments
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from .rule_rows import draw_rule_rows

_WIDTH = 860


class MatchOptions(Scene):
    is_sheet = True

    def __init__(
        self, nav: Navigator, settings: Settings, choice: RuleChoice, play: Callable[[], object]
    ) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings, self._choice, self._play = nav, settings, choice, play
        self._scroll = Scroll("options")

    def update(self, seconds: float) -> None:
        self._choice.watch(seconds)

    def draw(self, canvas: Canvas) -> None:
        needed = height_of(canvas, _WIDTH - 2 * theme.XL, partial(self._draw_rows, canvas))
        room = sheet(canvas, _WIDTH, min(needed + 108 + 60, 700), _("Your next match"), self.back)
        foot, room = room.cut_bottom(48, theme.M)
        with self._scroll.area(canvas, bar_beside(room)) as column:
            self._draw_rows(canvas, column)
        actions = [
            Action("house_rules", _("House rules"), self._nav.open_rule_editor),
            Action("play", _("Play"), self._play, True),
        ]
        button_row(canvas, foot, actions)

    def _draw_rows(self, canvas: Canvas, column: Column) -> None:
        settings, change = self._settings, self._settings.change

        def row(label: str, explanation: str) -> Box:
            name, place = column.take(theme.BODY.line + 16, theme.XS).cut_left(
                theme.LABEL.size * 6.5, theme.S
            )
            canvas.text(label, name, theme.LABEL)
            below = column.take(max(canvas.paragraph_height(explanation, place.w, theme.SMALL), 26), theme.M)
            canvas.paragraph(explanation, below._replace(x=place.x, w=place.w), theme.SMALL, theme.MUTED)
            return place

        levels = {key: _(level.title) for key, level in LEVELS.items()}
        place = row(_("Opponent"), _(OPPONENTS[settings.level].help))
        segments(canvas, "level", place, levels, settings.level, lambda level: change(level=level))
        draw_rule_rows(canvas, settings, self._choice, row)
        place = row(_("Practice"), _("Lets you take moves back. If you do, your results say so."))
        segments(
            canvas,
            "practice",
            place,
            {False: _("Off"), True: _("On")},
            settings.practice,
            lambda on: change(practice=on),
        )
