"""One round, from the deal to the stop."""

from functools import cache
from typing import Literal

from . import events
from .cards import DECK, Card, Cards, bits, matches, pick_options
from .deal import Deal, dealt_yaku
from .errors import IllegalMove, InvalidInput, quoted
from .result import RoundResult
from .rules import Rules
from .scoring import Outcome, at_call_limit, scorer
from .view import KOIKOI, STOP, Phase, Turn, last_caller

# Few different ones exist and none can change, so each is made once, for speed.
_played, _drew, _laid = cache(events.Played), cache(events.Drew), cache(events.Laid)
_captured, _turn_began = cache(events.Captured), cache(events.TurnBegan)


class Round:
    """A round's whole state, hidden cards included. Its events are appended to `log`."""

    def __init__(self, rules: Rules, number: int, dealer: int, deal: Deal, log: list[events.Event]) -> None:
        if reason := deal.redeal_reason(rules):
            raise InvalidInput(f"these rules would deal again: {reason}")
        self.rules = rules
        self.dealer = dealer
        self.deal = deal
        self.hands = [list(hand) for hand in deal.hands]
        self.field = list(deal.field)
        self.stock = list(reversed(deal.stock))
        self.captured: list[list[Card]] = [[], []]
        self.calls = [0, 0]
        self.moves: list[str] = []
        self.history: list[Turn] = []
        self.turn = Turn(dealer)
        self.phase = Phase.PLAY
        self.pending: Card | None = None
        self.result: RoundResult | None = None
        self.shown_hands: tuple[Cards, Cards] = ((), ())
        self._scorer = scorer(rules, number)
        self._held = [0, 0]
        self._held_before = 0
        self._emit = log.append
        self._emit(events.Dealt(number, dealer, deal.hands, deal.field))
        self._check_deal()

    @property
    def legal_moves(self) -> tuple[str, ...]:
        if self.phase is Phase.PLAY:
            return tuple(self.hands[self.turn.seat])
        if self.pending:
            return tuple(sorted(pick_options(self.pending, self.field)))
        return (KOIKOI, STOP) if self.phase is Phase.DECIDE else ()

    def play(self, move: str) -> None:
        if type(move) is not Card and move not in (KOIKOI, STOP):
            if move not in DECK:
                raise InvalidInput(f"{quoted(move)} is not a card (1-1 to 12-4), {KOIKOI} or {STOP}")
            move = Card(move)
        if move not in (legal := self.legal_moves):
            raise IllegalMove(f"{move} is not legal; seat {self.turn.seat} may play {', '.join(legal)}")
        self.moves.append(move)
        seat = self.turn.seat
        if not isinstance(move, Card):
            if move == KOIKOI:
                self._call()
            else:
                self._stop()
        elif self.pending:
            self._lay_or_capture(self.pending, (move,))
        else:
            self.hands[seat].remove(move)
            self.turn = Turn(seat, move)
            self._emit(_played(seat, move))
            self._match_with_field(move)

    def _check_deal(self) -> None:
        if not (outcome := self.deal.outcome(self.rules, self.dealer)):
            self._begin_turn(self.dealer)
            return
        first, second = (hand if dealt_yaku(hand, self.rules) else () for hand in self.deal.hands)
        self.shown_hands = first, second
        self._finish("dealt", outcome)

    def _begin_turn(self, seat: int) -> None:
        self.turn, self.phase, self._held_before = Turn(seat), Phase.PLAY, self._held[seat]
        self._emit(_turn_began(seat))

    def _match_with_field(self, card: Card) -> None:
        found = matches(card, self.field)
        if found and pick_options(card, found):
            self.phase, self.pending = Phase.PICK, card
        else:
            self._lay_or_capture(card, found)

    def _lay_or_capture(self, card: Card, taken: Cards) -> None:
        seat, play, play_takes, *_ = self.turn
        self.pending = None
        if taken:
            for other in taken:
                self.field.remove(other)
            self.captured[seat] += (card, *taken)
            self._held[seat] |= card.bit | bits(taken)
            self._emit(_captured(seat, card, taken))
        else:
            self.field.append(card)
            self._emit(_laid(seat, card))
        if play_takes is None:
            drawn = self.stock.pop()
            self.turn = Turn(seat, card, taken, drawn)
            self._emit(_drew(seat, drawn))
            self._match_with_field(drawn)
        else:
            self.turn = Turn(seat, play, play_takes, card, taken)
            self._count_yaku(seat)

    def _count_yaku(self, seat: int) -> None:
        held, called = self._held[seat], self.calls[seat] > 0
        if held != self._held_before and (now := self._scorer.yaku(held, called)):
            before = self._scorer.yaku(self._held_before, called)
            base = self._scorer.total(now)
            if base > self._scorer.total(before):
                risen = {key: points for key, points in now.items() if points > before.get(key, 0)}
                self._emit(events.YakuMade(seat, risen))
                if base >= self.rules.minimum_to_stop:
                    self._offer_stop(seat)
                    return
        self._end_turn()

    def _offer_stop(self, seat: int) -> None:
        if not self.hands[seat] or at_call_limit(self.rules, self.calls[seat], self.calls[1 - seat]):
            self._stop()
        else:
            self.phase = Phase.DECIDE
            self._emit(events.Asked(seat))

    def _call(self) -> None:
        self.calls[self.turn.seat] += 1
        self.turn = self.turn._replace(call=KOIKOI)
        self._emit(events.Called(self.turn.seat))
        self._end_turn()

    def _end_turn(self) -> None:
        self.history.append(self.turn)
        other = 1 - self.turn.seat
        if self.hands[other]:
            self._begin_turn(other)
        else:
            self.turn = Turn(other)
            state = self.dealer, last_caller(self.history), self._held, self.calls, self.deal.field
            self._finish("exhausted", self._scorer.exhausted(*state))

    def _stop(self) -> None:
        self._finish("stop", self._scorer.stop(self.turn.seat, self._held, self.calls, self.deal.field))

    def _finish(self, end: Literal["stop", "dealt", "exhausted"], outcome: Outcome) -> None:
        winner, yaku, points = outcome
        self.phase = Phase.DEAL
        self.result = RoundResult(self.dealer, end, winner, yaku, (self.calls[0], self.calls[1]), points)
