import random
import weakref
from dataclasses import replace
from datetime import timedelta
from threading import current_thread

import pygame
import pytest

from game.cpu import HOSTS
from game.engine import Match, Rules
from game.play import daily
from game.play.setup import Mode
from game.play.year import month_setup
from game.ui.assets.ground import Ground
from game.ui.core import clipboard
from game.ui.scenes.daily import DailySheet
from game.ui.scenes.year.ending import Ending
from game.ui.scenes.year.rank_sheet import RankSheet
from tests.driver.tours.host_table import before_moon_viewing, visit
from tests.driver.tours.year import TODAY, end_of, played_day
from tests.driver.years import file, month_match, play_as, rated, wait_for, won_months


def test_a_month_is_played_by_the_hosts_rules_or_ones_own(quick_driver):
    driver = quick_driver
    driver.app.settings.change(practice=True, preset="arena", rounds=1)
    driver.click("year", "month:2")
    assert not driver.keys("play")
    driver.click("reached", "play")
    setup = driver.table.flow.port.setup
    assert (setup.mode, setup.rules, setup.aids.take_backs) == (Mode.YEAR, HOSTS["crane"].rules, False)
    driver.click("menu", "leave", "year")
    assert driver.keys("play", "continue") == ["continue"]
    file(driver, *won_months(1))
    driver.click("month:2", "rules:True", "play")
    assert driver.table.flow.port.setup.rules == Rules.preset("arena", rounds=3)


def test_a_win_leads_on_and_brings_the_host_into_free_play(quick_driver):
    driver = quick_driver
    driver.click("options")
    assert not driver.keys("host:")
    driver.click("close")
    end_of(driver, rated(month_match("crane", True), 50))
    driver.click("close", "result", "year")
    assert driver.app.stack.top.chosen == 2
    driver.click("close", "options", "host:crane", "play")
    setup = driver.table.flow.port.setup
    assert (setup.kinds[1], setup.mode) == ("crane", Mode.ORDINARY)


def test_a_months_result_tells_of_a_higher_rank_and_leads_to_the_ladder(quick_driver):
    driver, told = quick_driver, []
    for accuracy in (95, 95, 95, 10):
        end_of(driver, rated(month_match("crane", True), accuracy))
        told.append((bool(driver.keys("rank")), driver.app.stack.top.promoted))
    assert told == [(False, False), (False, False), (True, True), (True, False)]
    driver.click("rank")
    assert isinstance(driver.app.stack.top, RankSheet)


@pytest.mark.parametrize(
    ("host", "mode", "told"),
    [("tanuki", Mode.YEAR, True), ("frog", Mode.YEAR, False), ("tanuki", Mode.ORDINARY, False)],
)
def test_a_feat_is_told_during_the_next_deal(quick_driver, host, mode, told):
    driver = quick_driver
    visit(driver, host, before_moon_viewing(), mode)
    driver.click("hand:8-1", "stop")
    driver.control("next")
    assert not driver.app.notices.waiting
    driver.click("next")
    driver.wait(0.5)
    assert any("the sake cup and the moon" in each for each in driver.app.notices.waiting) == told


def test_a_result_that_is_opened_again_stamps_nothing_twice(quick_driver):
    driver = quick_driver
    end_of(driver, rated(month_match("crane", True), 50))
    driver.wait(0.5)
    driver.app.settings.change(speed="normal")
    driver.click("close", "result")
    assert driver.keys("year") and not driver.app.stack.top.busy


def test_a_months_review_is_at_its_hosts_table_and_in_its_month(quick_driver):
    driver = quick_driver
    end_of(driver, rated(month_match("fox", True), 50))
    table = driver.table
    driver.click("review")
    assert driver.table is not table and driver.table.stage.month_of(2) == HOSTS["fox"].month
    assert driver.app.deck.back == "fox"


def test_december_leads_to_the_ending_and_escape_out_of_it(quick_driver):
    driver = quick_driver
    file(driver, *won_months(11))
    end_of(driver, rated(month_match("phoenix", True), 50))
    driver.click("year")
    assert isinstance(driver.app.stack.top, Ending)
    driver.press(pygame.K_ESCAPE)
    assert driver.keys("ending")


def test_todays_deal_has_one_attempt(quick_driver, monkeypatch):
    driver, copied = quick_driver, []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    monkeypatch.setattr(daily, "YARDSTICK", "easy")
    monkeypatch.setattr(driver.app.matches.analyses, "update", lambda seconds: None)
    driver.app.navigation.today = lambda: TODAY
    driver.app.settings.change(practice=True)
    driver.click("daily", "play")
    port, rng = driver.table.flow.port, random.Random(1)
    assert not (port.allows.hints or port.allows.take_backs)
    play_as(driver, "hard", lambda: driver.keys("hand:") and len(port.view.hand) < 7, rng)
    begun = port.record
    driver.click("menu", "leave", "daily")
    assert not driver.app.stack.top.yardstick
    driver.click("play")
    assert driver.table.flow.port.record == begun

    play_as(driver, "hard", lambda: isinstance(driver.app.stack.top, DailySheet), rng)
    assert driver.table.flow.port.record.rounds == daily.played_by("hard", TODAY).rounds
    wait_for(driver, lambda: driver.keys("watch"))
    assert driver.app.stack.top.yardstick[TODAY].record == daily.played_by("easy", TODAY)
    driver.click("copy", "title", "daily")
    scores = Match.from_record(daily.played_by("hard", TODAY)).result.scores
    heading, line = copied[0].splitlines()
    assert (heading, line[3:]) == ("Koi-Koi 2026-08-19", f" {scores[0]} : {scores[1]}")
    assert not driver.keys("play")


def test_giving_up_spends_the_day_and_midnight_brings_another(quick_driver, monkeypatch):
    driver, now = quick_driver, [TODAY]
    monkeypatch.setattr("game.play.thinker.Thinker.ask", lambda *_, **__: None)
    driver.app.navigation.today = lambda: now[0]
    file(driver, played_day(TODAY - timedelta(30)))
    driver.click("daily", "play", "menu", "leave")
    assert driver.app.matches.give_up(daily.match_id(TODAY))
    driver.click("daily")
    assert driver.keys("play", "day:") == ["day:19"]
    now[0] += timedelta(1)
    driver.click("day:20", "play")
    assert driver.table.flow.port.setup.seed == 20260820
    driver.click("menu", "leave", "daily", "earlier")
    assert driver.keys("day:", "earlier") == ["day:20"]


def test_a_hosts_table_is_read_ahead_and_let_go_of(quick_driver, monkeypatch):
    driver, painters, paint = quick_driver, [], Ground.paint
    monkeypatch.setattr(Ground, "paint", lambda *given: painters.append(current_thread()) or paint(*given))
    driver.app.matches.writes.in_background, driver.app._preloading = True, iter(())
    driver.click("year")
    wait_for(driver, lambda: painters)
    driver.click("play")
    assert len(painters) == 1 and painters != [current_thread()]
    table = weakref.ref(driver.app.appearance.table)
    driver.app.navigation.start_match(Rules(), "easy")
    driver.tick()
    driver.app.idle()
    assert table() is None


def test_every_round_of_a_visit_is_in_the_hosts_month_unless_a_yaku_needs_the_rounds():
    boar = HOSTS["boar"]
    assert [month_setup(boar, "", None).month_of(number) for number in (1, 2)] == [7, 7]
    assert month_setup(boar, "", Rules(rounds=12, month_cards=4)).month_of(2) == 2
    assert replace(month_setup(boar, "", None), mode=Mode.ORDINARY).month_of(2) == 2
