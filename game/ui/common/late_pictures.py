"""Large pictures that a screen can open without. They appear once a thread has made them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from ..core.draw.cache import Arguments
from ..core.draw.canvas import Canvas
from ..core.geometry import FRAME

_loader = ThreadPoolExecutor(2, "pictures")


class LatePictures:
    """Kept by a scene, and gone with it. Only the latest few are kept."""

    def __init__(self, kept: int = 9) -> None:
        """At least as many as a frame shows. A wide window keeps more."""
        self._kept = kept
        self._pictures: dict[Hashable, Future[pygame.Surface]] = {}

    @property
    def loading(self) -> bool:
        return not all(each.done() for each in self._pictures.values())

    def get(
        self, canvas: Canvas, make: Callable[[*Arguments], pygame.Surface], *arguments: *Arguments
    ) -> pygame.Surface | None:
        """None until it is made."""
        key = make, arguments
        known = self._pictures.pop(key, None)
        picture = self._pictures[key] = known or _loader.submit(make, *arguments)
        if len(self._pictures) > round(self._kept * canvas.bounds.w / FRAME.w):
            self._pictures.pop(next(iter(self._pictures))).cancel()
        return picture.result() if picture.done() else None
