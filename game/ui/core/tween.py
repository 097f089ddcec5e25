"""Easing, and a number that glides."""


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


class Glide:
    def __init__(self, value: float, seconds: float) -> None:
        self._start = self.target = value
        self._seconds = seconds
        self._progress = 1.0

    @property
    def value(self) -> float:
        return mix(self._start, self.target, ease_out(self._progress))

    def follow(self, target: float, seconds: float) -> None:
        """Moves towards the target for that long."""
        if target != self.target:
            self._start, self.target, self._progress = self.value, target, 0.0
        self._progress = min(self._progress + seconds / self._seconds, 1)
