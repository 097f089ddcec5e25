"""A picture for each way to play, put together from the cut-ins' figures."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

from ...core import theme
from ...core.draw import shapes
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.layout import Column
from ...table.cut_ins.pictures import FOLDER

ASPECT = 0.7


class _Figure(NamedTuple):
    """Its middle, as shares of the picture's width and height, and its width as a share of the picture's."""

    name: str
    x: float
    y: float
    width: float
    flipped: bool = False


_SKIES = {"find": "red", "invite": "gold", "join": "spring", "host": "night", "pair": "dusk"}
_FIGURES = {
    "find": (
        _Figure("moon", 0.5, 0.36, 0.8),
        _Figure("hill", 0.5, 0.9, 2.6),
        _Figure("plant-8", 0.5, 0.8, 1.05),
        _Figure("goose", 0.27, 0.44, 0.5, True),
        _Figure("goose", 0.74, 0.27, 0.46),
    ),
    "invite": (
        _Figure("plant-3", 0.5, 0.19, 1.3),
        _Figure("cup", 0.5, 0.57, 1.0),
        _Figure("waves", 0.5, 0.85, 3.4),
        _Figure("plant-9", 0.14, 0.88, 0.66),
        _Figure("plant-9", 0.9, 0.9, 0.66, True),
    ),
    "join": (
        _Figure("waves", 0.5, 0.74, 3.4),
        _Figure("waves", 0.4, 0.9, 3.4),
        _Figure("plant-4", 0.5, 0.14, 1.1),
        _Figure("bridge", 0.5, 0.64, 1.3),
        _Figure("plant-5", 0.3, 0.85, 0.8),
    ),
    "host": (
        _Figure("sun", 0.6, 0.27, 0.66),
        _Figure("plant-1", 0.5, 0.72, 1.2),
        _Figure("crane", 0.44, 0.57, 0.62),
    ),
    "pair": (
        _Figure("plant-6", 0.5, 0.76, 1.15),
        _Figure("butterfly-red", 0.68, 0.2, 0.52),
        _Figure("butterfly-blue", 0.27, 0.36, 0.44, True),
    ),
}


@lru_cache(maxsize=20)
def _compose(name: str, size: shapes.Size) -> pygame.Surface:
    picture = shapes.covering(pygame.image.load(FOLDER / f"sky-{_SKIES[name]}.webp").convert(), size)
    for figure in _FIGURES[name]:
        whole = pygame.image.load(FOLDER / f"{figure.name}.webp")
        scaled = pygame.transform.smoothscale_by(whole, figure.width * size[0] / whole.get_width())
        y = size[1] / 2 + (figure.y - 0.5) * size[0] / ASPECT
        place = scaled.get_rect(center=(round(figure.x * size[0]), round(y)))
        picture.blit(pygame.transform.flip(scaled, figure.flipped, False), place)
    return picture


def draw_picture(canvas: Canvas, box: Box, name: str) -> None:
    """In a box that is less tall than `ASPECT` makes it, the top and the foot are cropped."""
    canvas.centred(_compose(name, canvas.extent(box)), box.centre)
    canvas.outline(box, theme.INK, 2.5)
    canvas.outline(box.inset(6), theme.faded(theme.GOLD, 200), 1.5)


def beside_picture(
    canvas: Canvas, name: str, content: Callable[[Column], None], column: Column, height: float = 310
) -> None:
    """A sheet's content, with the picture hung at its left."""
    top = column.take(0)
    left, right = top._replace(h=height).cut_left(height * ASPECT, theme.XL)
    draw_picture(canvas, left, name)
    content(inner := Column(right))
    column.y = max(inner.y, left.bottom)
