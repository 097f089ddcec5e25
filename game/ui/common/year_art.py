"""The pictures in art/year/: the scroll's leaves, the seals and the lettering."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pygame

from ...assets import ART
from ..core import theme
from ..core.draw.canvas import Canvas
from ..core.draw.shapes import Size
from ..core.geometry import Box

FOLDER = ART / "year"
LEAF_WIDTH, LEAF_HEIGHT, EDGE_WIDTH = 480, 340, 260
"""In units. An edge lies over the seam between a leaf in colour and the next in ink."""
STAMPING = 0.22
"""Seconds."""

_KEPT = 9
_loader = ThreadPoolExecutor(1, "year")


def _scaled(name: str, size: Size) -> pygame.Surface:
    picture = pygame.transform.smoothscale(pygame.image.load(FOLDER / f"{name}.webp"), size)
    return picture.convert_alpha() if picture.get_masks()[3] else picture.convert()


class Leaves:
    """Kept by a scene. A leaf appears once a thread has read it, and only the latest few are kept."""

    def __init__(self) -> None:
        self._pictures: dict[tuple[str, Size], Future[pygame.Surface]] = {}

    @property
    def loading(self) -> bool:
        return not all(each.done() for each in self._pictures.values())

    def prepare(self, canvas: Canvas, name: str, box: Box) -> Future[pygame.Surface]:
        # A pixel too wide, so that no seam opens between two.
        key = name, (canvas.pixels(box.w) + 1, canvas.pixels(box.h))
        known = key in self._pictures
        self._pictures[key] = self._pictures.pop(key) if known else _loader.submit(_scaled, *key)
        if len(self._pictures) > _KEPT * canvas.bounds.w / 1280:
            self._pictures.pop(next(iter(self._pictures))).cancel()
        return self._pictures[key]

    def draw(self, canvas: Canvas, name: str, box: Box) -> bool:
        """False if it has not been read yet."""
        picture = self.prepare(canvas, name, box)
        if ready := picture.done():
            canvas.blit(picture.result(), *canvas.pixel((box.x, box.y)))
        return ready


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
