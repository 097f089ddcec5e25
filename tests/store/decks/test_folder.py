import calendar
import json
import random
import unicodedata
from pathlib import Path

import pytest

from game.engine import DECK, Card, Kind
from game.engine.cards import of_month
from game.locale import LANGUAGES, set_language
from game.store.decks import folder as deck_folder
from game.store.decks.folder import find_deck
from game.store.files import FileError
from game.ui.text import words

PUBLISHED = Path(__file__).parents[4] / "shared" / "cases" / "decks.json"
TYPES = dict(zip(Kind, ("Hikari", "Tane", "Tanzaku", "Kasu"), strict=True))


PLANTS_IN_KANJI = ["松", "梅", "桜", "藤", "菖蒲", "牡丹", "萩", "芒", "菊", "紅葉", "柳", "桐"]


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
    "three digits": lambda card: f"{card.month:02}{place(card)}.gif",
    "unpadded": lambda card: f"{card.month}{place(card)}.png",
    "month as a letter": lambda card: f"{place(card):02}{chr(96 + card.month)}.png",
    "place as a letter": lambda card: f"{card.month:02}{chr(96 + place(card))}.svg",
    "place, then month": lambda card: f"{place(card)}_{card.month}.png",
    "numbered folders": lambda card: f"{card.month:02}/{place(card)}.png",
    "running in folders": lambda card: f"Cards/{calendar.month_name[card.month]}/{card.number + 1}.png",
    "plant and place": lambda card: f"{ROMAJI[card.month - 1]}{place(card)}.png",
    "a deck called cherry": lambda card: f"cherry_blue_2_{card.number + 1:02}_v3.png",
    "kanji month and place": lambda card: f"{card.month}月{place(card)}.png",
    "months from 0": lambda card: f"{card.month - 1}-{place(card) - 1}.png",
    "scans": lambda card: f"Scan ({card.number + 1}).png".replace(" (1)", ""),
    "downloads": lambda card: f"image ({card.number}).png".replace(" (0)", ""),
    "scans on a Mac": lambda card: f"Scan {card.number + 1}.png".replace(" 1.", "."),
    "photographs": lambda card: f"IMG_{card.number + 398:04}.jpg",
    "photographs from 20": lambda card: f"DSC{card.number + 20:05}.JPG",
    "photographs by time": lambda card: f"PXL_20250102_1{card.number * 731:05}.jpg",
}
ROMAJI = [
    "matsu",
    "ume",
    "sakura",
    "fuji",
    "shōbu",
    "botan",
    "hagi",
    "susuki",
    "kiku",
    "momiji",
    "yanagi",
    "kiri",
]
KANJI = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"]
HWATU = ["송학", "매조", "벚꽃", "흑싸리", "난초", "모란", "홍싸리", "공산", "국화", "단풍", "비", "오동"]
SUBJECTS = "crane nightingale curtain cuckoo bridge butterflies boar moon geese sake-cup deer"
SUBJECTS += " rain_man swallow phoenix"


def typed(card, types):
    """Its type, and for a chaff which one."""
    alike = [other for other in of_month(card.month) if other.kind is card.kind]
    return types.split()[list(Kind).index(card.kind)] + str(alike.index(card) + 1) * (len(alike) > 1)


def korean(card):
    return 23 - card.month if card.month > 10 else card.month


def subject(card):
    pictured = [each for each in DECK if each.kind in (Kind.BRIGHT, Kind.ANIMAL)]
    plain = f"{words.plant(card.month)} {typed(card, '- - red-ribbon plain')}"
    return dict(zip(pictured, SUBJECTS.split(), strict=True)).get(card, plain)


JAPANESE, ENGLISH = "光 タネ 短冊 カス", "Light Seed Ribbon Junk"
TELLING = {
    "month and type": lambda card: f"{card.month}月_{typed(card, JAPANESE)}",
    "kanji month": lambda card: f"{KANJI[card.month - 1]}月の{typed(card, 'ひかり 種 たんざく ｶｽ')}",
    "points": lambda card: f"{PLANTS_IN_KANJI[card.month - 1]}_{typed(card, '20点 10点 5点 1点')}",
    "Korean order": lambda card: f"{korean(card)}월 {typed(card, '광 열끗 띠 피')}",
    "Korean plants, from a Mac": lambda card: unicodedata.normalize(
        "NFD", HWATU[card.month - 1] + typed(card, "광 열 띠 피")
    ),
    "Korean number and plant": lambda card: (
        f"{korean(card)}_{HWATU[card.month - 1]}_{typed(card, '광 열 띠 피')}"
    ),
    "month folders": lambda card: f"{calendar.month_name[korean(card)]}/{typed(card, 'Gwang Yul Ddi Pi')}",
    "type folders": lambda card: f"{card.kind.value}s/{calendar.month_abbr[card.month]}{place(card)}",
    "camel case": lambda card: f"{ROMAJI[card.month - 1]}{typed(card, ENGLISH)}",
    "run together": lambda card: f"{ROMAJI[card.month - 1]}no{typed(card, 'hikari tane tan kasu')}",
    "number and type": lambda card: f"m{card.month:02}_{typed(card, ENGLISH)}",
    "running and type": lambda card: f"{card.number + 1:02}_{card.kind.value}",
    "joined and type": lambda card: f"{card.month:02}{place(card)}_{card.kind.value}",
    "month and points": lambda card: f"{card.month:02}_{typed(card, '20 10 05 01_')}",
    "Korean month and points": lambda card: f"{korean(card)}-{typed(card, '20 10 5 1-')}",
    "plant and points": lambda card: f"{ROMAJI[card.month - 1]}-{typed(card, '20 10 5 1-')}",
    "type, then month": lambda card: f"{typed(card, 'hikari tane tan kasu')}_{card.month}",
    "type and months from 0": lambda card: f"{card.month - 1}_{typed(card, 'bright animal ribbon chaff')}",
    "subjects": subject,
    "running and subject": lambda card: f"{card.number:02} {subject(card)}",
    "unknown subjects": lambda card: f"{ROMAJI[card.month - 1]}-{typed(card, 'hikari whatsit tan kasu')}",
}
OTHERS = ("back.png", "Thumbs.db", "._1-1.png", "readme.txt", "IMG_20240101_1200.jpg", "background.png")


def filled(folder, naming, others=(), cards=DECK):
    for name in (*map(naming, cards), *others):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return {card: naming(card) for card in cards}


def alike(cards):
    """The chaff of a month are interchangeable."""
    return {name: (Card(card).month, Card(card).kind) for card, name in cards.items()}


@pytest.mark.parametrize("naming", NAMINGS)
def test_every_numbering_is_understood_among_other_files_and_called_a_guess(tmp_path, naming):
    wanted = filled(tmp_path, NAMINGS[naming], OTHERS)
    deck = find_deck(tmp_path)
    assert deck.found.cards == wanted
    assert bool(deck.guessed) == bool(deck.note) == ("commons" not in naming)
    assert deck.found.back == "back.png"


@pytest.mark.parametrize("naming", TELLING)
def test_names_that_tell_are_read_right(tmp_path, naming):
    wanted = filled(tmp_path, lambda card: TELLING[naming](card) + ".png", [*OTHERS, "cherry-back.png"])
    deck = find_deck(tmp_path)
    assert (alike(deck.found.cards), deck.guessed, deck.found.back) == (alike(wanted), set(), "back.png")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_games_own_names_tell(tmp_path, language):
    set_language(language)
    wanted = filled(tmp_path, lambda card: f"{words.card(card)} {card.number * 7 % 48}.png")
    deck = find_deck(tmp_path)
    assert (alike(deck.found.cards), deck.guessed) == (alike(wanted), set())


@pytest.mark.parametrize("naming", TELLING)
def test_no_card_of_a_partial_deck_is_wrong_unless_it_is_flagged(tmp_path, naming):
    for seed, count in enumerate((8, 20, 40)):
        some = random.Random(seed).sample(DECK, count)
        wanted = alike(filled(tmp_path / str(seed), lambda card: TELLING[naming](card) + ".png", cards=some))
        deck = find_deck(tmp_path / str(seed))
        told = alike({card: name for card, name in deck.found.cards.items() if card not in deck.guessed})
        assert told.items() <= wanted.items() and len(deck.found.cards) >= count - 2


@pytest.mark.skipif(not PUBLISHED.exists(), reason="the lists are other people's; the made-up ones stand in")
def test_published_decks(tmp_path):
    for index, case in enumerate(json.loads(PUBLISHED.read_text("utf-8"))):
        files = case["files"]
        filled(tmp_path / str(index), str, cards=files)
        deck = find_deck(tmp_path / str(index))
        korean_numbers = "Korean order" in case["scheme"] and not case["names_tell"]
        found = deck.found.switched("korean", deck.orders) if korean_numbers else deck.found
        wanted = {card: name for name, card in files.items() if card not in (None, "back")}
        assert alike(found.cards) == alike(wanted), case["source"]
        assert bool(deck.guessed) != case["names_tell"]
        assert files.get(found.back) == ("back" if "back" in files.values() else None)


@pytest.mark.parametrize("title", ["sakura", "cover_", "Moon ", "red-", "桜", "satsuki_"])
@pytest.mark.parametrize("naming", ["id", "run together", "from 0", "commons"])
def test_a_small_deck_with_a_title_reads_as_in_the_first_release(tmp_path, title, naming):
    for count in (1, 2, 4, 7):
        some = random.Random(count).sample(DECK, count)
        wanted = filled(tmp_path / str(count), lambda card: title + NAMINGS[naming](card), OTHERS, some)
        found = find_deck(tmp_path / str(count)).found
        assert (found.cards, found.back) == (wanted, "back.png")


@pytest.mark.parametrize(
    "wanted",
    [
        {"1-1": "1-1", "8-2": "cover_8-2"},
        {f"3-{place}": f"sakura{place}" for place in range(1, 5)},
        {"3-3": "sakura_kasu_1", "3-4": "sakura_kasu_2"},
        {"3-1": "sakura-20", "3-2": "sakura-5", "3-3": "sakura-1-1"},
        {"3-1": "09_sakura_hikari"},
        {"1-1": "January crane"},
        {"1-1": "gwang_1", "8-1": "gwang_8"},
        {"1-3": "1월 피1", "1-4": "1월 피2"},
        {"9-3": "scroll_34"},
        {"4-2": "hikari_13"},
        {"9-2": "Sept-blue-1"},
    ],
)
def test_the_words_of_a_small_deck_count_where_they_are_needed(tmp_path, wanted):
    files = filled(tmp_path, lambda card: wanted[card] + ".png", cards=wanted)
    assert find_deck(tmp_path).found.cards == files


def test_a_card_of_month_zero_is_never_the_back(tmp_path):
    filled(tmp_path, str, cards=["0_ribbon.png", "1_bright.png", "2_animal.png"])
    assert find_deck(tmp_path).found.back is None


def test_the_last_two_months_are_in_doubt_until_a_name_shows_their_order(tmp_path):
    filled(tmp_path, NAMINGS["commons"], cards=[card for card in DECK if card.kind is Kind.BRIGHT])
    assert find_deck(tmp_path).guessed == {"11-1", "12-1"}


def test_numbers_that_run_through_the_types_are_not_taken_for_months_in_silence(tmp_path):
    by_type = sorted(DECK, key=lambda card: list(Kind).index(card.kind))
    filled(tmp_path, lambda card: f"{by_type.index(card) + 1}_{card.kind.value}.png")
    deck = find_deck(tmp_path)
    assert deck.guessed == deck.found.cards.keys()


def test_a_sake_cup_called_chaff_is_a_guess(tmp_path):
    wanted = filled(
        tmp_path, lambda card: f"{commons(card)}.png".replace("September_Tane", "September_Kasu_3")
    )
    deck = find_deck(tmp_path)
    assert (deck.found.cards, deck.guessed) == (wanted, {"9-1"})


def test_reversing_leaves_the_cards_whose_names_tell(tmp_path):
    wanted = filled(tmp_path, lambda card: f"{card.month}-{5 - place(card)}{'-crane' * (card == '1-1')}.png")
    deck = find_deck(tmp_path)
    assert deck.found.switched("reversed", deck.orders).cards == wanted


def test_the_plainest_of_two_names_wins(tmp_path):
    others = ["1-1 - Copy.png", "1-1 (2).png", "1-1.svg", "5.png", "moon.png", "sakura-light.png"]
    wanted = filled(tmp_path, NAMINGS["id"], others)
    assert find_deck(tmp_path).found.cards == wanted


def test_a_deck_one_folder_down_is_found(tmp_path):
    wanted = filled(
        tmp_path, lambda card: f"Cherry/{card}.png", [f"scans/IMG_{n}.jpg" for n in range(900, 960)]
    )
    assert find_deck(tmp_path).found.cards == wanted


def test_refusals(tmp_path, monkeypatch):
    filled(tmp_path, str, cards=["holiday.jpg", "IMG_0412.jpg"])
    with pytest.raises(FileError, match="no pictures with cards' names"):
        find_deck(tmp_path)
    with pytest.raises(FileError, match="gone: it cannot be read"):
        find_deck(tmp_path / "gone")
    filled(tmp_path, NAMINGS["id"])
    monkeypatch.setattr(deck_folder, "MOST_ENTRIES", 47)
    with pytest.raises(FileError, match="limit of 47 files"):
        find_deck(tmp_path)
