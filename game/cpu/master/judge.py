"""The forecast of each legal move of a view."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ...engine import Card, InvalidInput, Phase, View
from ...engine.view import KOIKOI, STOP
from ..symmetry import canonical
from . import months as m
from .arrays import Array
from .endgame import FIRST_TURN, LAST_TURN, Endgame
from .lookahead import after_draws, before_draw, draw_chances
from .positions import Positions
from .seat import network, points_stakes, position_of, stakes_of
from .stakes import Stakes
from .turns import Endings, end_turns, handed_over

_SURE = 1e-6
_EQUAL = 1e-4
"""A difference in worth far above the rounding, which varies with the processor."""


class Judged(NamedTuple):
    move: str
    forecast: Array
    laid: Positions  # in canonical order, with the move's card laid and the better of two matches taken


@lru_cache(maxsize=4)  # a review asks several things of one view
def judge_moves(view: View, solve: bool = True, for_points: bool = False) -> tuple[Judged, ...]:
    """Each legal move with its forecast, best first. Among equals a stop leads, then the canonical order.

    Without `solve` the network judges the last turns too. `for_points` ignores the score of the match.
    """
    same = canonical(view)
    moves = {move: same.move(move) for move in (view.legal_cards or view.legal)}
    asked = replace(same.view, legal=tuple(sorted(set(moves.values()))))
    judge = _judge_calls if view.phase is Phase.DECIDE else _judge_cards
    stakes = points_stakes(asked) if for_points else stakes_of(asked)
    ranked = _best_first(judge(asked, position_of(asked), stakes, solve and is_solved(asked)))
    return tuple(each._replace(move=move) for each in ranked for move in moves if moves[move] == each.move)


def _best_first(moves: list[Judged]) -> list[Judged]:
    """Moves that are nearly equal keep their order, and share the worth of the first."""
    ranked: list[Judged] = []
    while moves:
        best = max(each.forecast[-1] for each in moves)
        least = best - _EQUAL * (1 + abs(best) / 10)
        equal = [each for each in moves if each.forecast[-1] >= least]
        worth = equal[0].forecast[-1]
        ranked += [each._replace(forecast=np.append(each.forecast[:-1], worth)) for each in equal]
        moves = [each for each in moves if each.forecast[-1] < least]
    return ranked


def _judge_calls(view: View, position: Positions, stakes: Stakes, solve: bool) -> list[Judged]:
    ending = _endings(view, position, stakes, solve)
    stopping, going_on = ending.stopping[0], ending.going_on[0]
    # Neither rounding nor a wish for points may risk a sure win, or settle for a sure loss.
    chance = stakes.chance(0, stopping[-1])
    if chance > 1 - _SURE:
        going_on[-1] = min(going_on[-1], stopping[-1])
    both = [Judged(STOP, stopping, position), Judged(KOIKOI, going_on, position)]
    if chance < _SURE:
        going_on[-1] = max(going_on[-1], stopping[-1])
        both.reverse()
    return [each for each in both if each.move in view.legal]


def _judge_cards(view: View, position: Positions, stakes: Stakes, solve: bool) -> list[Judged]:
    moves, laid = _ways_to_lay(view, position)
    # Moves that differ only in which chaff of a month goes where are judged once, and so exactly alike.
    keys = [codes.tobytes() for codes in m.CANONICAL[np.arange(12), laid.months]]
    distinct = list(dict.fromkeys(keys))
    asked = laid.take(np.array([keys.index(key) for key in distinct]))
    if view.pending_from == "stock":
        forecasts = _endings(view, asked, stakes, solve).best
    elif view.stock_size and solve:
        solved = [judge_draws(view, asked.take(np.array([way]))) for way in range(len(distinct))]
        forecasts = np.array([chances @ after for _cards, chances, after in solved])
    elif view.stock_size:
        forecasts = before_draw(network(), asked, stakes)
    else:
        raise InvalidInput("the stock is empty, and a card must still be drawn")
    ways = [
        Judged(move, forecasts[distinct.index(keys[way])], laid.take(np.array([way])))
        for way, move in enumerate(moves)
    ]
    return [_best_first(list(each))[0] for _, each in groupby(ways, key=lambda way: way.move)]


def laid_by(view: View, move: str) -> Positions:
    """A canonical view with the move's own card laid, where `judge_moves` may lay an equal one."""
    position, asked = position_of(view), replace(view, legal=(move,))
    if view.phase is Phase.DECIDE:
        return position
    ways = _ways_to_lay(asked, position)[1]
    if len(ways.stake) == 1:
        return ways
    return _judge_cards(asked, position, stakes_of(view), is_solved(view))[0].laid


def judge_draws(view: View, laid: Positions) -> tuple[Array, Array, Array]:
    """After a move of a canonical view: the cards that may come, their chances, and each forecast."""
    stakes = stakes_of(view)
    if is_solved(view):
        return _solved_draws(replace(view, legal=()), laid.months.tobytes())
    chances = draw_chances(network(), laid, stakes)
    which, cards = np.nonzero(chances)
    return cards, chances[which, cards], after_draws(network(), laid, which, cards, stakes)


@lru_cache(maxsize=8)  # a review asks again, for the luck of the draw
def _solved_draws(view: View, months: bytes) -> tuple[Array, Array, Array]:
    position, stakes = position_of(view), stakes_of(view)
    laid = position._replace(months=np.frombuffer(months, position.months.dtype)[None])
    return Endgame(laid, network().held_odds(laid, stakes)[0], stakes, view.scorer).draws()


def _endings(view: View, drawn: Positions, stakes: Stakes, solve: bool) -> Endings:
    endings = end_turns(network(), drawn, stakes)
    if solve:
        odds = network().held_odds(handed_over(drawn, endings.may_stop), stakes)[0]
        for way in np.flatnonzero(endings.may_go_on):
            endgame = Endgame(drawn.take(np.array([way])), odds, stakes, view.scorer)
            endings.going_on[way] = endgame.going_on(endings.may_stop[way], endings.pays[way])
    return endings


def is_solved(view: View) -> bool:
    """In the very last turn nothing is left to estimate."""
    return FIRST_TURN <= len(view.history) < LAST_TURN and has_real_counts(view)


def has_real_counts(view: View) -> bool:
    """Whether the turn and the cards held and unseen agree, as they need not in a made-up view."""
    turn, drawn = len(view.history), view.phase is Phase.DECIDE or view.pending_from == "stock"
    seat, played = view.turn.seat, view.phase is not Phase.PLAY
    if (seat, bool(view.turn.play), bool(view.turn.draw)) != (view.seat, played, drawn):
        return False
    cards = len(view.hand) + played, len(view.unseen) + drawn
    return cards == ((17 - turn) // 2, 24 - turn + (16 - turn) // 2)


def _ways_to_lay(view: View, position: Positions) -> tuple[list[str], Positions]:
    """Each way to lay the card of this phase, and the move that leads to it."""
    ways: list[tuple[str, int, int]] = []
    for move in sorted(map(Card, view.legal)):
        code = position.months[0, move.month - 1]
        if view.pending:
            ways.append((move, view.pending.number, int(m.TAKEN[code, 0] != move.number % 4)))
        else:
            ways += [(move, move.number, option) for option in range(1 + m.TWO_MATCH[code])]
    moves, cards, options = zip(*ways, strict=True)
    return list(moves), position.take(np.zeros(len(ways), int)).laying(np.array(cards), np.array(options))
