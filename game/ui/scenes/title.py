"""The first screen: one click to a match, and the choices for it."""

from pathlib import Path

import pygame

from ...assets import ART
from ...cpu import LEVELS
from ...engine.scoring import scorer
from ...locale import _
from .. import theme
from ..draw import shapes
from ..draw.canvas import Canvas
from ..geometry import Box
from ..matches import start_match
from ..reviews import RECORD_SUFFIXES, open_record_file
from ..rule_choice import check_choice, chosen_rules, take_file
from ..scene import Scene
from ..widgets.buttons import Action, button, button_bar
from ..widgets.choices import segments, switch
from ..widgets.scroll import Column
from .guide import Guide
from .rule_editor import RuleEditor
from .settings import settings_action
from .settings.own import take_furnishing
from .title_continue import draw_kept_match
from .title_invitation import draw_invitation, start_tutorial
from .title_rules import draw_rule_rows

_WIDTH = 440


def _artwork(size: shapes.Size) -> pygame.Surface:
    return shapes.covering(pygame.image.load(ART / "title.png").convert(), size)


def draw_backdrop(canvas: Canvas) -> None:
    canvas.blit(canvas.pictures.get(_artwork, canvas.size), 0, 0)


class Title(Scene):
    def back(self) -> None:
        """There is nowhere further back."""

    def drop_file(self, path: Path) -> bool:
        if not take_furnishing(self.app, path):
            (open_record_file if path.suffix.lower() in RECORD_SUFFIXES else take_file)(self.app, path)
        return True

    def open_guide(self) -> bool:
        self.app.push(Guide(self.app, scorer(chosen_rules(self.app.settings)), "play"))
        return True

    def _open_results(self) -> None:
        from .results import Results

        self.app.push(Results(self.app))

    def _play(self) -> None:
        app = self.app
        # Whoever comes back from the table should find the keyboard on Continue.
        app.controls.focus = None
        if check_choice(app):
            start_match(app, chosen_rules(app.settings), app.settings.level)

    def _other_actions(self) -> list[Action]:
        app = self.app
        return [
            Action("friend", _("Play a friend"), self._play_a_friend),
            Action("tutorial", _("Tutorial"), lambda: start_tutorial(app)),
            Action("house_rules", _("House rules"), lambda: app.push(RuleEditor(app))),
            Action("guide", _("Guide"), self.open_guide),
            Action("results", _("Results"), self._open_results),
            settings_action(app),
            Action("quit", _("Quit"), app.quit),
        ]

    def _play_a_friend(self) -> None:
        # Only now, since the network's libraries are slow to load.
        from .friend.ways import Ways

        self.app.push(Ways(self.app))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        column = Column(Box(44 + canvas.bounds.x * 0.55, 28, _WIDTH, 0))
        canvas.text("こいこい", column.take(96), theme.HERO, theme.PAPER, "centre")
        canvas.text("K O I - K O I", column.take(28, theme.L), theme.LABEL, theme.GOLD, "centre")
        self._draw_choices(canvas, column)
        kept = self.app.keeper.kept
        label = _("New match") if kept else _("Play")
        button(canvas, "play", column.take(52, theme.L), label, self._play, not kept, theme.BUTTON)
        others = self._other_actions()
        for row in (others[:3], others[3:]):
            button_bar(canvas, column.take(40, theme.S), row, style=theme.SMALL)
        if kept:
            draw_kept_match(canvas, self.app, kept)
        elif not self.app.settings.tutorial_offered:
            draw_invitation(canvas, self.app)

    def _draw_choices(self, canvas: Canvas, column: Column) -> None:
        settings, change = self.app.settings, self.app.change_settings

        def row(label: str, explanation: str) -> Box:
            name, place = column.take(36, 3).cut_left(84, theme.S)
            canvas.text(label, name, theme.BODY)
            canvas.text(explanation, column.take(20, 16), theme.CAPTION, theme.MUTED, "right")
            return place

        levels = {key: _(level.title) for key, level in LEVELS.items()}
        place = row(_("Opponent"), _(LEVELS[settings.level].help))
        segments(canvas, "level", place, levels, settings.level, lambda level: change(level=level))

        draw_rule_rows(canvas, self.app, row)

        name, place = column.take(36, 16).moved(0, -theme.XS).cut_left(84, theme.S)
        canvas.text(_("Practice"), name, theme.BODY)
        about = _("Lets you take moves back. If you do, your results say so.")
        canvas.paragraph(about, place.cut_right(104)[1], theme.CAPTION, theme.MUTED)
        switch(canvas, "practice", place, settings.practice, lambda on: change(practice=on))
