"""The match as a table shows it: one seat's events, taken one at a time."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from ..engine import Card, Kind, Result, Rules, events
from ..engine.cards import Cards, bits, matches, pick_options
from ..engine.deal import HAND_SIZE
from ..engine.result import RoundResult
from ..engine.scoring import Payout, Scorer, grown_sets, payout, scorer
from ..engine.yaku import YAKU, Family


class Board:
    def __init__(self, rules: Rules, past: Iterable[events.Event] = ()) -> None:
        self.rules = rules
        self.round, self.scorer = 0, scorer(rules)
        self.scores = rules.start_scores
        self.rounds: list[RoundResult] = []
        self.result: Result | None = None
        self._clear(None)
        for event in past:
            self.apply(event)

    def _clear(self, dealer: int | None) -> None:
        self.dealer = dealer
        self.hands: list[list[Card | None]] = [[], []]
        """A card that this seat cannot see is None."""
        self.field: dict[Card, int] = {}
        """Each card's place: the lowest that was free when it arrived."""
        self.opening_field: Cards = ()
        self.captured: list[list[Card]] = [[], []]
        self.calls = [0, 0]
        self.stock_size = 48
        self.to_move: int | None = None
        self.pending: Card | None = None
        """Played or drawn, and not yet laid or captured."""
        self.pending_drawn = False
        self.deciding = False
        self.round_result: RoundResult | None = None
        self.log: list[events.Event] = []
        """This round's events."""

    def after(self, event: events.Event) -> "Board":
        """A copy with that event applied. It knows only this round, and so not the scores."""
        return Board(self.rules, [*self.log, event])

    def apply(self, event: events.Event) -> None:
        match event:
            case events.Dealt(number, dealer, hands, field):
                self._clear(dealer)
                self.round, self.opening_field, self.stock_size = number, field, 24
                self.scorer = scorer(self.rules, number)
                self.hands = [list(hand or [None] * HAND_SIZE) for hand in hands]
                self.field = {card: place for place, card in enumerate(field)}
            case events.TurnBegan(seat):
                self.to_move = seat
            case events.Played(seat, card):
                self.hands[seat].remove(card if card in self.hands[seat] else None)
                self.pending, self.pending_drawn = card, False
            case events.Drew(_, card):
                self.stock_size -= 1
                self.pending, self.pending_drawn = card, True
            case events.Laid(_, card):
                self.field[card], self.pending = self.free_place, None
            case events.Captured(seat, card, taken):
                self.field = {other: place for other, place in self.field.items() if other not in taken}
                self.captured[seat] += (card, *taken)
                self.pending = None
            case events.Asked():
                self.deciding = True
            case events.Called(seat):
                self.calls[seat] += 1
                self.deciding = False
            case events.RoundOver(result, scores, shown_hands):
                self.rounds.append(result)
                self.round_result, self.scores, self.to_move, self.deciding = result, scores, None, False
                self.hands = [
                    list(shown or hand) for shown, hand in zip(shown_hands, self.hands, strict=True)
                ]
            case events.MatchOver(result):
                self.result, self.scores = result, result.scores
        self.log.append(event)

    @property
    def free_place(self) -> int:
        return next(place for place in count() if place not in self.field.values())

    @property
    def choices(self) -> Cards:
        """The two field cards between which the pending card must choose, if it must."""
        return pick_options(self.pending, self.field) if self.pending else ()

    def yaku(self, seat: int) -> dict[str, int]:
        return self.scorer.yaku(bits(self.captured[seat]), self.calls[seat] > 0)

    def yaku_cards(self, seat: int, key: str) -> Cards:
        """The cards with which that seat holds a yaku, or is on the way to it."""
        if YAKU[key].family is Family.DEALT:
            eight = sorted(filter(None, self.opening_field if key.startswith("field") else self.hands[seat]))
            return tuple(card for card in eight if YAKU[key].needed == 8 or len(matches(card, eight)) == 4)
        counted = self.scorer.counted(key, bits(self.captured[seat]), self.calls[seat] > 0)
        if self.rules.sets_grow_stacks and len(counted) >= YAKU[key].needed:
            return counted
        in_sets = {card for each in grown_sets(self.rules, key, self.yaku(seat)) for card in YAKU[each].cards}
        return tuple(card for card in counted if card not in in_sets)

    def cup_kinds(self, seat: int) -> tuple[Kind, ...]:
        """What the sake cup counts as among that seat's captures."""
        return self.scorer.cup_kinds(bits(self.captured[seat]), self.calls[seat] > 0)

    def payout(self, seat: int) -> Payout:
        held, calls = tuple(self.captured[seat]), self.calls
        return _payout(self.scorer, held, calls[seat], calls[1 - seat], self.opening_field)


@lru_cache(maxsize=4)  # Every frame asks for both seats'.
def _payout(scorer: Scorer, held: Cards, calls: int, other_calls: int, opening_field: Cards) -> Payout:
    return payout(scorer.rules, scorer.base(bits(held), calls > 0), calls, other_calls, opening_field)
