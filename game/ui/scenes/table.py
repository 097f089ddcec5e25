"""The table at which a person plays. It knows the match only through a port."""

from collections.abc import Callable, Collection
from functools import partial

import pygame

from ...engine import Phase
from ...locale import _
from ...play.port import Port
from .. import theme
from ..app import App
from ..coach.coach import Coach
from ..draw import icons
from ..draw.canvas import Canvas
from ..scene import Scene
from ..table.card_chooser import CardChooser
from ..table.lid import Lid
from ..table.stage import Stage
from ..table.stage_view import StageView
from ..widgets.buttons import Action, button, icon_button
from ..words import Company
from .guide import Guide
from .menu import Menu
from .score_sheet import ScoreSheet
from .summary import Summary


class Table(Scene):
    coached = True
    """False leaves the side panel empty, for a subclass to fill."""

    def __init__(
        self,
        app: App,
        port: Port,
        rematch: Callable[[], object],
        resumed: bool = False,
        hints: bool = True,
        review: Callable[[], object] | None = None,
    ) -> None:
        """
        A `resumed` match is shown as it stands; any other is acted out from its first event.
        Without `hints` the table offers none, whatever the settings say.
        """
        super().__init__(app)
        self.port = port
        self.rematch = rematch
        self.review = review
        self.lid = Lid()
        self.coach = Coach(app, port, hints, self._show_earlier)
        self._own_name = app.settings.name
        self._set_stage(None if resumed else 0)
        if port.view is None:
            port.next_round()

    def _set_stage(self, shown: int | None) -> None:
        port = self.port
        self.stage = Stage(self.app, port.rules, Company(port.players, port.kinds), port.seat)
        self.stage.show(port.events, shown)
        self.stage.may_deal = not self.stage.board.round
        self.view = StageView(self.stage)
        self.chooser = CardChooser(self.stage, self._play)
        self.coach.follow(self.stage)
        self.allowed: Collection[str] = ()
        """The moves that the player may make at this instant."""
        self._moved_at: int | None = None
        self._intended_pick: str | None = None
        self._summarised = 0
        self.app.refresh()

    def _show_earlier(self) -> None:
        """After a take-back. Within a round, the cards travel back to where they were."""
        later = self.stage
        self.app.unwind(self)
        self._set_stage(None)
        if self.stage.board.round == later.board.round:
            self.stage.sprites, self.stage.fanned = later.sprites, later.fanned
            self.stage.arrange(0.4)

    def allowed_moves(self) -> Collection[str]:
        """While the player is to move: the legal moves, and the field cards that a hand card could pick."""
        view = self.port.view
        return (*view.legal, *view.field) if view and view.legal else ()

    def prompt(self) -> str:
        """What the large display says."""
        return self.chooser.prompt()

    def display_actions(self) -> list[Action]:
        """The large display's buttons."""
        return self.closing_actions()[1:] if self.stage.board.result else []

    def closing_actions(self) -> list[Action]:
        """What the last score sheet offers."""
        return [
            Action("title", _("Title screen"), self.leave),
            *([Action("review", _("Review"), self.review)] if self.review else []),
            Action("new_game", _("New game"), self.rematch, True),
        ]

    def menu_actions(self) -> list[Action]:
        return [
            Action("guide", _("How to play"), self.open_guide),
            Action("rules", _("Rules in force"), partial(self._open_guide, "rules")),
            Action("leave", _("Leave the match"), self.leave),
        ]

    def leave(self) -> None:
        self.app.unwind()

    def tend(self) -> None:
        all_shown = len(self.port.events) == self.stage.shown and not self.stage.acting
        if self._own_name != self.app.settings.name:
            self._own_name = self.app.settings.name
            self.stage.company = self.stage.company.with_you_named(self._own_name)
        self.port.poll(all_shown and self.app.scene is self)
        if self.port.events is not self.stage.events:
            self._set_stage(None)
        view = self._intended_pick and self.port.view
        if view and view.phase is Phase.PICK and self._intended_pick in view.legal:
            self._play(self._intended_pick, None)

    def update(self, seconds: float) -> None:
        stage = self.stage
        stage.update(seconds)
        self.view.update(seconds)
        ready = stage.caught_up and self._moved_at != len(stage.events)
        if ready != bool(self.allowed):
            self.chooser.allowed = self.allowed = self.allowed_moves() if ready else ()
            if self.allowed:
                self.app.redraw()
        self.chooser.update()
        if self.coached:
            self.coach.update(seconds, bool(self.allowed), self.chooser.in_view)
            self.view.marked = self.chooser.advised = self.coach.hints.marked
        choosing = stage.board.deciding and bool(self.allowed)
        if self.lid.opening.follow(choosing, stage.paced(seconds)):
            self.app.redraw()
        if stage.board.to_move is not None:
            stage.may_deal = False
        elif stage.board.round_result and not stage.acting and self._summarised != stage.board.round:
            self._summarised, stage.may_deal = stage.board.round, False
            self.show_summary()

    def show_summary(self) -> None:
        self.app.push(Summary(self.app, self.stage, self.after_summary, self.coach.practice_actions()))

    def after_summary(self) -> None:
        if result := self.stage.board.result:
            lost = result.winner is not None and self.stage.company.is_you(1 - result.winner)
            self.app.audio.play("loss" if lost else "win")
            won = result.winner is not None and not lost
            self.app.push(ScoreSheet(self.app, self.stage, self.closing_actions(), won))
        else:
            self.stage.may_deal = True
            self.port.next_round()

    def _play(self, move: str, then: str | None = None) -> None:
        self.chooser.allowed = self.allowed = ()
        self._moved_at, self._intended_pick = len(self.port.events), then
        self.port.submit(move)

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        self.view.glows = self.chooser.glows()
        self.view.in_suspense = isinstance(self.app.scene, Summary)
        self.view.draw_table(canvas, self.prompt(), self.display_actions())
        canvas.reuse("tools", (stage.board.deciding, self.lid.opening.value, self.allowed), self._draw_tools)
        if self.coached:
            self.coach.draw(canvas)
        self.view.draw_cards(canvas)
        self.chooser.draw(canvas)
        self.coach.draw_tips(canvas)

    def _draw_tools(self, canvas: Canvas) -> None:
        app, stage = self.app, self.stage
        menu, rest = stage.zones.toolbar.cut_right(stage.zones.toolbar.h, theme.XS)
        scores, yaku, cards = rest.columns(3, theme.XS)
        button(
            canvas, "scores", scores, _("Scores"), lambda: app.push(ScoreSheet(app, stage)), style=theme.SMALL
        )
        button(canvas, "yaku", yaku, _("Yaku"), partial(self._open_guide, "yaku"), style=theme.SMALL)
        button(canvas, "cards", cards, _("Cards"), partial(self._open_guide, "cards"), style=theme.SMALL)
        icon_button(canvas, "menu", menu, icons.MENU, self._open_menu)
        pays = stage.board.payout(stage.seats[0]).points
        self.lid.draw(canvas, stage.zones.lid, pays, self.allowed, self._play)

    def open_guide(self) -> bool:
        self._open_guide("play")
        return True

    def _open_guide(self, page: str) -> None:
        self.app.push(Guide(self.app, self.stage.board.scorer, page))

    def _open_menu(self) -> None:
        self.app.push(Menu(self.app, self.menu_actions))

    def key(self, event: pygame.event.Event) -> None:
        if self.coached:
            self.coach.key(event)

    def click(self) -> None:
        if not self.chooser.put_back():
            self.stage.hurry()

    def back(self) -> None:
        if not self.chooser.put_back():
            self._open_menu()

    def close(self) -> None:
        self.coach.close()
        self.port.close()
