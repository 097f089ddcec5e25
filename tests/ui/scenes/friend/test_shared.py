import random

import pygame
import pytest

from game.engine import Card, Rules, events
from game.play.local_port import SharedPort
from game.play.players import Person
from game.play.setup import TEACHING, MatchSetup
from game.ui.table import display
from game.ui.table.overlays.coach.coach import Coach
from game.ui.table.overlays.curtain import Curtain


def begin(driver, rules):
    driver.app.navigation.start(MatchSetup(rules, (Person("Aki"), Person("Ren"))))
    return driver.table.flow.port.session.match


def test_a_hand_shows_only_to_its_player_who_sees_the_others_turn(quick_driver):
    driver, rng = quick_driver, random.Random(1)
    driver.step = 0.5
    match, looking, curtains = begin(driver, Rules(rounds=1)), None, 0
    while not driver.keys("new_game"):
        stage = driver.table.stage
        if isinstance(driver.app.stack.top, Curtain):
            assert not any(card for hand in stage.board.hands for card in hand)
            looking, curtains = match.to_move, curtains + 1
            driver.control("lift").press()
            to_act = [getattr(stage.flow.state, "event", None), *stage.flow._queue]
            played = [event.seat for event in to_act if isinstance(event, events.Played)]
            assert len(played) == bool(match.view(0).history or looking is None) and looking not in played
        elif moves := driver.moves():
            driver.click(rng.choice(sorted(moves)))
        driver.tick()
        face_up = {key for key in driver.table.stage.sprites.all if isinstance(key, Card)}
        hidden = [seat for seat in (0, 1) if seat != looking and not driver.table.stage.board.round_result]
        assert not any(face_up & set(match.view(seat).hand) for seat in hidden)
    assert match.finished and curtains > 6


def test_the_curtain_never_shares_the_window_with_the_last_hand(driver):
    begin(driver, Rules())
    driver.play_until(lambda: isinstance(driver.app.stack.top, Curtain), random.Random(1))
    first = driver.app.window.surface.copy()
    driver.wait(0.7)
    sides = (0, 0, 200, 500)
    assert pygame.image.tobytes(first.subsurface(sides), "RGB") == pygame.image.tobytes(
        driver.app.window.surface.subsurface(sides), "RGB"
    )


def test_the_next_player_is_not_called_while_the_last_hand_shows(driver, monkeypatch):
    begin(driver, Rules())
    markers = []
    driver.control("lift")
    monkeypatch.setattr(display, "_draw_marker", lambda _canvas, _box, shown: markers.append(shown))
    driver.click("lift")
    driver.play_until(lambda: isinstance(driver.app.stack.top, Curtain), random.Random(1))
    assert markers and not any(shown.far for shown in markers)
    driver.click("lift")
    driver.until(driver.moves)
    assert markers[-1].marker != markers[0].marker and not markers[-1].far


def test_it_is_continued_behind_the_curtain(quick_driver):
    driver = quick_driver
    match = begin(driver, Rules())
    driver.click("lift")
    driver.play_until(lambda: driver.keys("lift"), random.Random(1))
    driver.press(pygame.K_ESCAPE)
    driver.click("leave")
    driver.app.matches.close()
    driver.app.matches.recover()
    driver.app.stack.top.enter()
    driver.click("continue")
    assert isinstance(driver.table.flow.port, SharedPort) and not driver.keys("hand:")
    driver.click("lift")
    driver.until(lambda: driver.keys("hand:"))
    assert set(driver.keys("hand:")) == {f"hand:{card}" for card in match.view(1).hand}


def test_whoever_keeps_pressing_enter_never_lifts_the_curtain(quick_driver):
    driver = quick_driver
    begin(driver, Rules())
    driver.click("lift")
    driver.play_until(lambda: isinstance(driver.app.stack.top, Curtain), random.Random(1))
    curtain = driver.app.stack.top
    for _ in range(12):
        driver.press(pygame.K_RETURN)
        driver.wait(0.4)
    assert driver.app.stack.top is curtain
    driver.wait(1)
    driver.press(pygame.K_RETURN)
    assert driver.app.stack.top is driver.table


@pytest.mark.parametrize("unfolded", [False, True])
def test_the_aids_forget_a_hand_when_the_curtain_falls(quick_driver, unfolded):
    driver, rng, known = quick_driver, random.Random(1), 0
    driver.app.settings.panel_open = unfolded
    match = begin(driver, Rules(rounds=1))
    coach = driver.overlay(Coach)
    while not match.finished:
        driver.control("lift").press()
        assert not (coach.panel.rows or any(coach.slips.rows) or driver.table.view.threats)
        driver.until(driver.moves)
        driver.wait(0.3)
        known += bool(coach.panel.rows or any(coach.slips.rows))
        driver.play_until(lambda: isinstance(driver.app.stack.top, Curtain), rng)
    assert known > 3


def test_a_teaching_game_shows_both_hands_and_helps_either_seat(quick_driver):
    driver, rng = quick_driver, random.Random(1)
    driver.app.navigation.start(MatchSetup(Rules(rounds=1), (Person("Aki"), Person("Ren")), TEACHING))
    port = driver.table.flow.port
    for seat in (0, 1, 0):
        driver.play_until(lambda seat=seat: port.seat == seat and driver.keys("hand:"), rng)
        match = port.session.match
        assert driver.table.stage.board.hands == [list(match.view(each).hand) for each in (0, 1)]
        assert driver.keys("hint") and driver.table.flow.view_for_hint() == match.view(seat)
    driver.click("take_back")
    assert (port.seat, port.view.legal) == (1, port.session.match.legal_moves)
    driver.table.leave()
    driver.click("continue")
    assert driver.table.flow.port.allows == TEACHING and driver.app.stack.top is driver.table
    driver.play_match(rng)
