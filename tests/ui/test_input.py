import random

import pygame
import pytest

from game.engine import Rules
from game.ui.core import clipboard
from game.ui.core.dialogs.file_picker import FilePicker
from game.ui.core.dialogs.question import Question
from game.ui.core.widgets.buttons import Action
from game.ui.table.overlays.coach.coach import Coach
from game.ui.table.sheets.summary import Summary
from tests.driver.positions import found, staged
from tests.driver.tours.coach import ask_for_hint

CORNER = (2, 2)


def sit_with(driver, hand, other_hand, field):
    match = staged(Rules(), hand=hand, other_hand=other_hand, field=field)
    driver.sit_at(match)
    driver.control(f"hand:{hand.split()[0]}")
    return lambda: match.record.rounds[-1].moves


def sit(driver):
    """Every card in the hand takes one card or none."""
    return sit_with(
        driver,
        hand="8-1 1-3 2-3 3-3 4-3 5-3 10-1 7-3",
        other_hand="9-3 1-4 2-4 3-4 4-4 5-4 6-4 7-4",
        field="9-1 10-3 8-3 11-3 12-3 12-4 1-1 6-1",
    )


def press_russian(driver, letter, scancode, mod=0):
    """The events that X11 sends."""
    driver.post(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod, unicode=letter)
    driver.post(pygame.TEXTINPUT, text=letter)
    driver.post(pygame.KEYUP, key=ord(letter), scancode=scancode, mod=mod, unicode=letter)
    driver.tick()


@pytest.fixture
def join(driver, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "127.0.0.1")
    driver.click("friend")
    driver.click("join")
    return driver.app.stack.top


@pytest.mark.parametrize(
    "sign", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN]
)
def test_a_drag_whose_release_went_elsewhere_plays_nothing(driver, sign):
    moves, stage = sit(driver), driver.table.stage
    field, rest = stage.zones.middle.centre, driver.control("hand:8-1").box.centre
    driver.mouse(pygame.MOUSEBUTTONDOWN, rest)
    driver.hover(field)
    assert stage.pinned
    driver.post(sign, pos=driver.app.canvas.pixel(field), buttons=(0, 0, 0), button=pygame.BUTTON_LEFT)
    driver.wait(0.5)
    assert not stage.pinned
    driver.mouse(pygame.MOUSEBUTTONUP, field)
    driver.click_at(field)
    assert not moves()


def test_shortcuts_work_under_a_russian_layout(driver):
    sit(driver)
    press_russian(driver, "р", pygame.KSCAN_H)
    assert driver.overlay(Coach).hints.asked


def test_a_russian_layout_pastes_and_still_types(driver, join):
    press_russian(driver, "м", pygame.KSCAN_V, pygame.KMOD_CTRL)
    press_russian(driver, "м", pygame.KSCAN_V)
    assert join.address.text == "127.0.0.1м"


@pytest.mark.parametrize("gap", ["\n", "\r\n", "\t", "\xa0", "\u3000"])
def test_a_pasted_invitation_fills_both_fields(driver, join, monkeypatch, gap):
    monkeypatch.setattr(clipboard, "paste", lambda: f"127.0.0.1{gap}K7M-4QX")
    driver.press(pygame.K_v, pygame.KMOD_CTRL)
    assert (join.address.text, join.code.text) == ("127.0.0.1", "K7M-4QX")


@pytest.mark.parametrize(
    ("key", "mod", "left"),
    [
        (pygame.K_v, pygame.KMOD_CTRL, "127.0.0.1!"),
        (pygame.K_INSERT, pygame.KMOD_SHIFT, "127.0.0.1!"),
        (pygame.K_BACKSPACE, 0, "!"),
        (pygame.K_LEFT, 0, "!old"),
        (pygame.K_RIGHT, 0, "old!"),
    ],
)
def test_after_select_all(driver, join, key, mod, left):
    driver.type("old")
    driver.press(pygame.K_a, pygame.KMOD_CTRL)
    driver.press(key, mod)
    driver.type("!")
    assert join.address.text == left


def test_the_keypad_moves_the_focus_unless_num_lock_is_on(driver, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    sit(driver)
    driver.press(pygame.K_TAB)
    first = driver.app.controls.focus
    driver.press(pygame.K_KP6, pygame.KMOD_NUM)
    assert driver.app.controls.focus == first
    driver.press(pygame.K_KP6)
    assert driver.app.controls.focus == driver.keys("hand:")[1]


def test_enter_after_the_mouse_starts_the_next_round_and_plays_no_card(quick_driver):
    driver = quick_driver
    moves = sit(driver)
    driver.play_until(lambda: isinstance(driver.app.stack.top, Summary), random.Random(1))
    driver.hover(CORNER)
    driver.press(pygame.K_RETURN)
    assert not isinstance(driver.app.stack.top, Summary)
    driver.until(lambda: driver.keys("hand:"))
    before = moves()
    driver.press(pygame.K_RETURN)
    assert moves() == before


def test_a_nudge_of_the_mouse_does_not_turn_no_into_yes(driver):
    said = []
    answers = [
        Action(word, word, lambda word=word: said.append(word), word == "yes") for word in ("no", "yes")
    ]
    driver.app.stack.push(Question(driver.app.stack, "", "", answers))
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_LEFT)
    driver.hover(CORNER)
    driver.press(pygame.K_RETURN)
    driver.press(pygame.K_RETURN)
    assert said == ["no"]


def test_enter_after_the_mouse_plays_a_hint_only_while_it_is_shown(driver):
    moves, hints = sit(driver), driver.overlay(Coach).hints
    ask_for_hint(driver)
    driver.press(pygame.K_h)
    driver.hover(CORNER)
    driver.press(pygame.K_RETURN)
    assert not moves()
    ask_for_hint(driver)
    advised = hints.advice[0].move
    driver.hover(CORNER)
    driver.press(pygame.K_RETURN)
    assert moves()[0] == advised


def sit_before_a_pick(driver):
    """Only the Susuki Grass takes anything, and it can take the Full Moon."""
    return sit_with(
        driver,
        hand="8-3 1-3 2-3 4-3 5-3 7-3 1-4 2-4",
        other_hand="9-3 9-4 10-4 8-2 4-4 5-4 6-4 7-4",
        field="8-4 8-1 10-3 3-3 11-3 12-3 12-4 6-3",
    )


def test_enter_follows_a_hint_through_its_pick_whatever_the_mouse_does(driver):
    moves = sit_before_a_pick(driver)
    ask_for_hint(driver)
    assert driver.overlay(Coach).hints.marked == ("8-3", "8-1")
    driver.click("fan0:next")
    for corner in (CORNER, (40, 40)):
        driver.hover(corner)
        driver.wait(0.5)
        driver.press(pygame.K_RETURN)
    assert tuple(moves()[:2]) == ("8-3", "8-1")


def test_enter_does_not_play_a_hint_that_the_keyboard_has_left(driver):
    moves = sit(driver)
    ask_for_hint(driver)
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_TAB)
    driver.hover(CORNER)
    driver.press(pygame.K_RETURN)
    assert not moves() and not driver.table.chooser.held


def test_the_enter_that_shows_the_focus_leaves_a_held_card_in_the_air(driver):
    sit_before_a_pick(driver)
    driver.click("hand:8-3")
    driver.press(pygame.K_RETURN)
    assert driver.table.chooser.held == "8-3" and driver.app.controls.focus.startswith("field:8")


def test_the_tracker_takes_the_place_of_a_hint(driver):
    sit(driver)
    ask_for_hint(driver)
    driver.click("tracker")
    assert driver.app.settings.panel_open and not driver.overlay(Coach).hints.asked


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LMETA])
def test_a_key_with_a_modifier_takes_no_hint_and_plays_no_card(driver, mod):
    match = found(lambda m: m.to_move == 0 and len(m.view(0).hand) == 8, Rules())
    driver.sit_at(match)
    driver.press(pygame.K_TAB)
    assert driver.app.controls.focus.startswith("hand:")
    for key in (pygame.K_h, pygame.K_SPACE, pygame.K_RETURN):
        driver.press(key, mod)
    assert len(match.view(0).hand) == 8 and not driver.table.chooser.held
    assert not driver.overlay(Coach).hints.asked
    assert driver.app.settings.full_screen == (mod == pygame.KMOD_LALT)


def test_the_file_picker_takes_a_pasted_path_wherever_the_focus_is(driver, monkeypatch, tmp_path):
    (path := tmp_path / "rules.cnf").touch()
    monkeypatch.setattr(clipboard, "paste", lambda: str(path))
    chosen = []
    driver.app.stack.push(FilePicker(driver.app.stack, "Open", chosen.append, [".cnf"]))
    driver.tick()
    driver.press(pygame.K_v, pygame.KMOD_CTRL)
    driver.press(pygame.K_RETURN)
    assert chosen == [path]
