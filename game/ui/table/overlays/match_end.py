"""The finale, the last score sheet, and the ways on from it: the title, the review or a rematch."""

from collections.abc import Callable
from functools import partial

from ....engine import Result
from ....locale import _
from ....play.flow import Over, State
from ....play.players import own_seat
from ...common.navigator import Navigator
from ...core.controls import Control
from ...core.draw.canvas import Canvas
from ...core.scene import Scene
from ...core.widgets.buttons import Action, Press
from ..cut_ins.finale import Finale
from ..overlay import Overlay
from ..scene import Table
from ..sheets.score_sheet import ScoreSheet
from ..stage import Stage


class MatchEnd(Overlay):
    def __init__(self, table: Table, nav: Navigator, rematch: Press, leave: Action | None = None) -> None:
        """`leave` takes the place of the way to the title screen."""
        self._table, self._nav, self._rematch, self._leave = table, nav, rematch, leave
        self._ahead: Scene | None = None
        """It holds the pictures that the real sheet will ask for."""

    def idle(self, canvas: Canvas) -> None:
        """Draws the score sheet ahead, while the last round's summary is read."""
        if self._table.stage.board.result and not self._ahead:
            self._ahead = self._sheet()
            with canvas.discarded():
                self._ahead.draw(canvas)

    def entered(self, state: State) -> None:
        if isinstance(state, Over):
            stage, winner = self._table.stage, state.result.winner
            lost = winner is not None and stage.names.is_you(1 - winner)
            stage.audio.play("loss" if lost else "win")
            stage.stack.push(FinaleScene(stage, state.result, self._sheet()))

    def _sheet(self) -> Scene:
        ways = [self._way_out()] * bool(self._rematch)
        return ScoreSheet(self._table.stage, [*ways, *self._looks(), self._way_on()])

    def _looks(self) -> list[Action]:
        """Back over the match."""
        port, looks = self._table.flow.port, [Action("review", _("Review"), self._review)]
        if (seat := own_seat(port.setup.players)) is not None:
            learn = partial(self._open_mistakes, seat)
            looks.append(Action("mistakes", _("Learn from your mistakes"), learn))
        return looks

    def _open_mistakes(self, seat: int) -> None:
        port = self._table.flow.port
        self._nav.open_mistakes(port.record, port.setup.players, seat)

    def _way_on(self) -> Action:
        if self._rematch:
            return Action("new_game", _("New game"), self._rematch, True)
        return self._way_out()._replace(primary=True)

    def display_actions(self, usual: list[Action]) -> list[Action]:
        if not isinstance(self._table.flow.state, Over):
            return usual
        return [self._looks()[0], self._way_on()]

    def _way_out(self) -> Action:
        return self._leave or Action("title", _("Title screen"), self._table.leave)

    def _review(self) -> None:
        port = self._table.flow.port
        self._nav.open_review(port.record, port.setup)


class OwnSheetEnd(MatchEnd):
    """For a match that ends on a sheet of its own, which has the ways on. It is given the `_looks`."""

    def __init__(self, table: Table, nav: Navigator, sheet: Callable[[list[Action]], Scene]) -> None:
        super().__init__(table, nav, None)
        self._make_sheet = sheet
        self._made: Scene | None = None

    def idle(self, canvas: Canvas) -> None:
        """Making such a sheet sets work going, so none is made ahead."""

    def _sheet(self) -> Scene:
        """Always the same one, so that nothing is awarded twice."""
        self._made = self._made or self._make_sheet(self._looks())
        return self._made

    def _way_on(self) -> Action:
        return Action("result", _("Result"), self._open_sheet, True)

    def _open_sheet(self) -> None:
        self._nav.stack.push(self._sheet())


class FinaleScene(Scene):
    """Plays over the table, and then gives way to the score sheet. A click skips it."""

    is_sheet = True

    def __init__(self, stage: Stage, result: Result, then: Scene) -> None:
        super().__init__(stage.stack)
        self._finale, self._then = Finale(stage, result), then
        self._rolls_up, self._drawn_ahead = stage.settings.animated, False

    @property
    def busy(self) -> bool:
        return True

    @property
    def pauses_beneath(self) -> bool:
        return True

    @property
    def covers_all(self) -> bool:
        return self._finale.banner.covers_all

    def update(self, seconds: float) -> None:
        gone = self._finale.done
        self._finale.update(seconds)
        # The last sliver of a scroll must not stand still while the sheet is made.
        if gone or (self._finale.done and not self._rolls_up):
            self.stack.pop()
            self.stack.push(self._then)

    def idle(self, canvas: Canvas) -> None:
        """So that the sheet's pictures are read while the finale plays."""
        if not self._drawn_ahead:
            self._drawn_ahead = True
            self._then.enter()
            with canvas.discarded():
                self._then.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        self._finale.draw(canvas)
        canvas.control(Control("skip", canvas.bounds, self.back, primary=True, focusable=False, silent=True))

    def back(self) -> None:
        self._finale.skip()
