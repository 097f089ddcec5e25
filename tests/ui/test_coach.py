import pygame
import pytest

from game.cpu.contrast import contrast
from game.cpu.deep import deep_analysis
from game.cpu.progress import Status, progress
from game.cpu.reasons import Reason, Why
from game.engine import Card, Rules
from game.engine.events import YakuMade
from game.play.board import Board
from game.play.outlook import Place
from game.play.setup import Aids
from game.play.tracker import reach_of
from game.store.settings import Settings
from game.ui.table.overlays.coach.coach import Coach
from game.ui.table.overlays.coach.tips import Tips
from game.ui.table.overlays.coach.tracker_page import ranked
from game.ui.table.sheets.summary import Summary
from game.ui.text.reason_words import sentence
from tests.driver.driver import PRACTICE
from tests.driver.positions import found, their_sake_cup
from tests.driver.thinking import thinking_here
from tests.driver.tours.coach import ask_for_hint
from tests.driver.tours.table import one_from_five_brights


def practise(driver, match):
    session = driver.sit_at(match, aids=PRACTICE)
    driver.wait(0.1)
    driver.tick()
    return session


def point_at(driver, card):
    driver.hover(driver.table.stage.resting(Card(card)).box.centre)
    driver.wait(0.6)
    return driver.overlay(Coach).tips


def test_a_risky_discard_is_warned_of_and_a_capture_is_not(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    assert point_at(driver, "8-1").warning[1].key == "moon_viewing"
    assert point_at(driver, "10-1").warning is None
    driver.app.settings.change(discard_warnings=False)
    assert point_at(driver, "8-1").warning is None


def test_a_tip_lies_on_no_slip(driver, monkeypatch):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    driver.wait(0.6)
    near = driver.control("slip0").box
    monkeypatch.setattr(Tips, "_place", lambda *_: near.moved(0, 20))
    point_at(driver, "6-1")
    assert driver.keys("slip") == ["slip1"]


def test_a_tip_tells_only_what_the_player_can_know(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    tips = point_at(driver, "6-1")
    assert tips.card == "6-1"
    assert tips.served(tips.card) == ["Boar, Deer, Butterfly", "Animals"]
    places = [tips.whereabouts(Card(card)) for card in ("6-4", "6-3", "8-1", "10-3", "1-1", "9-1")]
    assert places == ["", "", "Your hand", "On the field", "You took", "They took"]
    driver.app.settings.change(card_tips=False)
    assert point_at(driver, "10-3").card is None


def test_the_keyboard_reaches_the_tip_of_every_face_up_card(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    view, seen = driver.table.flow.port.view, set()
    face_up = {*view.hand, *view.field, *view.captured[0], *view.captured[1]}
    for _ in face_up:
        driver.press(pygame.K_i)
        seen.add(driver.overlay(Coach).tips.card)
    assert seen == face_up


def test_the_tracker_follows_the_shown_board(driver):
    session = driver.sit_at(their_sake_cup(moon_in_hand=True))

    def have():
        tracked = ranked(driver.table.stage.board, 0, 0)
        return next(
            each.have for each in tracked if each.key == "boar_deer_butterfly" and each.status < Status.DEAD
        )

    driver.click("hand:10-1")
    driver.click("field:10-3")
    driver.until(lambda: "10-1" in session.match.view(0).captured[0])
    assert have() == 0
    driver.until(lambda: "10-1" in driver.table.stage.board.captured[0])
    assert have() == 1


def test_each_aid_obeys_its_switch(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    driver.click("tracker")
    for switch, key in (("tracker", "side:own"), ("move_log", "side:log"), ("hints", "hint")):
        driver.control(key)
        driver.app.settings.change(**{switch: False})
        driver.tick()
        assert not driver.keys(key)


def test_a_hint_is_noted_pointed_out_and_dropped_with_the_move(driver):
    session = driver.sit_at(their_sake_cup(moon_in_hand=True))
    ask_for_hint(driver)
    hints = driver.overlay(Coach).hints
    assert session.aids_used == {"hint"}
    assert driver.table.view.marked[0] == hints.advice[0].move
    assert driver.app.controls.focus == f"hand:{hints.advice[0].move}"
    driver.click("hint")
    driver.press(pygame.K_h)
    assert hints.asked
    driver.click("hand:2-3")
    driver.wait(1)
    assert not hints.asked and hints.advice is None and not driver.table.view.marked


def test_a_table_without_hints_gives_none(driver):
    session = driver.sit_at(their_sake_cup(moon_in_hand=True), aids=Aids())
    driver.control("hand:8-1")
    driver.press(pygame.K_h)
    driver.press(pygame.K_BACKSPACE)
    assert not driver.keys("hint", "take_back") and not session.aids_used


@pytest.mark.parametrize("seconds", [0.1, 5])
def test_a_card_and_its_pick_are_taken_back_together_at_any_moment(driver, seconds):
    session = practise(driver, their_sake_cup(moon_in_hand=True))
    before = session.match.record
    driver.click("hand:10-1")
    driver.click("field:10-3")
    driver.wait(seconds)
    driver.click("take_back")
    assert session.match.record == before and session.aids_used == {"take_back"}
    driver.control("hand:10-1")


def test_a_held_key_takes_back_one_move(driver):
    session = practise(driver, found(lambda m: len(m.view(0).legal_cards) == 5, Rules()))
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
        driver.tick()
    assert len(session.match.view(0).hand) == 6


def test_the_stop_that_ended_a_match_can_be_taken_back(quick_driver):
    driver = quick_driver
    session = practise(driver, found(lambda m: m.round == 3 and "stop" in m.view(0).legal, Rules()))
    driver.click("stop")
    driver.until(lambda: isinstance(driver.app.stack.top, Summary))
    driver.click("take_back")
    assert not session.match.finished
    driver.click("koikoi")
    assert session.match.view(0).koikoi[0]


def test_practice_is_chosen_on_the_title(quick_driver):
    quick_driver.click("options", "practice:True")
    quick_driver.click("play")
    assert quick_driver.table.flow.port.session.setup.aids.take_backs


def test_every_reason_has_a_sentence_of_its_own():
    said = {sentence(Reason(why, Card("8-1"), "moon_viewing", 2), Settings()) for why in Why}
    assert len(said) == len(Why)


def test_the_tracker_has_the_yaku_first_while_it_is_announced(driver):
    driver.sit_at(one_from_five_brights())
    driver.press(pygame.K_t)
    stage = driver.table.stage
    driver.click("hand:8-1")
    driver.until(lambda: isinstance(stage.acted, YakuMade))
    driver.wait(0.1)
    assert isinstance(stage.acted, YakuMade) and driver.overlay(Coach).panel.rows[0].name == "Five Brights"


def test_the_folded_tracker_shows_each_sides_likeliest_yaku_and_unfolds(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    driver.wait(1)
    assert driver.overlay(Coach).slips.rows[1].name.endswith("Viewing")
    driver.click("slip1")
    assert driver.keys("side:own") and not driver.keys("slip")


def test_the_tracker_says_where_each_wanted_card_is(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    driver.click("tracker")
    (row,) = (row for row in driver.overlay(Coach).panel.rows if row.name == "Boar, Deer, Butterfly")
    assert dict(row.cards) == {"10-1": Place.HAND, "6-1": Place.FIELD, "7-1": Place.UNSEEN}


def test_a_tip_leaves_the_tracker_in_sight_until_the_player_moves_the_focus(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=True))
    driver.press(pygame.K_TAB)
    driver.wait(0.6)
    assert driver.app.controls.target.startswith("hand:") and driver.overlay(Coach).tips.card is None
    for key in (pygame.K_RIGHT, pygame.K_LEFT):
        driver.press(key)
        driver.wait(0.6)
        assert driver.app.controls.target == f"hand:{driver.overlay(Coach).tips.card}"


def test_the_marks_on_the_field_obey_their_switch(driver):
    driver.sit_at(one_from_five_brights())
    assert driver.table.view.threats["8-3"][0]
    driver.app.settings.threat_marks = False
    driver.tick()
    assert not driver.table.view.threats


def test_their_slip_names_what_the_field_warns_of(driver):
    driver.sit_at(their_sake_cup(moon_in_hand=False))
    driver.wait(1)
    assert driver.overlay(Coach).slips.rows[1].name == "Moon Viewing"


def test_a_slip_never_names_a_yaku_that_only_the_search_rules_out(driver):
    def quick_favourite_is_dead(match):
        if match.to_move != 0 or len(match.view(0).hand) > 3:
            return False
        board = Board(match.rules, match.events(0))
        reach = reach_of(board)
        dead = {yaku.key for yaku in progress(reach, 0) if yaku.status is Status.DEAD}
        reach.searches = False
        likely = [each.key for each in ranked(board, 0, 0, reach) if Status.MADE < each.status < Status.DEAD]
        return likely and likely[0] in dead and not dead.issuperset(likely)

    driver.sit_at(found(quick_favourite_is_dead, Rules(rounds=1)))
    driver.wait(1)
    assert not driver.overlay(Coach).slips.rows[0].dead


def test_a_hint_deepens_to_every_move_with_its_error_and_stops_with_the_hint(driver):
    match = found(lambda m: len(m.view(0).hand) == 4 and len(m.view(0).legal_cards) == 4, Rules())
    driver.sit_at(match)
    hints, view = driver.overlay(Coach).hints, match.view(0)
    with thinking_here() as held:
        held |= {deep_analysis, contrast}
        driver.click("hint", "deep")
        assert hints.adviser.deepening == view
        driver.click("hint")
        assert not hints.adviser.deepening
        held.remove(deep_analysis)
        driver.click("hint", "deep")
        driver.until(lambda: hints.adviser.lines(view))
        lines = hints.adviser.lines(view)
        driver.tick()
        assert {each.move for each in lines if each.error} == set(view.legal)
        assert driver.table.view.marked[0] == lines[0].move


def test_no_match_is_graded_while_master_has_a_process_of_its_own(driver):
    over = found(lambda match: match.finished, Rules(rounds=1))
    with thinking_here():
        driver.app.navigation.start_match(Rules(), "master")
        grading = driver.app.matches.analyses.of_record(over.record)
        driver.wait(0.3)
        assert not grading.review
        driver.table.leave()
        driver.until(lambda: grading.review)
