"""The sheet on which the next match is chosen: the opponent, the rules, the length."""

from collections.abc import Callable, Sequence
from functools import partial

from ....cpu import HOSTS, LEVELS, OPPONENTS
from ....cpu.hosts import Host
from ....locale import _
from ....store.rule_choice import RuleChoice
from ....store.settings import Settings
from ...common.late_pictures import LatePictures
from ...common.navigator import Navigator
from ...common.portraits import Portrait, draw_host_late
from ...core import theme
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column, height_of
from ...core.scene import Scene
from ...core.widgets.buttons import Action, button_row, focus_ring
from ...core.widgets.choices import segments
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from .rule_rows import draw_rule_rows

_WIDTH, _HOST = 860, 48


class MatchOptions(Scene):
    is_sheet = True

    def __init__(
        self,
        nav: Navigator,
        settings: Settings,
        choice: RuleChoice,
        play: Callable[[], object],
        hosts: Sequence[Host],
    ) -> None:
        """`hosts` are those beaten in the year."""
        super().__init__(nav.stack)
        self._nav, self._settings, self._choice, self._play = nav, settings, choice, play
        self._scroll = Scroll("options")
        self._hosts, self._portraits = hosts, LatePictures(len(HOSTS))

    @property
    def loading(self) -> bool:
        return self._portraits.loading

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

    def _draw_hosts(self, canvas: Canvas, box: Box) -> None:
        for host, place in zip(self._hosts, box.columns(len(HOSTS)), strict=False):
            choose = partial(self._settings.change, level=host.key)
            look = canvas.control(Control(f"host:{host.key}", place, choose))
            if (chosen := self._settings.level == host.key) or look.hovered:
                canvas.rounded(place.inset(0, -3), theme.ACCENT if chosen else theme.WELL)
            draw_host_late(canvas, place, Portrait(host.key), self._portraits)
            focus_ring(canvas, place, look)

    def _draw_rows(self, canvas: Canvas, column: Column) -> None:
        settings, change = self._settings, self._settings.change

        def row(label: str, explanation: str, more: float = 0) -> Box:
            name, place = column.take(theme.BODY.line + 16, theme.XS + more).cut_left(
                theme.LABEL.size * 6.5, theme.S
            )
            canvas.text(label, name, theme.LABEL)
            below = column.take(max(canvas.paragraph_height(explanation, place.w, theme.SMALL), 26), theme.M)
            canvas.paragraph(explanation, below._replace(x=place.x, w=place.w), theme.SMALL, theme.MUTED)
            return place

        levels = {key: _(level.title) for key, level in LEVELS.items()}
        opponent = OPPONENTS[settings.level]
        about = _(opponent.help) if settings.level in LEVELS else f"{_(opponent.title)} · {_(opponent.help)}"
        place = row(_("Opponent"), about, 2 * theme.S + _HOST if self._hosts else 0)
        segments(canvas, "level", place, levels, settings.level, lambda level: change(level=level))
        self._draw_hosts(canvas, Box(place.x, place.bottom + theme.S, place.w, _HOST))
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
