import random

import pygame
import pytest

from game.engine import Phase, Rules
from game.engine.cards import Card, Kind
from game.ui.core.geometry import Box
from game.ui.scenes.title import Title
from game.ui.table.overlays.coach.coach import Coach
from game.ui.table.sheets.score_sheet import ScoreSheet
from tests.driver.monkey import check_agreement
from tests.driver.positions import found, fullest_field, staged, their_moon_viewing


def two_matches():
    """Seat 0's 1-1 matches 1-3 and 1-4, its 2-1 matches 2-3, and its 5-1 nothing."""
    return staged(
        Rules(),
        hand="1-1 2-1 5-1 6-1 7-1 8-1 9-1 10-1",
        other_hand="5-3 6-3 7-3 8-3 9-3 10-3 11-3 12-3",
        field="1-3 1-4 2-3 3-3 4-3 11-4 12-4 4-4",
        stock="6-4 7-4 8-4 9-4",
    )


def moves_made(session):
    return session.match.record.rounds[-1].moves


@pytest.mark.parametrize(
    ("preset", "speed"), [("quick", "fast"), ("classic", "instant"), ("arena", "instant")]
)
def test_a_whole_match_by_mouse(driver, preset, speed):
    driver.app.settings.change(speed=speed)
    driver.step = 1 / 10
    driver.click("options", f"preset:{preset}")
    driver.click("play")
    match = driver.table.flow.port.session.match
    driver.play_until(
        lambda: check_agreement(driver.app) or isinstance(driver.app.stack.top, ScoreSheet), random.Random(1)
    )
    assert match.finished and match.rules == Rules.preset(preset)
    assert driver.table.stage.board.result == match.result
    driver.click("new_game")
    assert driver.table.flow.port.session.match.round == 1
    assert driver.table.stage.board.rounds == []


def test_a_whole_match_by_keyboard(quick_driver):
    driver = quick_driver
    for _ in range(400):
        if isinstance(driver.app.stack.top, ScoreSheet):
            break
        driver.press(pygame.K_RETURN)
        driver.wait(0.15)
    assert driver.table.flow.port.session.match.finished


def test_a_card_with_two_matches_can_be_put_back_until_one_is_clicked(driver):
    session = driver.sit_at(two_matches())
    driver.click("hand:1-1")
    assert driver.keys("field:") == ["field:1-3", "field:1-4"]
    driver.click("hand:1-1")
    assert driver.keys("field:") == [] and moves_made(session) == ()
    driver.click("hand:1-1")
    driver.click("field:1-4")
    assert moves_made(session) == ("1-1", "1-4")


def test_a_card_is_dragged_onto_its_match_or_back(driver):
    session = driver.sit_at(two_matches())
    start = driver.control("hand:1-1").box.centre
    driver.drag(start, (start[0] + 200, start[1]))
    assert moves_made(session) == ()
    driver.drag(start, driver.table.stage.resting(Card("1-4")).box.centre)
    assert moves_made(session) == ("1-1", "1-4")


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_run_of_quick_clicks_plays_one_card(driver, speed):
    driver.app.settings.change(speed=speed)
    session = driver.sit_at(two_matches())
    box = driver.control("hand:7-1").box
    for _ in range(40):
        driver.click_at((box.x + 10, box.cy))
        driver.wait(0.15)
    assert session.match.to_move == 0 and driver.keys("hand:")
    assert len(session.match.view(0).hand) == 7


def test_a_press_during_the_cpus_turn_is_no_click_when_released_in_the_players(driver):
    session = driver.sit_at(two_matches())
    place = driver.control("hand:7-1").box.moved(20, 0).centre
    driver.click("hand:5-1")
    driver.wait(0.5)
    driver.mouse(pygame.MOUSEBUTTONDOWN, place)
    driver.until(lambda: driver.keys("hand:"))
    assert any(driver.control(key).holds(place) for key in driver.keys("hand:"))
    driver.mouse(pygame.MOUSEBUTTONUP, place)
    driver.tick()
    assert len(session.match.view(0).hand) == 7


def test_a_discard_can_need_a_second_click(driver):
    driver.app.settings.change(confirm_discard=True)
    session = driver.sit_at(two_matches())
    driver.click("hand:5-1")
    assert moves_made(session) == ()
    driver.click("hand:5-1")
    assert moves_made(session) == ("5-1",)


def test_seventeen_field_cards_lie_apart_and_can_be_clicked(driver):
    session = driver.sit_at(fullest_field())
    stage = driver.table.stage
    assert len(stage.board.field) == 17
    for card in stage.board.field:
        assert stage.card_at(stage.resting(card).box.centre) is card
        assert stage.resting(card).height >= 125
    driver.click("field:3-3")
    assert moves_made(session)[-1] == "3-3"


def test_the_game_waits_on_the_cpus_yaku(quick_driver):
    driver = quick_driver
    match = their_moon_viewing()
    session = driver.sit_at(match, resumed=False)
    driver.wait(20)
    assert driver.keys("seen") and session.match.phase is Phase.DECIDE
    driver.click("seen")
    driver.wait(0.2)
    assert moves_made(session)[-1] in ("koikoi", "stop")


def test_a_cut_in_takes_the_click_and_the_pointer_from_the_captures_under_it(quick_driver):
    driver = quick_driver
    driver.sit_at(their_moon_viewing(with_capture=True), resumed=False)
    driver.until(lambda: driver.keys("seen"))
    stage = driver.table.stage
    hidden = stage.resting(Card("2-1")).box.centre
    driver.hover(hidden)
    driver.wait(2)
    assert driver.overlay(Coach).tips.card is None
    driver.click_at(hidden)
    assert stage.fanned[0] is Kind.BRIGHT and not stage.awaits_click


def test_the_lid_opens_only_for_the_players_choice(driver):
    driver.sit_at(two_matches())
    driver.wait(1)
    assert not driver.keys("stop", "koikoi")
    session = driver.sit_at(found(lambda match: "stop" in match.view(0).legal, Rules()))
    pays = session.match.view(0).payout(0).points
    driver.click("stop")
    assert session.match.result.rounds[-1].points == pays


def test_the_arrows_spread_a_type_out_and_the_cup_is_in_both_fans(driver):
    def wanted(match):
        captured = match.view(0).captured[1]
        return (
            match.to_move == 0
            and "9-1" in captured
            and sum(card.kind is Kind.ANIMAL for card in captured) >= 4
        )

    def pitch():
        (first, second, *_others) = next(fan.cards for fan in stage.fans[1] if fan.kind is Kind.ANIMAL)
        return (second[1].x - first[1].x) / first[1].box.w

    driver.sit_at(found(wanted, Rules()))
    stage = driver.table.stage
    assert pitch() < 1
    driver.click("fan1:next")
    assert pitch() > 1
    assert [fan.kind for fan in stage.fans[1] if "9-1" in dict(fan.cards)] == [Kind.ANIMAL, Kind.CHAFF]


def test_a_very_full_row_of_captures_stays_in_its_zone(driver):
    match = found(
        lambda match: match.to_move is not None and len(match.view(0).captured[0]) >= 28, Rules(), True
    )
    driver.sit_at(match)
    stage = driver.table.stage
    row = stage.zones.captures[0]
    for kind in Kind:
        stage.fan(0, kind)
        driver.wait(0.3)
        boxes = [stage.resting(card).box for card in stage.board.captured[0]]
        assert min(box.h for box in boxes) >= 72
        assert Box.enclosing([row, *boxes]) == pytest.approx(row)
        for card in stage.board.captured[0]:
            box = stage.resting(card).box
            assert stage.card_at((box.right - 12, box.y + 6)) is card


def test_leaving_during_the_deal_leaves_nothing_behind(driver):
    driver.click("play")
    driver.until(lambda: driver.table.stage.sprites.all)
    driver.click("menu")
    driver.click("leave")
    assert isinstance(driver.app.stack.top, Title)
    driver.sit_at(two_matches())
    assert len(driver.table.stage.sprites.all) == 24 and not driver.table.stage.effects


def test_a_partly_repainted_window_is_what_a_fresh_one_would_be(driver):
    def pixels():
        return pygame.image.tobytes(driver.app.window.surface, "RGB")

    driver.click("play")
    rng = random.Random(2)
    for _ in range(12):
        driver.wait(rng.uniform(0.2, 1.5))
        if driver.moves():
            driver.click(rng.choice(sorted(driver.moves())))
            driver.wait(0.3)
        patched = pixels()
        driver.app.window.surface.fill("magenta")
        driver.app.canvas.forget_memos()
        driver.post(pygame.WINDOWEXPOSED)
        driver.app.tick(0)
        assert pixels() == patched


def test_a_held_escape_opens_the_menu_once(driver):
    driver.sit_at(two_matches())
    for _ in range(4):
        driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode="")
        driver.tick()
        assert driver.keys("leave")
    driver.post(pygame.KEYUP, key=pygame.K_ESCAPE)
    driver.press(pygame.K_ESCAPE)
    assert driver.app.stack.top is driver.table
