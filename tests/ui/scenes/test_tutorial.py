import random
from pathlib import Path

import pygame
import pytest

from game.cpu.progress import progress
from game.engine.cards import RAIN_MAN, matches
from game.play.flow import Over
from game.play.lessons import FAREWELL, RULES, STEPS
from game.play.outlook import field_threats
from game.play.tracker import reach_of
from game.ui.scenes.title import Title
from game.ui.table.overlays.coach.coach import Coach
from game.ui.table.overlays.tutorial import TutorialOverlay
from game.ui.table.scene import Table
from tests.driver.tours.lessons import follow_tutorial

FIRST_MAP = str(Path(__file__).parents[2] / "samples/table-1/cloth.tmx")
KEYS = (pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_LEFT, pygame.K_DOWN)


@pytest.fixture
def learner(quick_driver):
    quick_driver.resize(640, 360)
    quick_driver.step = 0.2
    quick_driver.click("learn")
    return quick_driver


def test_it_is_offered_until_declined_and_play_is_still_one_click(driver):
    assert driver.keys("learn") and driver.keys("play")
    driver.click("no_tutorial")
    assert driver.app.settings.tutorial_offered and not driver.keys("learn")
    driver.click("lessons", "tutorial")
    assert driver.has(TutorialOverlay)


def test_what_the_steps_say_is_true_of_the_table(learner):
    field_matches, offers = {}, {}
    for tutorial in follow_tutorial(learner):
        board, title = learner.table.stage.board, tutorial.step.title
        if played := next((card for card in board.hands[0] if card == tutorial.target), None):
            field_matches[title] = len(matches(played, board.field))
        if title == "Nothing matches":
            assert not any(matches(card, board.field) for card in board.hands[0])
        if title in ("That was a turn", "Your first yaku"):
            gaps = [fan.yaku for fan in learner.table.stage.fans[0] if fan.gaps]
            assert gaps[0] == ("three_brights" if "yaku" in title else "moon_viewing")
        if title == "The blossom mark":
            assert learner.table.view.threats["1-3"] == ("three_brights", None)
        if title == "A good time to call":
            assert not any(theirs for _own, theirs in field_threats(board, 0).values())
            assert not any(each.wanted for each in progress(reach_of(board), 1))
        if title == "A bad time to call":
            assert learner.table.view.threats["3-2"][1] == "red_ribbons"
        if title == "The rain man":
            assert RAIN_MAN in board.field
        if title == "The tracker":
            near = [[each.key for each in progress(reach_of(board), seat) if each.wanted] for seat in (0, 1)]
            assert "moon_viewing" in near[0] and "red_ribbons" in near[1]
        if title == "Your own round":
            assert board.scores == (16, 12) and board.round == RULES.rounds
        if board.deciding and not tutorial.step.free:
            offers[title] = board.yaku(board.to_move), board.payout(board.to_move).points
    assert [field_matches[title] for title in ("Match by month", "Two on the field")] == [1, 2]
    assert [field_matches[title] for title in ("Three on the field", "Nothing matches")] == [3, 0]
    assert offers["Stop or koi-koi?"] == ({"three_brights": 6}, 6)
    assert offers["The call paid"] == ({"four_brights": 8}, 16)
    assert offers["A bad time to call"] == ({"moon_viewing": 5}, 5)
    assert RULES.rainy_four_brights < RULES.four_brights
    assert offers["Punished"] == ({"red_ribbons": 6}, 12)


def test_every_step_has_a_way_out_and_nothing_is_saved(learner):
    seen = {tutorial.step for tutorial in follow_tutorial(learner) if learner.keys("leave")}
    assert {*STEPS[:-1], FAREWELL} < seen
    store = learner.app.matches
    assert not store.unfinished()
    assert not list(store.folder.rglob("*.sqlite")) and not list(store.folder.rglob("saves/*"))
    learner.click("first_match")
    assert [type(scene) for scene in learner.app.stack.scenes] == [Title, Table]
    assert learner.table.flow.port.setup.kinds == ("person", "easy")


def test_hints_come_with_their_step_and_every_card_is_then_free(learner):
    for tutorial in follow_tutorial(learner):
        if tutorial.step.control == "hint":
            break
        assert not learner.keys("hint")
    assert len(learner.keys("hand:")) == 8
    learner.click("hint")
    assert learner.overlay(Coach).hints.asked and not learner.app.matches.unfinished()


@pytest.mark.parametrize("table", ["cloth", FIRST_MAP], ids=["shipped", "first release"])
def test_no_card_lies_under_the_lesson(quick_driver, table):
    quick_driver.app.settings.change(table=table)
    quick_driver.step = 0.2
    quick_driver.click("learn")
    stage = quick_driver.table.stage
    for _ in follow_tutorial(quick_driver):
        assert not any(
            each.target.box.overlaps(stage.zones.side_panel) for each in stage.sprites.all.values()
        )
        assert all(
            quick_driver.control(key).box.overlaps(stage.zones.side_panel)
            for key in quick_driver.keys("leave")
        )


def test_a_tip_lies_over_the_cards_that_a_step_dims(quick_driver):
    driver = quick_driver
    driver.click("learn")
    tutorial = next(each for each in follow_tutorial(driver) if each.target)
    driver.hover(driver.control(f"hand:{tutorial.target}").box.centre)
    tips = driver.overlay(Coach).tips
    driver.until(lambda: tips.box)
    last, canvas = driver.app.canvas.frame[-1], driver.app.canvas
    assert tips.box.holds(canvas.point(last[1].center))


def test_the_tracker_and_the_lesson_take_turns(quick_driver):
    driver, settings = quick_driver, quick_driver.app.settings
    settings.change(panel_open=True)
    driver.click("learn")
    driver.control("onward")
    assert not driver.keys("side")
    driver.click("tracker")
    assert driver.keys("side") and not driver.keys("onward")
    assert driver.overlay(TutorialOverlay).button == "lesson"
    driver.click("lesson", "leave")
    assert settings.panel_open


def test_it_gets_through_with_every_aid_off(learner):
    learner.app.settings.change(tracker=False, move_log=False, hints=False, threat_marks=False)
    buttons = {tutorial.button for tutorial in follow_tutorial(learner)}
    assert buttons == {"onward", None}


def test_it_can_be_left_while_cards_fly(driver):
    driver.click("learn")
    driver.until(lambda: driver.table.stage.sprites.moving)
    assert driver.table.stage.acting
    driver.click("leave")
    assert isinstance(driver.app.stack.top, Title)


def test_enter_alone_gets_through(learner):
    learner.app.settings.change(confirm_discard=True)
    tutorial = learner.overlay(TutorialOverlay)
    for _ in range(200):
        if tutorial.step is FAREWELL:
            break
        learner.press(pygame.K_RETURN)
        learner.wait(0.4)
    assert tutorial.step is FAREWELL


def misbehave(driver, rng):
    """Anything but leaving."""
    controls = driver.app.controls
    start, end = ((rng.uniform(0, 1280), rng.uniform(0, 720)) for _ in range(2))
    if controls.all and rng.random() < 0.5:
        start = rng.choice(controls.all).box.centre
    deed = rng.choice(("click", "click", "drag", "key"))
    if deed == "key":
        driver.press(rng.choice(KEYS))
    elif deed == "drag":
        driver.drag(start, end)
    else:
        driver.app.time += rng.choice((0, 1))
        driver.click_at(start)


@pytest.mark.parametrize("seed", range(2))
def test_no_wrong_click_or_key_derails_it(learner, seed, monkeypatch):
    monkeypatch.setattr(Table, "leave", lambda self: None)
    rng, table, tutorial = random.Random(seed), learner.table, learner.overlay(TutorialOverlay)
    learner.app.settings.change(speed=("instant", "fast")[seed], confirm_discard=bool(seed))
    for _ in follow_tutorial(learner):
        for _ in range(4 if table.stage.board.round < 3 or len(table.stage.board.hands[0]) > 5 else 0):
            misbehave(learner, rng)
        while learner.app.stack.top is not table:
            learner.press(pygame.K_ESCAPE)
    assert tutorial.step is FAREWELL
    assert [each.points for each in table.stage.board.rounds[:2]] == [16, 12]
    assert isinstance(table.flow.state, Over)
