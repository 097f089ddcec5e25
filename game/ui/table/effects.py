"""Passing ornaments: a celebration, the flash of a slap."""

import math
import random
from typing import NamedTuple

from ..core import theme
from ..core.draw import icons
from ..core.draw.canvas import Canvas
from ..core.geometry import Box
from ..core.tween import ease_out


class Effect:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.age = 0.0

    @property
    def at_rest(self) -> bool:
        """It looks the same however long it stays."""
        return False

    def opacity(self, fade: float) -> float:
        return min(self.age / fade, (self.seconds - self.age) / fade, 1)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Flakes(NamedTuple):
    icon: icons.Icon
    colours: tuple[theme.Colour, ...]
    size: float
    fall: float
    """Units a second."""
    tumbles: bool


GOLD_LEAF = Flakes(icons.BLOSSOM, (theme.GOLD, (255, 236, 170), (250, 196, 208)), 22, 190, True)


class Shower(Effect):
    def __init__(self, flakes: Flakes, box: Box, seconds: float, count: int = 26) -> None:
        super().__init__(seconds)
        self._flakes, self._box = flakes, box
        self._seeds = [(random.random(), random.random(), random.choice((0.7, 1.0))) for _ in range(count)]

    def draw(self, canvas: Canvas) -> None:
        flakes, box = self._flakes, self._box
        with canvas.faded(self.opacity(0.3)):
            for index, (across, down, size) in enumerate(self._seeds):
                x = box.x + across * box.w + 14 * math.sin(self.age * 2 + index) * (flakes.fall < 300)
                y = box.y + (down * box.h + flakes.fall * size * self.age) % box.h
                angle = (index + int(self.age * 9)) % 18 * 20 if flakes.tumbles else 0
                canvas.icon(
                    flakes.icon,
                    (x, y),
                    flakes.size * size,
                    flakes.colours[index % len(flakes.colours)],
                    angle,
                )


class Flash(Effect):
    def __init__(self, box: Box) -> None:
        super().__init__(0.28)
        self._box = box

    def draw(self, canvas: Canvas) -> None:
        spread = ease_out(self.age / self.seconds)
        with canvas.faded(1 - self.age / self.seconds):
            for ray in range(8):
                angle = ray * 45 + 22
                reach = 0.56 + 0.22 * spread
                x = self._box.cx + math.sin(math.radians(angle)) * (self._box.w + 30) * reach
                y = self._box.cy - math.cos(math.radians(angle)) * self._box.h * reach
                canvas.icon(_SPARK, (x, y), 20, theme.GOLD, angle)


_SPARK: icons.Icon = (((0.5, 0), (0.6, 0.3), (0.5, 1), (0.4, 0.3)),)
