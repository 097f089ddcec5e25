import errno
import json
import random
import shutil
from datetime import date
from unittest.mock import patch

import pytest

from game.play.puzzles.puzzle import collection
from game.store.locks import file_lock
from game.store.puzzle_file import PuzzleFile, from_text, to_text
from tests.support import ROOT

SAMPLE = ROOT / "tests/samples/puzzles-1.json"
DAY = date(2026, 3, 4)


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(tmp_path, told):
    shutil.copy(SAMPLE, tmp_path / "puzzles.json")
    return PuzzleFile(tmp_path, told.append)


def solve(store, number):
    store.change(lambda progress: progress.note_puzzle(collection()[number].puzzle(), True, DAY))


def on_disk(store):
    progress, whole = from_text(store.path.read_text(encoding="utf-8"))
    assert whole
    return progress


def test_version_1_opens_whole(store, told):
    store.reload()
    progress = store.progress
    assert (progress.ratings, [each.solved for each in progress.tried.values()]) == (
        [1000, 1080, 1012],
        [True, False],
    )
    (due,) = progress.due(date(2026, 3, 3))
    assert (len(progress.mistakes), due.opponent, told) == (2, "Ren", [])
    assert json.loads(to_text(progress)) == json.loads(SAMPLE.read_bytes())


def test_looking_makes_no_file(tmp_path):
    PuzzleFile(tmp_path / "new", print).reload()
    assert not list(tmp_path.iterdir())


def test_two_windows_lose_nothing_of_each_other(store, tmp_path):
    other = PuzzleFile(tmp_path, print)
    store.reload(), other.reload()
    for number in range(4):
        solve((store, other)[number % 2], number)
    assert len(on_disk(store).tried) == 6 and len(on_disk(store).ratings) == 7


def test_a_change_that_could_not_be_written_goes_with_the_next(store, told):
    before = store.path.read_bytes()
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        solve(store, 0)
    with patch("game.store.puzzle_file._LOCK_TIMEOUT", 0), file_lock(store.path.with_suffix(".lock"), 0):
        solve(store, 1)
    assert store.path.read_bytes() == before and len(store.progress.tried) == 4
    assert len(told) == 1 and "No space" in told[0]
    solve(store, 2)
    assert on_disk(store) == store.progress and len(store.progress.ratings) == 6


def test_a_newer_file_is_left_alone(store, told):
    store.path.write_text(text := '{"format": "koikoi-puzzle-progress", "version": 2}', encoding="utf-8")
    solve(store, 0)
    assert store.path.read_text(encoding="utf-8") == text and len(store.progress.tried) == 1
    assert len(told) == 1 and "newer" in told[0]


def test_a_damaged_mistake_costs_only_itself(store, told):
    data = json.loads(SAMPLE.read_bytes())
    data["mistakes"][0]["rounds"] += "a"
    store.path.write_text(text := json.dumps(data), encoding="utf-8")
    store.reload()
    assert (store.progress.rating, len(store.progress.tried), len(on_disk(store).mistakes)) == (1012, 2, 1)
    assert store.path.with_name("puzzles.json.damaged-1").read_text(encoding="utf-8") == text
    assert len(told) == 1 and "damaged-1" in told[0]


def test_whatever_the_damage_the_file_is_kept_or_read_whole(tmp_path):
    rng, sample = random.Random(1), SAMPLE.read_bytes()
    spoilt = [b"", b"\xff\xfe", b"[]", sample[:300]]
    for _ in range(60):
        at = rng.randrange(len(sample))
        spoilt.append(sample[:at] + bytes([rng.choice(b'\0"[]{}-9aZ ')]) + sample[at + 1 :])
    for number, data in enumerate(spoilt):
        (folder := tmp_path / str(number)).mkdir()
        (folder / "puzzles.json").write_bytes(data)
        with patch("os.fsync"):
            PuzzleFile(folder, print).reload()
        assert data in [each.read_bytes() for each in folder.iterdir()]
