"""The paper that unfolds beside the table: each side's tracker, and the move log."""

from .....engine.events import Dealt, YakuMade
from .....locale import _, language, pgettext
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.widgets.choices import tabs
from ....core.widgets.scroll import Scroll
from ...stage import Stage
from .log_page import LogPage
from .tracker_page import Row, draw_tracker, tracker_rows


class SidePanel:
    def __init__(self, stage: Stage, log: LogPage | None = None) -> None:
        """With a log of its own it is a review's, which has every page whatever the settings say."""
        self._whole = log is not None
        self.tab = "log" if log else "own"
        self.rows: list[Row] = []
        self._stage = stage
        self._log = log or LogPage(stage)
        self._scroll = Scroll("yaku")
        self._rows_for: object = None

    @property
    def titles(self) -> dict[str, str]:
        settings = self._stage.settings
        tracker, log = self._whole or settings.tracker, self._whole or settings.move_log
        trackers = {"own": pgettext("yaku", "Yours"), "other": _("Theirs")} if tracker else {}
        return trackers | ({"log": _("Moves")} if log else {})

    @property
    def _between_rounds(self) -> bool:
        """While cards are gathered and dealt, the tracker would run ahead of what has been seen."""
        stage = self._stage
        return not stage.board.round or isinstance(stage.acted, Dealt)

    def forget(self) -> None:
        self.rows, self._rows_for = [], None

    def update(self) -> None:
        """The rows change once a turn's cards have landed, so that they keep still while cards fly."""
        stage = self._stage
        self.tab = self.tab if self.tab in self.titles else next(iter(self.titles), "")
        state = stage.position, self.tab, language(), stage.settings.romanised_yaku
        at_rest = not stage.acting or isinstance(stage.acted, YakuMade) or not self.rows
        if self._between_rounds or self.tab == "log":
            self.forget()
        elif state != self._rows_for and at_rest:
            self.rows, self._rows_for = tracker_rows(stage, stage.seats[self.tab == "other"]), state

    def draw(self, canvas: Canvas, room: Box) -> None:
        heading, page = room.cut_top(theme.SMALL.line + theme.S, theme.XS)
        tabs(canvas, "side", heading, self.titles, self.tab, self._choose, theme.SMALL)
        if self._between_rounds:
            return
        if self.tab == "log":
            self._log.draw(canvas, page)
        else:
            draw_tracker(canvas, page, self._scroll, self.rows)

    def _choose(self, tab: str) -> None:
        self.tab, self.rows, self._scroll.offset = tab, [], 0
