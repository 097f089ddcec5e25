import json
import random
from pathlib import Path

import pytest

from game.cli import main
from game.engine import DECK
from game.store.decks.arrangement_file import file_for, recall, remember
from game.store.decks.folder import find_deck
from game.store.files import FileError, write_text
from game.store.settings import Settings
from tests.fuzzing import damaged_json, fuzz

SAMPLE = (Path(__file__).parents[2] / "samples" / "deck-1.json").read_text("utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KOIKOI_HOME", str(tmp_path / "home"))
    (folder := tmp_path / "cards").mkdir()
    for name in (*DECK, "back", "box"):
        (folder / f"{name}.png").touch()
    return folder


def recalled(folder, **settings):
    return recall(folder, find_deck(folder), Settings(**settings))


def rearranged(folder):
    files = find_deck(folder)
    return files.found.switched("korean", files.orders).swapped(0, 1)


def test_the_sample_reads(folder):
    write_text(file_for(folder), SAMPLE)
    assert recalled(folder) == rearranged(folder)
    assert [recalled(folder).cards[card] for card in ("1-1", "11-1")] == ["1-2.png", "12-1.png"]


def test_orders_can_be_switched_in_any_sequence_and_lose_no_picture(folder):
    for path in folder.iterdir():
        path.unlink()
    for number in range(49):
        (folder / f"{number}.png").touch()
    files, rng = find_deck(folder), random.Random(1)
    arrangement = start = files.found.swapped(3, 20)
    for order in rng.sample(4 * list(files.orders), 12):
        arrangement = arrangement.switched(order, files.orders)
        assert sorted(arrangement.pictures) == sorted(start.pictures)
    assert arrangement == start


def test_it_is_kept_outside_the_folder_and_follows_pictures_that_come_and_go(folder):
    (folder / "12-4.png").unlink()
    before = sorted(folder.iterdir())
    remember(folder, find_deck(folder), rearranged(folder).swapped(4, 50))
    assert sorted(folder.iterdir()) == before
    (folder / "1-2.png").unlink()
    (folder / "12-4.png").touch()
    now = recalled(folder)
    assert [now.cards.get(card) for card in ("1-1", "1-2", "2-1", "11-4")] == [
        None,
        "1-1.png",
        None,
        "12-4.png",
    ]
    assert now.spare == ["box.png", "2-1.png"]


def test_the_releases_switch_holds_for_its_folder_until_the_deck_is_arranged(folder):
    release = {"deck_folder": str(folder), "deck_reversed": True}
    assert recalled(folder, **release).cards == {card: f"{DECK[card.number ^ 3]}.png" for card in DECK}
    assert recalled(folder, deck_folder="another", deck_reversed=True) == find_deck(folder).found
    remember(folder, find_deck(folder), rearranged(folder))
    assert recalled(folder, **release) == rearranged(folder)


def test_a_newer_file_is_left_alone_and_a_damaged_one_is_kept(folder):
    path, newer = file_for(folder), SAMPLE.replace('"version": 1', '"version": 2')
    write_text(path, newer)
    with pytest.raises(FileError, match="another version"):
        remember(folder, find_deck(folder), rearranged(folder))
    assert path.read_text() == newer
    write_text(path, "{")
    remember(folder, find_deck(folder), rearranged(folder))
    assert path.with_suffix(".json.damaged-1").read_text() == "{" and recalled(folder) == rearranged(folder)


def test_fuzz(folder):
    files = find_deck(folder)
    file_for(folder).parent.mkdir(parents=True)

    def read(text):
        file_for(folder).write_text(text)
        assert set(recall(folder, files, Settings()).pictures) - {None} == set(files.found.pictures)

    fuzz(read, lambda rng: damaged_json(json.loads(SAMPLE), rng), 100)


def test_the_command_reports_the_reading(folder, capsys):
    def report():
        assert main(["deck", str(folder), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    found = report()
    assert found["cards"] == {card: f"{card}.png" for card in DECK}
    assert (found["back"], found["sure"], len(found["unreadable"])) == ("back.png", False, 49)
    remember(folder, find_deck(folder), rearranged(folder))
    assert (report()["cards"]["1-1"], report()["sure"]) == ("1-2.png", True)
    assert main(["deck", str(folder)]) == 0 and "1-1    1-2.png" in capsys.readouterr().out
    assert main(["deck", str(folder / "gone")]) == 2 and "gone: it cannot be read" in capsys.readouterr().err
