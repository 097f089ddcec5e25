"""Run-length encoding, with which SDL skips a picture's clear parts and copies its solid ones.

That is about five times as fast as blending. SDL encodes a picture when it is first painted on the window,
and again after each time that it is read or painted elsewhere.
"""

from collections import deque
from collections.abc import Callable
from weakref import ref

import pygame

from .cache import Arguments

_NEARLY_SOLID = 250
_WORTH_ENCODING = 3_000
"""Pixels."""
_waiting: deque[ref[pygame.Surface]] = deque(maxlen=256)


def in_runs(picture: pygame.Surface) -> pygame.Surface:
    """The same picture, which must have alpha. Any thread may call this."""
    alpha = pygame.surfarray.pixels_alpha(picture)
    alpha[alpha >= _NEARLY_SOLID] = 255  # `smoothscale` leaves what was solid at 253.
    del alpha  # It keeps the picture locked.
    picture.set_alpha(255, pygame.RLEACCEL)
    _waiting.append(ref(picture))
    return picture


def made_in_runs(make: Callable[[*Arguments], pygame.Surface], *arguments: *Arguments) -> pygame.Surface:
    """For a `PictureCache`."""
    picture = make(*arguments)
    return in_runs(picture) if picture.get_width() * picture.get_height() > _WORTH_ENCODING else picture


def plain(picture: pygame.Surface) -> pygame.Surface:
    """A copy that is quick to read."""
    copy = picture.copy()
    copy.set_alpha(255)
    return copy


def encode_ahead(window: pygame.Surface) -> None:
    """Has the new pictures encoded now, and not in the frame in which they first show."""
    corner = window.get_at((0, 0))
    while _waiting:
        if picture := _waiting.pop()():
            window.blit(picture, (0, 0), (0, 0, 1, 1))
    window.set_at((0, 0), corner)
