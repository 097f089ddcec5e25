"""Small pictures of a host's table and card back."""

from pathlib import Path

import pygame

from ..assets.deck import back_path
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.draw.shapes import Size
from ..core.geometry import Box
from .portraits import FOLDER


def _scaled(path: Path, size: Size) -> pygame.Surface:
    """Its middle, where the proportions differ."""
    picture = pygame.image.load(path).convert_alpha()
    middle = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(middle), size)


def draw_table(canvas: Canvas, box: Box, host: str) -> None:
    """From a ready picture, since reading twelve maps would hold up the window."""
    canvas.centred(
        canvas.pictures.get(_scaled, FOLDER / f"{host}-table.webp", canvas.extent(box)), box.centre
    )
    canvas.outline(box, theme.INK, 1.5)


def draw_back(canvas: Canvas, box: Box, host: str) -> None:
    """As tall as the box."""
    place = Box.card(box.centre, box.h)
    canvas.halo(place.moved(0, 1), (0, 0, 0, 170), 3, 3)
    canvas.centred(canvas.pictures.get(_scaled, back_path(host), canvas.extent(place)), place.centre)
