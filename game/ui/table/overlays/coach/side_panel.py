"""The tabbed panel beside the table."""

from collections.abc import Callable, Iterator, Sequence

from .....engine.events import Dealt, YakuMade
from .....locale import _
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.geometry import Box
from ....core.widgets.buttons import Action, button_bar
from ....core.widgets.choices import tabs
from ....core.widgets.surfaces import panel
from ...stage import Stage
from .log_page import LogPage
from .rounds_page import draw_rounds
from .tracker_page import TrackerPage

Page = Callable[[Canvas, Box], None]

_TABS, _BUTTONS = 28, 34


class SidePanel:
    """Follows a stage's shown board. It draws afresh only after `update` has found a change."""

    def __init__(self, stage: Stage) -> None:
        self.tab = "tracker"
        self.tracker = TrackerPage(stage)
        self.room = stage.zones.side_panel
        """The part above the buttons, as last drawn."""
        self._stage = stage
        self._log = LogPage(stage)
        self._position = self._awaited = stage.position
        self._catching_up: Iterator[bool] = iter(())

    def update(self) -> None:
        stage = self._stage
        # It changes once a turn's cards have landed: the rows keep still while they fly, and cost no frame.
        if (not stage.acting or isinstance(stage.acted, YakuMade)) and stage.position != self._awaited:
            self._awaited, self._catching_up = stage.position, self._catch_up()
        if next(self._catching_up, False):
            stage.stack.redraw()

    def draw(self, canvas: Canvas, actions: Sequence[Action], cover: Page | None) -> None:
        """`actions` are buttons at its foot. A `cover` is shown in place of the tabs and their pages."""
        stage, whole = self._stage, self._stage.zones.side_panel
        looks = [(action.label, bool(action.press)) for action in actions]
        canvas.reuse("side_panel", (stage, whole, looks), lambda canvas: self._draw(canvas, whole, actions))
        state = (stage, self._position, self._dealing, self.tab, self.room, cover)
        canvas.reuse("side_page", state, lambda canvas: (cover or self._draw_tabs)(canvas, self.room))

    def _catch_up(self) -> Iterator[bool]:
        """A step a frame: that in which the table comes to rest has enough to do."""
        yield True
        if self._stage.settings.tracker and self._stage.board.to_move is not None:
            self.tracker.of(0)
        yield True
        self._position = self._awaited
        yield True

    @property
    def _dealing(self) -> bool:
        return isinstance(self._stage.acted, Dealt)

    def _draw(self, canvas: Canvas, box: Box, actions: Sequence[Action]) -> None:
        panel(canvas, box)
        room = box.inset(theme.S)
        if actions:
            foot, room = room.cut_bottom(_BUTTONS, 6)
            button_bar(canvas, foot, actions, 6, theme.SMALL)
        self.room = room

    def _draw_tabs(self, canvas: Canvas, room: Box) -> None:
        stage, settings = self._stage, self._stage.settings
        offered = (("tracker", _("Tracker"), settings.tracker), ("log", _("Moves"), settings.move_log))
        titles = {key: title for key, title, on in offered if on}
        if not titles:
            draw_rounds(canvas, room, stage)
            return
        tab = self.tab if self.tab in titles else next(iter(titles))
        heading, page = room.cut_top(_TABS, 2)
        tabs(canvas, "side", heading.moved(0, -2), titles, tab, self._choose, theme.SMALL)
        # While cards are gathered and dealt, the tracker would run ahead of what has been seen.
        dealing = not stage.board.round or self._dealing
        if tab == "log" and not dealing:
            self._log.draw(canvas, page)
        elif dealing or stage.board.round_result:
            draw_rounds(canvas, page.inset(0, theme.XS), stage)
        else:
            self.tracker.draw(canvas, page)

    def _choose(self, tab: str) -> None:
        self.tab, self.tracker.opened = tab, None
