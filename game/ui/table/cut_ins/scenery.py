"""What the paintings share: grounds, weather, and each month's plant."""

from ...common.portraits import Expression, Portrait
from .layers import Figure, Frieze, Layer, Painting, ShownHost, Weather

FOOT = 300
"""Of a painting that is a band."""
WHOLE_FOOT = 588
_HANGING = (3, 4, 10, 11)

WAVES = Frieze("waves", FOOT + 18, -26)
TURF = Frieze("turf", FOOT + 8)
RIVERBANK = (Frieze("waves", FOOT, -26), Frieze("turf", FOOT + 20))
GOLD_CLOUDS = Frieze("gold-clouds", FOOT + 1, -22)
RED_CLOUDS = Frieze("red-clouds", -8, 22)

SNOW = Weather("snow", 60, (-24, 70))
RAIN = Weather("rain", 44, (-190, 780), sway=0)
PETALS = Weather("petal", 24, (-150, 80))
FIREFLIES = Weather("firefly", 26, (-16, -22))
GOLD_DUST = Weather("gold", 22, (-40, 110))
LEAVES = (Weather("maple-red", 8, (-150, 90)), Weather("maple-gold", 7, (-110, 70)))


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced places; a single one is in the middle."""
    step = (last - first) / max(count - 1, 1)
    return [(first + last) / 2 + (index - (count - 1) / 2) * step for index in range(count)]


def plant(
    month: int, x: float, size: float = 1, flipped: bool = False, start: float = 0, foot: float = FOOT
) -> Figure:
    """It grows in from the edge that it stands on or hangs from, and stirs in the wind."""
    y, away = (-1, -300 * size) if month in _HANGING else (foot + 1, 300 * size)
    return Figure(
        f"plant-{month}",
        x,
        y,
        size,
        (0, away),
        start,
        0.45,
        sway=(3, 0),
        period=2.2,
        phase=x / 500,
        flipped=flipped,
    )


def host(name: str, expression: Expression) -> ShownHost:
    return ShownHost(Portrait(name, expression, backdrop=False), 945, FOOT)


def haze(x: float, y: float, name: str = "haze") -> Figure:
    return Figure(name, x, y, drift=(-22, 0))


def rising(name: str, x: float, y: float, size: float = 1, seconds: float = 1) -> Figure:
    return Figure(name, x, y, size, (0, 260 * size), seconds=seconds)


def flying(name: str, x: float, y: float, size: float = 1, period: float = 0.42) -> Figure:
    return Figure(
        name,
        x,
        y,
        size,
        (520, 30),
        drift=(-22, 0),
        sway=(0, 4),
        period=period,
        phase=x / 310,
        breaks_out=True,
    )


_SEASONS: dict[int, tuple[str, tuple[Layer, ...], tuple[Layer, ...]]] = {
    1: ("gold", (rising("sun", 930, 130, 0.72),), (SNOW,)),
    2: ("night", (haze(720, 70), haze(1150, 190)), (GOLD_CLOUDS, SNOW, Weather("plum", 6, (-70, 60)))),
    3: ("spring", (haze(760, 250, "mist"),), (GOLD_CLOUDS, PETALS)),
    4: ("paper", (haze(680, 250), haze(1130, 262)), (Weather("floret", 16, (-70, 80)),)),
    5: ("rain", (haze(700, 80, "mist"),), (WAVES, RAIN)),
    6: ("gold", (RED_CLOUDS,), (RAIN,)),
    7: ("dusk", (haze(700, 90),), (TURF, FIREFLIES)),
    8: ("red", (rising("moon", 930, 128, 0.76), Figure("hill", 960, FOOT + 70)), ()),
    9: ("night", (haze(700, 60), haze(1160, 110)), (WAVES, Weather("ray", 14, (-110, 70)))),
    10: ("paper", (haze(720, 240), haze(1140, 220)), (TURF, *LEAVES)),
    11: ("rain", (haze(760, 220, "mist"),), (*RIVERBANK, RAIN)),
    12: ("night", (haze(720, 70),), (GOLD_CLOUDS, SNOW)),
}
"""The sky, what lies behind the plant, and what before it."""


def month(number: int, *figures: Layer) -> Painting:
    sky, behind, before = _SEASONS[number]
    # The outer ones are for windows wider than the frame.
    clumps = [plant(number, x, 0.82, True, 0.1) for x in (690, 1200, -170)]
    clumps += [plant(number, x) for x in (950, 1450)]
    return Painting(sky, (*behind, *clumps, *before, *figures))
