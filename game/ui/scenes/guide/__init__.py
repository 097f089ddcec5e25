"""Reference pages that open over anything. A page is a function and a line in `PAGES`."""

from collections.abc import Callable

from ....engine.scoring import Scorer
from ....locale import N_, _
from ....store.settings import Settings
from ...common.rules_page import draw_rules
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.layout import Column
from ...core.scene import Scene, SceneStack
from ...core.widgets.choices import tabs
from ...core.widgets.scroll import Scroll, bar_beside
from ...core.widgets.surfaces import sheet
from .at_the_table import draw_at_the_table
from .cards import draw_cards
from .how_to_play import draw_how_to_play
from .questions import draw_questions
from .tips import draw_tips
from .yaku import draw_yaku

PAGES: dict[str, tuple[str, Callable[[Canvas, Column, Scorer, Settings], None]]] = {
    "play": (N_("How to play"), draw_how_to_play),
    "table": (N_("At the table"), draw_at_the_table),
    "cards": (N_("Cards"), draw_cards),
    "yaku": (N_("Yaku"), draw_yaku),
    "rules": (N_("Rules"), draw_rules),
    "tips": (N_("Tips"), draw_tips),
    "questions": (N_("Questions"), draw_questions),
}


class Guide(Scene):
    is_sheet = True

    def __init__(self, stack: SceneStack, settings: Settings, scorer: Scorer, page: str) -> None:
        super().__init__(stack)
        self._settings, self._scorer = settings, scorer
        self._open(page)

    def _open(self, page: str) -> None:
        self._page, self._scroll = page, Scroll("page")

    def open_guide(self) -> bool:
        """It is open already."""
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.controls.suggest("page")
        room = sheet(canvas, 1220, 700, _("Guide"), self.back)
        row, room = room.moved(0, -theme.S).cut_top(theme.BODY.line + theme.M, theme.M)
        titles = {key: _(title) for key, (title, _draw) in PAGES.items()}
        tabs(canvas, "page", row, titles, self._page, self._open)
        with self._scroll.area(canvas, bar_beside(room._replace(h=room.h + theme.S))) as column:
            column.take(theme.XS)
            PAGES[self._page][1](canvas, column, self._scorer, self._settings)
