"""Effects and music. Without a sound device everything here does nothing."""

import random
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

import pygame

from ...assets import SOUNDS
from ...engine.yaku import YAKU, Family
from ...play.board import Board
from ...store.settings import Settings
from .music import TITLE, Music, mood_of

_OWN_MOTIFS = {"five_brights": "five_brights", "boar_deer_butterfly": "creatures", "birds": "creatures"}
_RICH_POINTS = 7
_PHRASE_SECONDS = 3
"""An effect that is longer than this is a tune of its own, for which the music makes way."""
_STEP_SECONDS, _STEADY_SECONDS = 0.04, 0.15
_LARGEST_KEPT = 32_000
"""Bytes. A larger file is decoded each time, which takes about 10 ms; kept, they would take 9 MB."""


class Audio:
    """A thread decodes the effects and then tends the music, so that no frame waits for a file."""

    def __init__(self, settings: Settings) -> None:
        self.music = Music(random.Random())
        self._settings = settings
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._long: SimpleQueue[str] = SimpleQueue()
        """Effects to decode and play."""
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)

    def start(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=1024)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        self.follow_settings()
        if not self._thread.ident:
            self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.ident:
            self._thread.join()

    def _run(self) -> None:
        for path in SOUNDS.glob("*.ogg"):
            if path.stat().st_size <= _LARGEST_KEPT:
                self._takes.setdefault(path.stem.partition("-")[0], []).append(pygame.mixer.Sound(path))
        while not self._closed.is_set():
            start = time.monotonic()
            with suppress(Empty):
                name = self._long.get(timeout=_STEADY_SECONDS if self.music.steady else _STEP_SECONDS)
                self._sound(pygame.mixer.Sound(random.choice(sorted(SOUNDS.glob(f"{name}*.ogg")))))
            self.music.update(time.monotonic() - start)

    def follow_settings(self) -> None:
        self.music.volume = 0 if self._settings.muted else self._settings.music_volume

    def follow_board(self, board: Board, month: int) -> None:
        """The music of the shown month, tense for as long as a call stands."""
        call_stands = any(board.calls) and not board.round_result
        self.music.mood = mood_of(month, call_stands)

    def leave_table(self) -> None:
        self.music.mood = TITLE

    @property
    def _volume(self) -> float:
        return 0 if self._settings.muted else self._settings.effects_volume

    def play(self, name: str) -> None:
        """`slap` is any of slap-1.ogg, slap-2.ogg and so on."""
        if not (self._volume and self._thread.ident):
            return
        if takes := self._takes.get(name):
            self._sound(random.choice(takes))
        else:
            self._long.put(name)

    def _sound(self, sound: pygame.mixer.Sound) -> None:
        sound.set_volume(self._volume)
        sound.play()
        if sound.get_length() > _PHRASE_SECONDS:
            self.music.lowered_for = sound.get_length() / 2

    def play_yaku(self, key: str, points: int) -> None:
        """The motif of that yaku's family, with a drum and bells over it if it pays well."""
        family = YAKU[key].family if key in YAKU else Family.SET
        self.play(f"yaku_{_OWN_MOTIFS.get(key, family.name.lower())}")
        if points >= _RICH_POINTS:
            self.play("yaku_rich")
