"""How hard a position is, by how often five solvers miss it."""

import random
from collections import Counter
from collections.abc import Mapping
from math import exp, fsum

from game import cpu
from game.cpu.advice import picking
from game.engine import Card, View
from game.play.puzzles.puzzle import whole_moves

LEVELS = "easy", "normal", "hard"
_TRIES = {"easy": 24, "normal": 6, "hard": 1}
"""`normal` chooses at random only among equals, and `hard` never."""
_WEIGHTS = {"random": 0.15, "easy": 0.15, "normal": 0.2, "hard": 0.25, "fallible": 0.25}
_BLUR = 0.05
"""The fallible solver is e times less likely to play a move for each such chance that it loses."""
_RATING_OF_NO_MISSES, _RATING_OF_ALL = 100, 2100


def choices(view: View) -> dict[str, Counter[str]]:
    """How often each level plays each whole move."""
    moves, rng = whole_moves(view), random.Random(0)

    def choose(level: str) -> str:
        move = str(cpu.choose(level, view, rng))
        return move if move in moves else f"{move} {cpu.choose(level, picking(view, Card(move)), rng)}"

    return {level: Counter(choose(level) for _ in range(_TRIES[level])) for level in LEVELS}


def missed(played: Mapping[str, float], right: tuple[str, ...]) -> float:
    return fsum(share for move, share in played.items() if move not in right) / fsum(played.values())


def rating(levels: dict[str, Counter[str]], chances: dict[str, float], right: tuple[str, ...]) -> int:
    fallible = {move: exp(chance / _BLUR) for move, chance in chances.items()}
    solvers: dict[str, Mapping[str, float]] = {
        "random": dict.fromkeys(chances, 1.0),
        "fallible": fallible,
        **levels,
    }
    share = fsum(weight * missed(solvers[name], right) for name, weight in _WEIGHTS.items())
    return 10 * round((_RATING_OF_NO_MISSES + (_RATING_OF_ALL - _RATING_OF_NO_MISSES) * share) / 10)
