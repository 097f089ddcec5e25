"""The puzzles' home, a puzzle, and the player's own mistakes."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

import pygame

from game.engine import Phase
from game.play.grader import Grading
from game.play.puzzles.match_mistakes import MatchMistakes
from game.play.puzzles.progress import Progress
from game.play.puzzles.puzzle import collection
from game.play.puzzles.series import Mistakes, today
from game.ui.scenes.puzzles.finding import FindingMistakes

from ..driver import Driver
from ..puzzles import explained, open_puzzle, play, shipped
from ..years import wait_for


def _some_weeks(progress: Progress) -> None:
    for index, each in enumerate(sorted(collection(), key=lambda each: each.rating)[:260:3]):
        progress.note_puzzle(each.puzzle(), index % 5 != 3 and index % 7 != 2, today())
    for days, each in enumerate(collection()[:4]):
        progress.note_mistake(replace(each.puzzle(), rating=0), False, today() - timedelta(days))


def tour_puzzles(driver: Driver) -> Iterator[str]:
    stack, store = driver.app.stack, driver.app.navigation.puzzle_store
    driver.app.navigation.open_puzzles()
    wait_for(driver, lambda: not stack.top.loading)
    yield "puzzles-first"
    store.change(_some_weeks)
    stack.top.enter()
    yield "puzzles"
    puzzle = open_puzzle(driver, shipped(Phase.PLAY))
    play(driver, puzzle.rival)
    driver.wait(1.5)
    yield "puzzle-wrong"
    play(driver, puzzle.right[0])
    explained(driver)
    yield "puzzle-right"
    driver.click("leave")
    grading = Grading(puzzle.record, None)
    grading.progress = 0.4
    stack.push(FindingMistakes(stack, MatchMistakes(store, grading, 0, "hard"), stack.pop))
    driver.tick()
    yield "mistakes-finding"
    driver.press(pygame.K_ESCAPE)
    puzzle = open_puzzle(driver, replace(shipped(Phase.DECIDE), rating=0, opponent="hard"), Mistakes)
    play(driver, puzzle.rival)
    explained(driver)
    yield "mistake-answer"
