"""The script by which each event is acted out."""

import math

from ...engine import Card, events
from ...play.players import Person, Remote
from ..core.draw.canvas import Canvas
from .banner import Banner
from .cut_ins import announcements
from .cut_ins.announcements import ROLLING, Announcement
from .cut_ins.finale import ending
from .effects import Flash
from .places import Key, Pose, landing_pose
from .stage import UNTIL_SEEN, Script, Stage

_FLIGHT, _LID = 0.42, 0.42
_STILL = 0.04
"""A tick or two between a change on the table and a cut-in, which can then be drawn ahead."""
_DEALT_TOGETHER = 4


class Animator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._sound = stage.audio.play
        self._ahead: list[Banner] = []
        """Those that may be next, so that their pictures are ready in time."""
        self._later: list[Announcement] | None = None
        """Those that are not due at once. They are expected from the next idle tick."""

    def script(self, event: events.Event) -> Script:
        """Every script applies its event to the board, at the moment when it is seen to happen."""
        yield from self._greet()
        self._look_ahead(event)
        yield from self._wait_for_lid()
        match event:
            case events.Cut():
                yield from self._cut(event)
            case events.Dealt():
                yield from self._deal(event)
            case events.Played():
                yield from self._play(event)
            case events.Drew():
                yield from self._draw(event)
            case events.Laid():
                self._stage.apply(event, self._flight(event.seat))
                yield self._flight(event.seat)
                self._sound("deal")
                yield 0.15
            case events.Captured():
                yield from self._capture(event)
            case events.YakuMade():
                yield from self._yaku(event)
            case events.Called():
                yield from self._call(event)
            case events.RoundOver():
                yield from self._end_round(event)
            case _:
                self._stage.apply(event)

    def draw_ahead(self, canvas: Canvas) -> None:
        if self._later is not None:
            self._expect(*self._later)
        for banner in self._ahead:
            banner.draw_ahead(canvas)

    def _wait_for_lid(self) -> Script:
        """No cut-in begins while it is still shutting."""
        board = self._stage.board
        if board.deciding and not self._is_watched(board.to_move or 0):
            yield _LID + _STILL

    def _is_cpu(self, seat: int) -> bool:
        return not isinstance(self._stage.names.players[seat], Person | Remote)

    def _flight(self, seat: int) -> float:
        """The other player's cards travel more slowly, to be followed."""
        return _FLIGHT * (1.3 if self._stage.side(seat) else 0.85)

    def _look_ahead(self, event: events.Event) -> None:
        stage, upcoming = self._stage, self._stage.flow.upcoming
        if isinstance(event, events.Dealt):
            self._expect(announcements.month(stage, event.round))
        elif isinstance(event, events.MatchOver):
            self._expect(ending(stage, event.result))
        elif isinstance(upcoming, events.YakuMade):
            board = stage.board.after(event)
            self._expect(announcements.yaku(stage, board, upcoming.seat, *next(iter(upcoming.yaku.items()))))

    def _expect(self, *said: Announcement) -> None:
        self._ahead, self._later = [self._banner(each) for each in said], None

    def _banner(self, said: Announcement) -> Banner:
        ready = (banner for banner in self._ahead if banner.announcement == said)
        return next(ready, None) or Banner(said, self._stage.settings)

    def _announce(self, said: Announcement, waits: bool = False, then: Announcement | None = None) -> Script:
        """`waits` for a click. `then` is the one that follows at once."""
        stage, banner = self._stage, self._banner(said)
        self._ahead = [each for each in self._ahead if each is not banner]
        if then:
            self._expect(then)
        banner.waits = waits and stage.waits_for_player
        stage.effects.append(banner)
        yield ROLLING
        yield UNTIL_SEEN if banner.waits else said.seconds - ROLLING
        banner.leave()
        yield ROLLING + _STILL

    def _greet(self) -> Script:
        """Before a match's first event."""
        stage = self._stage
        if stage.host and stage.waits_for_player and not stage.board.log:
            self._expect(greeting := announcements.greeting(stage, stage.host))
            yield 0.1
            yield from self._announce(greeting)

    def _cut(self, event: events.Cut) -> Script:
        stage = self._stage
        for number, pair in enumerate(event.turned, 1):
            decided = number == len(event.turned)
            said = announcements.cut(stage, pair, event.dealer if decided else None)
            self._expect(said)
            yield 0.2
            self._sound("flip")
            yield from self._announce(said, waits=decided, then=announcements.month(stage, 1))
        stage.apply(event)

    def _deal(self, event: events.Dealt) -> Script:
        stage = self._stage
        yield from self._gather()
        stage.apply(event)
        other = 1 - event.dealer
        piles: list[list[Key]] = [stage.hand(other), list(event.field), stage.hand(event.dealer)]
        stage.off_table = {key for pile in piles for key in pile}
        stage.settle(0)
        yield _STILL
        self._sound("month")
        yield from self._announce(announcements.month(stage, event.round))
        self._sound("shuffle")
        for step in range(30):
            stage.riffle = abs(math.sin(step / 29 * 2 * math.pi))
            yield 0.02
        stage.riffle = 0
        for start in range(0, 8, _DEALT_TOGETHER):
            for pile in piles:
                self._sound("deal")
                for key in pile[start : start + _DEALT_TOGETHER]:
                    stage.off_table.remove(key)
                    stage.sprites.put(key, Pose.filling(stage.zones.stock, face=0))
                    stage.settle(0.36)
                    yield 0.05
                yield 0.1
        yield 0.3

    def _gather(self) -> Script:
        stage = self._stage
        stock = stage.zones.stock
        lying = sorted(
            stage.sprites.all.items(), key=lambda item: math.dist(item[1].target[:2], stock.centre)
        )
        for step in range(len(lying) + 12 if lying else 0):
            for key, sprite in lying[step : step + 1]:
                stage.pinned[key] = sprite.target._replace(
                    x=stock.cx, y=stock.cy, height=min(sprite.target.height, stock.h)
                )
            stage.off_table.update(key for key, _ in lying[: max(step - 11, 0)])
            stage.settle(0.22)
            yield 0.02
        stage.pinned.clear()

    def _play(self, event: events.Played) -> Script:
        stage, card = self._stage, event.card
        if self._is_cpu(event.seat):
            yield stage.settings.cpu_pause
        if card not in stage.sprites.all:
            self._take_from_hidden_hand(event.seat, card)
            self._sound("flip")
        if stage.flow.upcoming:
            stage.pinned[card] = stage.sprites.all[card].target
        stage.apply(event, 0.25)
        if not stage.flow.upcoming:
            yield 0.25

    def _take_from_hidden_hand(self, seat: int, card: Card) -> None:
        """Face-down sprites are all alike, so any of them may turn out to be the card."""
        sprites, keys = self._stage.sprites, self._stage.hand(seat)
        poses = [sprites.all[key].pose for key in keys]
        sprites.put(card, poses.pop(card.number % len(poses)))
        for key, pose in zip(keys, poses, strict=False):
            sprites.put(key, pose)

    def _draw(self, event: events.Drew) -> Script:
        self._stage.sprites.put(event.card, Pose.filling(self._stage.zones.stock, face=0))
        self._stage.apply(event, 0.3)
        self._sound("flip")
        yield 0.3 + 0.4

    def _capture(self, event: events.Captured) -> Script:
        stage = self._stage
        if self._is_cpu(event.seat) and stage.board.choices:
            yield stage.settings.cpu_pause / 2
        landing = landing_pose(stage.sprites.all[event.taken[-1]].target)
        stage.pinned[event.card] = landing
        stage.settle(self._flight(event.seat))
        yield self._flight(event.seat)
        self._sound("slap")
        stage.add_effect(Flash(landing.box))
        yield 0.36
        self._sound("capture")
        stage.apply(event, _FLIGHT)
        yield _FLIGHT

    def _yaku(self, event: events.YakuMade) -> Script:
        self._stage.apply(event)
        yield _STILL
        yield from self._show_yaku(event.seat, event.yaku, waits=self._is_cpu(event.seat))
        if isinstance(self._stage.flow.upcoming, events.Asked):
            said = [announcements.suspense] * self._is_watched(event.seat)
            self._later = [
                say(self._stage, event.seat) for say in (*said, announcements.call, announcements.stop)
            ]
            yield _STILL

    def _show_yaku(self, seat: int, yaku: dict[str, int], waits: bool = False) -> Script:
        stage = self._stage
        all_said = [announcements.yaku(stage, stage.board, seat, *each) for each in yaku.items()]
        following = [*all_said[1:], self._after_yaku(seat)]
        for each, said, then in zip(yaku.items(), all_said, following, strict=False):
            stage.audio.play_yaku(*each)
            yield from self._announce(said, waits, then)

    def _after_yaku(self, seat: int) -> Announcement | None:
        upcoming = self._stage.flow.upcoming
        if isinstance(upcoming, events.RoundOver) and upcoming.result.end == "stop":
            return announcements.stop(self._stage, seat)
        watched_choice = isinstance(upcoming, events.Asked) and self._is_watched(seat)
        return announcements.suspense(self._stage, seat) if watched_choice else None

    def _is_watched(self, seat: int) -> bool:
        """Nobody at this screen makes that seat's choices."""
        return not isinstance(self._stage.names.players[seat], Person)

    def _suspense(self, seat: int) -> Script:
        if self._stage.board.deciding and self._is_watched(seat):
            self._sound("suspense")
            yield from self._announce(announcements.suspense(self._stage, seat))

    def _call(self, event: events.Called) -> Script:
        yield from self._suspense(event.seat)
        self._stage.apply(event)
        yield _STILL
        self._sound("call")
        yield from self._announce(announcements.call(self._stage, event.seat))
        self._later = []

    def _end_round(self, event: events.RoundOver) -> Script:
        stage, result = self._stage, event.result
        if result.end == "stop" and result.winner is not None:
            yield from self._suspense(result.winner)
            self._sound("stop")
            yield from self._announce(announcements.stop(stage, result.winner))
        self._later = [announcements.month(stage, stage.board.round + 1)]
        hidden = {seat: [stage.sprites.all[key].pose for key in stage.hand(seat)] for seat in (0, 1)}
        for seat, shown in enumerate(event.shown_hands):
            for card, pose in zip(sorted(shown), hidden[seat], strict=False):
                if card not in stage.sprites.all:
                    stage.sprites.put(card, pose)
        stage.apply(event, 0.5)
        if result.end != "dealt" or result.winner is None:
            yield 1.4 if result.end == "dealt" else 0.85
            return
        self._expect(
            *(announcements.yaku(stage, stage.board, result.winner, *each) for each in result.yaku.items())
        )
        yield 0.9
        yield from self._show_yaku(result.winner, result.yaku)
