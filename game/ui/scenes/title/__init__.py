"""The first screen: one click to a match, and the choices for it."""

from pathlib import Path

from ....cpu import LEVELS
from ....engine.scoring import scorer
from ....locale import _
from ....store.match_store import MatchStore, Unfinished
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.backdrop import draw_backdrop
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button, button_bar
from ...core.widgets.choices import segments, switch
from ...core.widgets.scroll import Column
from .offers import draw_continue, draw_invitation
from .rule_rows import draw_rule_rows

_WIDTH = 440


class Title(Scene):
    def __init__(self, nav: Navigator, settings: Settings, choice: RuleChoice, matches: MatchStore) -> None:
        super().__init__(nav.stack)
        self._nav, self._settings, self._choice, self._matches = nav, settings, choice, matches
        self._unfinished: list[Unfinished] = []

    def enter(self) -> None:
        self._unfinished = self._matches.unfinished()
        self._choice.reload()

    def update(self, seconds: float) -> None:
        if self._choice.watch(seconds):
            self.stack.redraw()

    def back(self) -> None:
        """There is nowhere further back."""

    def drop_file(self, path: Path) -> bool:
        self._nav.open_file(path)
        return True

    def open_guide(self) -> bool:
        self._nav.open_guide(scorer(self._choice.rules), "play")
        return True

    def _play(self) -> None:
        # Whoever comes back from the table should find the keyboard on Continue.
        self.stack.controls.focus = None
        if self._choice.reload():
            self._nav.start_match(self._choice.rules, self._settings.level)

    def _other_actions(self) -> list[Action]:
        nav = self._nav
        return [
            Action("friend", _("Play a friend"), nav.open_friend_menu),
            Action("tutorial", _("Tutorial"), nav.open_tutorial),
            Action("house_rules", _("House rules"), nav.open_rule_editor),
            Action("guide", _("Guide"), self.open_guide),
            Action("results", _("Results"), nav.open_results),
            Action("settings", _("Settings"), nav.open_settings),
            Action("quit", _("Quit"), self.stack.quit),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        column = Column(Box(44 + canvas.bounds.x * 0.55, 28, _WIDTH, 0))
        canvas.text("こいこい", column.take(96), theme.HERO, theme.TEXT, "centre")
        canvas.text("K O I - K O I", column.take(28, theme.L), theme.LABEL, theme.ACCENT, "centre")
        self._draw_choices(canvas, column)
        resumable = any(not each.elsewhere for each in self._unfinished)
        label = _("New match") if self._unfinished else _("Play")
        button(canvas, "play", column.take(52, theme.L), label, self._play, not resumable, theme.BUTTON)
        others = self._other_actions()
        for row in (others[:3], others[3:]):
            button_bar(canvas, column.take(40, theme.S), row, style=theme.SMALL)
        if self._unfinished:
            draw_continue(canvas, self._nav, self._unfinished)
        elif not self._settings.tutorial_offered:
            draw_invitation(canvas, self._nav, self._settings)

    def _draw_choices(self, canvas: Canvas, column: Column) -> None:
        settings, change = self._settings, self._settings.change

        def row(label: str, explanation: str) -> Box:
            name, place = column.take(36, 3).cut_left(84, theme.S)
            canvas.text(label, name, theme.BODY)
            canvas.text(explanation, column.take(20, 16), theme.CAPTION, theme.MUTED, "right")
            return place

        levels = {key: _(level.title) for key, level in LEVELS.items()}
        place = row(_("Opponent"), _(LEVELS[settings.level].help))
        segments(canvas, "level", place, levels, settings.level, lambda level: change(level=level))

        draw_rule_rows(canvas, self._settings, self._choice, row)

        name, place = column.take(36, 16).moved(0, -theme.XS).cut_left(84, theme.S)
        canvas.text(_("Practice"), name, theme.BODY)
        about = _("Lets you take moves back. If you do, your results say so.")
        canvas.paragraph(about, place.cut_right(104)[1], theme.CAPTION, theme.MUTED)
        switch(canvas, "practice", place, settings.practice, lambda on: change(practice=on))
