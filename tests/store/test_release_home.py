"""What the first release stored opens whole: as it is, while it is migrated, and after damage."""

import sqlite3
from contextlib import closing

import pytest

from game.store.match_store import MatchStore
from game.store.results import Archive, Scope
from tests.driver.migration_kills import kill_the_migration
from tests.driver.release_home import EXPECTED, all_figures, copy_release_home

PAGE = 4096


@pytest.fixture
def told():
    return []


@pytest.fixture
def store(tmp_path, monkeypatch, told):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path))
    copy_release_home(tmp_path)
    with closing(MatchStore(told.append)) as store:
        yield store


def test_it_opens_with_the_same_figures_and_matches_and_unchanged(store, told, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.[js]*")}
    store.recover()
    assert store.results(all_figures) == EXPECTED["figures"]
    assert {save.id: save.match.record.to_json() for save, _ in store.unfinished()} == EXPECTED["unfinished"]
    assert not told and before == {path: path.read_bytes() for path in before}


def test_its_figures_follow_from_its_matches_alone(store):
    assert store.results(Archive.rebuild)[0] == EXPECTED["figures"]["all"][0]
    assert store.results(all_figures) == EXPECTED["figures"]


def test_a_kill_in_the_migration_loses_nothing(tmp_path):
    """`python -m tools.kills` kills at every step."""
    assert kill_the_migration(tmp_path, strides=(7, 300)) >= 5


def run(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def blank(path, start, length):
    data = path.read_bytes()
    path.write_bytes(data[:start] + bytes(length) + data[start + length :])


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: run(path, "DROP TABLE yaku"),
        lambda path: run(path, "UPDATE totals SET streak = 'many'"),
        lambda path: run(path, "PRAGMA page_size = 512; VACUUM; DROP TABLE listings"),
        lambda path: blank(path, 0, 100),
        lambda path: blank(path, 0, 4 * PAGE),
    ],
    ids=["a table", "a total", "small pages", "the header", "the schema and the root"],
)
def test_every_match_is_salvaged(store, told, tmp_path, damage):
    damage(path := tmp_path / "results.sqlite")
    damaged = path.read_bytes()
    assert store.results(all_figures) == EXPECTED["figures"]
    assert len(told) == 1 and "recovered: 14" in told[0]
    assert (tmp_path / "results.sqlite.damaged-1").read_bytes() == damaged


def test_a_file_cut_short_keeps_its_earlier_matches(store, tmp_path):
    data = (path := tmp_path / "results.sqlite").read_bytes()
    path.write_bytes(data[:-PAGE])
    ids = [save.id for save in store.results(lambda archive: archive.page(Scope(), 0, 99))]
    assert len(ids) >= 10 and ids == EXPECTED["figures"]["all"][-1][-len(ids) :]
