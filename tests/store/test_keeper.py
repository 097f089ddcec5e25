import errno
import os
import random
import sqlite3
from contextlib import closing

import pytest

from game.engine import Rules
from game.play.seats import Person
from game.play.session import Session, Sitting
from game.store.keeper import Keeper
from game.store.results import Archive, Scope, Tally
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
    keepers = []

    def start():
        keepers.append(Keeper(told.append))
        keepers[-1].recover()
        return keepers[-1]

    yield start
    for keeper in keepers:
        keeper.close()


def play(session, steps=1000):
    rng, match = random.Random(1), session.match
    for _ in range(steps):
        if match.legal_moves:
            session.play(match.to_move, rng.choice(match.legal_moves))
        elif not match.finished:
            session.deal()
    return session


def begun(keeper, steps=3):
    session = Session.begin(Rules(rounds=1), ("", ""), (Person(), Person()), Sitting(("person", "easy"), 1))
    keeper.follow(session)
    return play(session, steps)


def filed(keeper):
    return [save.sitting.id for save in keeper.results(lambda archive: archive.page(Scope(), 0, 99))]


def fail(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_first_start_writes_nothing(start, home, told):
    assert start().kept is None
    assert not home.exists() and not told


def test_a_finished_match_moves_from_the_saves_to_the_results(start, home, told):
    keeper = start()
    session = play(begun(keeper))
    session.note_aid("hint")
    assert (keeper.kept, filed(keeper), told) == (None, [session.sitting.id], [])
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

    keeper = start()
    session = begun(keeper)
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(Archive, "file", killed)
        play(session)
    keeper._claim.release()
    keeper = start()
    assert (keeper.kept, filed(keeper)) == (None, [session.sitting.id])
    assert not list(home.glob("saves/*"))


def test_an_abandoned_match_is_counted_and_never_offered_again(start):
    keeper = start()
    begun(keeper)
    keeper.abandon()
    assert keeper.kept is None and start().kept is None
    assert keeper.results(lambda archive: archive.figures(Scope()).tallies) == {
        ("easy", 1): Tally(abandoned=1)
    }


def test_filing_another_match_leaves_the_kept_one(start):
    keeper, sitting = start(), Sitting(("remote", "person"))
    session = begun(keeper)
    keeper.file(random_match(1), sitting)
    assert (keeper.kept.sitting, filed(keeper)) == (session.sitting, [sitting.id])


@pytest.mark.parametrize("damage", [b"", b"\0" * 900, b'{"format": "koikoi-save", "vers', b"\xff\xfe{"])
def test_a_damaged_save_is_set_aside_and_never_over_an_earlier_one(start, home, told, damage):
    (home / "saves").mkdir(parents=True)
    for _ in range(2):
        (home / "saves/a.json").write_bytes(damage)
        assert start().kept is None
    aside = sorted(home.glob("saves/*"))
    assert [path.read_bytes() for path in aside] == [damage, damage]
    assert all(str(path) in notice for path, notice in zip(aside, told, strict=True))


def test_a_newer_save_is_left_alone(start, home, told):
    (home / "saves").mkdir(parents=True)
    (path := home / "saves/a.json").write_text(text := '{"format": "koikoi-save", "version": 2}')
    play(begun(start()))
    assert path.read_text() == text
    assert len(told) == 1 and "newer version" in told[0]


def test_damaged_results_are_set_aside_and_the_match_is_still_filed(start, home, told):
    home.mkdir()
    (home / "results.sqlite").write_text("not a database")
    keeper = start()
    session = play(begun(keeper))
    assert filed(keeper) == [session.sitting.id]
    assert (home / "results.sqlite.damaged-1").read_text() == "not a database"
    assert len(told) == 1 and "damaged-1" in told[0]


def test_a_match_waits_in_the_saves_while_the_results_are_from_a_newer_version(start, home, told):
    home.mkdir()
    with closing(sqlite3.connect(home / "results.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    keeper = start()
    session = play(begun(keeper))
    keeper.close()
    assert len(told) == 1 and "newer version" in told[0]
    (home / "results.sqlite").unlink()
    assert filed(start()) == [session.sitting.id]


def test_a_full_disk_is_told_once_spoils_no_save_and_is_made_up_for(start, home, told, monkeypatch):
    keeper = start()
    session = begun(keeper)
    (path,) = home.glob("saves/*.json")
    before = path.read_bytes()
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        patched.setattr(Archive, "file", fail)
        play(session, 4)
        assert keeper.kept.match.record == session.match.record
        play(session)
    assert path.read_bytes() == before and keeper.kept is None
    assert len(told) == 1 and "No space left" in told[0]
    keeper.close()
    assert filed(start()) == [session.sitting.id] and not path.exists()


def test_a_folder_that_cannot_be_made_is_told_once(start, home, told):
    home.write_text("a file is in the way")
    keeper = start()
    assert play(begun(keeper)).match.finished
    begun(keeper)
    keeper.abandon()
    assert len(told) == 1 and str(home) in told[0]


def test_two_copies_never_share_a_match_and_lose_neither(start, told):
    first = start()
    one = begun(first)
    second = start()
    assert second.kept is None and "another window" in told[0]
    other = begun(second, 5)
    first.close()
    second.close()
    third, resumed = start(), {}
    while kept := third.kept:
        resumed[kept.sitting.id] = kept.match.record
        third.follow(session := Session(kept.match, (Person(), Person()), kept.sitting))
        play(session)
    assert resumed == {each.sitting.id: each.match.record for each in (one, other)}
    assert sorted(filed(third)) == sorted(resumed)


def test_old_litter_is_swept_up_but_not_a_file_that_is_being_written(start, home):
    (home / "saves").mkdir(parents=True)
    for name in (".old.tmp", "gone.lock", ".new.tmp"):
        (home / "saves" / name).touch()
        if "new" not in name:
            os.utime(home / "saves" / name, (0, 0))
    start()
    assert [path.name for path in (home / "saves").iterdir()] == [".new.tmp"]
