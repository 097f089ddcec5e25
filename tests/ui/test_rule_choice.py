from dataclasses import replace

import pygame
import pytest

from game.cli import main
from game.engine import Rules
from game.store import rule_sets
from game.store.rule_sets import DEFAULT
from game.ui import launch
from game.ui.app import App
from game.ui.scenes.title import Title

OURS = Rules.preset("classic", rounds=5, flower_viewing=0, moon_viewing=2)


def chosen(driver):
    return driver.app.navigation.rule_choice.rules


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.tick()


def test_the_title_plays_a_set_as_written_whatever_was_chosen_before(quick_driver):
    driver = quick_driver
    rule_sets.keep("a", Rules(birds=1))
    rule_sets.keep("b", OURS)
    for key in ("options", "rounds:12", "viewings:False", "preset:own", "own:next"):
        driver.click(key)
    assert driver.keys("rounds:5")
    driver.click("play")
    assert driver.table.flow.port.setup.rules == OURS


def test_viewings_switched_off_and_on_again_are_those_of_the_set(driver):
    driver.app.navigation.rule_choice.choose(rule_sets.keep("ours", OURS))
    driver.click("options", "viewings:False")
    assert chosen(driver) == OURS.replace(moon_viewing=0)
    driver.click("viewings:True")
    assert chosen(driver) == OURS


def test_a_broken_set_is_reported_and_stepped_past(driver):
    first, broken, last = (rule_sets.keep(name, OURS) for name in "abc")
    broken.path.write_text("rounds = many")
    driver.app.navigation.rule_choice.choose(first)
    driver.click("options", "own:next")
    assert driver.app.settings.rule_set == last.file
    assert "b.cnf, line 1" in driver.app.notices.waiting[0]


def test_play_does_not_start_by_other_rules_when_the_file_has_gone(driver):
    own = rule_sets.keep("ours", OURS)
    driver.app.navigation.rule_choice.choose(own)
    driver.tick()
    own.delete()
    driver.control("play").press()
    assert isinstance(driver.app.stack.top, Title)
    assert "“ours” is gone" in driver.app.notices.waiting[0]
    assert chosen(driver) == Rules()


def test_a_new_or_changed_default_is_chosen_and_a_later_choice_stands(driver):
    DEFAULT.write(OURS)
    driver.app.navigation.rule_choice.follow_default()
    assert chosen(driver) == OURS
    driver.tick()
    driver.click("options", "preset:arena")
    driver.app.navigation.rule_choice.follow_default()
    assert chosen(driver) == Rules.preset("arena")
    DEFAULT.path.write_text("rounds = 2")
    driver.app.navigation.rule_choice.follow_default()
    assert chosen(driver) == Rules(rounds=2)


def test_a_default_that_the_release_has_seen_is_no_news(driver):
    """Whatever rules have been added since."""
    DEFAULT.write(Rules.preset("classic", rounds=5))
    driver.app.settings.default_rules_seen = "Rules.preset('classic', rounds=5)"
    assert not driver.app.navigation.rule_choice.note_default()


def test_a_broken_default_is_reported_and_chosen_once_mended(driver):
    DEFAULT.write(OURS)
    driver.app.navigation.rule_choice.follow_default()
    DEFAULT.path.write_text("runds = 2")
    driver.app.navigation.rule_choice.follow_default()
    (notice,) = driver.app.notices.waiting
    assert "did you mean rounds?" in notice
    DEFAULT.write(OURS)
    driver.app.navigation.rule_choice.follow_default()
    assert chosen(driver) == OURS


def test_a_dropped_file_is_chosen_and_leaves_the_match_alone(quick_driver, tmp_path):
    driver = quick_driver
    driver.click("play")
    driver.until(driver.moves)
    table, record = driver.app.stack.top, driver.table.flow.port.record
    (path := tmp_path / "祖母.cnf").write_text("五光＝２０\r\n", encoding="utf-8-sig")
    drop(driver, path)
    path.unlink()
    assert (driver.app.stack.top, table.flow.port.setup.rules, table.flow.port.record) == (
        table,
        Rules(),
        record,
    )
    assert chosen(driver) == Rules(five_brights=20)


@pytest.mark.parametrize("content", [b"\x89PNG\0", b"bust = yes", None])
def test_a_dropped_file_that_is_no_good_changes_nothing(driver, tmp_path, content):
    path, before = tmp_path / "bad.cnf", replace(driver.app.settings)
    if content:
        path.write_bytes(content)
    drop(driver, path)
    assert "cannot be loaded. bad.cnf" in driver.app.notices.waiting[0]
    assert (driver.app.settings, rule_sets.listed()) == (before, [])


@pytest.mark.parametrize(
    ("options", "default", "rules", "level"),
    [
        ("--cpu hard", None, OURS.replace(rounds=12), "hard"),
        ("--rounds 2", None, OURS.replace(rounds=2), "easy"),
        ("--rounds 2", Rules(birds=3), Rules(birds=3, rounds=2), "easy"),
        ("--cpu hard", Rules(birds=3), Rules(birds=3), "hard"),
        ("--rules arena", Rules(birds=3), Rules.preset("arena"), "easy"),
    ],
)
def test_options_come_before_the_default_and_that_before_the_title(
    driver, monkeypatch, options, default, rules, level
):
    driver.app.navigation.rule_choice.choose(rule_sets.keep("ours", OURS))
    driver.app.settings.change(level="easy", rounds=12)
    before = replace(driver.app.settings)
    if default:
        DEFAULT.write(default)
    monkeypatch.setattr(launch, "open_app", lambda *arguments: driver.app)
    monkeypatch.setattr(App, "run", lambda app: None)
    assert main(options.split()) == 0
    assert (driver.table.flow.port.setup.rules, driver.table.flow.port.setup.kinds[1]) == (rules, level)
    assert driver.app.settings == before
