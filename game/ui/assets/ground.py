"""Paints a map's layers, at any scale."""

import math
from collections.abc import Iterator
from itertools import islice

import pygame

from ..core.draw.shapes import Size, opaque
from ..core.geometry import Box
from .tmx_file import Layer, TmxFile
from .tmx_tiles import Piece

# Painting stops here, so that no map can hold up the window.
MOST_PIECES = 250_000
MOST_COATS = 24


class Ground:
    def __init__(self, file: TmxFile) -> None:
        self._colour = _background(file.map.background_color)
        self._layers = [layer for layer in file.drawn if layer.pieces]

    def paint(self, size: Size, corner: tuple[int, int], scale: float) -> pygame.Surface:
        """With the map's corner at that pixel."""
        ground = opaque(size)
        ground.fill(self._colour)
        window, paint_left = ground.get_rect(), MOST_COATS * size[0] * size[1]
        view = Box(-corner[0] / scale, -corner[1] / scale, size[0] / scale, size[1] / scale)
        scaled: dict[tuple[pygame.Surface, Size], pygame.Surface] = {}
        pieces = (piece for layer in self._layers for piece in _repeated(layer, view))
        for picture, box in islice(pieces, MOST_PIECES):
            if box.right <= view.x or box.bottom <= view.y or box.x >= view.right or box.y >= view.bottom:
                continue
            if box.w > 2 * view.w or box.h > 2 * view.h:
                picture, box = _part_in_view(picture, box, view)
            # Sizes come from rounded edges, or seams show.
            x, y, right, bottom = (round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom))
            key = picture, (right - x, bottom - y)
            if key not in scaled:
                scaled[key] = pygame.transform.smoothscale(*key)
                paint_left -= key[1][0] * key[1][1] + picture.get_width() * picture.get_height() // 16
            place = corner[0] + x, corner[1] + y
            painted = window.clip(ground.blit(scaled[key], place, special_flags=pygame.BLEND_PREMULTIPLIED))
            paint_left -= painted.w * painted.h
            if paint_left < 0:
                break
        ground.blit(_lamplight(size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return ground


def _background(written: str | None) -> pygame.Color:
    """Tiled writes #RRGGBB or #AARRGGBB."""
    try:
        return pygame.Color("#" + (written or "")[-6:])
    except ValueError:
        return pygame.Color(24, 44, 36)


def _repeated(layer: Layer, view: Box) -> Iterator[Piece]:
    (across, down), placing = layer.period, layer.placing
    for row in _copies(view.y - placing.y, view.h, down):
        for column in _copies(view.x - placing.x, view.w, across):
            for picture, box in layer.pieces:
                yield picture, box.moved(placing.x + column * across, placing.y + row * down)


def _copies(start: float, length: float, period: float) -> range:
    return range(math.floor(start / period), math.ceil((start + length) / period)) if period else range(1)


def _part_in_view(picture: pygame.Surface, box: Box, view: Box) -> Piece:
    """Scaled whole, a very large picture would not fit in memory."""
    x, y = max(box.x, view.x), max(box.y, view.y)
    shown = Box(x, y, min(box.right, view.right) - x, min(box.bottom, view.bottom) - y)
    across, down = picture.get_width() / box.w, picture.get_height() / box.h
    part = pygame.Rect((x - box.x) * across, (y - box.y) * down, shown.w * across + 1, shown.h * down + 1)
    return picture.subsurface(part.clamp(picture.get_rect()).clip(picture.get_rect())), shown


def _lamplight(size: Size) -> pygame.Surface:
    light = pygame.Surface((33, 33))
    for x in range(33):
        for y in range(33):
            light.set_at((x, y), [round(255 - 0.24 * ((x - 16) ** 2 + (y - 16) ** 2))] * 3)
    return pygame.transform.smoothscale(light, size)
