"""What a cut-in's picture is made from."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..kit import GOLD, Art, layers, place

Window = tuple[int, int, int, int]
"""Left, top, width and height, in the game's units."""

TILE = 640
BAND = 300
"""The height of the picture on a scroll."""


class Sprite(NamedTuple):
    frames: Sequence[Art]
    window: Window
    """All that is printed. Its empty margins are then cut off, and the origin is kept."""
    repeats: bool = False
    """It joins itself at the sides, so those are not cut."""
    margin: str = GOLD
    """The ink for what is a margin of bare paper on a card. Gold shows on every sky."""


Sprites = dict[str, Callable[[], Sprite]]


def still(art: Art, scale: float = 1, reach: int = 300) -> Sprite:
    """Drawn within `reach` of the origin, once scaled."""
    return moving(lambda _: art, 1, scale, reach)


def moving(draw: Callable[[float], Art], count: int, scale: float, reach: int = 200) -> Sprite:
    """A loop of `count` frames; `draw` takes the phase, from 0 to 1."""
    frames = [place(draw(frame / count), scale=scale) for frame in range(count)]
    return Sprite(frames, (-reach, -reach, 2 * reach, 2 * reach))


def frieze(art: Art, top: int, height: int) -> Sprite:
    """Drawn from 0 to TILE; what runs off one side comes back at the other."""
    return Sprite([layers(place(art, x) for x in (-TILE, 0, TILE))], (0, top, TILE, height), repeats=True)


def swing(phase: float, least: float = 0, most: float = 1) -> float:
    """From `most` at phase 0 down to `least`, and back."""
    return least + (most - least) * (1 + math.cos(phase * math.tau)) / 2
