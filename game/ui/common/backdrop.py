"""The title picture, behind the screens that have no table."""

from functools import lru_cache

import pygame

from ...assets import ART
from ..core.draw import shapes
from ..core.draw.canvas import Canvas


@lru_cache(maxsize=1)
def _artwork(size: shapes.Size) -> pygame.Surface:
    """Kept through a match, since reading it takes many frames."""
    return shapes.covering(pygame.image.load(ART / "title.png"), size).convert()


def draw_backdrop(canvas: Canvas) -> None:
    canvas.blit(_artwork(canvas.size), 0, 0)
