"""The reasons for and against a move, as data. Each is a fact of the view, not the network's motive."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..engine import Card, Kind, View
from ..engine.cards import Cards, bits, matches, pick_options
from ..engine.scoring import grown_sets
from ..engine.view import KOIKOI, STOP
from ..engine.yaku import YAKU, Family
from .progress import Progress, Status, progress, raised_yaku, threat
from .reach import Reach


class Why(Enum):
    MAKES = auto()
    """The capture makes `yaku`, and the base rises."""
    GROWS = auto()
    """The capture adds to `yaku`, which is already made, and the base rises."""
    BLOCKS = auto()
    """The opponent has begun `yaku`, and cannot make it without `card`, which is taken."""
    NEARS = auto()
    """The capture adds to `yaku`, and leaves it one card away."""
    BUILDS = auto()
    """The capture wins `card`, which counts towards `yaku`."""
    TAKES = auto()

    RISKS = auto()
    """The opponent could take the discard, and score `yaku` with it."""
    SAFE = auto()
    """The opponent cannot take the discard."""
    PAIRED = auto()
    """`card`, of the discard's month, stays in the hand."""
    AVOIDS = auto()
    """This discard risks nothing, while `card` would risk `yaku`."""
    KEEPS = auto()
    """A chaff goes and `card` stays, which counts towards `yaku`."""
    HARMLESS = auto()
    """Taking the discard would not raise the opponent's base."""

    STOP_WINS = auto()
    STOP_LOSES = auto()
    """A stop would end the match as a win, or as a loss."""
    THREATENED = auto()
    """The opponent is one card from `yaku`."""
    BANKS = auto()
    """A stop pays `number` points."""
    IN_HAND = auto()
    """`card`, in the hand, could take a field card and raise the base with `yaku`."""
    PAID_ANYWAY = auto()
    """If the hands run out after this call, with nothing more scored, the seat wins `number` points."""
    LOSES_IF_EXHAUSTED = auto()
    """If the hands run out after a call, with nothing more scored, the opponent wins `number` points."""
    UNTHREATENED = auto()
    """With any one card more, the opponent would still have no yaku."""
    PLAYS_ON = auto()
    """The seat has `number` turns left."""


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    yaku: str | None = None
    number: int = 0
    extra: bool = False
    """`yaku` stands for the further cards of a set that grows."""


_OF_THE_OPPONENT = (Why.BLOCKS, Why.RISKS, Why.AVOIDS, Why.THREATENED)


def reason(view: View, move: str, take: Card | None = None) -> Reason:
    """The most important reason for, or against, a legal move."""
    return next(reasons(view, move, take))


def reasons(view: View, move: str, take: Card | None = None) -> Iterator[Reason]:
    """Every reason, the most important first. Of two matches a hand card takes `take`, or the higher."""
    for each in _reasons(view, move, take):
        held = view.yaku(1 - view.seat if each.why in _OF_THE_OPPONENT else view.seat)
        yield each._replace(extra=bool(each.yaku and grown_sets(view.rules, each.yaku, held)))


def _reasons(view: View, move: str, take: Card | None) -> Iterator[Reason]:
    if move in (STOP, KOIKOI):
        return _stop_reasons(view) if move == STOP else _call_reasons(view)
    card = view.pending or Card(move)
    taken = matches(card, view.field)
    if pick_options(card, view.field):
        taken = (Card(move) if view.pending else take or min(taken),)
    return _capture_reasons(view, card, taken) if taken else _discard_reasons(view, card)


def _open_yaku(view: View, seat: int) -> list[Progress]:
    """The yaku that are open to a seat: the nearest first, then the richest."""
    open_to = [each for each in progress(Reach.of(view), seat) if Status.MADE < each.status < Status.DEAD]
    return sorted(
        open_to, key=lambda each: (each.status, each.needed - each.have, -view.scorer.points[each.key])
    )


def _after_capture(view: View, card: Card, taken: Cards) -> View:
    mine, other = (*view.captured[view.seat], card, *taken), view.captured[1 - view.seat]
    drawn = view.pending_from == "stock"
    return replace(
        view,
        hand=tuple(each for each in view.hand if each is not card),
        field=tuple(each for each in view.field if each not in taken),
        captured=(other, mine) if view.seat else (mine, other),
        turn=view.turn._replace(draw_takes=taken)
        if drawn
        else view.turn._replace(play=card, play_takes=taken),
    )


def _capture_reasons(view: View, card: Card, taken: Cards) -> Iterator[Reason]:
    seat, scorer, won = view.seat, view.scorer, sorted((card, *taken))
    if key := raised_yaku(scorer, bits(view.captured[seat]), bits(won), view.koikoi[seat] > 0):
        yield Reason(Why.GROWS if key in view.yaku(seat) else Why.MAKES, yaku=key)
    # How many cards are then missing, less a little for a block: to deny a yaku is more urgent.
    found: list[tuple[float, Reason]] = []
    for theirs in _open_yaku(view, 1 - seat):
        left = [each for each in scorer.cards(theirs.key) if each not in view.captured[seat]]
        if theirs.have and len(left) == theirs.needed and YAKU[theirs.key].family is not Family.COUNT:
            missing = theirs.needed - theirs.have
            found += [(missing - 0.5, Reason(Why.BLOCKS, each, theirs.key)) for each in taken if each in left]
    for mine in _open_yaku(_after_capture(view, card, taken), seat):
        counting = [each for each in won if each in mine.cards]
        slow = YAKU[mine.key].family is Family.COUNT
        if counting and mine.status is Status.ONE_AWAY:
            found.append((1 + slow, Reason(Why.NEARS, yaku=mine.key)))
        elif counting:
            found.append((mine.needed - mine.have + 2 * slow, Reason(Why.BUILDS, counting[0], mine.key)))
    yield from (each for _missing, each in sorted(found, key=lambda pair: pair[0]))
    yield Reason(Why.TAKES, min(taken))


def _discard_reasons(view: View, card: Card) -> Iterator[Reason]:
    other, kept = 1 - view.seat, sorted(each for each in view.hand if each is not card)
    hidden = view.unseen if view.opponent_hand_size else ()

    def risk(discard: Card) -> str | None:
        found = threat(view.scorer, bits(view.captured[other]), view.koikoi[other] > 0, discard, hidden)
        return found and found.key

    if key := risk(card):
        yield Reason(Why.RISKS, yaku=key)
        return
    if not matches(card, hidden):
        yield Reason(Why.SAFE)
    for each in kept:
        if not matches(each, view.field) and (key := risk(each)):
            yield Reason(Why.AVOIDS, each, key)
    yield from (Reason(Why.PAIRED, each) for each in matches(card, kept))
    for mine in _open_yaku(view, view.seat) if card.kind is Kind.CHAFF else ():
        useful = [each for each in kept if each.kind is not Kind.CHAFF and each in mine.cards]
        yield from (Reason(Why.KEEPS, each, mine.key) for each in useful)
    yield Reason(Why.HARMLESS)


def _match_end_reasons(view: View) -> Iterator[Reason]:
    after = view.standing_after_stop()
    if after.finished and after.leader is not None:
        yield Reason(Why.STOP_WINS if after.leader == view.seat else Why.STOP_LOSES)


def _threats(view: View) -> list[Reason]:
    near = [each for each in _open_yaku(view, 1 - view.seat) if each.status is Status.ONE_AWAY]
    return [Reason(Why.THREATENED, yaku=each.key) for each in near]


def _exhausted_reasons(view: View, why: Why, winner: int) -> Iterator[Reason]:
    outcome = view.exhausted_after_call()
    if view.rules.exhausted_after_koikoi != "as_usual" and outcome.winner == winner:
        yield Reason(why, number=outcome.points)


def _stop_reasons(view: View) -> Iterator[Reason]:
    yield from _match_end_reasons(view)
    yield from _threats(view)
    yield from _exhausted_reasons(view, Why.LOSES_IF_EXHAUSTED, 1 - view.seat)
    yield Reason(Why.BANKS, number=view.payout(view.seat).points)


def _call_reasons(view: View) -> Iterator[Reason]:
    yield from _match_end_reasons(view)
    held = bits(view.captured[view.seat])
    for card in sorted(view.hand):
        found = matches(card, view.field)
        for taken in map(bits, zip(found) if len(found) < 3 else [found]):
            if key := raised_yaku(view.scorer, held, card.bit | taken, called=True):
                yield Reason(Why.IN_HAND, card, key)
    yield from _exhausted_reasons(view, Why.PAID_ANYWAY, view.seat)
    theirs = bits(view.captured[1 - view.seat])
    if not any(view.scorer.yaku(theirs | card.bit) for card in (*view.hand, *view.field, *view.unseen)):
        yield Reason(Why.UNTHREATENED)
    yield Reason(Why.PLAYS_ON, number=len(view.hand))
