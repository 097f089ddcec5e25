"""Pictures are made once and kept until they crowd others out."""

from collections.abc import Callable, Hashable
from typing import TypeVarTuple

import pygame

Arguments = TypeVarTuple("Arguments")


class PictureCache:
    """Two generations: whatever goes unused while a whole generation fills up is dropped."""

    def __init__(self, pixels: int) -> None:
        self._budget = pixels
        self._spent = 0
        self._recent: dict[Hashable, pygame.Surface] = {}
        self._older: dict[Hashable, pygame.Surface] = {}

    def get(self, make: Callable[[*Arguments], pygame.Surface], *arguments: *Arguments) -> pygame.Surface:
        key = (make, arguments)
        picture = self._recent.get(key)
        if picture is None:
            picture = self._older.pop(key, None) or make(*arguments)
            self._spent += picture.get_width() * picture.get_height()
            self._recent[key] = picture
        return picture

    def clear(self) -> None:
        self._older, self._recent, self._spent = {}, {}, 0

    def age(self) -> None:
        """Only between frames, or a frame larger than the budget would make its pictures again every time."""
        if self._spent > self._budget:
            self._older, self._recent, self._spent = self._recent, {}, 0
