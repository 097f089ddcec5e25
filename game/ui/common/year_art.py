"""The pictures in art/year/: the scroll's leaves, the seals and the lettering."""

from functools import cache

import pygame

from ...assets import ART
from ..core import theme
from ..core.draw import shapes
from ..core.draw.canvas import Canvas
from ..core.draw.shapes import Size
from ..core.geometry import Box
from .late_pictures import LatePictures

FOLDER = ART / "year"
LEAF_WIDTH, LEAF_HEIGHT, EDGE_WIDTH = 480, 340, 260
"""In units. An edge lies over the seam between a leaf in colour and the next in ink."""
STAMPING = 0.22
"""Seconds."""
STAMP_STEPS = 10
"""The sizes of a seal that is coming down."""


def load(name: str, size: Size) -> pygame.Surface:
    picture = pygame.transform.smoothscale(pygame.image.load(FOLDER / f"{name}.webp"), size)
    return picture.convert_alpha() if picture.get_masks()[3] else shapes.as_opaque(picture)


class Leaves(LatePictures):
    """The scroll's pictures, by name."""

    def draw(self, canvas: Canvas, name: str, box: Box) -> bool:
        """False if it has not been read yet."""
        if picture := self.get(canvas, load, name, canvas.extent(box)):
            canvas.centred(picture, box.centre)
        return picture is not None


@cache
def _small(name: str) -> pygame.Surface:
    return pygame.image.load(FOLDER / f"{name}.webp").convert_alpha()


def _fitted(name: str, size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(_small(name), _small(name).get_rect().fit((0, 0), size).size)


def draw_lettering(canvas: Canvas, name: str, box: Box) -> None:
    canvas.centred(canvas.pictures.get(_fitted, f"name-{name}", canvas.extent(box)), box.centre)


def _blank(name: str, size: Size) -> pygame.Surface:
    radius, line = size[0] / (2 if name == "good_loss" else 10.5), max(round(size[0] / 36), 1)
    picture = shapes.rounded(size, radius, theme.faded(theme.PAPER, 190), theme.FAINT, line, False)
    letter = _fitted(f"blank-{name}", size)
    letter.set_alpha(140)
    picture.blit(letter, letter.get_rect(center=picture.get_rect().center))
    return picture


def draw_stamp(canvas: Canvas, box: Box, name: str, pressed: float = 1) -> None:
    """A seal, or for `pressed` 0 the place that waits for it. In between it is coming down."""
    if pressed < 1:
        canvas.centred(canvas.pictures.get(_blank, name, canvas.extent(box.inset(box.w / 16))), box.centre)
    if pressed >= 1:
        canvas.centred(canvas.pictures.get(_fitted, f"seal-{name}", canvas.extent(box)), box.centre)
    elif pressed > 0:
        large = box.inset(-box.w * 0.8 * (1 - (round(pressed * STAMP_STEPS) / STAMP_STEPS) ** 2))
        with canvas.faded(pressed):
            canvas.centred(canvas.fleeting.get(_fitted, f"seal-{name}", canvas.extent(large)), box.centre)
