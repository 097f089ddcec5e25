"""The pictures in art/objects/: materials that repeat, and ornaments."""

from functools import cache

import pygame

from ....assets import ART
from . import shapes
from .shapes import Size


@cache
def _original(name: str) -> pygame.Surface:
    return pygame.image.load(ART / "objects" / f"{name}.png").convert_alpha()


def tile(name: str, scale: float) -> pygame.Surface:
    """Opaque. Its file has two pixels to a unit."""
    return shapes.as_opaque(pygame.transform.smoothscale_by(_original(name), scale / 2).convert())


def ornament(name: str, size: Size, mirrored: bool) -> pygame.Surface:
    """Cropped to those proportions."""
    return pygame.transform.flip(shapes.covering(_original(name), size), mirrored, False)
