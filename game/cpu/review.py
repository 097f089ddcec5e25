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
from .master.deals import deal_luck
from .master.seat import chances_after, standing_of
from .symmetry import canonical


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


@dataclass(frozen=True, slots=True)
class Luck:
    """The value of a deal or draw, less the mean of all possible. A deal has no `index` or `card`."""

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
class SeatSummary:
    decisions: int
    mean_loss: float
    total_loss: float
    luck: float
    """The summed luck of its own deals and draws."""


@dataclass(frozen=True, slots=True)
class Review:
    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]
    graph: tuple[Moment, ...]
    """One after every deal and every move."""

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

    def to_json(self) -> dict[str, Any]:
        parts = "decisions", "seats", "costliest", "luck", "graph"
        return {name: [asdict(each) for each in getattr(self, name)] for name in parts}

    def _summary(self, seat: int) -> SeatSummary:
        losses = [each.loss for each in self.decisions if each.seat == seat]
        luck = fsum(each.luck for each in self.luck if each.seat == seat)
        return SeatSummary(len(losses), fmean(losses or [0]), fsum(losses), luck)


def review(record: Record, progress: Callable[[float], object] | None = None) -> Review:
    """The review of a legal record. `progress` is called with the share done, after each move."""
    Match.from_record(record)  # Refused before any slow work is done.
    decisions: list[Decision] = []
    luck: list[Luck] = []
    graph: list[Moment] = []
    steps = sum(len(each.moves) + 1 for each in record.rounds)
    last: tuple[View, str] | None = None
    for match, index, move in Match.replay(record):
        if last is None:
            luck += [
                Luck(match.round, None, seat, None, deal_luck(canonical(match.view(seat)).view))
                for seat in (0, 1)
            ]
        elif card := _drawn(last[0], match.view(0)):
            before = before_draw(*last)
            luck.append(
                Luck(match.round, index - 1, last[0].seat, card, before.draws[card] - before.win_chance)
            )
        graph.append(Moment(match.round, index, (_chance(match, 0), _chance(match, 1))))
        if progress:
            progress(len(graph) / steps)
        view = match.view(match.to_move or 0)
        if move and len(view.legal) > 1:
            decisions.append(_grade(view, index, move))
        last = (view, move) if move else None
    return Review(tuple(decisions), tuple(luck), tuple(graph))


def _drawn(before: View, after: View) -> Card | None:
    """The card that was drawn between two views one move apart, if any."""
    if after.stock_size == before.stock_size:
        return None
    return after.turn.draw or after.history[-1].draw


def _grade(view: View, index: int, move: str) -> Decision:
    values = analyse(view)
    best, made = values[0], next(each for each in values if each.move == move)
    loss = best.win_chance - made.win_chance
    return Decision(view.round, index, view.seat, move, best.move if loss else move, loss, best.win_chance)


def _chance(match: Match, seat: int) -> float:
    view = match.view(seat)
    if match.finished:
        return 0.5 if match.result.winner is None else float(match.result.winner == seat)
    if match.phase is not Phase.DEAL:
        return evaluate(view).win_chance
    ended = match.result.rounds[-1]
    result = ended.points * (1 if ended.winner == seat else -1)
    return float(chances_after(view.rules, standing_of(view), seat == view.dealer, np.array([result]))[0])
