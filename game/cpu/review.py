"""Grades a match: what each decision cost, and what each deal and draw gave.

All amounts are chances to win the match, from 0 to 1, as judged from the view of the seat concerned. Rounds
count from 1. An `index` counts a round's moves from 0, so `record.until(round, index)` ends just before.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from math import fsum
from statistics import fmean
from typing import Any

import numpy as np

from ..engine import Card, Match, Phase, Record, View
from .analysis import analyse, before_draw, evaluate
from .grading import Grade, accuracy, from_log_odds, graded, log_odds
from .master.odds import Standing
from .master.seat import chances_after, level_swing, standing_of


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice among two or more legal moves. `best` is the move made if none was better."""

    round: int
    index: int
    seat: int
    move: str
    best: str
    loss: float
    win_chance: float
    """The chance to win with the best move."""
    error: float
    """The loss that would be as bad in a level match."""
    grade: Grade
    stake: float
    """How far this round would swing a level match: less, the more rounds are to come."""


@dataclass(frozen=True, slots=True)
class Luck:
    """The value of a deal or draw, less the mean of all possible.

    A deal has no `index` or `card`, and is listed for both seats: what one gains, the other loses.
    """

    round: int
    index: int | None
    """The index of the move that the draw followed."""
    seat: int
    card: Card | None
    luck: float


@dataclass(frozen=True, slots=True)
class Moment:
    """The position after `moves` moves of a round: `record.until(round, moves)`."""

    round: int
    moves: int
    chances: tuple[float, float]
    """Each seat's chance to win as far as that seat could tell, so they need not add up to 1."""

    @property
    def win_chance(self) -> float:
        """Seat 0's chance to win."""
        return self.chances[0]


@dataclass(frozen=True, slots=True)
class Swing:
    """Seat 0's chance to win before a round's deal, and after the round or where the record ends."""

    round: int
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """`start`, less `total_loss`, plus the other seat's `total_loss`, plus `luck`, is `end`."""

    decisions: int
    mean_loss: float
    total_loss: float
    luck: float
    """The sum of the three kinds below. The other seat's is its opposite."""
    accuracy: float | None
    start: float
    end: float
    deal_luck: float
    draw_luck: float
    """Its own draws, less the other seat's."""
    hidden_luck: float
    """The rest: how the unseen cards turned out to lie, and where the judge's estimates were off."""


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]
    graph: tuple[Moment, ...]
    """One after every deal and every move."""
    rounds: tuple[Swing, ...]
    """A record with no deal has one, numbered 0."""

    def of_round(self, round: int) -> "Review":
        return Review(
            tuple(each for each in self.decisions if each.round == round),
            tuple(each for each in self.luck if each.round == round),
            tuple(each for each in self.graph if each.round == round),
            tuple(each for each in self.rounds if each.round == round),
        )

    @property
    def seats(self) -> tuple[SeatSummary, SeatSummary]:
        return self._summary(0), self._summary(1)

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """The three costliest decisions of the match, worst first."""
        return self.costliest_of(0, 1)

    def costliest_of(self, *seats: int) -> tuple[Decision, ...]:
        mistakes = (each for each in self.decisions if each.loss > 0 and each.seat in seats)
        return tuple(sorted(mistakes, key=lambda each: -each.loss)[:3])

    def worst_of(self, *seats: int) -> tuple[Decision, ...]:
        """As `costliest_of`, but by error: a blunder far behind costs little."""
        mistakes = (each for each in self.decisions if each.error > 0 and each.seat in seats)
        return tuple(sorted(mistakes, key=lambda each: -each.error)[:3])

    def to_json(self) -> dict[str, Any]:
        parts = "decisions", "seats", "costliest", "luck", "graph", "rounds"
        return {name: [asdict(each) for each in getattr(self, name)] for name in parts}

    def _summary(self, seat: int) -> SeatSummary:
        own = [each for each in self.decisions if each.seat == seat]
        losses, errors = (
            [each.loss for each in own],
            [e.error / e.stake for e in own if e.grade is not Grade.DECIDED],
        )
        start, end = (1 - each if seat else each for each in (self.rounds[0].start, self.rounds[-1].end))
        play = fsum(-each.loss if each.seat == seat else each.loss for each in self.decisions)
        deals = fsum(each.luck for each in self.luck if not each.card and each.seat == seat)
        draws = fsum(each.luck if each.seat == seat else -each.luck for each in self.luck if each.card)
        luck = end - start - play
        return SeatSummary(
            len(own), fmean(losses or [0]), fsum(losses), luck, accuracy(errors),
            start, end, deals, draws, luck - deals - draws,
        )  # fmt: skip


def review(record: Record, progress: Callable[[float], object] | None = None) -> Review:
    """The review of a legal record. `progress` is called with the share done, after each move."""
    Match.from_record(record)  # Refused before any slow work is done.
    decisions: list[Decision] = []
    luck: list[Luck] = []
    graph: list[Moment] = []
    steps = sum(len(each.moves) + 1 for each in record.rounds)
    rounds: list[Swing] = []
    last: tuple[View, str] | None = None
    start = end = _opening_chance(record)
    for match, index, move in Match.replay(record):
        own, other = _chance(match, 0), _chance(match, 1)
        end = (own + 1 - other) / 2
        if last is None:
            if match.to_move is not None:
                # Each seat knows only its own hand, so what the two have learned adds up.
                end = from_log_odds(log_odds(own) - log_odds(other) - log_odds(start))
            luck += (
                Luck(match.round, None, 0, None, end - start),
                Luck(match.round, None, 1, None, start - end),
            )
        elif card := _drawn(last[0], match.view(0)):
            before = before_draw(*last)
            luck.append(
                Luck(match.round, index - 1, last[0].seat, card, before.draws[card] - before.win_chance)
            )
        graph.append(Moment(match.round, index, (own, other)))
        if progress:
            progress(len(graph) / steps)
        view = match.view(match.to_move or 0)
        if move and len(view.legal) > 1:
            decisions.append(_grade(view, index, move))
        last = (view, move) if move else None
        if not move:
            rounds.append(Swing(match.round, start, end))
            start = end
    return Review(tuple(decisions), tuple(luck), tuple(graph), tuple(rounds or [Swing(0, start, end)]))


def _opening_chance(record: Record) -> float:
    """Seat 0's chance before the first deal, which is as after a drawn round 0."""
    rules, first = record.rules, record.first_dealer
    dealer = first if rules.draw_dealer == "stays" else 1 - first
    scores = rules.start_scores[dealer], rules.start_scores[1 - dealer]
    standing = Standing(0, scores, (False, False), dealer == first)
    return float(chances_after(rules, standing, dealer == 0, np.array([0]))[0])


def _drawn(before: View, after: View) -> Card | None:
    """The card that was drawn between two views one move apart, if any."""
    if after.stock_size == before.stock_size:
        return None
    return after.turn.draw or after.history[-1].draw


def _grade(view: View, index: int, move: str) -> Decision:
    values = analyse(view)
    best, made = values[0], next(each for each in values if each.move == move)
    loss = best.win_chance - made.win_chance
    error, grade = graded(made.win_chance, [each.win_chance for each in values])
    better = best.move if loss else move
    return Decision(
        view.round,
        index,
        view.seat,
        move,
        better,
        loss,
        best.win_chance,
        error,
        grade,
        level_swing(view.rules, view.round),
    )


def _chance(match: Match, seat: int) -> float:
    view = match.view(seat)
    if match.finished:
        return 0.5 if match.result.winner is None else float(match.result.winner == seat)
    if match.phase is not Phase.DEAL:
        return evaluate(view).win_chance
    ended = match.result.rounds[-1]
    result = ended.points * (1 if ended.winner == seat else -1)
    return float(chances_after(view.rules, standing_of(view), seat == view.dealer, np.array([result]))[0])
