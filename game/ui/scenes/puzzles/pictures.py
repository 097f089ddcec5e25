"""A painting for each theme, put together from the cut-ins' pictures."""

import math

import pygame

from ....cpu.themes import Theme
from ...common.late_pictures import LatePictures
from ...core import theme
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...table.cut_ins.pictures import FOLDER, Picture

_HEIGHT = 300
_LAYERS = {
    Theme.TAKE: (
        ("sky-gold", 1, 0, 150),
        ("sun", 0.42, 34, 100),
        ("crane", 0.8, -16, 160),
        ("plant-1", 0.5, 62, 240),
    ),
    Theme.DISCARD: (
        ("sky-night", 1, 0, 150),
        ("moon", 0.5, -18, 104),
        ("hill", 0.62, 20, 260),
        ("goose", 0.86, 26, 150),
    ),
    Theme.DENY: (("sky-spring", 1, 0, 150), ("plant-7", 0.9, 10, 172), ("boar", 0.76, 0, 214)),
    Theme.CALL: (("sky-dusk", 1, 0, 150), ("plant-9", 0.6, 0, 224), ("cup", 0.64, 0, 82)),
    Theme.SCORE: (("sky-red", 1, 0, 150), ("mountain", 0.52, 0, 240), ("phoenix", 0.6, 6, 122)),
}
"""From the back: a picture, its size, and its centre from the middle of the top edge."""


def draw_theme(canvas: Canvas, box: Box, of: Theme, paintings: LatePictures) -> None:
    if painting := paintings.get(canvas, _painted, of, canvas.extent(box)):
        canvas.centred(painting, box.centre)
    else:
        canvas.fill(box, theme.GOLD)


def _painted(of: Theme, size: tuple[int, int]) -> pygame.Surface:
    painting, scale = pygame.Surface(size), size[1] / _HEIGHT
    for name, factor, x, y in _LAYERS[of]:
        whole = Picture(name, factor * scale).box
        layer = pygame.image.load(FOLDER / f"{name}.webp")
        layer = pygame.transform.smoothscale(layer, (math.ceil(whole.w) + 1, math.ceil(whole.h) + 1))
        painting.blit(layer, layer.get_rect(center=(round(size[0] / 2 + x * scale), round(y * scale))))
    return painting
