import errno
from unittest.mock import patch

import pytest

from game.store import folders
from game.store.household import Household
from game.store.settings import Settings
from tests.support import ROOT

SAMPLE = (ROOT / "tests/samples/player-1.json").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    yield tmp_path
    folders.choose_player(folders.FIRST_PLAYER)


def window(told=pytest.fail, **settings):
    return Household(kept := Settings(**settings), told), kept


def names(household):
    return [each.name for each in household.members]


def stored(home, text):
    (path := home / "players/2/player.json").parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_somebody_alone_gets_no_file(home):
    household, settings = window(name="Aki")
    settings.name = "Akiko"
    household.keep_settings()
    assert names(household) == ["Akiko"] and folders.player_folder() == home and not [*home.iterdir()]


def test_own_settings_go_with_the_player_and_the_last_chosen_starts(home):
    household, settings = window(name="Aki", level="hard", speed="fast")
    household.add("../Mei")
    household.choose(2)
    assert (settings.name, settings.level, settings.speed) == ("../Mei", "normal", "fast")
    settings.level = "easy"
    household.keep_settings()
    household, settings = window()
    assert (settings.level, folders.player_folder()) == ("easy", home / "players/2")
    household.choose(1)
    assert (settings.name, settings.level, folders.player_folder()) == ("Aki", "hard", home)


@pytest.mark.parametrize("leaving, staying", [(1, 2), (2, 1)])
def test_a_removed_player_comes_back_by_name(leaving, staying):
    household, _settings = window()
    household.add("Mei")
    household.choose(staying)
    household.remove(removed := household.members[leaving - 1])
    household, _settings = window()
    assert [each.number for each in household.members] == [staying]
    household.add(removed.name.upper())
    assert names(household) == ["Player 1", "Mei"]


def test_two_windows_lose_none_of_each_others_changes():
    (first, own), (second, _other) = window(name="Aki"), window(name="Aki")
    first.add("Mei")
    second.add("Ren")
    first.choose(2)
    second.rename(2, "Meiko")
    second.remove(second.members[1])
    own.level = "easy"
    first.keep_settings()
    assert len(first.members) == 3 and names(window()[0]) == ["Aki", "Ren"]
    assert second.add("Meiko") and second.members[1].settings == {"name": "Meiko", "level": "easy"}


def test_the_sample_opens_and_a_folder_left_by_a_kill_is_nobody(home):
    stored(home, SAMPLE)
    (home / "players/3").mkdir()
    household, settings = window()
    assert names(household) == ["Player 1", "Mei"] and (household.present, settings.level) == (2, "boar")


@pytest.mark.parametrize("text", ["", SAMPLE[:40], "[]", SAMPLE.replace("2", '"2"')])
def test_a_damaged_file_hides_no_player_and_is_kept(home, text):
    path = stored(home, text)
    household, _settings = window()
    assert names(household) == ["Player 1", "Player 2"]
    household.rename(2, "Mei")
    assert names(household)[1] == "Mei" and path.with_suffix(".json.damaged-1").read_text("utf-8") == text


def test_a_newer_file_is_left_alone(home):
    path, told = stored(home, newer := SAMPLE.replace('"version": 1', '"version": 2')), []
    window(told.append)[0].choose(2)
    assert path.read_text("utf-8") == newer and "newer version" in told[0]


def test_a_full_disk_adds_nobody_and_says_so():
    household, _settings = window((told := []).append)
    with patch("game.store.household.write_text", side_effect=OSError(errno.ENOSPC, "No space left")):
        assert not household.add("Mei")
    assert len(household.members) == 1 and "No space left" in told[0]
