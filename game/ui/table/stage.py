"""What the table shows at this instant: the board, its sprites and its effects."""

import math
from collections.abc import Callable, Iterator

from ...cpu import HOSTS
from ...engine import Card, Kind, events
from ...engine.cards import Cards
from ...play.board import Board
from ...play.flow import Flow, Showing
from ...play.port import Rewound
from ...store.settings import SPEEDS, Settings
from ..assets.appearance import Appearance
from ..assets.audio import Audio
from ..assets.zones import Zones
from ..core.geometry import Point
from ..core.scene import SceneStack
from ..text.player_names import PlayerNames
from . import places
from .captures import Fan, fans
from .effects import Effect
from .layout import around_choice, beside_panel, under_host
from .places import Key, Pose
from .sprites import Sprites

Script = Iterator[float]
"""Acts out an event. It yields the seconds to wait, or `UNTIL_SEEN` to wait for a click."""
UNTIL_SEEN = math.inf
_HURRY = 7
_AT_ONCE = 1000.0


class Stage:
    """Acts out a flow's events one at a time. It takes no input and knows no rule."""

    def __init__(
        self, stack: SceneStack, flow: Flow, settings: Settings, audio: Audio, appearance: Appearance
    ) -> None:
        self.stack, self.flow, self.settings, self.audio, self.appearance = (
            stack,
            flow,
            settings,
            audio,
            appearance,
        )
        self.names = PlayerNames(flow.port.setup.players)
        self.layout: Callable[[Zones], Zones] = lambda zones: zones
        """Changes the map's zones, for an overlay that needs room."""
        self.waits_for_player = True
        """For a click on the CPU's yaku and on the cut."""
        self.marks_turn = True
        self.fanned = [Kind.BRIGHT, Kind.BRIGHT]
        self.panel_open = self.lid_open = False
        """The cards make room for these."""
        self._hurried = False
        self.lay_table()
        self.jump(Rewound(()))

    @property
    def host(self) -> str | None:
        """The far player, if that is a host."""
        kind = self.names.players[self.seats[1]].kind
        return kind if kind in HOSTS else None

    def month_of(self, round: int) -> int:
        return self.flow.port.setup.month_of(round)

    def lay_table(self) -> None:
        """A month of the year is played on its host's table, with its host's cards."""
        self.appearance.visit(self.flow.port.setup.visited_host)
        self.appearance.load_table()

    def jump(self, to: Rewound) -> None:
        """Shows another position at once. After a take-back or a turn of the table, the cards travel."""
        port, board = self.flow.port, Board(self.flow.port.setup.rules, to.past)
        travel = (to.taken_back or to.turned) and board.round == self.board.round
        self.board: Board = board
        self.seats = port.seat, 1 - port.seat
        """The near seat, then the far one."""
        self.sprites: Sprites = self.sprites if travel else Sprites()
        self.pinned: dict[Key, Pose] = {}
        """Cards held away from their resting places."""
        self.off_table: set[Key] = set()
        self.effects: list[Effect] = []
        self.acted: events.Event | None = None
        """The event that is being acted out."""
        self._script: Script = iter(())
        self._wait = self.riffle = 0.0
        self.arrange(0.4 if travel else 0)

    def side(self, seat: int) -> int:
        """0 for the near seat, 1 for the far one."""
        return self.seats.index(seat)

    @property
    def position(self) -> object:
        """Differs whenever the shown board does."""
        return self.board, self.board.round, len(self.board.log)

    def _wanted_zones(self) -> Zones:
        zones, places = self.layout(self.appearance.table.zones), frozenset(self.board.field.values())
        if self.host:
            zones = under_host(zones, self.settings.text_size, self.flow.port.setup.aids.take_backs)
        zones = beside_panel(zones, places) if self.panel_open else zones
        choosing = self.lid_open and self.board.deciding
        return around_choice(zones, places) if choosing else zones

    def follow_layout(self) -> None:
        if self._arrangement != (self._wanted_zones(), self.settings.hand_order):
            self.arrange(0.25)

    @property
    def acting(self) -> bool:
        return self.acted is not None

    @property
    def awaits_click(self) -> bool:
        return self._wait == UNTIL_SEEN

    def apply(self, event: events.Event, seconds: float = 0.2) -> None:
        self.board.apply(event)
        if isinstance(event, events.Laid | events.Captured):
            self.pinned.pop(event.card, None)
        self.arrange(seconds)

    def turn_up(self, seat: int, cards: Cards) -> None:
        """Shows a hidden hand, once its round is over."""
        if None in self.board.hands[seat]:
            poses = [self.sprites.all[key].pose for key in self.hand(seat)]
            self.board.hands[seat] = list(cards)
            for key, pose in zip(self.hand(seat), poses, strict=True):
                self.sprites.put(key, pose)
            self.arrange(0.5)

    def fan(self, seat: int, kind: Kind) -> None:
        self.fanned[seat] = kind
        self.arrange(0.2)

    def hand(self, seat: int) -> list[Key]:
        return places.hand_order(self.board.hands[seat], seat, self.settings.hand_order)

    def resting(self, key: Key) -> Pose:
        return self._resting[key]

    def fans_of(self, board: Board, seat: int) -> tuple[Fan, ...]:
        return fans(board, seat, self.zones.captures[self.side(seat)], self.fanned[seat])

    def arrange(self, seconds: float) -> None:
        """Works out where the board's cards rest, and sends them there."""
        board, zones = self.board, self._wanted_zones()
        self.zones: Zones = zones
        self._arrangement = zones, self.settings.hand_order
        self.fans = [self.fans_of(board, seat) for seat in (0, 1)]
        poses: dict[Key, Pose] = {}
        for fan in (*self.fans[0], *self.fans[1]):
            poses.update((card, pose) for card, pose in reversed(fan.cards) if card.kind is fan.kind)
        for seat in (0, 1):
            poses |= places.hand_poses(zones.hands[self.side(seat)], self.hand(seat))
        # Right to left, like a fan, for when the field has closed up.
        field = sorted(board.field.items(), key=lambda item: -zones.field[item[1]].x)
        poses.update((card, Pose.filling(zones.field[place])) for card, place in field)
        if board.pending:
            poses[board.pending] = places.waiting_pose(
                zones, self.side(board.to_move or 0), board.pending_drawn
            )
        self._resting: dict[Key, Pose] = poses
        self.settle(seconds)

    def settle(self, seconds: float) -> None:
        poses = {key: pose for key, pose in self._resting.items() if key not in self.pinned} | self.pinned
        self.sprites.settle({key: pose for key, pose in poses.items() if key not in self.off_table}, seconds)

    def card_at(self, point: Point) -> Card | None:
        """The face-up card on top there."""
        for key, sprite in reversed(self.sprites.all.items()):
            pose = sprite.target
            # Asked on every tick, so most cards are ruled out before a box is made.
            if abs(pose.y - point[1]) <= pose.height / 2 and pose.box.holds(point):
                return key if isinstance(key, Card) and pose.face else None
        return None

    def add_effect(self, effect: Effect) -> None:
        if not self.settings.reduced_motion:
            self.effects.append(effect)

    def hurry(self) -> None:
        if self.awaits_click:
            self._wait = 0
        else:
            self._hurried = self.acting

    def paced(self, seconds: float) -> float:
        """Real seconds as the seconds of an animation at normal speed."""
        slowness = SPEEDS[self.settings.speed]
        return seconds / slowness * (_HURRY if self._hurried else 1) if slowness else _AT_ONCE

    def update(self, seconds: float, script: Callable[[events.Event], Script]) -> None:
        left = self.paced(seconds)
        while True:
            step = min(left, self._wait) if self.acting else 0
            self.animate(step)
            left, self._wait = left - step, self._wait - step
            if self._wait > 0 or not self._advance(script):
                break
        self.animate(left)

    def animate(self, seconds: float) -> None:
        """Moves the sprites and the effects, but no script."""
        if seconds:
            self.sprites.update(seconds)
            for effect in self.effects:
                effect.age += seconds
            self.effects = [effect for effect in self.effects if effect.age < effect.seconds]

    def _advance(self, script: Callable[[events.Event], Script]) -> bool:
        """Takes the script's next step, or begins the flow's next event. False if there is nothing to do."""
        if not self.acted:
            state = self.flow.state
            if not isinstance(state, Showing) or isinstance(state.event, Rewound):
                self._hurried = False
                return False
            self.acted, self._script = state.event, script(state.event)
        self._wait = next(self._script, -math.inf)
        if self._wait < 0:
            self.acted, self._wait = None, 0
            self.flow.shown()
        self._hurried &= not self.awaits_click
        return True
