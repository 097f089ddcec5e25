"""Black lacquer, paper-coloured type and one accent, gold."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

INK: Colour = (22, 17, 16)
PAPER: Colour = (246, 238, 220)
GOLD: Colour = (232, 190, 98)
"""These three are fixed inks. The colours below are roles: use them for all that lies on a sheet."""

TEXT: Colour = PAPER
ACCENT: Colour = GOLD
ON_ACCENT: Colour = INK
MUTED: Colour = (190, 178, 156)
FAINT: Colour = (128, 118, 104)
VERMILION: Colour = (200, 54, 38)
GOOD: Colour = (140, 206, 146)
BAD: Colour = (255, 140, 120)

PANEL: Colour = (18, 14, 14, 218)
SHEET: Colour = (29, 23, 22)
WELL: Colour = (0, 0, 0, 78)
"""A recess: a tray, a text field, a track."""
STRIPE: Colour = (255, 240, 210, 12)
RAISED: Colour = (66, 54, 48)
HAIRLINE: Colour = (232, 190, 98, 70)

ROUND_COLOURS: tuple[Colour, ...] = (
    (240, 140, 36),
    (240, 78, 66),
    (70, 176, 92),
    (70, 140, 224),
    (164, 112, 216),
    (52, 184, 180),
    (236, 124, 168),
    (216, 196, 72),
)

XS, S, M, L, XL = 4, 8, 12, 20, 32
"""The spacing scale."""
BUTTON_HEIGHT = 40
RADIUS = 8


class Type(NamedTuple):
    size: float
    serif: bool = False

    @property
    def line(self) -> float:
        return round(self.size * 1.4)


CAPTION = Type(13)
SMALL = Type(14)
BODY = Type(16)
LABEL = Type(19, serif=True)
HEADING = Type(26, serif=True)
DISPLAY = Type(44, serif=True)
HERO = Type(84, serif=True)
BUTTON = Type(22, serif=True)
FIGURE = Type(32, serif=True)
BANNER = Type(60, serif=True)
KANJI = Type(72, serif=True)
STYLES = (CAPTION, SMALL, BODY, LABEL, BUTTON, HEADING, FIGURE, DISPLAY, BANNER, KANJI, HERO)


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def lighter(colour: Colour, amount: float) -> Colour:
    """Towards white, or towards black if `amount` is negative."""
    end = 255 if amount > 0 else 0
    red, green, blue = (round(part + (end - part) * abs(amount)) for part in colour[:3])
    return red, green, blue
