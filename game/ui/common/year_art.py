"""The pictures in art/year/: the scroll's leaves, the seals and the lettering."""

from functools import cache

import pygame

from ...assets import ART
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.draw.shapes import Size
from ..core.geometry import Box
from .late_pictures import LatePictures

FOLDER = ART / "year"
LEAF_WIDTH, LEAF_HEIGHT, EDGE_WIDTH = 480, 340, 260
"""In units. An edge lies over the seam between a leaf in colour and the next in ink."""
STAMPING = 0.22
"""Seconds."""


def _scaled(name: str, size: Size) -> pygame.Surface:
    picture = pygame.transform.smoothscale(pygame.image.load(FOLDER / f"{name}.webp"), size)
    return picture.convert_alpha() if picture.get_masks()[3] else picture.convert()


class Leaves(LatePictures):
    """The scroll's pictures, by name."""

    def prepare(self, canvas: Canvas, name: str, box: Box) -> pygame.Surface | None:
        # A pixel too wide, so that no seam opens between two.
        return self.get(canvas, _scaled, name, (canvas.pixels(box.w) + 1, canvas.pixels(box.h)))

    def draw(self, canvas: Canvas, name: str, box: Box) -> bool:
        """False if it has not been read yet."""
        if picture := self.prepare(canvas, name, box):
            canvas.blit(picture, *canvas.pixel((box.x, box.y)))
        return picture is not None


@cache
def _small(name: str) -> pygame.Surface:
    return pygame.image.load(FOLDER / f"{name}.webp").convert_alpha()


def _fitted(name: str, size: Size) -> pygame.Surface:
    return pygame.transform.smoothscale(_small(name), _small(name).get_rect().fit((0, 0), size).size)


def draw_lettering(canvas: Canvas, name: str, box: Box) -> None:
    canvas.centred(canvas.pictures.get(_fitted, f"name-{name}", canvas.extent(box)), box.centre)


def draw_stamp(canvas: Canvas, box: Box, name: str, pressed: float = 1) -> None:
    """A seal, or for `pressed` 0 the place that waits for it. In between it is coming down."""
    if pressed < 1:
        radius = box.w / 2 if name == "good_loss" else box.w / 12
        canvas.rounded(box.inset(box.w / 16), theme.faded(theme.PAPER, 190), theme.FAINT, radius, 1.5)
        with canvas.faded(0.55):
            canvas.centred(
                canvas.pictures.get(_fitted, f"blank-{name}", canvas.extent(box.inset(box.w / 16))),
                box.centre,
            )
    if pressed > 0:
        large = box.inset(-box.w * 0.8 * (1 - pressed**2))
        pictures = canvas.pictures if pressed >= 1 else canvas.fleeting
        with canvas.faded(pressed):
            canvas.centred(pictures.get(_fitted, f"seal-{name}", canvas.extent(large)), box.centre)
