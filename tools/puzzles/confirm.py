"""The last pass: deep analysis must put the answer clearly ahead, twice, for a reason that can be told."""

from typing import Any

from game.cpu.deep import Gap
from game.engine import Record
from game.play.puzzles.answers import CLEAR, weigh
from game.play.puzzles.explanation import explain
from game.play.puzzles.puzzle import Puzzle, view_at

LEAST_GAP = 0.03
"""Of the chance to win the match, between the answer and every other move. A review calls that a mistake."""


def analysed(record: Record, seed: int) -> dict[str, Any]:
    weighed = weigh(view_at(record), seed)
    return {"chances": weighed.chances, "gaps": weighed.gaps}


def is_clear(analysis: dict[str, Any], right: list[str]) -> bool:
    gaps = {move: Gap(*gap) for move, gap in analysis["gaps"].items()}
    return all(
        not gap.size if move in right else gap.size >= LEAST_GAP and gap.exceeds(*CLEAR)
        for move, gap in gaps.items()
    )


def teaches(puzzle: Puzzle) -> bool:
    """Whether the explanation names a cause, besides its effect."""
    said = explain(puzzle, puzzle.right[0], puzzle.rival)
    return said.is_telling and len(said.claims) > 1
