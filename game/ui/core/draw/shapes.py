"""Smooth-edged shapes, which pygame.draw lacks. Sizes are in pixels."""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from ..geometry import Point
from ..theme import Colour

Size = tuple[int, int]
Outline = tuple[Point, ...]

WIDE, TALL = (1024, 32), (16, 512)
_OVERSAMPLING = 4


def _depth(radius: float, margin: int) -> NDArray[np.float64]:
    """How far inside the edge each pixel lies, in a quarter of the smallest square with such corners."""
    reach = math.ceil(radius) + margin
    offsets = np.abs(np.arange(-reach, 1.0)) - (math.ceil(radius) - radius)
    beyond = np.maximum(offsets, 0)
    depth: NDArray[np.float64] = radius + 0.5 - np.hypot(beyond[:, None], beyond[None, :])
    return depth


def _square(rgba: NDArray[np.float64]) -> pygame.Surface:
    """From its top left quarter, middle row and column included."""
    pixels = rgba.round().astype(np.uint8).view(np.uint32)[..., 0]
    whole = np.pad(pixels, (0, len(pixels) - 1), "reflect")
    return pygame.image.frombytes(whole.tobytes(), (len(whole), len(whole)), "RGBA").convert_alpha()


def _stretched(square: pygame.Surface, size: Size) -> pygame.Surface:
    """Keeps the corners of a square and repeats its middle row and column."""
    side = square.get_width()

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        corner = min(side // 2, length // 2)
        middle = (corner, 1, corner, length - 2 * corner)
        return [(0, corner, 0, corner), middle, (side - corner, corner, length - corner, corner)]

    picture = pygame.Surface(size, pygame.SRCALPHA)
    for from_x, from_w, x, w in spans(size[0]):
        for from_y, from_h, y, h in spans(size[1]):
            if w and h:
                piece = square.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), picture.subsurface(x, y, w, h))
    return picture


def _rgba(colour: Colour) -> NDArray[np.float64]:
    return np.array((*colour, 255)[:4], float)


def rounded(
    size: Size, radius: float, fill: Colour | None, border: Colour | None, line: float, sheen: bool
) -> pygame.Surface:
    """`sheen` darkens it towards the bottom, as on something raised."""
    # With a smaller radius, the border would tint the middle pixel, and so the whole inside.
    radius = max(min(radius, min(size) / 2), line + 0.5, 1)
    picture = _stretched(_rounded_square(radius, fill, border, line), size)
    if sheen:
        shading = gradient(size, ((255, 255, 255), (208, 202, 196)), False)
        picture.blit(shading, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=128)
def _rounded_square(radius: float, fill: Colour | None, border: Colour | None, line: float) -> pygame.Surface:
    depth = _depth(radius, 0)[..., None]
    under, over = _rgba(fill or (0, 0, 0, 0)), _rgba(border or (0, 0, 0, 0))
    top = (1 - np.clip(depth - line, 0, 1)) * over[3] / 255
    bottom = (1 - top) * under[3] / 255
    colour = (over[:3] * top + under[:3] * bottom) / np.maximum(top + bottom, 1e-6)
    return _square(np.concatenate([colour, 255 * (top + bottom) * np.clip(depth, 0, 1)], axis=2))


def halo(size: Size, radius: float, blur: int, colour: Colour, rim: float = math.inf) -> pygame.Surface:
    """A blurred rounded rectangle, `blur` larger on every side: a shadow or a glow. Clear inside `rim`."""
    whole = size[0] + 2 * blur, size[1] + 2 * blur
    picture = _stretched(_halo_square(max(radius, blur), blur, colour), whole)
    if 2 * rim < min(size):
        picture.fill((0, 0, 0, 0), picture.get_rect().inflate([-2 * (blur + math.ceil(rim))] * 2))
    return picture


@lru_cache(maxsize=64)
def _halo_square(radius: float, blur: int, colour: Colour) -> pygame.Surface:
    inside = np.clip(0.5 + _depth(radius, blur) / (2 * blur), 0, 1)
    rgba = np.tile(_rgba(colour), (*inside.shape, 1))
    rgba[..., 3] *= inside * inside * (3 - 2 * inside)
    return _square(rgba)


def gradient(size: Size, stops: tuple[Colour, ...], across: bool) -> pygame.Surface:
    """Evenly spaced colours, from left to right if `across`, else downwards."""
    length = size[0] if across else size[1]
    channels = np.array([_rgba(stop) for stop in stops]).T
    at = np.linspace(0, len(stops) - 1, length)
    line = np.stack([np.interp(at, range(len(stops)), channel) for channel in channels], axis=1)
    strip = pygame.image.frombytes(
        line.astype(np.uint8).tobytes(), (length, 1) if across else (1, length), "RGBA"
    )
    return pygame.transform.scale(strip.convert_alpha(), size)


def polygons(size: Size, outlines: tuple[Outline, ...], colour: Colour, angle: float = 0) -> pygame.Surface:
    """Outlines in the unit square, turned about its centre by `angle` degrees."""
    if not angle:
        return pygame.transform.smoothscale(_oversampled(size, outlines, colour), size)
    upright = _upright(size, outlines, colour)
    turned = pygame.transform.rotate(upright, -angle)
    middle = upright.get_rect(center=turned.get_rect().center).clip(turned.get_rect())
    return pygame.transform.smoothscale(turned.subsurface(middle), size)


def _oversampled(size: Size, outlines: tuple[Outline, ...], colour: Colour) -> pygame.Surface:
    w, h = size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING
    large = pygame.Surface((w, h), pygame.SRCALPHA)
    large.fill((*colour[:3], 0))
    for outline in outlines:
        pygame.draw.polygon(large, colour, [(x * w, y * h) for x, y in outline])
    return large


_upright = lru_cache(maxsize=8)(_oversampled)
"""Whatever turns is wanted at many angles."""


def polyline(size: Size, points: Outline, width: int, colour: Colour) -> pygame.Surface:
    """Through points in the unit square, with round joints."""
    w, h, width = size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING, width * _OVERSAMPLING
    large = _oversampled(size, (), colour)
    joints = [pygame.Vector2(x * w, y * h) for x, y in points]
    for joint in joints:
        pygame.draw.circle(large, colour, joint, width / 2)
    for start, end in pairwise(joints):
        side = (end - start).rotate(90).normalize() * width / 2
        pygame.draw.polygon(large, colour, (start + side, end + side, end - side, start - side))
    return pygame.transform.smoothscale(large, size)


def flat(colour: Colour, size: Size = WIDE) -> pygame.Surface:
    """An opaque tile."""
    picture = opaque(size)
    picture.fill(colour)
    return picture


def opaque(size: Size) -> pygame.Surface:
    """With rows of odd length. SDL copies aligned ones past the processor's cache, and the rest waits."""
    return pygame.Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


def as_opaque(picture: pygame.Surface) -> pygame.Surface:
    copy = opaque(picture.get_size())
    copy.blit(picture, (0, 0))
    return copy


def covering(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """Scaled to fill `size`, and cropped evenly at the sides, or more at the foot than at the top."""
    crop = pygame.Rect((0, 0), size).fit(picture.get_rect())
    crop.top //= 2
    return pygame.transform.smoothscale(picture.subsurface(crop), size)
