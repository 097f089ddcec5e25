import pygame

from game.engine import DECK, Kind
from game.ui.assets.deck import SPRITES
from game.ui.text import words

MONTHS = {
    "Pine": "bright Crane and Sun, ribbon Pine Poetry Ribbon",
    "Plum": "animal Bush Warbler, ribbon Plum Poetry Ribbon",
    "Cherry": "bright Curtain, ribbon Cherry Poetry Ribbon",
    "Wisteria": "animal Cuckoo, ribbon Wisteria Ribbon",
    "Iris": "animal Eight-Plank Bridge, ribbon Iris Ribbon",
    "Peony": "animal Butterflies, ribbon Peony Blue Ribbon",
    "Bush Clover": "animal Boar, ribbon Bush Clover Ribbon",
    "Susuki Grass": "bright Full Moon, animal Geese",
    "Chrysanthemum": "animal Sake Cup, ribbon Chrysanthemum Blue Ribbon",
    "Maple": "animal Deer, ribbon Maple Blue Ribbon",
    "Willow": "bright Rain Man, animal Swallow, ribbon Willow Ribbon, chaff Lightning",
    "Paulownia": "bright Phoenix",
}


def test_each_id_has_its_name_month_and_type(driver):
    for month, (plant, special) in enumerate(MONTHS.items(), 1):
        expected = (special.split(", ") + [f"chaff {plant} Chaff"] * 3)[:4]
        cards = [card for card in DECK if card.startswith(f"{month}-")]
        assert [f"{card.kind} {words.card(card)}" for card in cards] == expected
        assert {words.plant(card.month) for card in cards} == {plant}
    assert [sum(card.kind is kind for card in DECK) for kind in Kind] == [5, 9, 10, 24]


def test_each_id_shows_its_own_sprite(driver):
    for card in DECK:
        shown, stored = driver.app.appearance.deck.original(card), pygame.image.load(SPRITES / f"{card}.png")
        assert pygame.image.tobytes(shown, "RGBA") == pygame.image.tobytes(stored.convert_alpha(), "RGBA")
