"""
A match as one seat knows it. It plays the server's steps through the engine, with stand-ins for the cards
that it has not seen, so every event that reaches the table comes from a legal match.
"""

import random
from dataclasses import dataclass, replace

from ..engine import DECK, Card, Deal, InvalidInput, Match, Phase, Record, Rules, View, events
from ..engine.cards import Cards
from ..engine.completion import fill
from ..engine.record import RoundRecord
from ..engine.round import Round
from ..engine.shapes import bounded, card_list, card_lists, expect, member
from ..engine.standing import Standing
from ..play.journal import Cause, Ending
from .protocol import MOST_TAKE_BACKS, Message, Reason, Refused, Terms, commitment


@dataclass(frozen=True)
class _Shown:
    """All that the seat has been told of one round."""

    hands: tuple[Cards, Cards]
    """As dealt. Of a hidden hand, the cards that were played."""
    field: Cards
    commitment: str
    drawn: Cards = ()
    moves: tuple[str, ...] = ()


class SeatMatch:
    """A step that it refuses changes nothing."""

    def __init__(self, id: str, terms: Terms, names: tuple[str, str], seat: int, start: Message) -> None:
        self.id = id
        """32 hex digits, the same after every way of coming back: the id of its save."""
        self.terms, self.seat = terms, seat
        self.rewinds = 0
        """How often `events` was replaced: by a take-back, or by a server restored from a backup."""
        self._rng = random.Random()
        self._begin(names, start)

    def begin_again(self, start: Message) -> None:
        self._begin(self._settled.players, start)
        self.rewinds += 1

    def _begin(self, names: tuple[str, str], start: Message) -> None:
        rules = self.terms.rules
        dealer, cut = _read_cut(rules, start)
        self.events: list[events.Event] = [cut] if cut else []
        """As this seat saw them; in a teaching game with both hands."""
        self.past = 0
        """How many of them had happened before this client came. They are not to be acted out."""
        self.take_backs: list[int] = []
        """The seat that asked for each."""
        self.early_ending: Ending | None = None
        """`LEFT`, `OUT_OF_TIME` or `DISCONNECTED`. In a public match the seat that it names has lost."""
        self._settled = Match(rules, dealer, names)
        self._standing = Standing.opening(rules, dealer)
        self._open: tuple[_Shown, Round] | None = None
        self._events_before_round = len(self.events)
        self._view: View | None = None

    @property
    def finished(self) -> bool:
        """Played to its end."""
        return self._settled.finished

    @property
    def ending(self) -> Ending | None:
        return Ending(Cause.PLAYED_OUT) if self.finished else self.early_ending

    @property
    def record(self) -> Record:
        """The finished rounds, with their true deals."""
        return self._settled.record

    @property
    def to_move(self) -> int | None:
        return self._open[1].turn.seat if self._open else None

    @property
    def view(self) -> View | None:
        """Never with the other hand, so hints see no more in a teaching game than elsewhere."""
        if not self._view and (self._open or self._settled.round):
            self._view = self.completed().view(self.seat)
        return self._view

    @property
    def can_take_back(self) -> bool:
        """In a teaching game, once this seat has played in the round that is under way."""
        if (
            not (self.terms.teaching and self._open)
            or self.early_ending
            or len(self.take_backs) >= MOST_TAKE_BACKS
        ):
            return False
        return len(self._open[1].hands[self.seat]) < len(self._open[0].hands[self.seat])

    def completed(self) -> Match:
        """For the CPU to take over: a whole match in which the cards that were never shown lie at random."""
        record = self.record
        if self._open:
            shown, current = self._open
            record = replace(record, rounds=(*record.rounds, RoundRecord(current.deal, shown.moves)))
        return Match.from_record(record)

    def take(self, step: Message) -> None:
        match member(step, "kind", str), self._open:
            case "deal", None if not self.finished:
                hands = card_lists(step, "hands")
                if len(hands[1 - self.seat]) != (8 if self.terms.teaching else 0):
                    raise Refused(Reason.GARBAGE)
                self._show(_Shown(hands, card_list(step, "field"), member(step, "commitment", str)), step)
            case "move", (shown, current):
                move, hands = member(step, "move", str), shown.hands
                if current.turn.seat != self.seat and current.phase is Phase.PLAY and not self.terms.teaching:
                    hands = self._with_other_hand(hands, (*hands[1 - self.seat], Card(move)))
                drawn = shown.drawn + card_list(step, "drawn")
                self._show(replace(shown, hands=hands, drawn=drawn, moves=(*shown.moves, move)), step)
            case "take_back", (shown, current) if self.terms.teaching:
                seat, kept = bounded(step, "seat", 0, 1), bounded(step, "moves", 0, len(shown.moves))
                drawn = _drawn(self._replay(current.deal, shown.moves[:kept])[1])
                self._show(replace(shown, drawn=drawn, moves=shown.moves[:kept]), step)
                self.take_backs.append(seat)
                self.rewinds += 1
            case _:
                raise Refused(Reason.GARBAGE)

    def _with_other_hand(self, hands: tuple[Cards, Cards], other: Cards) -> tuple[Cards, Cards]:
        return (other, hands[1]) if self.seat else (hands[0], other)

    def _replay(self, deal: Deal, moves: tuple[str, ...]) -> tuple[Round, list[events.Event]]:
        log: list[events.Event] = []
        current = Round(self.terms.rules, self._settled.round + 1, self._standing.dealer, deal, log)
        for move in moves:
            current.play(move)
        return current, log

    def _show(self, shown: _Shown, step: Message) -> None:
        revealed = "reveal" in step
        try:
            deal = self._opened(shown, member(step, "reveal", dict)) if revealed else self._stand_in(shown)
            current, log = self._replay(deal, shown.moves)
            if _drawn(log) != shown.drawn or revealed != bool(current.result):
                raise InvalidInput("the step does not follow from the cards")
        except InvalidInput:
            raise Refused(Reason.DEAL_CHANGED if revealed else Reason.ILLEGAL_MOVE) from None
        if result := current.result:
            log = self._settled.deal(deal)
            for move in shown.moves:
                log += self._settled.play(move)
            self._standing = self._standing.after(result.winner, result.points)
        seen = log if self.terms.teaching else [events.seen_by(event, self.seat) for event in log]
        self.events[self._events_before_round :] = seen
        self._open, self._view = None if result else (shown, current), None
        if result:
            self._events_before_round = len(self.events)

    def _stand_in(self, shown: _Shown) -> Deal:
        known = {*shown.hands[0], *shown.hands[1], *shown.field, *shown.drawn}
        unseen = tuple(card for card in DECK if card not in known)
        return fill(self.terms.rules, 1 - self.seat, shown.hands, shown.field, shown.drawn, unseen, self._rng)

    def _opened(self, shown: _Shown, reveal: Message) -> Deal:
        other = shown.hands[1 - self.seat] if self.terms.teaching else card_list(reveal, "hand")
        deal = Deal(self._with_other_hand(shown.hands, other), shown.field, card_list(reveal, "stock"))
        if commitment(deal, member(reveal, "salt", str)) != shown.commitment:
            raise InvalidInput("this is not the deal that was committed to")
        return deal


def _drawn(log: list[events.Event]) -> Cards:
    return tuple(event.card for event in log if isinstance(event, events.Drew))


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
