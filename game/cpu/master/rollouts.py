"""Turns batches of playouts into each move's chance to win, with its error."""

from collections.abc import Collection, Iterator
from itertools import product
from math import hypot
from typing import NamedTuple

import numpy as np

from ...engine import View
from ...engine.view import STOP
from ..symmetry import canonical
from . import months as m
from .endgame import FIRST_TURN
from .judge import has_real_counts, judge_moves
from .playouts import TRIALS, play_out
from .seat import stakes_of


class Rolled(NamedTuple):
    moves: list[str]
    chances: list[float]
    errors: list[float | None]
    gap_errors: dict[tuple[str, str], float]
    trials: int
    share_done: float


def known_error(view: View, move: str) -> float | None:
    """0 where `judge_moves` works the move out exactly, and None where it estimates."""
    return 0.0 if move == STOP or (len(view.history) >= FIRST_TURN and has_real_counts(view)) else None


def stand_ins(view: View) -> dict[str, str]:
    """For each move, best first, the move of the canonical view that is played for it and for its equals."""
    same, first = canonical(view), dict[object, str]()
    return {
        each.move: first.setdefault(
            (each.move == STOP, m.CANONICAL[np.arange(12), each.laid.months].tobytes()), same.move(each.move)
        )
        for each in judge_moves(view)
    }


def roll_out(view: View, asked: Collection[str], trials: int, seed: int) -> Iterator[Rolled]:
    """The answer after each batch. The moves are in `master`'s order."""
    stakes, judged = stakes_of(view), [each for each in judge_moves(view) if each.move in asked]
    moves, pairs = [each.move for each in judged], list(product(range(len(judged)), repeat=2))
    errors = [known_error(view, move) for move in moves]
    if not trials or None not in errors or not has_real_counts(view):
        chances = [float(stakes.chance(0, each.forecast[-1])) for each in judged]
        yield Rolled(moves, chances, errors, dict.fromkeys(product(moves, moves), 0.0), 0, 1)
        return
    played, batches = stand_ins(view), -(-trials // TRIALS)
    worth, spread = np.zeros((len(moves), 0)), float(stakes.spread[0])
    for batch in range(batches):
        more = [play_out(canonical(view).view, played[move], batch, seed).worth for move in moves]
        worth = np.hstack([worth, more])
        count = worth.shape[1]
        scale = spread / (count - 1) ** 0.5
        # An outcome too rare to have come up yet could still matter, so no sampled error is 0.
        unseen = float(np.ptp(stakes.worth)) * spread / 2 / count
        gap_errors = {
            (moves[a], moves[b]): hypot((worth[a] - worth[b]).std() * scale, unseen)
            * (played[moves[a]] != played[moves[b]])
            for a, b in pairs
        }
        chances = stakes.chance(0, worth.mean(axis=1)).tolist()
        sampled = [
            0.0 if move == STOP else hypot(row.std() * scale, unseen)
            for move, row in zip(moves, worth, strict=True)
        ]
        yield Rolled(moves, chances, list(sampled), gap_errors, count, (batch + 1) / batches)
