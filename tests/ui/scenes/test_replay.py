import json
import random
import time
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.engine import Card, Match, Record, Rules
from game.play.thinker import Thinker, ThinkerFailed
from game.ui import launch
from game.ui.app import App
from game.ui.reviews import open_review
from game.ui.scenes.replay import Replay
from game.ui.scenes.replay.stage import ReplayStage
from game.ui.scenes.score_sheet import ScoreSheet
from game.ui.scenes.title import Title
from game.ui.words import Company
from tools.monkey import Monkey
from tools.positions import found, sit_at
from tools.shots.lessons import grade, sample_record, view_record

EMPTY = Record(Rules(), ("A", "B"), 1)


@pytest.fixture
def driver(driver):
    driver.resize(640, 360)
    driver.app.change_settings(speed="instant")
    return driver


@pytest.fixture
def replay(driver):
    return view_record(driver, sample_record())


def assert_shows_its_position(replay):
    match, board = Match.from_record(replay.timeline.record_until(replay.at)), replay.stage.board
    for seat in (0, 1):
        view = match.view(seat)
        assert (tuple(board.hands[seat]), tuple(board.field)) == (view.hand, view.field)
    assert board.scores == match.result.scores


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.tick()


def test_playing_passes_through_every_position_and_stops(driver):
    replay = view_record(driver, sample_record().until(2, 4))
    driver.step = 0.5
    driver.click("play_pause")
    seen = set()
    while replay.playing:
        if replay.stage.caught_up:
            assert_shows_its_position(replay)
            seen.add(replay.at)
        driver.tick()
    assert seen >= set(range(1, replay.timeline.last))
    assert replay.at == replay.timeline.last


def test_the_positions_are_those_of_the_graph(driver, replay):
    moments = [(moment.round, moment.moves) for moment in grade(driver, replay).graph]
    assert moments == [position[:2] for position in replay.timeline.positions]


def test_keys_step_and_seek_whatever_was_clicked_last(driver, replay):
    starts, last = replay.timeline.round_starts, replay.timeline.last
    driver.click("step")
    for key, at in (
        (pygame.K_RIGHT, 2),
        (pygame.K_LEFT, 1),
        (pygame.K_PAGEDOWN, starts[1]),
        (pygame.K_END, last),
        (pygame.K_RIGHT, last),
        (pygame.K_PAGEUP, starts[-1]),
        (pygame.K_HOME, 0),
        (pygame.K_LEFT, 0),
    ):
        driver.press(key)
        assert replay.at == at
        assert_shows_its_position(replay)
    for playing in (True, False):
        driver.press(pygame.K_SPACE)
        assert replay.playing == playing


def test_the_graph_seeks(driver, replay):
    driver.click("plot")
    assert abs(replay.at - replay.timeline.last / 2) <= 1
    assert_shows_its_position(replay)


def test_a_costly_decision_is_one_click_away(driver, replay):
    worst = grade(driver, replay).costliest[0]
    driver.click("costly:1")
    assert replay.position[:2] == (worst.round, worst.index)
    assert [option.move for option in replay.grader.options(replay.position)] == [worst.move, worst.best]


def test_next_mistake_visits_each_in_turn(driver, replay):
    grade(driver, replay)
    visited = []
    while driver.keys("mistake"):
        driver.click("mistake")
        visited.append(replay.position[:2])
    assert visited == [(each.round, each.index) for each in replay.grader.mistakes] != []
    driver.press(pygame.K_m, pygame.KMOD_SHIFT)
    assert replay.position[:2] == visited[-2]


def test_the_other_hand_can_be_hidden(driver, replay):
    hand = set(sample_record().rounds[0].deal.hands[1])
    assert hand <= set(replay.stage.sprites.all)
    driver.click("hands")
    assert hand.isdisjoint(key for key in replay.stage.sprites.all if isinstance(key, Card))


@pytest.mark.parametrize(("kinds", "seat"), [(("person", "hard"), 0), (("remote", "person"), 1)])
def test_playing_on_is_a_saved_practice_match_from_that_position(driver, kinds, seat):
    record = sample_record()
    open_review(driver.app, record, kinds, seat)
    driver.app.scene.seek(driver.app.scene.timeline.find(2, 3))
    driver.tick()
    driver.click("play_on")
    kept = driver.app.keeper.kept
    assert kept.sitting.practice and driver.table.port.seat == seat
    assert kept.sitting.kinds[1 - seat] == ("hard", driver.app.settings.level)[seat]
    assert kept.match.record.until(2, 3).rounds == record.until(2, 3).rounds
    driver.play_until(lambda: len(driver.table.port.view.history) > 4, random.Random(1))


def test_an_empty_record_opens_and_can_be_played_on(driver):
    replay = view_record(driver, EMPTY)
    for key in (pygame.K_RIGHT, pygame.K_END, pygame.K_SPACE, pygame.K_PAGEDOWN, pygame.K_m):
        driver.press(key)
    driver.click("plot")
    assert replay.at == 0
    driver.click("play_on")
    assert driver.table.port.view.dealer == 1


def test_a_finished_match_leads_to_its_review_and_back(driver):
    match = found(lambda match: match.finished, Rules(rounds=1))
    sit_at(driver, match)
    driver.click("next")
    driver.click("review")
    assert driver.app.scene.timeline.record == match.record
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.app.scene, ScoreSheet)


def test_a_dropped_unfinished_record_is_graded_in_the_background(driver, tmp_path):
    path = tmp_path / "MATCH.JSON"
    record = replace(sample_record().until(1, 3), players=("{name}\0", "x" * 500))
    path.write_text(json.dumps(record.to_json(), indent=2), encoding="utf-8-sig")
    drop(driver, path)
    replay = driver.app.scene
    driver.click("step")
    assert replay.at == 1
    driver.until(lambda: replay.grader.review or time.sleep(0.02), seconds=120)
    assert len(replay.grader.review.graph) == 4


@pytest.mark.parametrize("text", ["", "[1, 2", '{"format": "other"}'])
def test_a_dropped_file_that_is_no_record_is_explained(driver, tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    drop(driver, tmp_path / "bad.json")
    assert isinstance(driver.app.scene, Title)
    assert "This record cannot be opened. bad.json" in driver.app.notices.waiting[-1]


def test_it_still_replays_if_the_grading_dies(driver, monkeypatch):
    def die(self):
        if self.busy:
            raise ThinkerFailed("gone")

    monkeypatch.setattr(Thinker, "poll", die)
    open_review(driver.app, sample_record())
    driver.click("step")
    assert driver.app.scene.grader.failed and driver.app.scene.at == 1


def test_the_command_opens_the_viewer(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(App, "run", lambda app: (opened.append(type(app.scene)), app.close()))
    assert launch.open_replay(EMPTY) == 0
    assert opened == [Replay]


def test_it_survives_the_monkey(driver, replay, monkeypatch):
    monkeypatch.setattr(Replay, "back", lambda self: None)
    monkeypatch.setattr(Replay, "_play_on", lambda self: None)
    grade(driver, replay)
    Monkey(driver, 1).run(200)
    driver.app.unwind(replay)
    replay.playing = False
    driver.until(lambda: replay.stage.caught_up)
    match = Match.from_record(replay.timeline.record_until(replay.at))
    assert tuple(replay.stage.board.field) == match.view(0).field


def test_a_card_has_a_tip_by_pointer_and_by_key(driver, replay):
    card = next(iter(replay.stage.board.field))
    driver.hover(replay.stage.resting(card).box.centre)
    driver.wait(1)
    assert replay.tips.card is card
    driver.press(pygame.K_i)
    assert replay.tips.card not in (None, card)


def test_the_graph_leaves_the_field_and_the_near_hand_large(driver):
    stage = ReplayStage(driver.app, Rules(), Company(("", ""), ("person", "easy")), 0)
    zones = stage.zones
    assert min(box.h for box in (*zones.field, zones.hands[0])) >= 110
    rows = (
        zones.hands[1],
        zones.captures[1],
        zones.middle,
        zones.captures[0],
        zones.hands[0],
        stage.graph_zone,
    )
    assert all(upper.bottom <= lower.y for upper, lower in pairwise(rows))
