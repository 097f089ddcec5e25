"""The music: the sections in sounds/music/, streamed in turn. `winter-3.ogg` has the mood `winter`."""

import random
from collections.abc import Iterator
from pathlib import Path

import pygame

from ...assets import SOUNDS

TITLE = "title"
_SEASONS = "spring", "summer", "autumn", "winter"
_TENSE = "_tense"
_FADE_SECONDS = 0.7
_LOWERED = 0.35
_RESTS = 0, 0, 0.5, 1.5, 5
"""Seconds between calm sections. They are uneven, so that the sections group into longer verses."""


def mood_of(month: int, call_stands: bool) -> str:
    """By the old calendar, as the cards are: spring begins with the first month."""
    return _SEASONS[(month - 1) // 3] + _TENSE * call_stands


def sections(mood: str, rng: random.Random) -> Iterator[Path]:
    """The theme first, and then always one of the third that have waited longest."""
    theme, *waiting = sorted((SOUNDS / "music").glob(f"{mood}-*.ogg"))
    rng.shuffle(waiting)
    while True:
        yield theme
        waiting.append(theme)
        theme = waiting.pop(rng.randrange(max(len(waiting) // 3, 2)))


class Music:
    """Set `mood` and `volume` from any thread; `update` follows them."""

    def __init__(self, rng: random.Random) -> None:
        self.mood, self.volume = TITLE, 0.0
        self.lowered_for = 0.0
        """Seconds for which it makes way for an effect."""
        self.steady = False
        """It is in no fade, and its next section need not follow on the beat, so `update` may come seldom."""
        self._rng = rng
        self._sections: dict[str, Iterator[Path]] = {}
        self._playing: str | None = None
        self._gain, self._rest = 1.0, 0.0

    def update(self, seconds: float) -> None:
        stream, mood = pygame.mixer.music, self.mood if self.volume else None
        self.lowered_for = max(self.lowered_for - seconds, 0)
        # A fade begins when it is noticed, or its first step would be a jump.
        goal, step = _LOWERED if self.lowered_for else 1, 0 if self.steady else seconds / _FADE_SECONDS
        self.steady = False
        if stream.get_busy():
            goal = goal if mood == self._playing else 0
            self._gain = min(max(goal, self._gain - step), self._gain + step)
            stream.set_volume(self.volume * self._gain)
            self.steady = self._gain == goal == 1 and not self.mood.endswith(_TENSE)
            if not self._gain:
                stream.stop()
            return
        self._rest -= seconds
        if mood and (self._rest <= 0 or mood != self._playing):
            self._gain = goal
            self._begin_section(mood)

    def _begin_section(self, mood: str) -> None:
        # Each mood keeps its place, so the next call or the next year does not start with the same tune.
        order = self._sections.setdefault(mood, sections(mood, self._rng))
        self._playing, self._rest = mood, 0 if mood.endswith(_TENSE) else self._rng.choice(_RESTS)
        pygame.mixer.music.load(next(order))
        pygame.mixer.music.set_volume(self.volume * self._gain)
        pygame.mixer.music.play()
