import pygame
import pytest

from game.engine import Rules
from game.engine.declaration import Group
from game.engine.rules import HOUSE_RULES
from game.store import rule_sets
from game.store.folders import settings_folder
from game.store.rule_sets import DEFAULT
from game.ui.core.dialogs.question import Question
from game.ui.scenes.rule_editor.draft import Draft
from game.ui.scenes.rule_editor.search import found_rules
from game.ui.scenes.title.options import MatchOptions
from game.ui.text import rule_words


@pytest.fixture
def editor(driver):
    driver.click("options", "house_rules")
    return driver.app.stack.top


def clicks(driver, keys):
    for key in keys.split():
        driver.click(key)


def save_as(driver, name):
    driver.press(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    driver.type(name)
    driver.press(pygame.K_RETURN)


def test_every_rule_has_a_control_that_changes_it(driver, editor):
    for group in Group:
        driver.click(f"group:{group}")
        for key in driver.keys("rule:"):
            if rule := HOUSE_RULES.get(key.removeprefix("rule:")):
                driver.control(key).adjust(-1 if rule.default == rule.values[-1] else 1)
    assert editor.draft.changed == list(HOUSE_RULES)
    driver.click("reset")
    assert editor.draft.rules() == Rules()


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("CUP sake", ["sake_cup", "flower_viewing", "moon_viewing", "both_viewings"]),
        ("hanami", ["flower_viewing"]),
        ("雨流", ["rain_spoils_viewing"]),
        ("총통", ["hand_four", "field_four"]),
        ("sudden death", ["tie"]),
        ("phoenix", ["five_brights", "four_brights", "pine_paulownia_moon", "fog_spoils_viewing"]),
        ("handycap", ["handicap"]),
        ("mahjong", []),
    ],
)
def test_the_search_finds_names_first_and_then_descriptions(text, first):
    assert found_rules(text) == first


def test_a_found_rule_can_be_changed_and_escape_ends_only_the_search(driver, editor):
    driver.click("search")
    driver.type("fog")
    assert driver.keys("rule:") == ["rule:fog_spoils_viewing"]
    driver.click("rule:fog_spoils_viewing")
    driver.press(pygame.K_ESCAPE)
    assert driver.app.stack.top is editor and "rule:rounds" in driver.keys("rule:")
    assert editor.draft.rules() == Rules(fog_spoils_viewing=True)


def test_the_keyboard_alone_steps_types_and_resets(driver, editor):
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_RIGHT, pygame.K_DOWN):
        driver.press(key)
    driver.type("50")
    assert editor.draft.rules() == Rules(rounds=4, target_score=50)
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_RETURN)
    assert (editor.draft.rules(), driver.app.controls.focus) == (Rules(rounds=4), "rule:target_score")


@pytest.mark.parametrize(
    ("typed", "handicap"), [("12", 12), ("-7", -7), ("ー１２", -12), ("150", 0), ("1.5", 0), ("x", 0)]
)
def test_a_typed_number_is_taken_whole_or_not_at_all(driver, editor, typed, handicap):
    driver.click("rule:handicap")
    for letter in typed:
        driver.type(letter)
    assert editor.draft.values["handicap"] == handicap


def test_a_contradiction_blocks_saving_until_it_is_reset(driver, editor):
    driver.click("rule:bust")
    assert not {"save", "use", "default"} & set(driver.keys())
    driver.click("reset:bust")
    assert {"save", "use", "default"} <= set(driver.keys())


@pytest.mark.parametrize(
    "changes", [{"bust": True}, {"bust": True, "payment": "transfer"}, {"target_score": 5, "handicap": 5}]
)
def test_a_contradiction_names_the_rules_by_their_titles(changes):
    draft = Draft(Rules(), "quick")
    draft.values |= changes
    message = rule_words.contradiction(draft.contradiction)
    assert all(f"“{HOUSE_RULES[key].title}”" in message for key in draft.contradiction.keys)


def test_using_changed_rules_saves_and_chooses_them(driver, editor):
    clicks(driver, "preset:classic rule:rounds:next use")
    save_as(driver, "../我が家")
    assert isinstance(driver.app.stack.top, MatchOptions)
    assert driver.app.navigation.rule_choice.rules == Rules.preset("classic", rounds=7)
    assert [own.name for own in rule_sets.listed()] == ["../我が家"]


@pytest.mark.parametrize("way", ["escape", "preset", "window"])
def test_unsaved_changes_ask_first(driver, editor, way):
    driver.click("rule:rounds:next")
    if way == "escape":
        driver.press(pygame.K_ESCAPE)
    elif way == "preset":
        driver.click("preset:arena")
    else:
        driver.post(pygame.QUIT)
    driver.click("cancel")
    assert (driver.app.stack.top, driver.app.stack.running, editor.draft.rules()) == (
        editor,
        True,
        Rules(rounds=4),
    )
    clicks(driver, "close discard")
    assert isinstance(driver.app.stack.top, MatchOptions)


def test_overwriting_and_deleting_ask_first(driver, editor):
    own = rule_sets.keep("Ours", Rules(birds=5))
    driver.click("save")
    save_as(driver, "ours")
    driver.click("cancel")
    assert own.read() == Rules(birds=5)
    clicks(driver, "save replace")
    assert own.read() == Rules()
    clicks(driver, "use house_rules delete cancel")
    assert rule_sets.listed() == [own]
    clicks(driver, "delete delete close")
    assert (rule_sets.listed(), driver.app.settings.rule_set, driver.app.notices.waiting) == ([], "", [])


def test_making_the_default_writes_it_and_asks_before_replacing_it(driver, editor):
    clicks(driver, "rule:rounds:next default")
    assert DEFAULT.read() == driver.app.navigation.rule_choice.rules == Rules(rounds=4)
    clicks(driver, "preset:arena default")
    assert DEFAULT.read() == Rules(rounds=4)
    driver.click("replace")
    assert DEFAULT.read() == Rules.preset("arena")


def test_a_dropped_file_opens_in_the_editor(driver, editor, tmp_path):
    (path := tmp_path / "club.cnf").write_text("preset = arena\nbirds = 5")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.tick()
    assert (editor.draft.name, editor.draft.preset, editor.draft.changed) == ("club", "arena", ["birds"])


def test_a_broken_set_is_explained_and_can_be_deleted(driver, editor):
    own = rule_sets.keep("ours", Rules())
    own.path.write_text("\nrounds = 0")
    driver.click(f"set:{own.file}")
    assert "ours.cnf, line 2" in driver.app.stack.top.message
    clicks(driver, "delete delete")
    assert rule_sets.listed() == []


def test_a_failed_save_says_so_and_keeps_the_draft(driver, editor):
    (settings_folder() / "rules").write_text("in the folder's way")
    clicks(driver, "rule:rounds:next save")
    save_as(driver, "ours")
    assert isinstance(driver.app.stack.top, Question)
    assert editor.draft.rules() == Rules(rounds=4)
    assert not editor.draft.saved


def test_a_file_opened_with_the_picker_is_copied_to_the_sets_when_used(driver, editor, tmp_path):
    (path := tmp_path / "club.cnf").write_text("birds = 5  # ours")
    clicks(driver, "open path")
    save_as(driver, str(path))
    clicks(driver, "use save")
    assert driver.app.navigation.rule_choice.rules == rule_sets.named("club").read() == Rules(birds=5)
    assert path.read_text() == "birds = 5  # ours"
