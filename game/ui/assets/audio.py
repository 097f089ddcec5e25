"""Effects and music. Without a sound device everything here does nothing."""

import random
from collections.abc import Iterator
from functools import cache

import pygame

from ...assets import SOUNDS
from ...engine.yaku import YAKU, Family
from ...store.settings import Settings

_OWN_MOTIFS = {"five_brights": "five_brights", "boar_deer_butterfly": "creatures", "birds": "creatures"}
_RICH_POINTS = 7


@cache
def _takes(name: str) -> list[pygame.mixer.Sound]:
    """`slap` is any of slap-1.ogg, slap-2.ogg and so on."""
    return [pygame.mixer.Sound(path) for path in (*SOUNDS.glob(f"{name}.ogg"), *SOUNDS.glob(f"{name}-*.ogg"))]


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._working = False

    def start(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=1024)
        except pygame.error:
            return
        self._working = True
        pygame.mixer.set_num_channels(16)
        pygame.mixer.music.load(SOUNDS / "music.ogg")
        self.follow_settings()

    def follow_settings(self) -> None:
        if not self._working:
            return
        volume = 0 if self._settings.muted else self._settings.music_volume
        pygame.mixer.music.set_volume(volume)
        if not volume:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            pygame.mixer.music.play(loops=-1, fade_ms=1500)

    def preload(self) -> Iterator[object]:
        """Decodes the effects ahead of need, one in each idle tick."""
        names = {path.stem.partition("-")[0] for path in SOUNDS.glob("*.ogg")} - {"music"}
        yield from map(_takes, names if self._working else ())

    def play(self, name: str) -> None:
        if self._working and not self._settings.muted:
            sound = random.choice(_takes(name))
            sound.set_volume(self._settings.effects_volume)
            sound.play()

    def play_yaku(self, key: str, points: int) -> None:
        """The motif of that yaku's family, with a drum and bells over it if it pays well."""
        family = YAKU[key].family if key in YAKU else Family.SET
        self.play(f"yaku_{_OWN_MOTIFS.get(key, family.name.lower())}")
        if points >= _RICH_POINTS:
            self.play("yaku_rich")
