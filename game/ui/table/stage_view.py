"""Draws a stage: the ground, the panels and the cards."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...engine import Card
from ...engine.events import Dealt
from ...locale import _
from ...play.flow import Over
from ..core import theme
from ..core.controls import Control
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.tween import Glide
from ..core.widgets.buttons import Action
from .banner import Banner
from .display import draw_display
from .places import Key, Pose
from .readouts import draw_seat
from .stage import Stage
from .tags import draw_frame

GLOW, BRIGHT_GLOW = 1, 2


class StageView:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.marked: Sequence[Card] = ()
        """Cards pointed out by a frame and an arrow."""
        self._scores = [Glide(score, 0.8) for score in stage.board.scores]

    def update(self, seconds: float) -> None:
        for glide, score in zip(self._scores, self.stage.board.scores, strict=True):
            if glide.follow(score, self.stage.paced(seconds)):
                self.stage.stack.redraw()

    def draw_table(self, canvas: Canvas, prompt: str, actions: Sequence[Action]) -> None:
        """What lies under the cards. The large display shows the prompt and the actions."""
        stage, board = self.stage, self.stage.board
        stage.appearance.table.draw_ground(canvas)
        for seat in stage.seats:
            score = round(self._scores[seat].value)
            state = (
                stage,
                stage.trays[seat],
                score,
                board.dealer,
                *board.calls,
                board.round,
                not stage.off_table,
            )
            canvas.reuse(f"seat {seat}", state, partial(draw_seat, stage=stage, seat=seat, score=score))
        # The result is not told while the last round's summary is being read.
        over = isinstance(stage.flow.state, Over)
        actions = () if board.result and not over else actions
        labels = [action.label for action in actions]
        shown = (stage, board.round, board.to_move, board.deciding, stage.awaits_click, over, prompt, labels)
        canvas.reuse(
            "display", shown, partial(draw_display, stage=stage, prompt=prompt, actions=actions, over=over)
        )

    def draw_cards(self, canvas: Canvas, glows: Mapping[Card, int]) -> None:
        stage = self.stage
        lying, above = stage.sprites.split()
        state = (lying, [stage.sprites.all[key].pose for key in lying], glows)
        canvas.reuse("cards", state, partial(self._draw_sprites, keys=lying, glows=glows))
        # Gathered cards slide under the stock; dealt and drawn ones come off its top.
        if gathering := bool(stage.pinned) and isinstance(stage.acted, Dealt):
            self._draw_sprites(canvas, above, glows)
        canvas.reuse(
            "stock", (stage, stage.board.stock_size, len(stage.off_table), stage.riffle), self._draw_stock
        )
        if not gathering:
            self._draw_sprites(canvas, above, glows)
        for card in self.marked:
            if sprite := stage.sprites.all.get(card):
                draw_frame(canvas, sprite.pose.box, theme.GOOD)
                tip = (sprite.pose.x, sprite.pose.box.y - 2)
                canvas.icon(icons.DOWN, tip, 34, theme.INK)
                canvas.icon(icons.DOWN, (tip[0], tip[1] - 1), 24, theme.GOOD)
        for effect in sorted(stage.effects, key=lambda effect: isinstance(effect, Banner)):
            effect.draw(canvas)
        if stage.awaits_click:
            canvas.control(
                Control("seen", stage.zones.middle, stage.hurry, default=True, silent=True, animates=True)
            )

    def _draw_sprites(self, canvas: Canvas, keys: list[Key], glows: Mapping[Card, int]) -> None:
        sprites, calm = self.stage.sprites, self.stage.settings.reduced_motion
        for key in keys:
            if isinstance(key, Card) and (strength := glows.get(key)):
                draw_glow(canvas, sprites.all[key].pose, strength)
            sprites.draw(canvas, key, calm)

    def _draw_stock(self, canvas: Canvas) -> None:
        stage = self.stage
        box = Box.card(stage.zones.stock.centre, stage.zones.stock.h)
        size = stage.board.stock_size + len(stage.off_table)
        layers = (size + 4) // 5
        riffle = 0 if stage.settings.reduced_motion else stage.riffle
        for layer in reversed(range(layers)):
            place = box.moved(-layer * 0.7, layer * 1.3 + riffle * (34 if layer % 2 else -34))
            canvas.card(None, place, shadow=layer == layers - 1 or bool(riffle and layer < 2))
        if stage.board.round and not stage.off_table:
            label = Box.around((box.cx, box.bottom + 22), box.w + theme.M, 20)
            canvas.rounded(label, theme.WELL, radius=10)
            canvas.text(
                _("Stock {count}", count=size), label.inset(theme.XS, 0), theme.CAPTION, theme.MUTED, "centre"
            )


def draw_glow(canvas: Canvas, pose: Pose, strength: int) -> None:
    colour = theme.GOLD if strength == GLOW else theme.lighter(theme.GOLD, 0.55)
    canvas.halo(pose.box.inset(-2 * strength), theme.faded(colour, 230), 5 + 2 * strength)
    canvas.rounded(pose.box.inset(-1.5 - strength), colour, radius=7)
