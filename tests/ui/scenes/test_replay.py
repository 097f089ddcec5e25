import json
import random
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.cpu.advice import rated_moves
from game.cpu.contrast import contrast
from game.cpu.deep import deep_analysis
from game.cpu.review import check, quick_review
from game.engine import Card, Match, Record, Rules
from game.play.findings import to_analysis
from game.play.journal import Save
from game.play.players import Cpu, Person, Remote
from game.play.setup import MatchSetup
from game.play.thinker import Thinker, ThinkerFailed
from game.ui import launch
from game.ui.app import App
from game.ui.scenes.title import Title
from game.ui.table.overlays.replay import ReplayOverlay
from game.ui.table.overlays.replay.grades import MARKS, SERIOUS, UNCHECKED
from game.ui.table.overlays.replay.layout import with_graph
from game.ui.table.sheets.score_sheet import ScoreSheet
from tests.driver.monkey import Monkey
from tests.driver.positions import found
from tests.driver.thinking import thinking_here
from tests.driver.tours.review import go_to, grade, sample_record, view_record

FIRST_MAP = str(Path(__file__).parents[2] / "samples/table-1/cloth.tmx")
EMPTY = Record(Rules(), ("A", "B"), 1)


@pytest.fixture(autouse=True)
def held():
    """What a thinker does not answer until a test asks for it."""
    with thinking_here() as held:
        held |= {rated_moves, contrast, deep_analysis}
        yield held


@pytest.fixture
def driver(driver):
    driver.resize(640, 360)
    driver.app.settings.change(speed="instant")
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
        if replay.stage.flow.caught_up:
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


def own_worst(driver, replay, early=False):
    own = [each for each in grade(driver, replay).decisions if each.seat == 0]
    return max((each for each in own if not early or each.index < 8), key=lambda each: each.error)


def test_a_costly_decision_is_one_click_away(driver, replay):
    worst = own_worst(driver, replay)
    driver.click("costly:1")
    assert replay.position[:2] == (worst.round, worst.index)
    assert (replay.choice.played, replay.choice.better) == (worst.move, worst.best)


def test_next_mistake_visits_the_players_own_in_turn(driver, replay):
    decisions = grade(driver, replay).decisions
    visited = []
    driver.click("mistake")
    while replay.choice.decision not in visited:
        visited.append(replay.choice.decision)
        driver.click("mistake")
    assert {each.seat for each in visited} == {0} and visited == sorted(visited, key=decisions.index)
    assert set(visited) >= {each for each in decisions if each.seat == 0 and each.grade in SERIOUS} != set()
    driver.press(pygame.K_m, pygame.KMOD_SHIFT)
    assert replay.choice.decision == visited[-1]


def test_nothing_is_a_mistake_or_offered_to_learn_from_until_it_is_checked(driver, held, monkeypatch):
    held.add(check)
    learning = []
    monkeypatch.setattr(driver.app.navigation, "open_mistakes", lambda *given: learning.append(given))
    replay = view_record(driver, sample_record())
    driver.until(lambda: replay.grading.review)
    assert not driver.keys("learn")
    suspect = replay.grading.unchecked[0]
    go_to(driver, replay, suspect)
    assert replay.choice.mark == UNCHECKED
    held.remove(check)
    grade(driver, replay)
    assert replay.choice.mark in [MARKS[each] for each in SERIOUS]
    driver.click("page:match", "learn")
    assert learning == [(sample_record(), replay.port.setup.players, 0)]


def test_every_legal_move_shows_its_value_and_reason_by_pointer_and_by_key(driver, replay, held):
    held.remove(rated_moves)
    go_to(driver, replay, own_worst(driver, replay, early=True))
    view = replay.position.view
    rated = {move: (takes, chance) for move, takes, chance in rated_moves(view)}
    for move in view.legal:
        driver.hover(driver.control(f"card:{move}").box.centre)
        line = replay.choice.line(replay.choice.subject)
        assert (line.move, line.takes) == (move, rated[move][0])
        assert line.win_chance == pytest.approx(rated[move][1], abs=0.001)
    seen = set()
    for _ in view.legal:
        driver.press(pygame.K_DOWN)
        seen.add(replay.choice.subject)
    assert seen == set(view.legal)
    held.remove(contrast)
    driver.until(lambda: replay.choice.reason)
    said, (best, other) = replay.choice.reason, replay.choice.compared
    assert (said.better.move, said.worse.move) == (best.move, other.move)


def test_a_deep_analysis_runs_on_while_the_player_steps_away(driver, replay, held):
    held.remove(rated_moves)
    positions = enumerate(replay.timeline.positions)
    replay.seek(at := next(at for at, each in positions if each.view and len(each.view.history) == 10))
    driver.click("deep", "step")
    assert replay.adviser.deepening
    held.remove(deep_analysis)
    driver.until(lambda: not replay.adviser.deepening)
    assert not replay.choice.deep
    replay.seek(at)
    driver.tick()
    assert {each.move for each in replay.choice.lines if each.error} == set(replay.position.view.legal)


def test_a_turn_in_the_list_of_moves_leads_to_it(driver, replay):
    driver.click("tracker", "turn:2")
    assert len(replay.position.view.history) == 2 and driver.keys("turn:")
    driver.click("side:own")
    assert replay.tracker.rows


def test_a_stored_analysis_opens_at_once(driver, replay, held):
    review, match = grade(driver, replay), Match.from_record(replace(sample_record(), players=("", "easy")))
    driver.press(pygame.K_ESCAPE)
    held |= {quick_review, check}
    save = Save(MatchSetup(match.rules, (Person(), Cpu("easy"))), match, analysis=to_analysis(review))
    driver.app.matches.write(save)
    driver.click("results", "page:history", "review:0")
    grading = driver.overlay(ReplayOverlay).grading
    assert grading is not replay.grading and grading.checked
    assert [each.grade for each in grading.review.decisions] == [each.grade for each in review.decisions]


def test_closing_the_review_of_a_loose_record_ends_its_grading(driver, held):
    held.add(quick_review)
    view_record(driver, sample_record())
    assert driver.app.matches.analyses.behind
    driver.press(pygame.K_ESCAPE)
    assert not driver.app.matches.analyses.behind


def test_the_other_hand_can_be_hidden(driver, replay):
    hand = set(sample_record().rounds[0].deal.hands[1])
    assert hand <= set(replay.stage.sprites.all)
    driver.click("hands")
    assert hand.isdisjoint(key for key in replay.stage.sprites.all if isinstance(key, Card))


@pytest.mark.parametrize(("players", "seat"), [((Person(), Cpu("hard")), 0), ((Remote(), Person()), 1)])
def test_playing_on_is_a_study_from_that_position(driver, players, seat):
    record = sample_record()
    driver.app.navigation.open_review(record, MatchSetup(record.rules, players))
    driver.overlay(ReplayOverlay).seek(driver.overlay(ReplayOverlay).timeline.find(2, 3))
    driver.tick()
    driver.click("play_on")
    kept = driver.table.flow.port.session
    assert kept.setup.aids.take_backs and driver.table.flow.port.seat == seat
    assert kept.setup.kinds[1 - seat] == ("hard", driver.app.settings.level)[seat]
    assert kept.match.record.until(2, 3).rounds == record.until(2, 3).rounds
    driver.play_until(lambda: len(driver.table.flow.port.view.history) > 4, random.Random(1))


def test_an_empty_record_opens_and_can_be_played_on(driver):
    replay = view_record(driver, EMPTY)
    for key in (pygame.K_RIGHT, pygame.K_END, pygame.K_SPACE, pygame.K_PAGEDOWN, pygame.K_m):
        driver.press(key)
    driver.click("plot")
    assert replay.at == 0
    driver.click("play_on")
    assert driver.table.flow.port.view.dealer == 1


def test_a_finished_match_leads_to_its_review_and_back(driver):
    match = found(lambda match: match.finished, Rules(rounds=1))
    driver.sit_at(match)
    driver.click("next")
    driver.click("review")
    assert driver.overlay(ReplayOverlay).timeline.record == match.record
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.app.stack.top, ScoreSheet)


def test_a_dropped_unfinished_record_is_graded_in_the_background(driver, tmp_path):
    path = tmp_path / "MATCH.JSON"
    record = replace(sample_record().until(1, 3), players=("{name}\0", "x" * 500))
    path.write_text(json.dumps(record.to_json(), indent=2), encoding="utf-8-sig")
    drop(driver, path)
    replay = driver.overlay(ReplayOverlay)
    driver.click("step")
    assert replay.at == 1
    assert len(grade(driver, replay).graph) == 4


@pytest.mark.parametrize("text", ["", "[1, 2", '{"format": "other"}'])
def test_a_dropped_file_that_is_no_record_is_explained(driver, tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    drop(driver, tmp_path / "bad.json")
    assert isinstance(driver.app.stack.top, Title)
    assert "This record cannot be opened. bad.json" in driver.app.notices.waiting[-1]


def test_it_still_replays_if_the_grading_dies(driver, monkeypatch):
    def die(self):
        raise ThinkerFailed("gone")

    monkeypatch.setattr(Thinker, "poll", die)
    driver.app.navigation.open_review(sample_record())
    driver.until(lambda: driver.overlay(ReplayOverlay).grading.failed)
    driver.click("step")
    assert driver.overlay(ReplayOverlay).at == 1


def test_the_command_opens_the_viewer(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(
        App, "run", lambda app: (opened.extend(map(type, app.stack.top.overlays)), app.close())
    )
    assert launch.open_replay(EMPTY) == 0
    assert opened == [ReplayOverlay]


def test_it_survives_the_monkey(driver, replay, monkeypatch):
    table, pop = driver.table, driver.app.stack.pop
    monkeypatch.setattr(driver.app.stack, "pop", lambda: driver.app.stack.top is table or pop())
    monkeypatch.setattr(ReplayOverlay, "_play_on", lambda self: None)
    monkeypatch.setattr(ReplayOverlay, "_learn", lambda self: None)
    grade(driver, replay)
    Monkey(driver, 1).run(200)
    monkeypatch.undo()
    driver.app.stack.pop_to(table)
    replay.playing = False
    driver.until(lambda: replay.stage.flow.caught_up)
    match = Match.from_record(replay.timeline.record_until(replay.at))
    assert tuple(replay.stage.board.field) == match.view(0).field


def test_a_card_has_a_tip_by_pointer_and_by_key(driver, replay):
    card = next(iter(replay.stage.board.field))
    driver.hover(replay.stage.resting(card).box.centre)
    driver.wait(1)
    assert replay.tips.card is card
    driver.press(pygame.K_i)
    assert replay.tips.card not in (None, card)


def test_no_tip_covers_the_costliest_decisions(driver, replay):
    stage = replay.stage
    for _card in stage.sprites.all:
        driver.press(pygame.K_i)
        assert replay.tips.card and not replay.tips._place(264, 260).overlaps(stage.zones.side_panel)


def test_it_opens_with_no_tip_under_a_resting_pointer(driver):
    driver.hover(driver.app.appearance.load_table().zones.field[1].centre)
    replay = view_record(driver, sample_record())
    driver.wait(1)
    assert replay.stage.card_at(driver.app.controls.pointer) and not replay.tips.card


def test_a_round_opens_on_its_own_decisions_and_shows_no_later_round(driver):
    replay = view_record(driver, sample_record().until(3, 2), round=2)
    assert replay.timeline.record.rounds == sample_record().rounds[:2]
    assert replay.position[:2] == (2, 0)
    assert {each.round for each in grade(driver, replay).decisions} == {1, 2}
    visited = []
    for key in driver.keys("costly:"):
        driver.control(key).press()
        visited.append((replay.position.round, replay.position.seat))
        driver.tick()
        driver.click("page:round")
    assert visited == sorted(visited) and {round for round, _seat in visited} == {2}


@pytest.mark.parametrize("table", ["cloth", FIRST_MAP], ids=["shipped", "first release"])
def test_both_hands_are_spread_and_no_card_lies_under_a_panel(driver, table):
    driver.app.settings.change(table=table)
    replay = view_record(driver, sample_record())
    stage, graph = replay.stage, with_graph(driver.app.appearance.table.zones)[1]
    assert table == FIRST_MAP or min(box.h for box in (*stage.zones.field, stage.zones.hands[0])) >= 110
    panels = graph, stage.zones.side_panel, stage.zones.lid, stage.zones.display
    for at in range(replay.timeline.last + 1):
        replay.seek(at)
        boxes = [stage.resting(key).box for key in stage.sprites.all]
        assert not any(box.overlaps(panel) for box in boxes for panel in panels)
        assert min(box.h for box in boxes) >= 56
        for seat in (0, 1):
            hand = [stage.resting(key).box for key in stage.hand(seat)]
            assert all(right.x - left.x >= 0.9 * left.w for left, right in pairwise(hand))
