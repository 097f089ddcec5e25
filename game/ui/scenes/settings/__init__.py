"""The settings, over any screen. A page is a function and a line in `PAGES`."""

from collections.abc import Callable, Sequence
from functools import partial

from ....cpu.hosts import Host
from ....locale import N_, _
from ....store.settings import Settings
from ...assets.appearance import Appearance
from ...assets.audio import Audio
from ...common.name_field import name_field
from ...core import theme
from ...core.dialogs.fitted_sheet import widened
from ...core.draw.canvas import Canvas
from ...core.scene import Scene, SceneStack
from ...core.widgets.buttons import Press
from ...core.widgets.choices import tabs
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from ...core.window import Window
from .form import Form
from .importer import Importer
from .looks import draw_looks
from .pages import draw_coach, draw_general, draw_play

PAGES: dict[str, tuple[str, Callable[[Form], None]]] = {
    "play": (N_("Playing"), draw_play),
    "coach": (N_("Coach"), draw_coach),
    "looks": (N_("Table and cards"), draw_looks),
    "general": (N_("General"), draw_general),
}


class SettingsSheet(Scene):
    is_sheet = True

    def __init__(
        self,
        stack: SceneStack,
        settings: Settings,
        window: Window,
        audio: Audio,
        appearance: Appearance,
        importer: Importer,
        open_household: Press,
        beaten_hosts: Sequence[Host],
    ) -> None:
        super().__init__(stack)
        self.page = "play"
        self._settings, self._name = settings, name_field(settings)
        self._form = partial(
            Form, settings, window, audio, appearance, importer, self._name, open_household, beaten_hosts
        )
        self._scrolls = {page: Scroll("settings") for page in PAGES}
        appearance.load_table()

    def enter(self) -> None:
        self._name.text = self._settings.name

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, widened(1000), 700, _("Settings"), self.back)
        row, room = room.cut_top(theme.LABEL.line + theme.S, theme.S)
        titles = {key: _(title) for key, (title, _draw) in PAGES.items()}
        tabs(canvas, "page", row, titles, self.page, partial(setattr, self, "page"), theme.LABEL)
        with self._scrolls[self.page].area(canvas, bar_beside(room)) as column:
            PAGES[self.page][1](self._form(canvas, column))
