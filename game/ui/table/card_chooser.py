"""Turns clicks, drags and keys on the cards into a move."""

from functools import partial

from ...engine import Card
from ...engine.cards import Cards, matches, pick_options
from ...locale import _
from ...store.settings import QUIET_AFTER
from ..core.controls import Control
from ..core.draw.canvas import Canvas
from ..core.geometry import Box, Point
from ..core.widgets.buttons import focus_ring
from .places import Key, Pose
from .stage import Stage
from .stage_view import BRIGHT_GLOW, GLOW

_HOVER_LIFT, _HELD_LIFT = 8, 20


class CardChooser:
    """A hand card with two matches is only held until one is clicked, so it can still be put back."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.held: Card | None = None
        self.advised: Cards = ()
        """A hint's cards. Of two matches, the keyboard starts on the one among them."""
        self._dragged: tuple[Card, Point] | None = None
        self._lifted: dict[Key, Pose] = {}

    @property
    def _hand(self) -> list[Card]:
        stage = self._stage
        if stage.board.pending or stage.board.deciding or not (allowed := stage.flow.allowed):
            return []
        return [key for key in stage.hand(stage.seats[0]) if isinstance(key, Card) and key in allowed]

    @property
    def _targets(self) -> Cards:
        """The field cards that a click would take."""
        board = self._stage.board
        found = matches(self.held, board.field) if self.held else board.choices
        return tuple(card for card in found if card in self._stage.flow.allowed)

    @property
    def in_view(self) -> Card | None:
        """The hand card that is being dragged, held or pointed at."""
        if self._dragged:
            return self._dragged[0]
        target = self._stage.stack.controls.target
        return self.held or next((card for card in self._hand if target == f"hand:{card}"), None)

    @property
    def advised_key(self) -> str | None:
        """The control that takes the hint one click further."""
        if not self.advised or self.held not in (None, self.advised[0]):
            return None
        picks = (f"field:{card}" for card in self._targets if card in self.advised)
        return next(picks, f"hand:{self.advised[0]}")

    def prompt(self) -> str:
        if self._targets:
            return _("Two cards match. Click the one to take.")
        if self.held:
            return _("It takes nothing. Click it again to discard it.")
        if self._stage.settings.prompts_obeyed >= QUIET_AFTER:
            return ""
        if any(matches(card, self._stage.board.field) for card in self._hand):
            return _("Play a card. It takes a field card of its month.")
        return _("Nothing matches. Choose a card to lay on the field.") if self._hand else ""

    def glows(self) -> dict[Card, int]:
        field, glows = self._stage.board.field, dict.fromkeys(self._targets, BRIGHT_GLOW)
        if self._stage.settings.glow:
            glows |= {card: GLOW for card in self._hand if matches(card, field)}
            if card := self.in_view:
                glows |= dict.fromkeys(matches(card, field), BRIGHT_GLOW)
        return glows

    def put_back(self) -> bool:
        """False if no card was held."""
        held, self.held = self.held, None
        return held is not None

    def reset(self) -> None:
        self.held, self._dragged, self._lifted = None, None, {}

    def update(self) -> None:
        stage, hand = self._stage, self._hand
        if self._dragged and not stage.stack.controls.dragged:
            self._dragged = None
        lifted: dict[Key, Pose] = {}
        for card in hand:
            rest = stage.resting(card)
            if self._dragged and card is self._dragged[0]:
                lifted[card] = Pose(*self._dragged[1], rest.height, lift=0.8)
            elif card is self.held:
                lifted[card] = rest._replace(y=rest.y - _HELD_LIFT, lift=0.5)
            elif stage.stack.controls.target == f"hand:{card}":
                lifted[card] = rest._replace(y=rest.y - _HOVER_LIFT)
        if hand and lifted != self._lifted:
            self._lifted, stage.pinned = lifted, dict(lifted)
            stage.settle(0 if self._dragged else 0.12)

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        for index, card in enumerate(self._hand):
            rest = stage.resting(card).box
            reach = _HELD_LIFT if card is self.held else 0
            box = rest._replace(y=rest.y - reach, h=rest.h + reach)
            control = Control(
                f"hand:{card}", box, partial(self._choose, card), default=not index, silent=True
            )
            control.drag, control.drop = partial(self._drag, card), partial(self._drop, card)
            focus_ring(canvas, stage.sprites.all[card].pose.box.inset(-2), canvas.control(control))
        for card in self._targets:
            box = stage.resting(card).box
            control = Control(f"field:{card}", box, partial(self._take, card), default=True, silent=True)
            look = canvas.control(control)
            focus_ring(canvas, box.inset(-3), look._replace(focused=look.focused or look.hovered))

    def _choose(self, card: Card) -> None:
        field = self._stage.board.field
        if pick_options(card, field):
            self.held = None if card is self.held else card
            if targets := self._targets:
                first = max(targets, key=self.advised.__contains__)
                self._stage.stack.controls.focus = f"field:{first}"
        elif not matches(card, field) and self._stage.settings.confirm_discard and card is not self.held:
            self.held = card
        else:
            self._commit(card, None)

    def _take(self, card: Card) -> None:
        self._commit(*((self.held, card) if self.held else (card, None)))

    def _drag(self, card: Card, point: Point) -> None:
        self._dragged, self.held = (card, point), None

    def _drop(self, card: Card, point: Point) -> None:
        stage, self._dragged = self._stage, None
        places = [
            stage.zones.usual_field,
            *(stage.zones.field[place] for place in stage.board.field.values()),
        ]
        if not Box.enclosing([stage.zones.stock, *places]).inset(-16).holds(point):
            return
        found = pick_options(card, stage.board.field)
        under = [
            each
            for each in found
            if each in stage.flow.allowed and stage.resting(each).box.inset(-4).holds(point)
        ]
        if not found:
            self._commit(card, None)
        elif under:
            self._commit(card, under[0])
        else:
            self._choose(card)

    def _commit(self, move: Card, pick: Card | None) -> None:
        stage = self._stage
        stage.pinned = {key: pose for key, pose in stage.pinned.items() if key is move}
        self.reset()
        stage.settings.prompts_obeyed = min(stage.settings.prompts_obeyed + 1, QUIET_AFTER)
        stage.flow.choose(move, pick)
