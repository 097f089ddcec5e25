import os
import random
import sqlite3
from contextlib import closing

import pytest

from game.engine import Rules
from game.play.journal import TAKE_BACK, Save
from game.play.players import Cpu, Person, Remote
from game.play.session import Session
from game.play.setup import MatchSetup, Mode
from game.store.match_store import MatchStore
from game.store.results import Archive, Scope, Tally
from tests.driver.full_disk import full_disk
from tests.support import random_match


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def told():
    return []


@pytest.fixture
def start(told):
    """Starts a copy of the game."""
    stores = []

    def start():
        stores.append(MatchStore(told.append))
        stores[-1].recover()
        return stores[-1]

    yield start
    for store in stores:
        store.close()


class Game:
    """A session whose every change goes to a store."""

    def __init__(self, store, session):
        self.store, self.session, self.match, self.id = store, session, session.match, session.snapshot().id

    def write(self):
        self.store.write(self.session.snapshot())


def play(game, steps=1000):
    rng, match = random.Random(1), game.match
    for _ in range(steps):
        if match.finished:
            break
        game.session.play(
            match.to_move, rng.choice(match.legal_moves)
        ) if match.legal_moves else game.session.deal()
        game.write()
    return game


def begun(store, steps=3):
    return play(
        Game(store, Session.begin(MatchSetup(Rules(rounds=1), (Person(), Cpu("easy")), seed=1))), steps
    )


def filed(store):
    return [save.id for save in store.results(lambda archive: archive.page(Scope(), 0, 99))]


def waiting(store):
    return [each.save.id for each in store.unfinished()]


def test_a_first_start_writes_nothing(start, home, told):
    assert not waiting(start())
    assert not home.exists() and not told


def test_a_finished_match_moves_from_the_saves_to_the_results(start, home, told):
    store = start()
    game = play(begun(store))
    game.write()
    assert (waiting(store), filed(store), told) == ([], [game.id], [])
    assert not list(home.glob("saves/*"))


@pytest.mark.parametrize("after_filing", [False, True])
def test_a_kill_on_either_side_of_the_filing_leaves_the_match_filed_once(
    start, home, monkeypatch, after_filing
):
    file = Archive.file

    def killed(archive, *saves):
        if after_filing:
            file(archive, *saves)
        raise KeyboardInterrupt

    store = start()
    game = begun(store)
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(Archive, "file", killed)
        play(game)
    store._saves.unlock(game.id)
    store = start()
    assert (waiting(store), filed(store)) == ([], [game.id])
    assert not list(home.glob("saves/*"))


def test_an_abandoned_match_is_counted_and_never_offered_again(start):
    store = start()
    assert store.give_up(begun(store).id)
    assert not waiting(store) and not waiting(start())
    assert store.results(lambda archive: archive.figures(Scope()).tallies) == {
        ("easy", 1): Tally(abandoned=1)
    }


def test_filing_another_match_leaves_the_kept_one(start):
    store, match = start(), random_match(1)
    game = begun(store)
    store.write(other := Save(MatchSetup(match.rules, (Remote(), Person())), match))
    assert (waiting(store), filed(store)) == ([game.id], [other.id])


@pytest.mark.parametrize("damage", [b"", b"\0" * 900, b'{"format": "koikoi-save", "vers', b"\xff\xfe{"])
def test_a_damaged_save_is_set_aside_and_never_over_an_earlier_one(start, home, told, damage):
    (home / "saves").mkdir(parents=True)
    for _ in range(2):
        (home / "saves/a.json").write_bytes(damage)
        assert not waiting(start())
    aside = sorted(home.glob("saves/*"))
    assert [path.read_bytes() for path in aside] == [damage, damage]
    assert all(str(path) in notice for path, notice in zip(aside, told, strict=True))


def test_a_newer_save_is_left_alone(start, home, told):
    (home / "saves").mkdir(parents=True)
    (path := home / "saves/a.json").write_text(text := '{"format": "koikoi-save", "version": 3}')
    play(begun(start()))
    assert path.read_text() == text
    assert len(told) == 1 and "newer version" in told[0]


def test_damaged_results_are_set_aside_and_the_match_is_still_filed(start, home, told):
    home.mkdir()
    (home / "results.sqlite").write_text("not a database")
    store = start()
    game = play(begun(store))
    assert filed(store) == [game.id]
    assert (home / "results.sqlite.damaged-1").read_text() == "not a database"
    assert len(told) == 1 and "damaged-1" in told[0]


def test_a_match_waits_in_the_saves_while_the_results_are_from_a_newer_version(start, home, told):
    home.mkdir()
    with closing(sqlite3.connect(home / "results.sqlite")) as database:
        database.execute("PRAGMA user_version = 3")
    store = start()
    game = play(begun(store))
    store.close()
    assert len(told) == 1 and "newer version" in told[0]
    (home / "results.sqlite").unlink()
    assert filed(start()) == [game.id]


def test_a_full_disk_is_told_once_spoils_no_save_and_is_made_up_for(start, home, told):
    store = start()
    game = begun(store)
    (path,) = home.glob("saves/*.json")
    before = path.read_bytes()
    with full_disk():
        play(game, 4)
        store.release(game.id)
        assert store.unfinished()[0].save.match.record == game.match.record
        assert not start().claim(game.id)
        play(game)
        assert path.read_bytes() == before and not waiting(store)
        assert [save.id for save in store.unsaved()] == [game.id]
    assert len(told) == 1 and "No space left" in told[0]
    store.close()
    assert filed(start()) == [game.id] and not path.exists()


def test_a_folder_that_cannot_be_made_is_told_once(start, home, told):
    home.write_text("a file is in the way")
    store = start()
    assert play(begun(store)).match.finished
    assert store.give_up(begun(store).id)
    assert len(told) == 1 and str(home) in told[0]


def test_two_copies_never_share_a_match_and_lose_neither(start, told):
    first = start()
    one = begun(first)
    second = start()
    assert [(save.id, elsewhere) for save, elsewhere in second.unfinished()] == [(one.id, True)]
    assert not second.claim(one.id) and not second.give_up(one.id) and not told
    other = begun(second, 5)
    play(one, 2)
    first.release(one.id)
    assert second.claim(one.id).match.record == one.match.record
    second.close()
    third, resumed = start(), {}
    for match_id in waiting(third):
        kept = third.claim(match_id)
        resumed[match_id] = kept.match.record
        play(Game(third, Session(kept)))
    assert resumed == {each.id: each.match.record for each in (one, other)}
    assert sorted(filed(third)) == sorted(resumed)


def test_a_window_locks_no_match_that_is_not_on_its_table(start):
    first = start()
    first.release(match_id := begun(first).id)
    assert waiting(start()) == [match_id] and start().claim(match_id)


def test_a_save_that_outlived_its_filing_is_not_offered_again(start, home):
    store = start()
    game = begun(store)
    earlier = (path := home / f"saves/{game.id}.json").read_bytes()
    play(game)
    path.write_bytes(earlier)
    assert (waiting(start()), filed(store)) == ([], [game.id])


def test_a_filed_match_that_version_1_took_back_is_kept_as_a_study(start, home):
    store = start()
    game = begun(store)
    game.session.note_aid(TAKE_BACK)
    game.write()
    taken_back, record = (path := home / f"saves/{game.id}.json").read_bytes(), game.match.record
    play(game)
    path.write_bytes(taken_back)
    ((save, _elsewhere),) = start().unfinished()
    assert (save.setup.mode, save.match.record, filed(store)) == (Mode.STUDY, record, [game.id])


def test_an_older_copy_of_a_match_is_not_taken_in(start):
    store = start()
    game = begun(store)
    ((earlier, _elsewhere),) = store.unfinished()
    store.release(play(game, 2).id)
    assert not store.take_in(earlier)
    assert store.claim(game.id).match.record == game.match.record


def test_empty_results_get_a_notice_once(start, home, told):
    home.mkdir()
    (home / "results.sqlite").touch()
    assert filed(start()) == filed(start()) == []
    assert len(told) == 1 and "was empty" in told[0]


def test_old_leftovers_are_deleted_but_not_a_file_that_is_being_written(start, home):
    (home / "saves").mkdir(parents=True)
    for name in (".old.tmp", "gone.lock", ".new.tmp"):
        (home / "saves" / name).touch()
        if "new" not in name:
            os.utime(home / "saves" / name, (0, 0))
    start()
    assert [path.name for path in (home / "saves").iterdir()] == [".new.tmp"]
