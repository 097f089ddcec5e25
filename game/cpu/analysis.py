"""What `master` thinks of a position, for hints and reviews. Everything is judged from the one view given.

A `win_chance` is that seat's chance to win the match, a draw counting half, if both sides play on as `master`
does. `points` is what the seat can expect of this round: what it wins, less what the opponent wins.
"""

from dataclasses import dataclass

import numpy as np

from ..engine import Card, IllegalMove, Match, Phase, Record, View
from ..engine.scoring import payout
from ..engine.view import KOIKOI, STOP
from .master.arrays import Array
from .master.judge import Judged, judge_draws, judge_moves
from .master.odds import Standing
from .master.rollouts import known_error
from .master.seat import chances_after, network, position_of, stakes_of, standing_of
from .master.stakes import BINS
from .master.turns import forecast_round
from .symmetry import canonical

NETWORK_ERROR = 0.06
"""As a share of how far the round's result can swing the chance. `tools.measure_coach error` measures it."""


@dataclass(frozen=True, slots=True)
class Outlook:
    win_chance: float
    points: float


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: str
    win_chance: float
    points: float


@dataclass(frozen=True, slots=True)
class BeforeDraw:
    win_chance: float
    points: float
    draws: dict[Card, float]
    """The chance to win after each card that may come."""


@dataclass(frozen=True, slots=True)
class StopOrCall:
    best: str
    stop_points: int
    stop_win_chance: float
    call_win_chance: float
    gain_chance: float
    """The chance of winning the round, after a call, for more than the stop pays."""
    gain_points: float
    """The mean payout in that case."""
    loss_chance: float
    """The chance that the opponent wins the round. What is left is mostly a round that runs out."""
    loss_points: float


def analyse(view: View) -> list[MoveValue]:
    """Every legal move, best first; the first is what `master` plays. Empty if the seat is not to move."""
    judged = judge_moves(view) if view.legal else ()
    return [_value(view, each) for each in judged]


def evaluate(view: View) -> Outlook:
    """The value of a round in play. During the opponent's turn it stays as when that turn began."""
    if view.phase in (Phase.DEAL, Phase.OVER):
        raise IllegalMove("the round is already over")
    if view.legal:
        best = analyse(view)[0]
        return Outlook(best.win_chance, best.points)
    bases = np.array([[view.payout(seat).base] for seat in (view.seat, 1 - view.seat)])
    forecast = forecast_round(network(), position_of(canonical(view).view), bases, stakes_of(view))
    return Outlook(*_chance_and_points(view, forecast[0]))


def before_draw(view: View, move: str) -> BeforeDraw:
    """The value of the position after a hand card, or its pick, and before the draw."""
    if move not in view.legal or view.phase is Phase.DECIDE or view.pending_from == "stock":
        raise IllegalMove(f"{move} does not lead to a draw")
    judged, stakes = _judged(view, move), stakes_of(view)
    same = canonical(view)
    cards, _chances, forecasts = judge_draws(same.view, judged.laid)
    chances = stakes.chance(0, forecasts[:, -1])
    by_number = dict(zip(cards.tolist(), chances.tolist(), strict=True))
    draws = {card: by_number[same.card(Card(move), card).number] for card in view.unseen}
    return BeforeDraw(*_chance_and_points(view, judged.forecast), draws)


def stop_or_call(view: View) -> StopOrCall:
    if view.phase is not Phase.DECIDE or not view.legal:
        raise IllegalMove("this seat is not asked to stop or call")
    forecasts = {each.move: each.forecast for each in judge_moves(view)}
    pays, going_on = view.payout(view.seat).points, forecasts[KOIKOI]
    gain_chance, gain_points = _chance_and_size(going_on, min(pays, BINS[-1] - 1) < BINS)
    return StopOrCall(
        next(iter(forecasts)),
        pays,
        _chance_and_points(view, forecasts[STOP])[0],
        _chance_and_points(view, going_on)[0],
        gain_chance,
        max(gain_points, _least_after_call(view)),
        *_chance_and_size(going_on, BINS < 0),
    )


def gap_error(view: View, move: str, other: str) -> float:
    """The standard error of the difference that `analyse` gives between two moves."""
    if None not in (known_error(view, move), known_error(view, other)):
        return 0.0
    stakes, forecasts = stakes_of(view), (_judged(view, each).forecast for each in (move, other))
    variance = max(each[:-1] @ (stakes.bin_worth[0] - each[-1]) ** 2 for each in forecasts)
    return float(NETWORK_ERROR * stakes.spread[0] * variance**0.5)


def opening_chance(record: Record) -> float:
    """Seat 0's chance before the first deal, which is as after a drawn round 0."""
    rules, first = record.rules, record.first_dealer
    dealer = first if rules.draw_dealer == "stays" else 1 - first
    scores = rules.start_scores[dealer], rules.start_scores[1 - dealer]
    standing = Standing(0, scores, (False, False), dealer == first)
    return float(chances_after(rules, standing, dealer == 0, np.array([0]))[0])


def match_chance(match: Match, seat: int) -> float:
    """The seat's chance at any point of a match, as far as it can tell."""
    view = match.view(seat)
    if match.finished:
        return 0.5 if match.result.winner is None else float(match.result.winner == seat)
    if match.phase is not Phase.DEAL:
        return evaluate(view).win_chance
    ended = match.result.rounds[-1]
    result = ended.points * (1 if ended.winner == seat else -1)
    return float(chances_after(view.rules, standing_of(view), seat == view.dealer, np.array([result]))[0])


def points_given_up(view: View, move: str, other: str | None = None) -> float:
    """The points that the move costs a player who ignores the score, against `other` or the best."""
    points = {
        each.move: _value(view, each).points for each in judge_moves(view, solve=False, for_points=True)
    }
    return points[other or next(iter(points))] - points[move]


def _least_after_call(view: View) -> int:
    """What the next stop would pay if the base rose by one."""
    calls, other_calls = view.koikoi[view.seat] + 1, view.koikoi[1 - view.seat]
    return payout(view.rules, view.payout(view.seat).base + 1, calls, other_calls, view.opening_field).points


def _value(view: View, judged: Judged) -> MoveValue:
    chance, points = _chance_and_points(view, judged.forecast)
    return MoveValue(judged.move, chance, view.payout(view.seat).points if judged.move == STOP else points)


def _judged(view: View, move: str) -> Judged:
    return next(each for each in judge_moves(view) if each.move == move)


def _chance_and_points(view: View, forecast: Array) -> tuple[float, float]:
    return float(stakes_of(view).chance(0, forecast[-1])), float(forecast[:-1] @ BINS)


def _chance_and_size(forecast: Array, bins: Array) -> tuple[float, float]:
    chances = forecast[:-1][bins].astype(np.float64) + 1e-30
    return min(float(chances.sum()), 1), float(np.average(np.abs(BINS[bins]), weights=chances))
