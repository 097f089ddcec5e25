"""The controls of a match that is played: the toolbar, the menu, the lid, and each round's summary."""

from collections.abc import Sequence
from functools import partial

from ....locale import _
from ....play.flow import RoundOver, State
from ...assets.zones import Zones
from ...common.navigator import Navigator
from ...core import theme
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import Action, Press, button_bar, icon_button
from ..lid import Lid
from ..overlay import Overlay
from ..scene import Table
from ..sheets.menu import Menu
from ..sheets.score_sheet import ScoreSheet
from ..sheets.summary import Summary


class MatchControls(Overlay):
    def __init__(self, table: Table, nav: Navigator) -> None:
        self._table, self._stage, self._nav = table, table.stage, nav
        self._lid = Lid(table.stage)
        self._drawn_ahead: object = None
        if table.flow.port.allows.open_hands:
            self._stage.layout = self._with_open_hand

    def _with_open_hand(self, zones: Zones) -> Zones:
        from .replay.layout import with_open_hand

        board, far = self._stage.board, self._stage.seats[1]
        # A card that waits for its pick lies at the end of its hand.
        waiting = bool(board.pending) and not board.pending_drawn and board.to_move == far
        return with_open_hand(zones, len(board.hands[far]) + 2 * waiting)

    def entered(self, state: State) -> None:
        if isinstance(state, RoundOver):
            stage, port = self._stage, self._table.flow.port
            record = port.record
            played = record.rounds[stage.board.round - 1]
            for seat, hand in enumerate(played.deal.hands):
                stage.turn_up(seat, tuple(card for card in hand if card not in played.moves))
            actions = [action for overlay in self._table.overlays for action in overlay.summary_actions()]
            review = partial(self._nav.open_review, record, port.setup, stage.board.round)
            # A lesson's moves are not the player's own, so there is nothing to grade.
            actions += [Action("review_round", _("Review"), review)] * (not port.setup.deals)
            self._nav.stack.push(Summary(stage, self._next_round, actions))

    def rewound(self) -> None:
        self._lid = Lid(self._stage)
        self._stage.lid_open = False

    def _next_round(self) -> None:
        self._table.flow.next_round()
        self._table.follow_flow()

    def update(self, seconds: float) -> None:
        self._lid.update(seconds)

    def idle(self, canvas: Canvas) -> None:
        """Draws the lid and the summary ahead, so that their pictures are ready when they open."""
        self._lid.draw_ahead(canvas)
        result = self._stage.board.round_result
        if result and result is not self._drawn_ahead:
            self._drawn_ahead = result
            with canvas.discarded():
                Summary(self._stage, self._next_round).draw(canvas)

    def draw_panels(self, canvas: Canvas) -> None:
        actions = (
            *(action for overlay in self._table.overlays for action in overlay.toolbar_actions()),
            Action("scores", _("Scores"), self._open_scores),
            Action("yaku", _("Yaku"), self._open_yaku),
        )
        canvas.memo(_draw_toolbar, self._stage.zones.toolbar, actions, self.open_menu)

    def _open_scores(self) -> None:
        self._nav.stack.push(ScoreSheet(self._stage))

    def _open_yaku(self) -> None:
        self._open_guide("yaku")

    def draw(self, canvas: Canvas) -> None:
        self._lid.draw(canvas)

    def open_menu(self) -> None:
        self._nav.stack.push(Menu(self._nav.stack, self._menu_actions))

    def _menu_actions(self) -> list[Action]:
        leave = Action("leave", _("Leave the match"), self._table.leave)
        for overlay in self._table.overlays:
            leave = overlay.leave_action(leave)
        return [
            Action("settings", _("Settings"), self._nav.open_settings),
            Action("guide", _("How to play"), self.open_guide),
            Action("rules", _("Rules in force"), partial(self._open_guide, "rules")),
            leave,
        ]

    def back(self) -> bool:
        self.open_menu()
        return True

    def open_guide(self) -> bool:
        self._open_guide("play")
        return True

    def _open_guide(self, page: str) -> None:
        self._nav.open_guide(self._stage.board.scorer, page)


def _draw_toolbar(canvas: Canvas, box: Box, actions: Sequence[Action], open_menu: Press) -> None:
    menu, rest = box.cut_right(box.h, theme.XS)
    button_bar(canvas, rest, actions[: None if box.w >= 220 else 2], theme.XS, theme.SMALL)
    icon_button(canvas, "menu", menu, icons.MENU, open_menu)
