"""Paper, lacquer and wood in the deck's inks, with one accent, vermilion."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

# Fixed inks, for pictures and for whatever lies straight on the cloth.
INK: Colour = (25, 20, 19)
PAPER: Colour = (247, 238, 216)
GOLD: Colour = (233, 184, 78)
VERMILION: Colour = (206, 48, 30)
LACQUER: Colour = (92, 20, 24)
JADE: Colour = (128, 214, 150)

# Roles, for whatever lies on paper or wood.
TEXT: Colour = INK
MUTED: Colour = (92, 72, 56)
FAINT: Colour = (140, 120, 98)
ACCENT: Colour = (178, 36, 26)
ON_ACCENT: Colour = (255, 248, 232)
GOOD: Colour = (26, 106, 62)
BAD: Colour = (178, 36, 26)
WARNING: Colour = (158, 96, 8)
SHEET: Colour = (246, 234, 204)
WELL: Colour = (130, 88, 30, 34)
"""A recess: a text field, a track."""
STRIPE: Colour = (170, 120, 40, 26)
RAISED: Colour = (252, 243, 218)
HAIRLINE: Colour = (70, 46, 26, 96)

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
RADIUS = 5


SMALLEST_TEXT = 16
"""Units: 12 pixels in a window of 960 × 540."""
_text_scale = 1.0


def set_text_scale(scale: float) -> None:
    global _text_scale
    _text_scale = scale


class Type(NamedTuple):
    base: float
    serif: bool = False
    scales: bool = True

    @property
    def size(self) -> float:
        """With the player's text size. Headings grow by as much as body text, and display type not at all."""
        grows = self.scales and self.base < FIGURE.base
        return self.base + grows * min(self.base, BODY.base) * (_text_scale - 1)

    @property
    def line(self) -> float:
        return round(self.size * 1.35)


SMALL = Type(16)
BODY = Type(18)
LABEL = Type(21, serif=True)
HEADING = Type(27, serif=True)
DISPLAY = Type(44, serif=True)
BUTTON = Type(24, serif=True)
FIGURE = Type(34, serif=True)
BANNER = Type(60, serif=True)
KANJI = Type(72, serif=True)


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def lighter(colour: Colour, amount: float) -> Colour:
    """Towards white, or towards black if `amount` is negative."""
    end = 255 if amount > 0 else 0
    red, green, blue = (round(part + (end - part) * abs(amount)) for part in colour[:3])
    return red, green, blue
