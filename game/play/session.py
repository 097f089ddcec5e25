"""One match between any two seats."""

import random
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..engine import Deal, IllegalMove, Match, Record, Rules
from ..engine.deal import choose_first_dealer
from ..engine.events import Cut
from .seats import Seat


@dataclass
class Sitting:
    """What is known of a match beyond its record."""

    kinds: tuple[str, str]
    """Of each seat: `PERSON`, `REMOTE` or a CPU level."""
    seed: int | None = None
    """Without one, shuffles come from the system's randomness."""
    practice: bool = False
    """Moves may be taken back."""
    aids: set[str] = field(default_factory=set)
    """Those used: "hint", "take_back"."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def randomness(self, purpose: str) -> random.Random:
        """Seeded by its purpose, so that a resumed match deals what an unbroken one would."""
        return random.SystemRandom() if self.seed is None else random.Random(f"{self.seed} {purpose}")


class Session:
    """Owns the match. Listeners hear of each change before any table can show it."""

    def __init__(self, match: Match, seats: Sequence[Seat], sitting: Sitting, cut: Cut | None = None) -> None:
        self.match = match
        self.seats = list(seats)
        self.sitting = sitting
        self.cut = cut
        self.listeners: list[Callable[[Session], None]] = []

    @staticmethod
    def begin(rules: Rules, players: tuple[str, str], seats: Sequence[Seat], sitting: Sitting) -> "Session":
        """A new match, not yet dealt."""
        dealer, cut = choose_first_dealer(rules, sitting.randomness("cut"))
        return Session(Match(rules, dealer, players), seats, sitting, cut)

    def deal(self, deal: Deal | None = None) -> None:
        self.match.deal(deal, rng=self.sitting.randomness(f"round {self.match.round + 1}"))
        self._tell_listeners()

    def play(self, seat: int, move: str) -> None:
        if seat != self.match.to_move:
            raise IllegalMove(f"it is not the turn of seat {seat}")
        self.match.play(move)
        self._tell_listeners()

    def ask(self) -> None:
        """Plays the move of the seat whose turn it is, if that has one ready."""
        seat = self.match.to_move
        if seat is not None and (move := self.seats[seat].answer(self.match.view(seat))):
            self.play(seat, move)

    def note_aid(self, aid: str) -> None:
        if aid not in self.sitting.aids:
            self.sitting.aids.add(aid)
            self._tell_listeners()

    def rewind(self, record: Record) -> None:
        self.match = Match.from_record(record)
        self._tell_listeners()

    def close(self) -> None:
        for seat in self.seats:
            seat.close()

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener(self)
