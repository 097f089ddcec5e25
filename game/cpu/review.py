"""Grades a match: what each decision cost, and what each deal and draw gave.

All amounts are chances to win the match, from 0 to 1, as judged from the view of the seat concerned. Rounds
count from 1. An `index` counts a round's moves from 0, so `record.until(round, index)` ends just before.

The answers are plain data. What needs numpy is imported late, so that the window can do without it.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from math import fsum
from statistics import fmean
from typing import Any

from ..engine import Card, Match, Record, View
from .deep import deepen
from .grading import Grade, accuracy, after_check, before_check, from_log_odds, graded, is_settled, log_odds
from .themes import Theme, theme

_MOST_TRIALS = 1024
_QUICK_SHARE = 0.2
"""Of the time that a whole review takes."""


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
    loss_error: float = 0
    """The standard error of `loss`."""
    checked: bool = True
    """False while it awaits `check`. Until then it is called a slip at worst."""
    theme: Theme | None = None
    """Given where there is a loss."""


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
    def unchecked(self) -> tuple[Decision, ...]:
        """The decisions that await `check`, the worst first."""
        return tuple(
            sorted((each for each in self.decisions if not each.checked), key=lambda each: -each.error)
        )

    def with_checked(self, *checked: Decision) -> "Review":
        new = {(each.round, each.index): each for each in checked}
        return replace(
            self, decisions=tuple(new.get((each.round, each.index), each) for each in self.decisions)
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
    """The review of a legal record, checked throughout. `progress` is called with the share done."""
    report = progress or (lambda share: None)
    done = quick_review(record, lambda share: report(share * _QUICK_SHARE))
    suspects = done.unchecked
    for number, decision in enumerate(suspects):
        report(_QUICK_SHARE + (1 - _QUICK_SHARE) * number / len(suspects))
        done = done.with_checked(check(record, decision))
    report(1)
    return done


def check(record: Record, decision: Decision) -> Decision:
    """The decision as deep analysis judges it. Each check stands alone, so any process may make any."""
    if decision.checked:
        return decision
    view = Match.from_record(record.until(decision.round, decision.index)).view(decision.seat)
    for deep in deepen(view, (decision.best, decision.move), _MOST_TRIALS):
        best, gap = deep.value(decision.best).win_chance, deep.gap(decision.best, decision.move)
        if is_settled(best, *gap):
            break
    # The first estimate keeps a small weight, which counts where a win is too rare to sample well.
    weight = decision.loss_error**2 / (decision.loss_error**2 + gap.error**2)
    best = decision.win_chance + weight * (best - decision.win_chance)
    made = best - decision.loss - weight * (gap.size - decision.loss)
    made = min(max(made, 0), 1)
    best = max(best, made)
    error, grade = after_check(best, made, gap.size - 2 * gap.error)
    return replace(
        decision,
        best=decision.best if best > made else decision.move,
        loss=best - made,
        win_chance=best,
        error=error,
        grade=grade,
        loss_error=gap.error * weight**0.5,
        checked=True,
        theme=decision.theme if best > made else None,
    )


def quick_review(record: Record, progress: Callable[[float], object] | None = None) -> Review:
    """The review before any `check`. `progress` is called with the share done, after each move."""
    from .analysis import before_draw, match_chance, opening_chance

    Match.from_record(record)  # Refused before any slow work is done.
    decisions: list[Decision] = []
    luck: list[Luck] = []
    graph: list[Moment] = []
    steps = sum(len(each.moves) + 1 for each in record.rounds)
    rounds: list[Swing] = []
    last: tuple[View, str] | None = None
    start = end = opening_chance(record)
    for match, index, move in Match.replay(record):
        own, other = match_chance(match, 0), match_chance(match, 1)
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
            decisions.append(grade_move(view, index, move))
        last = (view, move) if move else None
        if not move:
            rounds.append(Swing(match.round, start, end))
            start = end
    return Review(tuple(decisions), tuple(luck), tuple(graph), tuple(rounds or [Swing(0, start, end)]))


def _drawn(before: View, after: View) -> Card | None:
    """The card that was drawn between two views one move apart, if any."""
    if after.stock_size == before.stock_size:
        return None
    return after.turn.draw or after.history[-1].draw


def grade_move(view: View, index: int, move: str) -> Decision:
    """The decision before any `check`."""
    from .analysis import analyse, gap_error
    from .master.seat import level_swing

    values = analyse(view)
    best, made = values[0], next(each for each in values if each.move == move)
    loss = best.win_chance - made.win_chance
    error, grade = graded(made.win_chance, [each.win_chance for each in values])
    better = best.move if loss else move
    loss_error = gap_error(view, move, better) if loss else 0.0
    grade, checked = before_check(grade, loss, loss_error)
    return Decision(
        view.round, index, view.seat, move, better, loss, best.win_chance, error, grade,
        level_swing(view.rules, view.round), loss_error, checked, theme(view, better) if loss else None,
    )  # fmt: skip
