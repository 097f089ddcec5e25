"""Effects and music. Without a sound device everything here does nothing."""

import random
import threading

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
_STEP_SECONDS = 0.04


class Audio:
    """A thread decodes the effects and then tends the music, so that no frame waits for a file."""

    def __init__(self, settings: Settings) -> None:
        self.music = Music(random.Random())
        self._settings = settings
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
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
        # The short ones first: the first click or deal may be only a moment away.
        for path in sorted(SOUNDS.glob("*.ogg"), key=lambda path: path.stat().st_size):
            if self._closed.is_set():
                return
            sound = pygame.mixer.Sound(path)
            self._takes.setdefault(path.stem.partition("-")[0], []).append(sound)
        while not self._closed.wait(_STEP_SECONDS):
            self.music.update(_STEP_SECONDS)

    def follow_settings(self) -> None:
        self.music.volume = 0 if self._settings.muted else self._settings.music_volume

    def follow_board(self, board: Board, month: int) -> None:
        """The music of the shown month, tense for as long as a call stands."""
        call_stands = any(board.calls) and not board.round_result
        self.music.mood = mood_of(month, call_stands)

    def leave_table(self) -> None:
        self.music.mood = TITLE

    def play(self, name: str) -> None:
        """`slap` is any of slap-1.ogg, slap-2.ogg and so on."""
        volume = 0 if self._settings.muted else self._settings.effects_volume
        if volume and (takes := self._takes.get(name)):
            sound = random.choice(takes)
            sound.set_volume(volume)
            sound.play()
            if sound.get_length() > _PHRASE_SECONDS:
                self.music.lowered_for = sound.get_length() / 2

    def play_yaku(self, key: str, points: int) -> None:
        """The motif of that yaku's family, with a drum and bells over it if it pays well."""
        family = YAKU[key].family if key in YAKU else Family.SET
        self.play(f"yaku_{_OWN_MOTIFS.get(key, family.name.lower())}")
        if points >= _RICH_POINTS:
            self.play("yaku_rich")
