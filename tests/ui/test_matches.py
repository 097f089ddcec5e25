import random
import threading
from contextlib import closing

import pygame
import pytest

from game.engine import Phase, Rules
from game.play.journal import Save
from game.play.players import Person
from game.play.setup import MatchSetup
from game.store import save_file, save_folder
from game.store.match_store import MatchStore
from game.store.results import STUDIES, Scope
from game.ui.scenes.title import Title
from game.ui.scenes.unsaved import UnsavedMatches
from game.ui.table.overlays.replay import ReplayOverlay
from game.ui.table.sheets.summary import Summary
from tests.driver.driver import PRACTICE
from tests.driver.full_disk import full_disk
from tests.driver.past_matches import past_matches
from tests.driver.positions import found


def restart(driver):
    """Forgets all that is not on disk."""
    driver.app.stack.pop_to()
    driver.app.matches.close()
    driver.app.matches.recover()
    driver.app.stack.top.enter()
    driver.tick()


def figures(driver, scope=None):
    return driver.app.matches.results(lambda archive: archive.figures(scope or Scope()))


def tallies(driver):
    return list(figures(driver).tallies.values())


def unfinished(driver):
    return [each.save.id for each in driver.app.matches.unfinished()]


def start_and_leave(driver):
    driver.click("play")
    driver.table.leave()
    return unfinished(driver)[0]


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
    driver, disk, write = quick_driver, threading.Event(), save_folder.write_text
    driver.sit_at(found(lambda match: match.phase is Phase.DECIDE and match.to_move == 0, Rules()))
    driver.control("koikoi")
    driver.app.matches.writes.in_background = True
    monkeypatch.setattr(save_folder, "write_text", lambda *what: disk.wait(10) and write(*what))
    board = driver.table.stage.board
    calls = board.calls[0]
    driver.click("koikoi")
    driver.wait(0.5)
    assert board.calls[0] == calls and driver.table.flow.port.view.koikoi[0] == calls + 1
    disk.set()
    driver.until(lambda: board.calls[0] > calls)
    restart(driver)
    assert driver.app.matches.unfinished()[0].save.match.view(0).koikoi[0] == calls + 1


def test_starting_a_match_costs_no_other_and_each_can_be_continued_or_given_up(quick_driver):
    driver = quick_driver
    first, second = start_and_leave(driver), start_and_leave(driver)
    assert unfinished(driver) == [second, first] and not tallies(driver)
    driver.click("unfinished")
    driver.click(f"continue:{first}")
    assert driver.table.flow.port.session.snapshot().id == first
    driver.table.leave()
    for key in ("unfinished", f"give_up:{second}", "keep", f"give_up:{first}", "really_give_up"):
        driver.click(key)
    assert unfinished(driver) == [second] and [tally.abandoned for tally in tallies(driver)] == [1]
    driver.click(f"give_up:{second}")
    driver.click("really_give_up")
    assert isinstance(driver.app.stack.top, Title) and not driver.keys("continue")


def test_the_keyboard_reaches_every_match_of_a_long_list(quick_driver):
    driver = quick_driver
    oldest, *_later = (start_and_leave(driver) for _ in range(9))
    driver.click("unfinished")
    for _ in range(20):
        driver.press(pygame.K_DOWN)
        driver.tick()
        if driver.app.controls.focus == f"continue:{oldest}":
            break
    driver.press(pygame.K_RETURN)
    assert driver.table.flow.port.session.snapshot().id == oldest


def test_odd_names_in_a_dropped_save_are_only_text(quick_driver, tmp_path):
    odd, match = "\0\ud800\n{name}" * 500, found(lambda match: match.round, Rules())
    match.players = odd, odd
    save = Save(MatchSetup(match.rules, (Person(odd), Person(odd)), rule_set=odd), match)
    (path := tmp_path / "odd.json").write_text(save_file.to_text(save))
    quick_driver.app.navigation.open_file(path)
    for key in ("unfinished", f"give_up:{save.id}", "really_give_up", "results", "page:history"):
        quick_driver.click(key)
    assert quick_driver.app.stack.top.history.shown[0].setup.rule_set == odd


def test_the_list_follows_another_window(quick_driver):
    driver, match_id = quick_driver, start_and_leave(quick_driver)
    with closing(MatchStore(print)) as other:
        assert other.claim(match_id)
        driver.click("continue")
        assert isinstance(driver.app.stack.top, Title) and "another window" in driver.app.notices.waiting[0]
        driver.click("unfinished")
        assert not driver.keys("continue:", "give_up:")
    driver.click(f"continue:{match_id}")
    assert driver.table


@pytest.mark.parametrize("moves_from_the_end", [1, 8])
def test_a_study_touches_no_figure_hides_no_match_and_leads_back(quick_driver, moves_from_the_end):
    driver, under_way = quick_driver, start_and_leave(quick_driver)
    won = next(save for save in past_matches(6) if save.match.result.winner == 0)
    driver.app.matches.write(won)
    before = figures(driver)
    driver.app.navigation.open_review(won.match.record, won.setup)
    review = driver.overlay(ReplayOverlay)
    own = [at for at, position in enumerate(review.timeline.positions) if position.seat == 0]
    review.seek(own[-moves_from_the_end])
    for key in ("play_on", "menu", "to_review"):
        driver.click(key)
    assert unfinished(driver) == [under_way] and not figures(driver, STUDIES).matches
    driver.click("play_on")
    driver.play_match(random.Random(1))
    driver.click("to_review")
    assert driver.has(ReplayOverlay) and review.at == own[-moves_from_the_end]
    assert (figures(driver), unfinished(driver)) == (before, [under_way])
    assert figures(driver, STUDIES)[:2] == (1, {})


def test_a_take_back_after_the_last_move_goes_on_as_a_study(quick_driver):
    driver = quick_driver
    driver.sit_at(found(lambda match: match.finished, Rules(rounds=1)), aids=PRACTICE)
    before = figures(driver)
    driver.click("take_back")
    driver.play_match(random.Random(1))
    assert figures(driver) == before and before.matches == figures(driver, STUDIES).matches == 1


def test_quitting_on_a_full_disk_asks_until_there_is_room(quick_driver):
    driver, stack = quick_driver, quick_driver.app.stack
    with full_disk():
        driver.app.matches.write(past_matches(1)[0])
        driver.click("play")
        for _ in range(2):
            driver.quit()
            assert stack.running and isinstance(stack.top, UnsavedMatches) and len(stack.top.saves) == 2
        driver.click("retry")
        assert stack.running and "No space left" in stack.top.failure
    driver.click("retry")
    assert not stack.running
    restart(driver)
    assert figures(driver).matches == len(unfinished(driver)) == 1


def test_matches_saved_elsewhere_come_back_once_by_a_drop(quick_driver, tmp_path):
    driver = quick_driver
    with full_disk():
        driver.app.matches.write(past_matches(1)[0])
        match_id = start_and_leave(driver)
        driver.quit()
        driver.click("elsewhere")
        driver.post(pygame.DROPFILE, file=str(tmp_path))
        driver.app._guarded_tick(0)
        assert not driver.app.stack.running
        restart(driver)
    assert not figures(driver).matches and not unfinished(driver)
    for path in [*tmp_path.iterdir()] * 2:
        driver.app.navigation.open_file(path)
    assert (figures(driver).matches, unfinished(driver)) == (1, [match_id])


def test_a_match_keeps_the_name_of_its_own_rule_set_only(quick_driver, tmp_path):
    navigation = quick_driver.app.navigation
    (path := tmp_path / "Our table.cnf").write_text("birds = 5")
    navigation.open_file(path)
    navigation.start_match(navigation.rule_choice.rules.replace(rounds=6), "easy")
    navigation.start_match(Rules(), "easy")
    assert [each.save.setup.rule_set for each in quick_driver.app.matches.unfinished()] == ["", "Our table"]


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
