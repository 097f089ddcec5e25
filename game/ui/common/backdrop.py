"""The title picture, behind the screens that have no table."""

import pygame

from ...assets import ART
from ..core.draw import shapes
from ..core.draw.canvas import Canvas


def _artwork(size: shapes.Size) -> pygame.Surface:
    return shapes.covering(pygame.image.load(ART / "title.png").convert(), size)


def draw_backdrop(canvas: Canvas) -> None:
    canvas.blit(canvas.pictures.get(_artwork, canvas.size), 0, 0)
