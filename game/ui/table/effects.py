"""What passes over the table for a moment, such as the flash of a slap."""

import math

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
