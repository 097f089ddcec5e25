import time
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.cpu.themes import Theme
from game.engine import Card, Phase
from game.play.players import Cpu, Person
from game.play.puzzles import series
from game.play.puzzles.explanation import Explainer
from game.play.puzzles.progress import FIRST_RATING
from game.play.puzzles.puzzle import Difficulty
from game.ui.scenes.puzzles import PuzzleHome
from game.ui.scenes.puzzles.finding import FindingMistakes
from game.ui.table.overlays.puzzle import PuzzleOverlay
from tests.driver.monkey.checks import check_agreement
from tests.driver.puzzles import blamed, open_puzzle, play, shipped, solved_exactly


@pytest.fixture
def driver(driver):
    """The tour waits for real explanations."""
    driver.resize(640, 360)
    driver.step = 0.2
    with patch.object(Explainer, "ask"):
        yield driver


def progress(driver):
    return driver.app.navigation.puzzle_store.progress


def test_a_puzzle_is_tried_until_it_is_got_and_rated_once(driver):
    puzzle = open_puzzle(driver, shipped(Phase.PLAY, picks=True))
    port, stage = driver.overlay(PuzzleOverlay).port, driver.table.stage
    play(driver, puzzle.rival)
    rating = progress(driver).rating
    assert rating < FIRST_RATING and not driver.keys("hand:", "onward")
    driver.wait(2)
    assert driver.keys("hand:") and port.misses == [puzzle.rival]
    play(driver, puzzle.right[0])
    driver.wait(1)
    check_agreement(driver.app)
    assert port.answered and list(stage.pinned) == [Card(puzzle.right[0].split()[0])]
    driver.click("again")
    play(driver, puzzle.right[0])
    assert port.answered and progress(driver).rating == rating and not progress(driver).solved(puzzle)
    driver.click("leave")
    assert not driver.app.matches.unfinished()
    assert driver.app.matches.results(lambda archive: archive.summaries()) == []


def test_no_aid_gives_the_answer_away(driver):
    driver.app.settings.change(panel_open=True)
    with patch("game.ui.table.stage_view.field_threats", return_value={Card("1-1"): ("chaff", None)}):
        puzzle = open_puzzle(driver, shipped(Phase.PLAY))
        driver.press(pygame.K_h)
        assert not driver.keys("hint", "tracker", "side") and not driver.table.view.threats
        driver.click("reveal")
        driver.tick()
        assert driver.table.view.threats and not progress(driver).solved(puzzle)


@pytest.mark.parametrize("phase", [Phase.PICK, Phase.DECIDE])
def test_of_two_moves_the_wrong_one_leads_to_the_answer(driver, phase):
    puzzle = open_puzzle(driver, shipped(phase))
    play(driver, puzzle.rival)
    driver.control("onward")
    port = driver.overlay(PuzzleOverlay).port
    assert (port.laid, port.revealed) == (puzzle.right[0], True)


def test_the_home_leads_to_one_kind_and_counts_what_is_solved(driver):
    driver.app.navigation.open_puzzles()
    driver.click("theme:deny:hard")
    port, seen = driver.overlay(PuzzleOverlay).port, []
    for _ in range(2):
        seen.append(port.puzzle)
        driver.wait(0.6)
        check_agreement(driver.app)
        play(driver, port.puzzle.right[0])
        driver.press(pygame.K_RETURN)
    assert {(each.theme, each.difficulty) for each in seen} == {(Theme.DENY, Difficulty.HARD)}
    assert len(progress(driver).tried) == 2 and all(map(progress(driver).solved, seen))
    driver.press(pygame.K_ESCAPE)
    driver.click("leave")
    assert isinstance(driver.app.stack.top, PuzzleHome) and progress(driver).rating > FIRST_RATING


def test_a_missed_mistake_is_offered_the_next_day(driver):
    navigation = driver.app.navigation
    mistake = open_puzzle(driver, replace(shipped(Phase.PLAY), rating=0), series.Mistakes)
    driver.click("reveal", "onward")
    assert navigation.mistakes_due() == 0
    with patch.object(series, "date") as clock:
        clock.today.return_value = progress(driver).mistakes[mistake.id].day + timedelta(1)
        assert navigation.mistakes_due() == 1
        navigation.open_puzzles()
        driver.click("mistakes")
        driver.wait(0.6)
        play(driver, mistake.right[0])
        driver.click("onward")
        assert not driver.keys("mistakes") and not progress(driver).mistakes


def open_mistakes(driver, record, *costly):
    """As if the checked review had found those."""
    rating = SimpleNamespace(costly=costly)
    grading = SimpleNamespace(record=record, unchecked=(), rating=lambda seat: rating)
    with patch.object(driver.app.matches.analyses, "of_record", return_value=grading):
        driver.app.navigation.open_mistakes(record, (Person(), Cpu("easy")), 0)


def test_a_matchs_mistakes_come_to_the_table_and_lead_back(driver):
    title, puzzle = driver.app.stack.top, solved_exactly()
    open_mistakes(driver, *blamed(puzzle.record, puzzle.rival))
    while isinstance(driver.app.stack.top, FindingMistakes) and driver.app.stack.top.mistakes.at_work:
        time.sleep(0.02)
        driver.app.stack.top.update(0)
    driver.wait(0.6)
    play(driver, puzzle.rival)
    driver.wait(2)
    driver.click(*driver.keys("reveal"), "onward")
    assert driver.app.stack.top is title and list(progress(driver).mistakes) == [puzzle.id]


def test_a_match_without_mistakes_says_so(driver):
    open_mistakes(driver, solved_exactly().record)
    driver.tick()
    assert not driver.app.stack.top.mistakes.at_work and driver.control("close").primary
