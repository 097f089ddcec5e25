"""A match: deals the rounds, referees the moves and keeps the score."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from . import events
from .deal import Deal
from .errors import IllegalMove, InvalidInput
from .record import Record, RoundRecord
from .result import Result
from .round import Round
from .rules import PRESETS, Rules
from .standing import Standing
from .view import Phase, View


class Step(NamedTuple):
    """A position that `Match.replay` has reached."""

    match: "Match"
    """The same object at every step: it moves on with the replay."""
    index: int  # type: ignore[assignment]  # hides tuple.index
    """The number of moves made so far in this round."""
    move: str | None
    """What the record plays next, or None after the round's last recorded move."""


class Match:
    """
    >>> match, rng = Match(Rules.preset("classic")), random.Random(1)
    >>> while not match.finished:
    ...     _ = match.play(match.legal_moves[0]) if match.legal_moves else match.deal(rng=rng)
    >>> len(match.result.rounds)
    6
    """

    def __init__(
        self, rules: Rules = PRESETS["quick"], first_dealer: int = 0, players: tuple[str, str] = ("A", "B")
    ) -> None:
        self.rules = rules
        self.first_dealer = first_dealer
        self.players = players
        self._rounds: list[Round] = []
        self._log: list[events.Event] = []
        self._standing = self._standing_at_deal = Standing.opening(rules, first_dealer)
        self._finished = False

    @staticmethod
    def from_record(record: Record) -> "Match":
        """The match at the end of a record. What it refuses names the round and the move."""
        match = Match(record.rules, record.first_dealer, record.players)
        for step in Match.replay(record):
            match = step.match
        return match

    @staticmethod
    def replay(record: Record) -> Iterator[Step]:
        """Each position of a record: after every deal and every move. Refuses as `from_record` does.

        A step's `move` is refereed only when the next step is asked for.
        """
        match = Match(record.rules, record.first_dealer, record.players)
        for number, recorded in enumerate(record.rounds, 1):
            index = None
            try:
                match.deal(recorded.deal)
                for index, move in enumerate(recorded.moves):
                    yield Step(match, index, move)
                    match.play(move)
            except InvalidInput as error:
                place = f"round {number}" if index is None else f"round {number}, move {index + 1}"
                raise type(error)(f"{place}: {error}") from None
            yield Step(match, len(recorded.moves), None)

    @property
    def finished(self) -> bool:
        return self._finished

    @property
    def phase(self) -> Phase:
        if self._finished:
            return Phase.OVER
        return self._rounds[-1].phase if self._rounds else Phase.DEAL

    @property
    def round(self) -> int:
        """The number of the latest round dealt."""
        return len(self._rounds)

    @property
    def to_move(self) -> int | None:
        return None if self.phase in (Phase.DEAL, Phase.OVER) else self._rounds[-1].turn.seat

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self._rounds[-1].legal_moves if self._rounds else ()

    def deal(self, deal: Deal | None = None, *, rng: random.Random | None = None) -> list[events.Event]:
        """Starts the next round, from a fresh shuffle unless a deal is given. Returns what happened."""
        if self._finished:
            raise IllegalMove("the match is already over")
        if self.phase is not Phase.DEAL:
            raise IllegalMove(f"round {self.round} is not finished")
        start, deal = len(self._log), deal or Deal.shuffled(self.rules, rng)
        self._rounds.append(Round(self.rules, self.round + 1, self._standing.dealer, deal, self._log))
        self._standing_at_deal = self._standing
        return self._score_if_over(start)

    def play(self, move: str) -> list[events.Event]:
        """Plays a card id, "koikoi" or "stop" for the seat to move. Returns what happened."""
        if not self._rounds:
            raise IllegalMove("the cards are not dealt yet")
        if self._rounds[-1].result:
            raise IllegalMove(f"the {'match' if self._finished else 'round'} is already over")
        start = len(self._log)
        self._rounds[-1].play(move)
        return self._score_if_over(start)

    def _score_if_over(self, start: int) -> list[events.Event]:
        latest = self._rounds[-1]
        if result := latest.result:
            self._standing = self._standing.after(result.winner, result.points)
            self._finished = self._standing.finished
            self._log.append(events.RoundOver(result, self._standing.scores, latest.shown_hands))
            if self._finished:
                self._log.append(events.MatchOver(self.result))
        return self._log[start:]

    def events(self, seat: int | None = None, start: int = 0) -> list[events.Event]:
        """All that has happened, from the `start`th event on, as a seat saw it or else with open hands."""
        log = self._log[start:]
        return log if seat is None else [events.seen_by(event, seat) for event in log]

    def view(self, seat: int) -> View:
        if not self._rounds:
            raise IllegalMove("the cards are not dealt yet")
        latest = self._rounds[-1]
        return View(
            rules=self.rules,
            round=self.round,
            scores=self._standing_at_deal.scores,
            first_dealer=self.first_dealer,
            rounds_won=self._standing_at_deal.rounds_won,
            seat=seat,
            dealer=latest.dealer,
            hand=tuple(latest.hands[seat]),
            field=tuple(latest.field),
            captured=(tuple(latest.captured[0]), tuple(latest.captured[1])),
            koikoi=(latest.calls[0], latest.calls[1]),
            opponent_hand_size=len(latest.hands[1 - seat]),
            stock_size=len(latest.stock),
            phase=self.phase,
            pending=latest.pending,
            pending_from=latest.pending and ("stock" if latest.turn.draw else "hand"),
            legal=latest.legal_moves if latest.turn.seat == seat else (),
            opening_field=latest.deal.field,
            history=tuple(latest.history),
            turn=latest.turn,
        )

    @property
    def result(self) -> Result:
        standing, rounds = self._standing, tuple(each.result for each in self._rounds if each.result)
        if self._finished:
            return Result(True, standing.leader, standing.final_scores, rounds)
        return Result(False, None, standing.scores, rounds)

    @property
    def record(self) -> Record:
        rounds = tuple(RoundRecord(each.deal, tuple(each.moves)) for each in self._rounds)
        return Record(self.rules, self.players, self.first_dealer, rounds)

    def __repr__(self) -> str:
        return f"<Match round {self.round} of {self.rules.rounds}, {self.phase}, scores {self.result.scores}>"
