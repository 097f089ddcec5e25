import plistlib

import pytest

from game.locale import system
from game.locale.system import system_language
from game.store.settings_file import SettingsFile


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "language"),
    [({"LANG": "ja_JP.UTF-8"}, "ja"), ({"LANG": "ja_JP", "LC_ALL": "ko_KR"}, "ko"),
     ({"LANG": "kok_IN"}, "en"), ({"LANGUAGE": "tlh:ko:en"}, "ko"), ({"LANG": "C"}, "en")],
)  # fmt: skip
def test_the_first_language_is_the_systems(tmp_path, monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert SettingsFile(tmp_path).settings.language == language


def test_windows_names_its_locale_in_words(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale.setlocale", lambda _category: "Japanese_Japan.932")
    assert system_language() == "ja"


def test_macos_keeps_a_list_in_its_preferences(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(system, "_MACOS_PREFERENCES", file := tmp_path / "preferences.plist")
    assert system_language() == "en"
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["tlh", "ko-KR", "en"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "ko"
