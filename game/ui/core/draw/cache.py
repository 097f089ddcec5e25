"""Pictures are made once and kept until they crowd others out."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple

import pygame

Arguments = TypeVarTuple("Arguments")


class PictureCache:
    """Beyond its budget it drops those that have gone unused for longest."""

    def __init__(self, pixels: int) -> None:
        self._budget = pixels
        self._spent = 0
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._used: set[pygame.Surface] = set()

    def get(self, make: Callable[[*Arguments], pygame.Surface], *arguments: *Arguments) -> pygame.Surface:
        key = make, arguments
        if picture := self._pictures.get(key):
            self._pictures.move_to_end(key)
        else:
            picture = self._pictures[key] = make(*arguments)
            self._spent += _pixels(picture)
        self._used.add(picture)
        return picture

    def clear(self) -> None:
        self._pictures, self._used, self._spent = OrderedDict(), set(), 0

    def trim(self) -> None:
        """It spares the last frame's, or a large frame would make its pictures every time."""
        while self._spent > self._budget and next(iter(self._pictures.values())) not in self._used:
            self._spent -= _pixels(self._pictures.popitem(last=False)[1])

    def age(self) -> None:
        """Between frames."""
        self.trim()
        self._used = set()


def _pixels(picture: pygame.Surface) -> int:
    return picture.get_width() * picture.get_height()
