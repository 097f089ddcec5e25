"""Opens and solves puzzles, for the tours and the tests."""

import time
from functools import cache

from game.cpu.grading import Grade
from game.engine import Match, Phase, Record
from game.play.findings import Costly
from game.play.puzzles.puzzle import Listed, Puzzle, collection
from game.play.puzzles.series import Puzzles
from game.ui.table.overlays.puzzle import PuzzleOverlay

from .driver import Driver


@cache
def shipped(phase: Phase, picks: bool = False) -> Puzzle:
    """The first of that phase. A hand card has several rivals, and is late enough to be explained quickly."""
    return next(
        each
        for each in map(Listed.puzzle, collection())
        if each.view.phase is phase
        and (" " in each.right[0]) == picks
        and (phase is not Phase.PLAY or len(each.chances) > len(each.right) + 2)
        and len(each.view.history) > 6
    )


def solved_exactly() -> Puzzle:
    """So late in its round that weighing it is quick."""
    return next(
        each
        for each in map(Listed.puzzle, collection())
        if len(each.view.history) > 12 and each.view.phase is Phase.PLAY
    )


def blamed(record: Record, move: str) -> tuple[Record, Costly]:
    """The record goes on with that move, which a review is supposed to have blamed."""
    match = Match.from_record(record)
    for part in move.split():
        match.play(part)
    place = len(record.rounds), len(record.rounds[-1].moves)
    return match.record, Costly(*place, move.split()[0], "", 0.1, Grade.MISTAKE, "")


def open_puzzle(driver: Driver, puzzle: Puzzle, kind: type = Puzzles) -> Puzzle:
    navigation = driver.app.navigation
    given = Listed.of(puzzle.to_json()) if kind is Puzzles else puzzle
    navigation.open_series(kind(navigation.puzzle_store, [given]))
    driver.skip_opening()
    driver.wait(0.6)
    return puzzle


def play(driver: Driver, move: str) -> None:
    """A whole move, by mouse."""
    first, *pick = move.split()
    phase = driver.overlay(PuzzleOverlay).port.view.phase
    driver.click({Phase.PLAY: "hand:", Phase.PICK: "field:", Phase.DECIDE: ""}[phase] + first)
    driver.click(*(f"field:{card}" for card in pick))


def explained(driver: Driver) -> None:
    """Waits for the answer to lie on the table, and for its explanation."""
    overlay = driver.overlay(PuzzleOverlay)
    driver.until(lambda: overlay.port.answered)
    driver.wait(1)
    while overlay.explainer.busy:
        time.sleep(0.01)
        overlay.poll()
    driver.tick()
