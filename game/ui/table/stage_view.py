"""Draws a stage: the ground, the panels and the cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ...engine import Card, Kind
from ...engine.events import Called, Captured, Dealt, Event, RoundOver
from ...play.board import Board
from ...play.outlook import field_threats
from ..core import theme
from ..core.controls import Control
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.tween import Glide
from ..core.widgets.buttons import Action
from ..text import words
from .banner import Banner
from .captures import Fan, draw_fan
from .display import draw_display
from .host.presence import HostPresence
from .places import Key, Pose
from .readouts import draw_calls, draw_portrait, draw_readout
from .stage import Stage
from .tags import draw_frame, draw_threat

GLOW, BRIGHT_GLOW = 1, 2


class StageView:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.marked: Sequence[Card] = ()
        """Cards pointed out by a frame and an arrow."""
        self.hides_threats = False
        """Whatever the settings say, as they would give a puzzle away."""
        self._threats: dict[Card, tuple[str | None, str | None]] = {}
        self._threats_at: object = None
        self._last_position: object = None
        self._threats_of = stage.board
        self._ahead: tuple[object, Board] | None = None
        self.host = HostPresence(stage, stage.host) if stage.host else None
        self._scores = [Glide(score, 0.8) for score in stage.board.scores]

    @property
    def threats(self) -> dict[Card, tuple[str | None, str | None]]:
        """Field cards that would give a yaku to the near seat, or to the far one."""
        # Those of an earlier board may tell of another seat's hand.
        return self._threats if self._threats_of is self.stage.board else {}

    def update(self, seconds: float) -> None:
        stage, board = self.stage, self.stage.board
        # The frame in which a move shows has enough to do, so the threats and the host follow in the next.
        shown = stage.position == self._last_position or not stage.acting
        settled = shown and not board.pending
        cards = board.round, len(board.field), *map(len, board.captured), *board.calls
        self._last_position = stage.position
        if self.hides_threats or not stage.settings.threat_marks or board.to_move is None or stage.off_table:
            self._threats, self._threats_at = {}, None
        elif self._threats_of is not board or (settled and cards != self._threats_at):
            self._threats = field_threats(board, stage.seats[0])
            self._threats_at, self._threats_of = cards, board
        if self.host and shown:
            self.host.update(seconds)
        for glide, score in zip(self._scores, self.stage.board.scores, strict=True):
            glide.follow(score, self.stage.paced(seconds))

    def draw_ahead(self, canvas: Canvas) -> None:
        """Makes the pictures of cards that begin to move, and lays out both sides as they are about to be."""
        stage = self.stage
        stage.sprites.draw_ahead(canvas)
        if not (event := self._likely_event()):
            return
        if not self._ahead or self._ahead[0] != (stage.position, event):
            self._ahead = (stage.position, event), stage.board.after(event)
        with canvas.discarded():
            for seat in stage.seats:
                self._draw_side(canvas, self._ahead[1], seat, stage.fans_of(self._ahead[1], seat))
            self._draw_calls(canvas, self._ahead[1])

    def _likely_event(self) -> Event | None:
        """The next that changes much."""
        stage, board = self.stage, self.stage.board
        if isinstance(stage.acted, Captured) and stage.acted.card in stage.pinned:
            return stage.acted
        if not board.round_result:
            for event in (stage.acted, stage.flow.upcoming):
                if isinstance(event, RoundOver):
                    return event
        return Called(board.to_move or 0) if board.deciding else None

    def _draw_side(self, canvas: Canvas, board: Board, seat: int, fans: Sequence[Fan]) -> None:
        draw_readout(canvas, self.stage, board, seat, round(self._scores[seat].value))
        names = tuple(words.yaku(fan.yaku, self.stage.settings) if fan.yaku else "" for fan in fans)
        canvas.memo(_draw_fans, fans, names, seat, self.stage.fan)

    def draw_table(self, canvas: Canvas, prompt: str, actions: Sequence[Action]) -> None:
        """What lies under the cards. The large display shows the prompt and the actions."""
        stage, far = self.stage, self.stage.seats[1]
        stage.appearance.table.draw_ground(canvas)
        if not stage.zones.choice:
            canvas.memo(_draw_mat, stage.layout(stage.appearance.table.zones).usual_field)
        if stage.zones.portrait and self.host:
            self.host.draw(canvas, stage.zones.portrait)
        elif stage.zones.portrait:
            canvas.memo(draw_portrait, stage.zones.portrait, stage.names.players[far], stage.names.name(far))
        for seat in stage.seats:
            self._draw_side(canvas, stage.board, seat, () if stage.off_table else stage.fans[seat])
        draw_display(canvas, stage, prompt, actions)

    def draw_cards(self, canvas: Canvas, glows: Mapping[Card, int]) -> None:
        stage = self.stage
        lying, above = stage.sprites.split()
        if self.host and self.host.speech:
            # Over the face-down cards, and under every card that has a face.
            self._draw_sprites(canvas, [key for key in lying if not isinstance(key, Card)], glows)
            self.host.draw_speech(canvas)
            lying = [key for key in lying if isinstance(key, Card)]
        self._draw_sprites(canvas, lying, glows)
        for card, (own, theirs) in self.threats.items():
            if card in lying and not stage.sprites.all[card].moving:
                canvas.memo(draw_threat, stage.resting(card).box, bool(own), bool(theirs))
        self._draw_calls(canvas, stage.board)
        # Gathered cards slide under the stock; dealt and drawn ones come off its top.
        if gathering := bool(stage.pinned) and isinstance(stage.acted, Dealt):
            self._draw_sprites(canvas, above, glows)
        size, riffle = (
            stage.board.stock_size + len(stage.off_table),
            0 if stage.settings.reduced_motion else stage.riffle,
        )
        canvas.memo(
            _draw_stock, stage.zones.stock, size, riffle, bool(stage.board.round and not stage.off_table)
        )
        if not gathering:
            self._draw_sprites(canvas, above, glows)
        for card in self.marked:
            if sprite := stage.sprites.all.get(card):
                draw_frame(canvas, sprite.pose.box, theme.JADE)
                tip = (sprite.pose.x, sprite.pose.box.y - 2)
                canvas.icon(icons.DOWN, tip, 34, theme.INK)
                canvas.icon(icons.DOWN, (tip[0], tip[1] - 1), 24, theme.JADE)

    def _draw_calls(self, canvas: Canvas, board: Board) -> None:
        for seat, calls in enumerate(board.calls):
            if calls and not board.round_result:
                side = self.stage.side(seat)
                canvas.memo(draw_calls, self.stage.zones.hands[side], calls, bool(side))

    def draw_effects(self, canvas: Canvas) -> None:
        stage = self.stage
        for effect in sorted(stage.effects, key=lambda effect: isinstance(effect, Banner)):
            effect.draw(canvas)
        if banner := next((effect for effect in stage.effects if isinstance(effect, Banner)), None):
            # What it hides must not take the click.
            waits, box = stage.awaits_click, banner.box(canvas.bounds)
            key = "seen" if waits else "hurry"
            canvas.control(Control(key, box, stage.hurry, default=waits, focusable=waits, silent=True))

    def _draw_sprites(self, canvas: Canvas, keys: list[Key], glows: Mapping[Card, int]) -> None:
        sprites, calm, start = self.stage.sprites, self.stage.settings.reduced_motion, 0
        for index, key in enumerate(keys) if glows else ():
            if isinstance(key, Card) and (strength := glows.get(key)):
                sprites.draw(canvas, keys[start:index], calm)
                canvas.memo(draw_glow, sprites.all[key].pose, strength)
                start = index
        sprites.draw(canvas, keys[start:], calm)


def _draw_fans(
    canvas: Canvas, fans: Sequence[Fan], names: Sequence[str], seat: int, spread: Callable[[int, Kind], None]
) -> None:
    for fan, name in zip(fans, names, strict=True):
        press = partial(spread, seat, fan.kind)
        control = Control(f"tray{seat}:{fan.kind}", fan.box, press, focusable=False, silent=True)
        canvas.memo(draw_fan, fan, name, canvas.control(control).hovered)


def draw_glow(canvas: Canvas, pose: Pose, strength: int) -> None:
    colour = theme.GOLD if strength == GLOW else theme.lighter(theme.GOLD, 0.55)
    canvas.halo(pose.box.inset(-2 * strength), theme.faded(colour, 230), 5 + 2 * strength)
    canvas.rounded(pose.box.inset(-1.5 - strength), colour, radius=7)


def _draw_stock(canvas: Canvas, zone: Box, size: int, riffle: float, counted: bool) -> None:
    box, layers = Box.card(zone.centre, zone.h), (size + 4) // 5
    for layer in reversed(range(layers)):
        place = box.moved(-layer * 0.7, layer * 1.3 + riffle * (34 if layer % 2 else -34))
        canvas.card(None, place, shadow=layer == layers - 1 or bool(riffle and layer < 2))
    if counted and box.h >= 70:
        label = Box.around((box.cx, box.bottom - 20), 36, 24)
        canvas.rounded(label, theme.faded(theme.INK, 220), radius=12)
        canvas.text(str(size), label, theme.SMALL, theme.PAPER, "centre")


def _draw_mat(canvas: Canvas, field: Box) -> None:
    """A border of gold thread in the cloth."""
    box, thread = field.inset(-12, -4), theme.faded(theme.GOLD, 120)
    canvas.shade(box, (209, 209, 209))
    canvas.outline(box, thread, 1.5)
    canvas.outline(box.inset(4), theme.faded(theme.GOLD, 56))
