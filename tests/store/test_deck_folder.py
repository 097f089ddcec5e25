import calendar

import pytest

from game.engine import DECK, Kind
from game.engine.cards import of_month
from game.store import deck_folder
from game.store.deck_folder import find_deck
from game.store.files import FileError

TYPES = dict(zip(Kind, ("Hikari", "Tane", "Tanzaku", "Kasu"), strict=True))


def place(card):
    return card.number % 4 + 1


def commons(card):
    alike = [other for other in of_month(card.month) if other.kind is card.kind]
    count = f"_{alike.index(card) + 1}" if len(alike) > 1 else ""
    return f"Hanafuda_{calendar.month_name[card.month]}_{TYPES[card.kind]}{count}"


NAMINGS = {
    "id": lambda card: f"{card}.png",
    "padded": lambda card: f"{card.month:02}-{place(card)}.JPG",
    "both padded": lambda card: f"card_{card.month:02}_{place(card):02}@2x.jpeg",
    "run together": lambda card: f"{card.month:02}{place(card):02}.gif.png",
    "place from 0": lambda card: f"{card.month}-{place(card) - 1}.png",
    "full width": lambda card: f"{card}".translate({code: code + 0xFEE0 for code in range(45, 58)}) + ".png",
    "second download": lambda card: f"{card} (1).png",
    "from 0": lambda card: f"{card.number}.webp",
    "from 00": lambda card: f"{card.number:02}.png",
    "from 0000": lambda card: f"{card.number:04}.png",
    "from 1": lambda card: f"{card.number + 1}.png",
    "renamed together": lambda card: f"card ({card.number + 1}).png",
    "commons": lambda card: f"{commons(card)}.png",
    "commons thumbnail": lambda card: f"330px-{commons(card)}_Alt.svg.png",
    "commons with spaces": lambda card: f"{commons(card).replace('_', ' ').lower()} (2).png",
}


def filled(folder, naming, others=()):
    folder.mkdir(exist_ok=True)
    for name in (*map(naming, DECK), *others):
        (folder / name).touch()
    return {card: folder / naming(card) for card in DECK}


@pytest.mark.parametrize("naming", NAMINGS)
def test_every_naming_is_understood_among_other_files(tmp_path, naming):
    others = ("back.png", "Thumbs.db", "._1-1.png", "readme.txt", "IMG_20240101_1200.jpg")
    wanted = filled(tmp_path, NAMINGS[naming], others)
    assert find_deck(tmp_path).by_card(False) == wanted


def test_the_switch_reverses_numbers_but_not_names(tmp_path):
    filled(tmp_path / "numbers", NAMINGS["from 0"])
    turned = find_deck(tmp_path / "numbers").by_card(True)
    assert [turned[card].stem for card in of_month(2)] == ["7", "6", "5", "4"]
    wanted = filled(tmp_path / "names", NAMINGS["commons"])
    assert find_deck(tmp_path / "names").by_card(True) == wanted


def test_the_plainest_of_two_names_wins(tmp_path):
    wanted = filled(tmp_path, NAMINGS["id"], ["1-1 - Copy.png", "1-1 (2).png", "5.png"])
    assert find_deck(tmp_path).by_card(False) == wanted


def test_a_deck_one_folder_down_is_found(tmp_path):
    wanted = filled(tmp_path / "png", NAMINGS["id"])
    assert find_deck(tmp_path).by_card(False) == wanted


def test_refusals(tmp_path, monkeypatch):
    with pytest.raises(FileError, match="has a card's name"):
        find_deck(tmp_path)
    with pytest.raises(FileError, match="gone: it cannot be read"):
        find_deck(tmp_path / "gone")
    filled(tmp_path, NAMINGS["id"])
    monkeypatch.setattr(deck_folder, "MOST_ENTRIES", 47)
    with pytest.raises(FileError, match="limit of 47 files"):
        find_deck(tmp_path)
