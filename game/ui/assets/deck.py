"""The cards' pictures."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import pygame

from ...assets import ART
from ...engine import Card, Kind
from ...store.settings import BACKS
from ..core import theme
from ..core.draw import shapes, text
from ..core.geometry import CARD_ASPECT
from .kind_icons import KIND_ICONS

SPRITES = ART / "cards" / "sprites"
_TALLEST_FROM_HALF = 250
"""Pixels. Up to here a sprite is scaled from a half-size copy; at full size the deck takes 50 MB."""
_TALLEST_ON_TABLE = 165
"""Units. Only a window in which even these need the full size keeps the whole deck so."""
_BADGE_WHITE = (255, 250, 238)
_KIND_COLOURS: dict[Kind, tuple[theme.Colour, theme.Colour]] = {
    Kind.BRIGHT: ((250, 204, 72), theme.INK),
    Kind.ANIMAL: ((22, 88, 150), _BADGE_WHITE),
    Kind.RIBBON: ((24, 108, 66), _BADGE_WHITE),
    Kind.CHAFF: ((226, 222, 208), (58, 66, 54)),
}
"""A type badge's ground and its mark."""


def back_path(name: str) -> Path:
    return SPRITES / f"back-{name}.png" if name in BACKS else ART / "hosts" / f"{name}-back.webp"


def _load(path: Path) -> pygame.Surface:
    return pygame.image.load(path).convert_alpha()


_all_full_size, _few_full_size = lru_cache(maxsize=52)(_load), lru_cache(maxsize=2)(_load)


@lru_cache(maxsize=52)
def _half_size(path: Path) -> pygame.Surface:
    return pygame.transform.smoothscale_by(_load(path), 0.5)


@dataclass(frozen=True, eq=False)
class Deck:
    back: str
    month_numbers: bool
    own_pictures: dict[Card | None, pygame.Surface] = field(default_factory=dict)
    """The player's own, in place of ours. The back is under None."""
    type_badges: bool = False

    def original(self, card: Card | None, height: float = math.inf, scale: float = 1) -> pygame.Surface:
        """With enough detail to be shown `height` pixels tall, in a window of `scale` pixels a unit."""
        full_size = _all_full_size if _TALLEST_ON_TABLE * scale > _TALLEST_FROM_HALF else _few_full_size
        load = _half_size if height <= _TALLEST_FROM_HALF else full_size
        return self.own_pictures.get(card) or load(SPRITES / f"{card}.png" if card else back_path(self.back))

    def sprite(self, name: str | None, height: int, scale: float) -> pygame.Surface:
        """A face, or the back for None, `height` pixels tall in a window of `scale` pixels a unit."""
        card = Card(name) if name else None
        picture = pygame.transform.smoothscale(
            self.original(card, height, scale), (max(round(height * CARD_ASPECT), 1), height)
        ).convert_alpha()
        if card and height >= 50 * scale:
            side = round(max(14 * scale, height * 0.16))
            top = margin = round(height * 0.012)
            badges = [_month_badge(card.month, side)] if self.month_numbers else []
            if self.type_badges:
                badges.append(_type_badge(card.kind, round(side * 1.15)))
            for badge in badges:
                top = picture.blit(badge, (picture.get_width() - margin - badge.get_width(), top)).bottom + 1
        return picture


@lru_cache(maxsize=96)
def _month_badge(month: int, side: int) -> pygame.Surface:
    digits = text.render(str(month), round(side * 0.76), False, _BADGE_WHITE)
    width = max(side, digits.get_width() + round(side * 0.22))
    badge = shapes.rounded((width, side), side * 0.26, theme.faded(theme.INK, 235), None, 0, False)
    badge.blit(digits, digits.get_rect(center=badge.get_rect().center))
    return badge


@lru_cache(maxsize=32)
def _type_badge(kind: Kind, side: int) -> pygame.Surface:
    ground, ink = _KIND_COLOURS[kind]
    badge = shapes.rounded((side, side), side * 0.26, ground, theme.INK, max(side // 20, 1), False)
    inner = side - 2 * max(round(side * 0.12), 1)
    mark = shapes.polygons((inner, inner), KIND_ICONS[kind], ink, 0)
    badge.blit(mark, mark.get_rect(center=badge.get_rect().center))
    return badge
