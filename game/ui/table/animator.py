"""The script by which each event is acted out."""

import math

from ...engine import Card, events
from ...engine.cards import month_of_round, of_month
from ...engine.yaku import YAKU
from ...locale import N_, _, language
from ...play.players import Person, Remote
from ..core import theme
from ..core.geometry import FRAME
from ..text import words
from .banner import UNROLLING, Announcement, Banner
from .effects import GOLD_LEAF, SEASONS, Flash, Shower
from .places import Key, Pose, landing_pose
from .stage import UNTIL_SEEN, Script, Stage

_FLIGHT = 0.42
_DEALT_TOGETHER = 4


class Animator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._sound = stage.audio.play

    def script(self, event: events.Event) -> Script:
        """Every script applies its event to the board, at the moment when it is seen to happen."""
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

    def _is_cpu(self, seat: int) -> bool:
        return not isinstance(self._stage.names.players[seat], Person | Remote)

    def _flight(self, seat: int) -> float:
        """The other player's cards travel more slowly, to be followed."""
        return _FLIGHT * (1.3 if self._stage.side(seat) else 0.85)

    def _announce(self, announcement: Announcement, seconds: float) -> Script:
        seconds = seconds if self._stage.waits_for_player else min(seconds, 1.8)
        banner = Banner(
            announcement, self._stage.zones, seconds == UNTIL_SEEN, self._stage.settings.reduced_motion
        )
        self._stage.effects.append(banner)
        yield UNROLLING
        yield seconds
        banner.leave()
        yield UNROLLING

    def _cut(self, event: events.Cut) -> Script:
        names, (near, far) = self._stage.names, self._stage.seats
        for pair in event.turned:
            decided = pair is event.turned[-1]
            deals = names.say(event.dealer, N_("You deal first"), N_("{name} deals first"))
            why = (
                _("The higher type deals.")
                if pair[0].month == pair[1].month
                else _("The earlier month deals.")
            )
            said = Announcement(
                above=_("The cut"),
                title=deals if decided else _("Cut again"),
                below=why if decided else _("Two chaff of one month."),
                cards=(pair[near], pair[far]),
                captions=(names.name(near), names.name(far)),
            )
            self._sound("flip")
            yield from self._announce(said, UNTIL_SEEN if decided else 1.6)
        self._stage.apply(event)

    def _deal(self, event: events.Dealt) -> Script:
        stage = self._stage
        yield from self._gather()
        stage.apply(event)
        other = 1 - event.dealer
        piles: list[list[Key]] = [stage.hand(other), list(event.field), stage.hand(event.dealer)]
        stage.off_table = {key for pile in piles for key in pile}
        stage.settle(0)
        yield from self._open_month(event.round)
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

    def _open_month(self, number: int) -> Script:
        stage, month = self._stage, month_of_round(number)
        plant = words.plant(month)
        said = Announcement(
            above=words.round_of(number, stage.board.rules.rounds),
            title=words.month(month),
            below=plant if language() == "ja" else f"{words.PLANT_KANJI[month - 1]}  {plant}",
            cards=of_month(month),
        )
        self._sound("month")
        stage.add_effect(Shower(SEASONS[month - 1], FRAME, 1.3 + 2 * UNROLLING))
        yield from self._announce(said, 1.3)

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
        stage = self._stage
        stage.apply(event)
        for key, points in event.yaku.items():
            name, worth = words.yaku(key, stage.settings), words.points(points)
            if stage.board.payout(event.seat).base < (least := stage.board.rules.minimum_to_stop):
                worth = _("{points}; a stop needs {least}", points=worth, least=least)
            said = Announcement(
                above=stage.names.say(event.seat, N_("You have a yaku"), N_("{name} has a yaku")),
                title=name,
                below=worth if language() == "ja" else f"{YAKU[key].japanese[0]}  ·  {worth}",
                cards=stage.board.yaku_cards(event.seat, key),
            )
            grand = points >= 7 or key == "five_brights"
            self._sound("yaku_large" if grand else "yaku_medium" if points >= 3 else "yaku_small")
            seconds = 3.2 if key == "five_brights" else 1.9 if grand else 1.3
            if grand:
                count = 60 if key == "five_brights" else 24
                stage.add_effect(Shower(GOLD_LEAF, FRAME, seconds, count))
            yield from self._announce(said, UNTIL_SEEN if self._is_cpu(event.seat) else seconds)

    def _call(self, event: events.Called) -> Script:
        self._stage.apply(event)
        self._sound("call")
        who = self._stage.names.name(event.seat)
        yield from self._announce(
            Announcement(who, _("Koi-Koi!"), _("The round goes on."), colour=theme.VERMILION), 0.9
        )

    def _end_round(self, event: events.RoundOver) -> Script:
        stage, result = self._stage, event.result
        if result.end == "stop" and result.winner is not None:
            self._sound("stop")
            yield from self._announce(Announcement(stage.names.name(result.winner), _("Stop!")), 0.6)
        hidden = {seat: [stage.sprites.all[key].pose for key in stage.hand(seat)] for seat in (0, 1)}
        for seat, shown in enumerate(event.shown_hands):
            for card, pose in zip(sorted(shown), hidden[seat], strict=False):
                if card not in stage.sprites.all:
                    stage.sprites.put(card, pose)
        stage.apply(event, 0.5)
        yield 1.4 if result.end == "dealt" else 0.85
