"""Each yaku's painting, made of the figures on the cards that the player has for it."""

from collections.abc import Callable
from dataclasses import replace

from ....engine import Card
from ....engine.cards import Cards
from . import scenery
from .layers import Figure, Frieze, Layer, Painting, ShownCard, Weather
from .scenery import (
    FOOT,
    GOLD_CLOUDS,
    GOLD_DUST,
    LEAVES,
    PETALS,
    RAIN,
    TURF,
    WAVES,
    WHOLE_FOOT,
    flying,
    haze,
    plant,
    rising,
    spread,
)

_FLIERS = ("4-1", "6-1", "8-2", "11-2")
_RIBBONS = {"1-2": "poem", "2-2": "poem", "3-2": "cherry", "6-2": "blue", "9-2": "blue", "10-2": "blue"}


def _running(name: str, x: float, y: float, size: float) -> Figure:
    period = 0.4 if name == "boar" else 0.5
    return Figure(name, x, y, size, (620, 0), drift=(-16, 0), sway=(0, -9), period=period, breaks_out=True)


def _curtain(x: float, y: float) -> Figure:
    return Figure("curtain", x, y, comes=(0, -300), seconds=0.4, period=0.75, phase=x / 700)


def _cup(x: float, y: float, size: float = 1) -> Figure:
    return Figure("cup", x, y, size, (420, 0), sway=(0, 4), period=1.3)


def _figures(card: Card, x: float, size: float = 1) -> list[Figure]:
    """What a bright or an animal shows, about that x. The sun and the moon are `_behind` them all."""
    figures = {
        "1-1": [Figure("crane", x, 150, 1, (0, 300), breaks_out=True)],
        "2-1": [Figure("warbler", x, FOOT - 140 * size, size, (0, 260), period=0.5)],
        "3-1": [_curtain(x, 118), plant(3, x, 0.62)],
        "4-1": [flying("cuckoo", x, 86 * size, size)],
        "5-1": [Figure("bridge", x, FOOT - 86 * size, size, (0, 160))],
        "6-1": [
            replace(flying("butterfly-red", x - 44, 96 * size, size, 0.3), sway=(4, 7)),
            replace(flying("butterfly-blue", x + 54, 46 * size, size, 0.26), sway=(-4, 6)),
        ],
        "7-1": [_running("boar", x, FOOT - 100 * size, size)],
        "8-1": [],
        "8-2": [
            flying("goose", x + dx * size, y * size, 0.8 * size)
            for dx, y in ((50, 56), (64, 150), (-56, 104))
        ],
        "9-1": [_cup(x, FOOT - 112 * size, 0.85 * size)],
        "10-1": [_running("stag", x, FOOT - 134 * size, size)],
        "11-1": [
            plant(11, x, 0.9),
            Figure("rain-man", x, 140, 0.82, (300, 0), sway=(0, 2), breaks_out=True),
            Figure("frog", x - 76, 236, 0.8, (300, 0), sway=(-4, -16)),
        ],
        "11-2": [flying("swallow", x, 84 * size, size, 0.3)],
        "12-1": [Figure("phoenix", x + 10, 116, 0.72, (360, -240), sway=(0, 5), period=0.7, breaks_out=True)],
    }
    return figures.get(card, [])


def _behind(card: Card, x: float) -> list[Figure]:
    if card == "1-1":
        return [rising("sun", x + 16, 118, 0.56, 0.7), plant(1, x, 0.55)]
    if card == "8-1":
        return [rising("moon", x, 112, 0.66, 0.8), plant(8, x, 0.7), Figure("hill", x, FOOT + 1, 0.5)]
    return [plant(12, x + 20, 0.62)] if card == "12-1" else []


def _procession(cards: Cards, sky: str = "night") -> Painting:
    """Side by side: three or four brights, or another set of great figures."""
    places = list(
        zip(sorted(cards), spread(*(680, 1170) if cards[3:] else (730, 1130), len(cards)), strict=True)
    )
    behind = [figure for card, x in places for figure in _behind(card, x)]
    figures = [figure for card, x in places for figure in _figures(card, x)]
    figures.sort(key=lambda figure: figure.breaks_out)
    weather = RAIN if "11-1" in cards else GOLD_DUST
    return Painting(sky, (haze(520, 36), *behind, GOLD_CLOUDS, *figures, weather))


def _five_brights(_cards: Cards) -> Painting:
    foot = WHOLE_FOOT
    return Painting(
        "rays",
        (
            rising("sun", 186, 190, 0.86, 1.2),
            replace(rising("moon", 1110, 146, 0.82, 1.4), start=0.15, comes=(0, 420)),
            haze(90, 318),
            haze(1210, 200),
            Figure("hill", 1150, foot + 1, comes=(0, 150)),
            plant(8, 1380, start=0.2, foot=foot),
            *(plant(1, x, start=0.1, foot=foot) for x in (20, -260)),
            *(replace(_curtain(x, 428), comes=(0, 200), seconds=0.7) for x in (400, 640, 880)),
            Frieze("gold-clouds", foot + 1, -22),
            *(plant(3, x, 0.6, x < 640, 0.2) for x in (440, 640, 840)),
            Figure("flying-crane", 186, 178, 0.76, (-560, 160), 0.2, 1, (8, -3), (0, 5), 0.8, flipped=True),
            Figure("phoenix", 1166, 400, 0.74, (460, -360), 0.45, 0.9, (-6, 3), (0, 5), 0.7),
            Figure("rain-man", 180, 466, 0.64, (-380, 0), 0.6, 0.8, sway=(0, 2), flipped=True),
            Figure("frog", 276, 540, 0.8, (-380, 0), 0.6, 0.8, sway=(4, -18), flipped=True),
            Weather("gold", 30, (-30, 130)),
            Weather("petal", 14, (-90, 110)),
        ),
    )


def _boar_deer_butterfly(_cards: Cards) -> Painting:
    return Painting(
        "dusk",
        (
            haze(400, 28),
            plant(10, 1170),
            plant(7, 900, 0.9),
            plant(7, 1400, 0.9),
            Frieze("turf", FOOT + 8, 520),
            plant(6, 1230, 0.6),
            *_figures(Card("10-1"), 1030),
            *_figures(Card("7-1"), 770),
            Figure("butterfly-red", 630, 84, 1.15, (700, 0), sway=(5, 8), period=0.33),
            Figure("butterfly-blue", 850, 44, 1.15, (600, 0), sway=(-5, 6), period=0.285, breaks_out=True),
            Weather("maple-red", 7, (460, 60)),
            Weather("clover", 7, (560, -30)),
        ),
    )


def _animals(cards: Cards) -> Painting:
    """Some in the air and some on the ground, but for the stag, whose antlers need both."""
    fliers = [card for card in cards if card in _FLIERS]
    walkers = [card for card in cards if card not in (*_FLIERS, "10-1")]
    stag = _figures(Card("10-1"), 1150, 0.86) if "10-1" in cards else []
    first, last = 690, 980 if stag else 1170
    figures = [
        figure
        for row in (walkers, fliers)
        for inset in [0 if row[2:] else (last - first) / 8]
        for card, x in zip(row, spread(first + inset, last - inset, len(row)), strict=True)
        for figure in _figures(card, x, 0.66 if len(row) > 3 - bool(stag) else 0.86)
    ]
    return Painting("spring", (haze(860, 150, "mist"), plant(7, 1290, 0.82), TURF, *stag, *figures))


def _birds(cards: Cards) -> Painting:
    places = {"2-1": 720, "4-1": 930, "8-2": 1130}
    birds = [figure for card in cards for figure in _figures(card, places[card], 1.15)]
    return Painting(
        "spring", (rising("crescent", 930, 150), GOLD_CLOUDS, *birds, Weather("plum", 8, (-90, 60)))
    )


def _ribbons(cards: Cards, sky: str = "paper") -> Painting:
    """They hang before their own plants."""
    months = list(dict.fromkeys(card.month for card in cards))[:3]
    plants = [plant(month, x, 0.82) for month, x in zip(months, spread(720, 1200, len(months)), strict=True)]
    places = spread(*(690, 1200) if cards[3:] else (760, 1120), len(cards))
    slips = [
        Figure(
            f"ribbon-{_RIBBONS.get(card, 'plain')}",
            x,
            26 + index % 2 * 20,
            comes=(0, -300),
            start=index * 0.2 / len(cards),
            seconds=0.35,
            period=0.7,
            phase=-x / 600,
        )
        for index, (card, x) in enumerate(zip(cards, places, strict=True))
    ]
    return Painting(sky, (haze(600, 50), *plants, *slips, GOLD_DUST))


def _viewing(cards: Cards) -> Painting:
    """The cup floats down the stream, under the curtain, the moon or both."""
    layers: list[Layer] = []
    blossom, moon = "3-1" in cards, "8-1" in cards
    if moon:
        x = 760 if blossom else 930
        layers += [
            Figure("moon", x, 112, 0.9, (0, 280), seconds=1.1, breaks_out=True),
            haze(x + 190, 96),
            Figure("hill", 1020, FOOT + 20),
            plant(8, 1150),
            plant(9, 690, 0.62),
        ]
    if blossom:
        layers += [_curtain(x, 76) for x in range(770 + 280 * moon, 1650, 240)]
        layers += [plant(3, x, 0.5, x % 3 == 0) for x in range(690 + 280 * moon, 1650, 140)]
    layers += [WAVES, _cup(890, 214, 0.86), Frieze("waves", FOOT + 52, -50), PETALS if blossom else GOLD_DUST]
    return Painting("red" if moon else "spring", tuple(layers))


def _meadow(cards: Cards) -> Painting:
    """The plants of the cards, springing up."""
    months = list(dict.fromkeys(card.month for card in cards))[:5]
    clumps = [
        plant(month, x, 0.82, start=index * 0.04)
        for index, (month, x) in enumerate(zip(months, spread(700, 1180, len(months)), strict=True))
    ]
    return Painting("paper", (haze(580, 40), *clumps, TURF, *LEAVES))


def _whole_month(cards: Cards) -> Painting:
    month = cards[-1].month
    figures = [
        figure
        for card in cards
        if card.month == month
        for figure in _figures(card, 1060 - 260 * (card == "11-2"))
    ]
    return scenery.month(month, *figures)


def fanned(cards: Cards) -> Painting:
    """For a yaku that has no painting of its own: its cards, on a fan."""
    reach = min(52 * (len(cards) - 1), 250)
    places = spread(940 - reach, 940 + reach, len(cards))
    shown = [
        ShownCard(card, x, 150 + ((x - 940) / 36) ** 2, 0.1 + index * 0.25 / len(cards))
        for index, (card, x) in enumerate(zip(cards, places, strict=True))
    ]
    fan = Figure("fan", 940, 280, once=True, seconds=0.4)
    return Painting("night", (haze(640, 50), WAVES, fan, *reversed(shown), GOLD_DUST))


PAINTINGS: dict[str, Callable[[Cards], Painting]] = {
    "five_brights": _five_brights,
    "four_brights": _procession,
    "rainy_four_brights": lambda cards: _procession(cards, "rain"),
    "three_brights": _procession,
    "rainy_three_brights": lambda cards: _procession(cards, "rain"),
    "sugawara": lambda cards: _procession(cards, "gold"),
    "pine_paulownia_moon": lambda cards: _procession(cards, "dusk"),
    "boar_deer_butterfly": _boar_deer_butterfly,
    "birds": _birds,
    "animals": _animals,
    "red_ribbons": lambda cards: _ribbons(cards, "night"),
    "blue_ribbons": lambda cards: _ribbons(cards, "gold"),
    "red_blue_bonus": lambda cards: _ribbons(cards, "gold"),
    "plain_ribbons": lambda cards: _ribbons(cards, "spring"),
    "six_ribbons": lambda cards: _ribbons(cards, "spring"),
    "seven_ribbons": lambda cards: _ribbons(cards, "gold"),
    "ribbons": _ribbons,
    "flower_viewing": _viewing,
    "moon_viewing": _viewing,
    "both_viewings": _viewing,
    "month_cards": _whole_month,
    "any_month": _whole_month,
    "hand_four": _whole_month,
    "hand_pairs": _meadow,
    "field_four": _whole_month,
    "field_pairs": _meadow,
    "chaff": _meadow,
}
