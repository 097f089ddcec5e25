"""A position to solve at the table: lays the player's move, judges it, and leads on to the next."""

import pygame

from .....engine import Phase
from .....engine.view import KOIKOI
from .....locale import _
from .....play.puzzles.explanation import Explainer
from .....play.puzzles.port import PuzzlePort
from .....play.puzzles.puzzle import cards_of
from .....play.puzzles.series import Mistakes, Series
from ....core import theme
from ....core.draw.canvas import Canvas
from ....core.widgets.buttons import Action
from ....core.widgets.surfaces import panel
from ....text.player_names import PlayerNames
from ...overlay import Overlay
from ...places import Pose, landing_pose
from ...scene import Table
from ..coach.log_page import LogPage
from ..coach.tips import Tips
from .marks import Petals, draw_marks, place_of
from .side_panel import PuzzlePanel

_FLIGHT, _DEALING = 0.3, 0.45
_WRONG_STAYS = 0.8
"""Real seconds, whatever the speed of the animations."""


def _askew_on(match: Pose) -> Pose:
    """Lower than in play, as it stays there and both must be made out."""
    return landing_pose(match)._replace(y=match.y + match.height * 0.36)


class PuzzleOverlay(Overlay):
    """Of the coach's aids it has the card tips and the moves, which tell only what has been seen."""

    def __init__(self, table: Table, port: PuzzlePort, series: Series) -> None:
        self._table, self._stage, self.port, self.series = table, table.stage, port, series
        self.explainer = Explainer()
        self._panel = PuzzlePanel(table.stage, port, series, self.explainer)
        self._log = LogPage(table.stage)
        self._begin()

    def _begin(self) -> None:
        self._noted = False
        self.explainer.ask(self.port.puzzle, self.port.puzzle.right[0], self.port.rival)
        self.rewound()
        self._deal()

    def rewound(self) -> None:
        self._stage.names = PlayerNames(self.port.setup.players)
        self._table.view.hides_threats = True
        self._tips, self._shows_log = Tips(self._table.view), False
        self._tips.ignore_pointer()
        self._tips.ignore_focus()
        self._laid: str | None = None
        self._laid_for, self._landed = 0.0, False
        self._panel.scroll.offset = 0

    def _deal(self) -> None:
        stage = self._stage
        stage.panel_open, stage.lid_open = True, stage.board.deciding
        stage.arrange(0)
        for key in list(stage.sprites.all):
            stage.sprites.put(key, Pose.filling(stage.zones.stock, face=0))
        stage.settle(_DEALING)
        stage.audio.play("deal")

    @property
    def shows_panel(self) -> bool:
        return True

    def poll(self) -> None:
        self.series.poll()
        self.explainer.poll()

    def update(self, seconds: float) -> None:
        port = self.port
        if port.laid != self._laid:
            self._judge()
        self._laid_for += seconds
        if port.laid:
            self._follow_laid(port.laid)
        if port.laid and not port.answered and self._laid_for > _WRONG_STAYS:
            port.lift()
            self._table.follow_flow()
        self._tips.update(seconds)

    def _judge(self) -> None:
        port, stage = self.port, self._stage
        self._laid, self._laid_for, self._landed = port.laid, 0.0, False
        self._tips.ignore_pointer()
        self._tips.ignore_focus()
        self._table.chooser.reset()
        if not port.laid:
            stage.pinned = {}
            stage.settle(_FLIGHT)
            return
        self._shows_log, self._panel.scroll.offset = False, 0
        if not self._noted:
            self._noted = True
            self.series.note(port.puzzle, port.answered and not port.revealed)
        self.explainer.ask(port.puzzle, port.laid if port.answered else port.puzzle.right[0], port.rival)
        if port.answered:
            self._table.view.hides_threats = False
            stage.stack.controls.focus = self._onward().key

    def _follow_laid(self, move: str) -> None:
        """The card lies on its match, so that the position stays there to be studied."""
        stage, cards = self._stage, cards_of(self.port.view, move)
        if cards:
            free = Pose.filling(stage.zones.field[stage.board.free_place])
            stage.pinned = {cards[0]: _askew_on(stage.resting(cards[-1])) if cards[1:] else free}
            stage.settle(_FLIGHT)
        if not self._landed and not (cards and stage.sprites.all[cards[0]].moving):
            self._landed = True
            self._land(move)

    def _land(self, move: str) -> None:
        port, stage = self.port, self._stage
        found = port.answered and not port.revealed
        if port.view.phase is Phase.DECIDE:
            stage.audio.play(("call" if move == KOIKOI else "stop") if port.answered else "deal")
        else:
            stage.audio.play("slap" if port.answered else "deal")
        if found:
            stage.audio.play("yaku_count")
            stage.add_effect(Petals(place_of(stage, port.view, move)))

    def _onward(self) -> Action:
        series = self.series
        if not isinstance(series, Mistakes):
            return Action("onward", _("Next puzzle"), self._next, True)
        if series.number >= series.total:
            return Action("onward", _("Done"), self._go_back, True)
        if series.ready:
            return Action("onward", _("Next"), self._next, True)
        return Action("onward", _("Thinking…"), None, True)

    def _actions(self) -> list[Action]:
        leave = self.leave_action()
        if self.port.answered:
            return [self._onward(), Action("again", _("Try again"), self._again), leave]
        return [Action("reveal", _("Show the answer"), self._reveal), leave]

    def _reveal(self) -> None:
        self.port.reveal()
        self._table.follow_flow()

    def _again(self) -> None:
        self.port.load(self.port.puzzle)
        self._table.follow_flow()

    def _next(self) -> None:
        self.port.load(self.series.advance())
        self._table.follow_flow()
        self._table.stack.controls.focus = None
        self._begin()

    def _go_back(self) -> None:
        stack = self._table.stack
        stack.pop_to(self._table)
        stack.pop()

    def leave_action(self, usual: Action | None = None) -> Action:
        return Action("leave", _("Leave"), self._go_back)

    def _toggle_log(self) -> None:
        self._shows_log = not self._shows_log

    def toolbar_actions(self) -> list[Action]:
        return [Action("moves", _("Hide") if self._shows_log else _("Moves"), self._toggle_log)]

    def prompt(self, usual: str) -> str:
        return usual if self._table.chooser.held else ""

    def key(self, event: pygame.event.Event) -> None:
        if event.key == pygame.K_i:
            self._tips.step(-1 if event.mod & pygame.KMOD_SHIFT else 1)

    def draw_panels(self, canvas: Canvas) -> None:
        if self._shows_log:
            canvas.memo(panel, self._stage.zones.side_panel)
            self._log.draw(canvas, self._stage.zones.side_panel.inset(theme.M))
        else:
            self._panel.draw(canvas, self._actions())

    def draw(self, canvas: Canvas) -> None:
        draw_marks(canvas, self._stage, self.port, self._panel.named_cards, self._landed)
        self._tips.draw(canvas)

    def close(self) -> None:
        self.series.close()
        self.explainer.close()
