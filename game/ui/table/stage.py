"""One seat's events, acted out one at a time on the table."""

import math
from typing import TYPE_CHECKING

from ...engine import Card, Kind, Rules, events
from ...play.board import Board
from ...store.settings import SPEEDS
from ..geometry import Point
from ..words import Company
from . import places
from .director import UNTIL_SEEN, Director, Script
from .effects import Effect
from .places import Key, Pose, Tray
from .sprites import Sprites
from .zones import Zones

if TYPE_CHECKING:
    from ..app import App

_HURRY = 7
_AT_ONCE = 1000.0


class Stage:
    """Holds the shown board and its sprites. It takes no input and knows no rule."""

    def __init__(self, app: "App", rules: Rules, company: Company, near: int) -> None:
        self.app = app
        self.company = company
        self.seats = near, 1 - near
        """The near seat, then the far one."""
        self.board = Board(rules)
        self.sprites = Sprites()
        self.events: list[events.Event] = []
        self.shown = 0
        """How many of the events have been begun."""
        self.waits_for_player = True
        """For a click on the CPU's yaku and on the cut."""
        self.may_deal = True
        """While False, it stops short of the next round."""
        self.fanned = [Kind.BRIGHT, Kind.BRIGHT]
        self.trays: list[list[Tray]] = []
        self.pinned: dict[Key, Pose] = {}
        """Cards held away from their resting places."""
        self.off_table: set[Key] = set()
        self.effects: list[Effect] = []
        self.riffle = 0.0
        self._director = Director(self)
        self._script: Script | None = None
        self._wait = 0.0
        self._hurried = False
        self._arrangement: tuple[object, ...] = ()
        self._resting: dict[Key, Pose] = {}

    @property
    def zones(self) -> Zones:
        return self.app.furnishings.table.zones

    def side(self, seat: int) -> int:
        """0 for the near seat, 1 for the far one."""
        return self.seats.index(seat)

    @property
    def position(self) -> object:
        """Differs whenever the shown board or its arrangement does: a state for `Canvas.reuse`."""
        return self.board, self.board.round, len(self.board.log), self._resting

    @property
    def acting(self) -> bool:
        return self._script is not None

    @property
    def acted(self) -> events.Event | None:
        """The event that is being acted out."""
        return self.events[self.shown - 1] if self.acting else None

    @property
    def upcoming(self) -> events.Event | None:
        return self.events[self.shown] if self.shown < len(self.events) else None

    @property
    def caught_up(self) -> bool:
        return not self.acting and not self.upcoming

    @property
    def awaits_click(self) -> bool:
        return self._wait == UNTIL_SEEN

    def show(self, log: list[events.Event], count: int | None = None) -> None:
        """Jumps to after the first `count` events, or all. Later ones are acted out as they come."""
        self.app.keeper.errands.wait()
        self.events, self.shown = log, len(log) if count is None else count
        self.board = Board(self.board.rules, log[: self.shown])
        self.app.refresh()
        self._script, self._wait, self.riffle = None, 0, 0
        self.pinned, self.off_table, self.effects = {}, set(), []
        self.sprites = Sprites()
        self.arrange(0)

    def apply(self, event: events.Event, seconds: float = 0.2) -> None:
        self.board.apply(event)
        if isinstance(event, events.Laid | events.Captured):
            self.pinned.pop(event.card, None)
        self.arrange(seconds)

    def fan(self, seat: int, kind: Kind) -> None:
        self.fanned[seat] = kind
        self.arrange(0.2)

    def hand(self, seat: int) -> list[Key]:
        return places.hand_order(self.board.hands[seat], seat, self.app.settings.hand_order)

    def resting(self, key: Key) -> Pose:
        return self._resting[key]

    def arrange(self, seconds: float) -> None:
        """Works out where the board's cards rest, and sends them there."""
        board, zones = self.board, self.zones
        self._arrangement = zones, self.app.settings.hand_order
        self.trays = [places.trays(board, s, zones.captures[self.side(s)], self.fanned[s]) for s in (0, 1)]
        poses: dict[Key, Pose] = {}
        for seat in (0, 1):
            for tray in self.trays[seat]:
                poses.update(
                    (card, pose) for card, pose in reversed(tray.cards.items()) if card.kind is tray.kind
                )
        for seat in (0, 1):
            poses |= places.hand_poses(zones.hands[self.side(seat)], self.hand(seat))
        poses.update((card, Pose.filling(zones.field[place])) for card, place in board.field.items())
        if board.pending:
            poses[board.pending] = places.waiting_pose(
                zones, self.side(board.to_move or 0), board.pending_drawn
            )
        self._resting = poses
        self.settle(seconds)

    def settle(self, seconds: float) -> None:
        poses = {key: pose for key, pose in self._resting.items() if key not in self.pinned} | self.pinned
        self.sprites.settle({key: pose for key, pose in poses.items() if key not in self.off_table}, seconds)
        self.app.redraw()

    def card_at(self, point: Point) -> Card | None:
        """The face-up card on top there."""
        for key, sprite in reversed(self.sprites.all.items()):
            if sprite.target.box.holds(point):
                return key if isinstance(key, Card) and sprite.target.face else None
        return None

    def adorn(self, effect: Effect) -> None:
        if not self.app.settings.reduced_motion:
            self.effects.append(effect)

    def hurry(self) -> None:
        if self.awaits_click:
            self._wait = 0
        else:
            self._hurried = self.acting

    def paced(self, seconds: float) -> float:
        """Real seconds as the seconds of an animation at normal speed."""
        slowness = SPEEDS[self.app.settings.speed]
        return seconds / slowness * (_HURRY if self._hurried else 1) if slowness else _AT_ONCE

    def update(self, seconds: float) -> None:
        if self._arrangement != (self.zones, self.app.settings.hand_order):
            self.arrange(0.2)
        left = self.paced(seconds)
        while True:
            step = min(left, self._wait) if self.acting else 0
            self._pass(step)
            left, self._wait = left - step, self._wait - step
            if self._wait > 0 or not self._advance():
                break
        self._pass(left)

    def _pass(self, seconds: float) -> None:
        if seconds:
            if self.sprites.update(seconds) or self.riffle or any(not e.at_rest for e in self.effects):
                self.app.redraw()
            for effect in self.effects:
                effect.age += seconds
            self.effects = [effect for effect in self.effects if effect.age < effect.seconds]

    def _advance(self) -> bool:
        """Takes the script's next step, or begins the next event. False if there is nothing to do."""
        if self._script is None:
            event = self.upcoming
            if not event or (isinstance(event, events.Dealt) and not self.may_deal):
                self._hurried = False
                return False
            # Nothing is shown before it is stored.
            if self.app.keeper.errands.pending:
                return False
            self.shown += 1
            self._script = self._director.script(event)
        self._wait = next(self._script, -math.inf)
        if self._wait < 0:
            self._script, self._wait = None, 0
        self._hurried &= not self.awaits_click
        self.app.redraw()
        return True
