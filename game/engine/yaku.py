"""The yaku, as data. A `_set` added here is a house rule too: off, until a table gives it points."""

from dataclasses import dataclass
from enum import Enum, auto

from .cards import DECK, RAIN_MAN, Card, Cards, Kind, cards, of_kind


class Family(Enum):
    BRIGHTS = auto()
    """Only the first that is held and switched on counts."""
    SET = auto()
    VIEWING = auto()
    MONTH = auto()
    """All four cards of a month: the round's, or any."""
    COUNT = auto()
    """A point at `needed` cards and one for each further card."""
    DEALT = auto()


@dataclass(frozen=True)
class Yaku:
    key: str
    family: Family
    cards: Cards
    """The cards that count towards it."""
    needed: int
    """How many of them make it."""
    title: str
    romanised: str
    japanese: tuple[str, ...]
    help: str
    required: Cards = ()
    """Cards that must be among them."""
    grows_from: tuple[str, ...] = ()
    """The sets after which, under `sets_grow`, each further card of this count is a point."""
    replaced_by: str = ""
    """A set that, when it scores, takes the place of this one."""


def _set(
    key: str, ids: str, title: str, romanised: str, japanese: str, help: str, family: Family = Family.SET
) -> Yaku:
    return Yaku(key, family, cards(ids), len(ids.split()), title, romanised, tuple(japanese.split()), help)


_BRIGHTS = of_kind(Kind.BRIGHT)
_DRY = tuple(card for card in _BRIGHTS if card is not RAIN_MAN)
_DRY_RIBBONS = tuple(card for card in of_kind(Kind.RIBBON) if card is not Card("11-3"))

ANY_MONTH, BOTH_VIEWINGS = "any_month", "both_viewings"

# fmt: off
YAKU = {yaku.key: yaku for yaku in (
    Yaku("five_brights", Family.BRIGHTS, _BRIGHTS, 5, "Five Brights", "Goko", ("五光",),
         "All five brights."),
    Yaku("four_brights", Family.BRIGHTS, _DRY, 4, "Four Brights", "Shiko", ("四光",),
         "The four brights other than the rain man."),
    Yaku("rainy_four_brights", Family.BRIGHTS, _BRIGHTS, 4, "Rainy Four Brights", "Ame-Shiko", ("雨四光",),
         "The rain man and three other brights.", required=(RAIN_MAN,)),
    Yaku("three_brights", Family.BRIGHTS, _DRY, 3, "Three Brights", "Sanko", ("三光",),
         "Any three brights, not counting the rain man."),
    Yaku("rainy_three_brights", Family.BRIGHTS, _BRIGHTS, 3, "Rainy Three Brights", "Ame-Sanko", ("雨三光",),
         "The rain man and two other brights.", required=(RAIN_MAN,)),
    _set("boar_deer_butterfly", "7-1 10-1 6-1", "Boar, Deer, Butterfly", "Ino-Shika-Cho", "猪鹿蝶",
         "The boar, the deer and the butterflies."),
    _set("red_ribbons", "1-2 2-2 3-2", "Poetry Ribbons", "Akatan", "赤短",
         "The three red ribbons with writing on them."),
    _set("blue_ribbons", "6-2 9-2 10-2", "Blue Ribbons", "Aotan", "青短",
         "The three blue ribbons."),
    _set("red_blue_bonus", "1-2 2-2 3-2 6-2 9-2 10-2", "Poetry and Blue Ribbons", "Akatan-Aotan no Chofuku",
         "赤短・青短の重複", "All six poetry and blue ribbons, on top of both sets."),
    _set("flower_viewing", "3-1 9-1", "Flower Viewing", "Hanami de Ippai", "花見で一杯 花見酒",
         "The curtain and the sake cup.", Family.VIEWING),
    _set("moon_viewing", "8-1 9-1", "Moon Viewing", "Tsukimi de Ippai", "月見で一杯 月見酒",
         "The full moon and the sake cup.", Family.VIEWING),
    _set(BOTH_VIEWINGS, "3-1 8-1 9-1", "Both Viewings", "Nomi", "飲み 鉄砲",
         "The curtain, the full moon and the sake cup, on top of the two viewings.", Family.VIEWING),
    Yaku("month_cards", Family.MONTH, (), 4, "Cards of the Month", "Tsukifuda", ("月札",),
         "All four cards of the round's month."),
    Yaku(ANY_MONTH, Family.MONTH, DECK, 4, "Whole Month", "Dogetsu Yonmai", ("同月四枚",),
         "All four cards of any month. Each such month scores."),
    Yaku("seven_ribbons", Family.SET, _DRY_RIBBONS, 7, "Seven Ribbons", "Nanatan", ("七短",),
         "Any seven ribbons, not counting the willow's. It takes the place of Six Ribbons."),
    Yaku("six_ribbons", Family.SET, _DRY_RIBBONS, 6, "Six Ribbons", "Rokutan", ("六短",),
         "Any six ribbons, not counting the willow's.", replaced_by="seven_ribbons"),
    _set("plain_ribbons", "4-2 5-2 7-2", "Grass Ribbons", "Kusa", "草 草短",
         "The plain ribbons of wisteria, iris and bush clover."),
    _set("birds", "2-1 4-1 8-2", "Five Birds", "Gotori", "五鳥",
         "The warbler, the cuckoo and the three geese."),
    _set("sugawara", "1-1 2-1 3-1", "Sugawara", "Omote-Sugawara", "表菅原 菅原",
         "The crane, the warbler and the curtain."),
    _set("pine_paulownia_moon", "1-1 12-1 8-1", "Pine, Paulownia, Moon", "Matsu-Kiri-Bozu", "松桐坊主",
         "The crane, the phoenix and the full moon."),
    Yaku("animals", Family.COUNT, of_kind(Kind.ANIMAL), 5, "Animals", "Tane", ("タネ",),
         "Any five animals, and a point more for each further one.",
         grows_from=("boar_deer_butterfly",)),
    Yaku("ribbons", Family.COUNT, of_kind(Kind.RIBBON), 5, "Ribbons", "Tan", ("タン", "短冊"),
         "Any five ribbons, and a point more for each further one.",
         grows_from=("red_ribbons", "blue_ribbons")),
    Yaku("chaff", Family.COUNT, of_kind(Kind.CHAFF), 10, "Chaff", "Kasu", ("カス",),
         "Any ten chaff, and a point more for each further one."),
    Yaku("hand_four", Family.DEALT, (), 4, "Four of a Month", "Teshi", ("手四",),
         "A hand dealt with all four cards of one month."),
    Yaku("hand_pairs", Family.DEALT, (), 8, "Four Pairs", "Kuttsuki", ("くっつき",),
         "A hand dealt as four pairs of different months."),
    Yaku("field_four", Family.DEALT, (), 4, "Four on the Field", "Bashi", ("場四",),
         "A field dealt with all four cards of one month. It scores for the dealer."),
    Yaku("field_pairs", Family.DEALT, (), 8, "Pairs on the Field", "Ba no Kuttsuki", ("場のくっつき",),
         "A field dealt as four pairs of different months. It scores for the dealer."),
)}
# fmt: on
