"""The hosts' portraits, read and scaled on a thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from ...assets import ART
from ..core.draw.canvas import Canvas
from ..core.draw.runs import in_runs
from ..core.geometry import Box
from ..core.theme import Colour
from .late_pictures import LatePictures

FOLDER = ART / "hosts"
Expression = Literal["calm", "thinking", "pleased", "shaken", "calling"]

_loader = ThreadPoolExecutor(1, "portraits")


class Portrait(NamedTuple):
    """A square picture of a host, who faces right and is cut off at the waist by its lower edge."""

    host: str
    expression: Expression = "calm"
    backdrop: bool = True
    """A round picture of its month, behind it."""
    silhouette: Colour | None = None
    """The figure in this one ink, for a host not met yet."""


def _read(name: str, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(FOLDER / f"{name}.webp"), (side, side))


def load(portrait: Portrait, side: int) -> pygame.Surface:
    figure = _read(f"{portrait.host}-{portrait.expression}", side).convert_alpha()
    if portrait.silhouette:
        figure.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        figure.fill(portrait.silhouette[:3], special_flags=pygame.BLEND_RGB_ADD)
    if not portrait.backdrop:
        return in_runs(figure)
    picture = _read(f"{portrait.host}-backdrop", side).convert_alpha()
    picture.blit(figure, (0, 0))
    return in_runs(picture)


@lru_cache(maxsize=14)
def loading(portrait: Portrait, side: int) -> Future[pygame.Surface]:
    """`side` is in pixels."""
    return _loader.submit(load, portrait, side)


def _loaded(portrait: Portrait, side: int) -> pygame.Surface:
    return loading(portrait, side).result()


def prepare_host(canvas: Canvas, box: Box, portrait: Portrait) -> None:
    """Begins to read one that is about to be drawn in such a box, so that it costs no frame."""
    loading(portrait, canvas.pixels(min(box.w, box.h)))


def draw_host(canvas: Canvas, box: Box, portrait: Portrait) -> None:
    """As large as fits, standing on the box's lower edge."""
    side = min(box.w, box.h)
    picture = canvas.pictures.get(_loaded, portrait, canvas.pixels(side))
    canvas.centred(picture, (box.cx, box.bottom - side / 2))


def draw_host_late(canvas: Canvas, box: Box, portrait: Portrait, pictures: LatePictures) -> None:
    """For all twelve at once, which would hold up a frame, and crowd each other out of `loading`."""
    if picture := pictures.get(canvas, load, portrait, canvas.pixels(min(box.w, box.h))):
        canvas.centred(picture, box.centre)
