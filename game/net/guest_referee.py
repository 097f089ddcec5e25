"""
The guest's own referee. It plays the host's steps through the engine, with stand-ins for the cards that it
has not seen, so every event that reaches the guest's table comes from a legal match.
"""

import random
from dataclasses import dataclass, replace

from ..engine import DECK, Card, Deal, InvalidInput, Match, Phase, Rules, View, complete, events
from ..engine.cards import Cards
from ..engine.completion import fill
from ..engine.round import Round
from ..engine.shapes import card_list, expect, member
from ..engine.standing import Standing
from .messages import GUEST, HOST, Message, Reason, Refused
from .steps import commitment


@dataclass(frozen=True)
class _Shown:
    """All that the guest has been told of one round."""

    hand: Cards
    field: Cards
    commitment: str
    played: Cards = ()
    """From the host's hand."""
    drawn: Cards = ()
    moves: tuple[str, ...] = ()


class GuestReferee:
    """A step that it refuses changes nothing."""

    def __init__(self, rules: Rules, players: tuple[str, str], start: Message) -> None:
        dealer, cut = _read_cut(rules, start)
        self.settled = Match(rules, dealer, players)
        """The finished rounds, with their true deals."""
        self.events: list[events.Event] = [cut] if cut else []
        self._standing = Standing.opening(rules, dealer)
        self._open: tuple[_Shown, Round] | None = None
        self._events_of_round = 0
        self._view: View | None = None
        self._rng = random.Random()

    @property
    def to_move(self) -> int | None:
        return self._open[1].turn.seat if self._open else None

    @property
    def view(self) -> View | None:
        if not self._view and (self._open or self.settled.round):
            match = Match.from_record(self.settled.record)
            if self._open:
                _play_out(match, self._open[1])
            self._view = match.view(GUEST)
        return self._view

    def completed(self, rng: random.Random) -> Match:
        """A whole match that agrees with all that was shown: the hidden cards are dealt afresh."""
        record = self.settled.record
        if self._open and self.view:
            record = replace(record, rounds=(*record.rounds, complete(self.view, rng)))
        return Match.from_record(record)

    def deal(self, step: Message) -> None:
        if self._open or self.settled.finished:
            raise Refused(Reason.OUT_OF_TURN)
        promise = member(step, "commitment", str)
        self._take(_Shown(card_list(step, "hand"), card_list(step, "field"), promise), step)

    def move(self, step: Message) -> None:
        if not self._open:
            raise Refused(Reason.OUT_OF_TURN)
        (shown, current), move = self._open, member(step, "move", str)
        if current.turn.seat == HOST and current.phase is Phase.PLAY:
            shown = replace(shown, played=(*shown.played, Card(move)))
        drawn = shown.drawn + card_list(step, "drawn")
        self._take(replace(shown, drawn=drawn, moves=(*shown.moves, move)), step)

    def _take(self, shown: _Shown, step: Message) -> None:
        revealed = "reveal" in step
        log: list[events.Event] = []
        try:
            deal = _opened(shown, member(step, "reveal", dict)) if revealed else self._stand_in(shown)
            current = Round(self.settled.rules, self.settled.round + 1, self._standing.dealer, deal, log)
            for move in shown.moves:
                current.play(move)
            drawn = tuple(event.card for event in log if isinstance(event, events.Drew))
            if drawn != shown.drawn or revealed != bool(current.result):
                raise InvalidInput("the step does not follow from the cards")
        except InvalidInput:
            raise Refused(Reason.DEAL_CHANGED if revealed else Reason.ILLEGAL_MOVE) from None
        if result := current.result:
            log = _play_out(self.settled, current)
            self._standing = self._standing.after(result.winner, result.points)
        self.events += [events.seen_by(event, GUEST) for event in log[self._events_of_round :]]
        self._open, self._events_of_round = (None, 0) if result else ((shown, current), len(log))
        self._view = None

    def _stand_in(self, shown: _Shown) -> Deal:
        known = {*shown.hand, *shown.field, *shown.played, *shown.drawn}
        unseen = tuple(card for card in DECK if card not in known)
        hands = shown.played, shown.hand
        return fill(self.settled.rules, HOST, hands, shown.field, shown.drawn, unseen, self._rng)


def _opened(shown: _Shown, reveal: Message) -> Deal:
    deal = Deal((card_list(reveal, "hand"), shown.hand), shown.field, card_list(reveal, "stock"))
    if commitment(deal, member(reveal, "salt", str)) != shown.commitment:
        raise InvalidInput("this is not the deal that was committed to")
    return deal


def _play_out(match: Match, rehearsed: Round) -> list[events.Event]:
    log = match.deal(rehearsed.deal)
    for move in rehearsed.moves:
        log += match.play(move)
    return log


def _read_cut(rules: Rules, start: Message) -> tuple[int, events.Cut | None]:
    if rules.first_dealer != "cut":
        return int(rules.first_dealer == "opponent"), None
    pairs = [expect(pair, list, "a cut") for pair in member(start, "cut", list)]
    if not pairs or any(len(pair) != 2 or pair[0] == pair[1] for pair in pairs):
        raise InvalidInput("a cut turns two cards")
    turned = tuple((Card(first), Card(second)) for first, second in pairs)
    *earlier, last = [(first.month, first.kind) == (second.month, second.kind) for first, second in turned]
    if last or not all(earlier):
        raise InvalidInput("a cut goes on for as long as it is tied")
    dealer = int(turned[-1][1] < turned[-1][0])
    return dealer, events.Cut(turned, dealer)
