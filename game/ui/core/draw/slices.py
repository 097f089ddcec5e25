"""A large shape as four edges and an inside, cut from a narrow one and repeated.

Whole, a sheet's picture would take megabytes, and longer than a frame to make or to fade.
"""

from typing import NamedTuple

import pygame

from . import shapes
from .cache import PictureCache

REPEAT = 96
"""Pixels between the two ends of the narrow picture."""
_SMALLEST = 60_000


class Slice(NamedTuple):
    picture: pygame.Surface
    x: int
    y: int
    size: shapes.Size
    alpha: int = 255


def worth_slicing(size: shapes.Size, edge: int) -> bool:
    return size[0] * size[1] > _SMALLEST and size[0] > 2 * (edge + REPEAT) and size[1] > 2 * edge


def sliced(pictures: PictureCache, narrow: pygame.Surface, edge: int, width: int) -> list[Slice]:
    """`narrow` is `2 * edge + REPEAT` wide. Inside its edge, only the colour may vary, and only downwards."""
    height = narrow.get_height()
    across, down = width - 2 * edge, height - 2 * edge

    def part(*area: int) -> pygame.Surface:
        return pictures.get(pygame.Surface.subsurface, narrow, area)

    top, bottom = (narrow.get_at((edge, y)) for y in (edge, edge + down - 1))
    if top == bottom:
        inside = pictures.get(shapes.flat, (top.r, top.g, top.b))
    else:
        inside = pictures.get(pygame.Surface.convert, part(edge, edge, REPEAT, down))
    return [
        Slice(inside, edge, edge, (across, down), top.a),
        Slice(part(0, 0, edge, height), 0, 0, (edge, height)),
        Slice(part(edge + REPEAT, 0, edge, height), edge + across, 0, (edge, height)),
        Slice(part(edge, 0, REPEAT, edge), edge, 0, (across, edge)),
        Slice(part(edge, edge + down, REPEAT, edge), edge, edge + down, (across, edge)),
    ]
