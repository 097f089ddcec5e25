"""What one seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .cards import DECK, Card, Cards, bits
from .rules import Rules
from .scoring import Outcome, Payout, Scorer, payout, scorer
from .standing import Standing

KOIKOI, STOP = "koikoi", "stop"


class Phase(StrEnum):
    """What the match waits for."""

    DEAL = "deal"
    """Between rounds."""
    PLAY = "play"
    PICK = "pick"
    DECIDE = "decide"
    OVER = "over"


class Turn(NamedTuple):
    """One seat's turn. `None` is not known yet; empty takes mean that the card stayed on the field."""

    seat: int
    play: Card | None = None
    play_takes: Cards | None = None
    draw: Card | None = None
    draw_takes: Cards | None = None
    call: str | None = None


def last_caller(turns: Sequence[Turn]) -> int | None:
    return next((turn.seat for turn in reversed(turns) if turn.call), None)


@dataclass(frozen=True, slots=True)
class View:
    """One seat's knowledge of the latest round. The fields are those of a bot's request."""

    rules: Rules
    round: int
    scores: tuple[int, int]
    """Before this round."""
    first_dealer: int
    rounds_won: tuple[int, int]
    seat: int
    dealer: int
    hand: Cards
    field: Cards
    captured: tuple[Cards, Cards]
    koikoi: tuple[int, int]
    opponent_hand_size: int
    stock_size: int
    phase: Phase
    pending: Card | None
    pending_from: str | None
    legal: tuple[str, ...]
    """Empty unless this seat is to move."""
    opening_field: Cards
    history: tuple[Turn, ...]
    turn: Turn

    @property
    def scorer(self) -> Scorer:
        return scorer(self.rules, self.round)

    @property
    def legal_cards(self) -> Cards:
        """The legal moves that are cards, in the deck's order."""
        return tuple(sorted(move for move in self.legal if isinstance(move, Card)))

    @property
    def unseen(self) -> Cards:
        """The cards in the other hand and the stock."""
        waiting = (self.pending,) if self.pending else ()
        seen = bits(self.hand + self.field + self.captured[0] + self.captured[1] + waiting)
        return tuple(card for card in DECK if not seen & card.bit)

    def yaku(self, seat: int) -> dict[str, int]:
        return self.scorer.yaku(bits(self.captured[seat]), self.koikoi[seat] > 0)

    def payout(self, seat: int) -> Payout:
        """What that seat would be paid for a stop now."""
        base = self.scorer.total(self.yaku(seat))
        return payout(self.rules, base, self.koikoi[seat], self.koikoi[1 - seat], self.opening_field)

    def exhausted_after_call(self) -> Outcome:
        """The outcome if this seat called now, and the hands then ran out with nothing more scored."""
        held = [bits(pile) for pile in self.captured]
        calls = [count + (seat == self.seat) for seat, count in enumerate(self.koikoi)]
        return self.scorer.exhausted(self.dealer, self.seat, held, calls, self.opening_field)

    def standing_after_stop(self) -> Standing:
        """Where the match would stand if this seat stopped now."""
        played = self.round - 1
        before = Standing(self.rules, self.first_dealer, self.dealer, played, self.scores, self.rounds_won)
        return before.after(self.seat, self.payout(self.seat).points)
