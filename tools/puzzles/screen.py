"""The second pass, still by the quick judge: drops what is trivial, and sorts the rest."""

from typing import Any

from game.cpu.advice import picking
from game.cpu.analysis import analyse
from game.cpu.master.rollouts import stand_ins
from game.cpu.themes import theme
from game.engine import Card, Phase, Record, View
from game.play.puzzles.puzzle import view_at, whole_moves

from . import difficulty

_LEAST_GAP = 0.045
"""Deep analysis seldom confirms less."""
_FIRST_TURN = 3
"""Before it, the choice of a card is a matter of feel rather than of reckoning."""


def answer(view: View) -> tuple[str, ...]:
    """`master`'s whole move, and those that are the same by symmetry."""
    moves = []
    for card in _first_alike(stand_ins(view)):
        picks = [""] if card in whole_moves(view) else _first_alike(stand_ins(picking(view, Card(card))))
        moves += [f"{card} {pick}".strip() for pick in picks]
    return tuple(moves)


def _first_alike(moves: dict[str, str]) -> list[str]:
    return [move for move, stands_for in moves.items() if stands_for == next(iter(moves.values()))]


def screen(record: Record, quick: dict[str, float]) -> dict[str, Any] | None:
    """None unless `normal` or `hard` misses it, and the table does not tell the answer."""
    view, best = view_at(record), max(quick.values())
    if (
        view.phase is Phase.DECIDE
        and (after := view.standing_after_stop()).finished
        and after.leader is not None
    ):
        return None
    if view.phase is Phase.PLAY and len(view.history) < _FIRST_TURN:
        return None
    if best - max(chance for chance in quick.values() if chance < best) < _LEAST_GAP:
        return None
    levels = difficulty.choices(view)
    if all(quick[move.split()[0]] == best for level in ("normal", "hard") for move in levels[level]):
        return None
    right, chances = answer(view), {move: quick[move.split()[0]] for move in whole_moves(view)}
    for card in {move.split()[0] for move in chances} - chances.keys():
        chances |= {f"{card} {each.move}": each.win_chance for each in analyse(picking(view, Card(card)))}
    if any(best - chance < _LEAST_GAP for move, chance in chances.items() if move not in right):
        return None
    if not (fooled := [each for each in ("hard", "normal") if difficulty.missed(levels[each], right) >= 0.5]):
        return None
    return {
        "theme": theme(view, right[0].split()[0]),
        "right": right,
        "rival": next(move for move, _count in levels[fooled[0]].most_common() if move not in right),
        "rating": difficulty.rating(levels, chances, right),
    }
