"""The settings, over any screen. A page is a function and a line in `PAGES`."""

from collections.abc import Callable
from functools import partial

from ....locale import N_, _
from ... import theme
from ...app import App
from ...draw.canvas import Canvas
from ...scene import Scene
from ...widgets.buttons import Action
from ...widgets.choices import tabs
from ...widgets.scroll import Column
from ...widgets.surfaces import sheet
from .form import Form
from .looks import draw_looks
from .pages import draw_coach, draw_general, draw_play, name_field

PAGES: dict[str, tuple[str, Callable[[Form], None]]] = {
    "play": (N_("Playing"), draw_play),
    "coach": (N_("Coach"), draw_coach),
    "looks": (N_("Table and cards"), draw_looks),
    "general": (N_("General"), draw_general),
}


def settings_action(app: App) -> Action:
    return Action("settings", _("Settings"), lambda: app.push(SettingsSheet(app)))


class SettingsSheet(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = "play"
        self._name = name_field(app)

    def draw(self, canvas: Canvas) -> None:
        row, room = sheet(canvas, 940, 680, _("Settings"), self.back).moved(0, -theme.S).cut_top(36, theme.M)
        titles = {key: _(title) for key, (title, _draw) in PAGES.items()}
        tabs(canvas, "page", row, titles, self.page, partial(setattr, self, "page"))
        PAGES[self.page][1](Form(self.app, canvas, Column(room), self._name))
