import random
import threading

import pygame
import pytest

from game.engine import Phase, Rules
from game.store import match_store
from game.store.results import Scope
from game.ui.scenes.title import Title
from game.ui.table.sheets.summary import Summary
from tests.driver.positions import found


def restart(driver):
    """Forgets all that is not on disk."""
    driver.app.stack.pop_to()
    driver.app.matches.close()
    driver.app.matches.recover()
    driver.app.stack.top.enter()
    driver.tick()


def tallies(driver):
    return list(driver.app.matches.results(lambda archive: archive.figures(Scope())).tallies.values())


@pytest.mark.parametrize(
    ("phase", "control"), [(Phase.PICK, "field:"), (Phase.DECIDE, "koikoi"), (Phase.DEAL, "next")]
)
def test_continue_opens_in_the_same_phase(quick_driver, phase, control):
    match = found(lambda match: match.phase is phase and match.to_move != 1, Rules())
    quick_driver.sit_at(match)
    restart(quick_driver)
    quick_driver.click("continue")
    quick_driver.until(lambda: quick_driver.keys(control))
    assert quick_driver.table.flow.port.session.match is not match
    assert quick_driver.table.flow.port.view == match.view(0)
    assert isinstance(quick_driver.app.stack.top, Summary) == (phase is Phase.DEAL)


def test_a_slow_disk_holds_back_the_move_but_not_the_loop(quick_driver, monkeypatch):
    driver, disk, write = quick_driver, threading.Event(), match_store.write_text
    driver.sit_at(found(lambda match: match.phase is Phase.DECIDE and match.to_move == 0, Rules()))
    driver.control("koikoi")
    driver.app.matches.writes.in_background = True
    monkeypatch.setattr(match_store, "write_text", lambda *what: disk.wait(10) and write(*what))
    board = driver.table.stage.board
    calls = board.calls[0]
    driver.click("koikoi")
    driver.wait(0.5)
    assert board.calls[0] == calls and driver.table.flow.port.view.koikoi[0] == calls + 1
    disk.set()
    driver.until(lambda: board.calls[0] > calls)
    restart(driver)
    assert driver.app.matches.unfinished.match.view(0).koikoi[0] == calls + 1


def test_a_new_match_asks_first_and_only_abandoning_gives_up_the_old(quick_driver):
    driver, store = quick_driver, quick_driver.app.matches
    assert not driver.keys("continue")
    driver.click("play")
    first = store.unfinished.id
    driver.table.leave()
    driver.click("play")
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.app.stack.top, Title) and store.unfinished.id == first and not tallies(driver)
    driver.click("play")
    driver.click("abandon")
    assert store.unfinished.id != first
    assert [tally.abandoned for tally in tallies(driver)] == [1]


def test_a_match_played_out_is_in_the_results_and_cannot_be_continued(quick_driver):
    quick_driver.sit_at(found(lambda match: len(match.view(0).hand) == 2, Rules(rounds=1)))
    quick_driver.play_match(random.Random(1))
    restart(quick_driver)
    assert not quick_driver.keys("continue")
    assert [tally.finished for tally in tallies(quick_driver)] == [1]


def test_back_from_the_table_the_keyboard_is_on_continue(quick_driver):
    driver = quick_driver
    for key in ("play", "menu", "leave"):
        driver.click(key)
    driver.press(pygame.K_TAB)
    assert driver.app.controls.focus == "continue"
