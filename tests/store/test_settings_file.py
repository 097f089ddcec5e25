import errno
import json
import os
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from unittest.mock import Mock

import pytest

from game.store.settings import Settings
from game.store.settings_file import MOST_CHARACTERS, NAME, SettingsFile, is_valid
from tests.fuzzing import damaged_json, damaged_text
from tests.support import ROOT

SAMPLE = (ROOT / "tests" / "samples" / "settings-1.json").read_text(encoding="utf-8")
SAMPLED = Settings(
    level="hard", rounds=6, name="あき", language="ja", month_numbers=False, cpu_pause=1.5, speed="fast",
    music_volume=0, table="tatami", window_width=1600, window_height=900,
)  # fmt: skip


@pytest.fixture(autouse=True)
def english_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def opened(folder, text, language=None):
    (folder / NAME).write_bytes(text.encode(errors="surrogatepass"))
    return SettingsFile(folder, language)


def change(file, **changes):
    vars(file.settings).update(changes)
    return file.update(0) + file.update(1)


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        SAMPLE.replace('"fast"', '"Fast "').replace(" 6,", " 6.0,"),
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
    ],
)
def test_the_sample_reads(tmp_path, text):
    file = opened(tmp_path, text)
    assert (file.settings, file.update(1)) == (SAMPLED, [])


def test_every_default_is_valid():
    assert all(is_valid(name, value) for name, value in vars(Settings()).items())


def test_changes_are_kept(tmp_path):
    changes = {"name": "민준", "viewings": False, "deck_folder": "/cards/\udcff"}
    assert change(SettingsFile(tmp_path / "new"), **changes) == []
    assert SettingsFile(tmp_path / "new").settings == Settings(**changes)


def test_a_dragged_slider_is_written_once_it_rests(tmp_path):
    file = SettingsFile(tmp_path)
    for step in range(100):
        file.settings.music_volume = step / 100
        file.update(0.1)
        file.update(0.1)
    assert not file.path.exists()
    file.update(0.5)
    assert SettingsFile(tmp_path).settings.music_volume == 0.99


@pytest.mark.parametrize(
    ("name", "bad"),
    [("speed", "warp"), ("speed", []), ("rounds", True), ("rounds", 0), ("cpu_pause", float("nan")),
     ("month_numbers", "no"), ("window_width", 10**9), ("name", "a\nb"), ("table", "a\0"), ("level", None)],
)  # fmt: skip
def test_a_bad_value_loses_only_itself_and_is_named_once(tmp_path, name, bad):
    file = opened(tmp_path, json.dumps(json.loads(SAMPLE) | {name: bad}))
    assert file.settings == replace(SAMPLED, **{name: getattr(Settings, name)})
    (notice,) = file.update(1)
    assert name in notice
    assert SettingsFile(tmp_path).update(1) == []


@pytest.mark.parametrize(
    "text", [SAMPLE[:90], "[]", "{}", "[" * 5000, SAMPLE + " " * MOST_CHARACTERS], ids=len
)
def test_a_damaged_file_is_left_to_be_mended(tmp_path, text):
    file = opened(tmp_path, text)
    (notice,) = change(file, glow=False)
    assert file.path.read_text(encoding="utf-8") == text and str(file.path) in notice
    file.path.write_text(SAMPLE, encoding="utf-8")
    file.save()
    assert SettingsFile(tmp_path).settings == replace(SAMPLED, glow=False)


def test_an_empty_file_holds_no_settings(tmp_path):
    assert change(opened(tmp_path, "\n"), glow=False) == []
    assert SettingsFile(tmp_path).settings == Settings(glow=False)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (SAMPLE.replace('"hard"', "hard"), 4),
        ('{\n"glow": false,\n\n}', 2),
        ('\n\n{\n"glow": false,\n}', 4),
        ("{\n}\n}", 3),
    ],
)
def test_the_notice_says_where_the_damage_is(tmp_path, text, line):
    (notice,) = opened(tmp_path, text).update(0)
    assert f"line {line}" in notice


@pytest.mark.parametrize("number", [errno.ENOSYS, errno.ENOLCK])
@pytest.mark.filterwarnings("ignore:flock")
def test_a_disk_without_locks_keeps_them_too(tmp_path, monkeypatch, number):
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", Mock(side_effect=OSError(number, "")))
    assert change(SettingsFile(tmp_path), glow=False) == []
    assert not SettingsFile(tmp_path).settings.glow


def test_a_newer_file_is_left_alone(tmp_path):
    newer = SAMPLE.replace('"version": 1', '"version": 2')
    file = opened(tmp_path, newer)
    (notice,) = change(file, glow=False) + change(file, muted=True)
    assert "newer version" in notice and file.path.read_text(encoding="utf-8") == newer


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_gives_one_notice(tmp_path, monkeypatch, number):
    def fail(_handle):
        raise OSError(number, os.strerror(number))

    file = opened(tmp_path, SAMPLE)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        (notice,) = change(file, glow=False) + change(file, muted=True)
    assert os.strerror(number) in notice and SettingsFile(tmp_path).settings == SAMPLED
    file.save()
    assert SettingsFile(tmp_path).settings == replace(SAMPLED, glow=False, muted=True)


def test_copies_that_save_at_once_lose_nothing(tmp_path):
    names = ["glow", "hints", "tracker", "card_tips", "move_log", "month_numbers"]
    copies = [SettingsFile(tmp_path) for _ in names]
    with ThreadPoolExecutor(len(names)) as pool:
        assert not any(pool.map(lambda file, name: change(file, **{name: False}), copies, names))
    assert SettingsFile(tmp_path).settings == Settings(**dict.fromkeys(names, False))


def test_an_unknown_setting_is_kept(tmp_path):
    file = opened(tmp_path, json.dumps(json.loads(SAMPLE) | {"confetti": 3}))
    change(file, glow=False)
    assert json.loads(file.path.read_text(encoding="utf-8"))["confetti"] == 3


def test_the_language_of_one_run_is_not_stored(tmp_path):
    file = opened(tmp_path, SAMPLE, "ko")
    change(file, glow=False)
    assert (file.settings.language, SettingsFile(tmp_path).settings.language) == ("ko", "ja")


def test_fuzz(tmp_path):
    told = 0
    for seed in range(400):
        rng = random.Random(seed)
        file = opened(
            tmp_path, damaged_text(SAMPLE, rng) if seed % 2 else damaged_json(json.loads(SAMPLE), rng)
        )
        assert all(is_valid(name, value) for name, value in vars(file.settings).items())
        told += bool(file.update(0))
        for path in tmp_path.iterdir():
            path.unlink()
    assert 0 < told < 400
