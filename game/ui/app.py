"""The running game: the scene loop with its sounds, pictures and files, and its handling of errors."""

import gc
import signal
import sys
from contextlib import suppress

import pygame

from ..locale import _
from ..store.folders import FIRST_PLAYER, choose_player
from ..store.household import Household
from ..store.match_store import MatchStore
from ..store.settings_file import SettingsFile
from .assets.appearance import Appearance
from .assets.audio import Audio
from .assets.deck import Deck
from .core.loop import FRAME_RATE, SceneLoop
from .navigation import Navigation
from .scenes.error_screen import ErrorScreen
from .table.preload import preload

_LONGEST_STEP = 0.1
_GRADER_WAITS, _GRADER_WAITS_IN_ANIMATION = 0.25, 5
"""Seconds, at most, for a tick that paints nothing."""
_YOUNG_OBJECTS, _YOUNG_OBJECTS_IN_A_FRAME = 700, 20_000
"""The garbage collector's threshold, by which it runs in the ticks that paint nothing."""


class App(SceneLoop):
    """Only `launch.py` and the tests hold one. `navigation` hands each screen the parts that it uses."""

    def __init__(self, settings_file: SettingsFile, seed: int | None = None) -> None:
        settings, self._settings_file = settings_file.settings, settings_file
        super().__init__(settings, on_press=lambda: self.audio.play("click"))
        self.audio = Audio(settings)
        self.household = Household(settings, self.stack.notify)
        self.appearance = Appearance(settings, self.stack.notify)
        self._open_players_files(seed)
        self._may_lose_matches = False
        self._idled_at = self._graded_at = 0.0
        self.renew_canvas()

    def _open_players_files(self, seed: int | None) -> None:
        self.matches = MatchStore(self.stack.notify)
        parts = self.stack, self.settings, self.window, self.audio, self.appearance, self.matches
        self.navigation = Navigation(*parts, self.household, self.switch_player, seed)

    def open_title(self) -> None:
        self.matches.recover()
        self.navigation.open_title()

    def switch_player(self, number: int) -> None:
        """Closes every screen, so that nothing of the last player's is left in any."""
        self.matches.retry()
        if self.matches.unsaved():
            self.stack.notify(_("Some matches cannot be saved yet, and a change of player would lose them."))
            return
        in_background = self.matches.writes.in_background
        self._close_players_files()
        self.household.choose(number)
        self._open_players_files(self.navigation.next_seed())
        self.matches.writes.in_background = self.matches.analyses.automatic = in_background
        self.open_title()

    @property
    def deck(self) -> Deck:
        return self.appearance.deck

    def renew_canvas(self) -> None:
        super().renew_canvas()
        self._preload()

    def _preload(self) -> None:
        self._preloading = preload(self.canvas, self.appearance, lambda: self.navigation.sample_table())

    def follow_deck(self) -> None:
        super().follow_deck()
        self._preload()

    def follow_settings(self) -> None:
        super().follow_settings()
        self.audio.follow_settings()
        self.appearance.follow_settings()
        self.household.keep_settings()

    def tick(self, seconds: float, draw: bool = True) -> None:
        self.matches.writes.collect()
        super().tick(seconds, draw)

    def update(self, seconds: float) -> None:
        self.appearance.poll()
        animated = self.stack.top.busy or self.opening.under_way
        if self.time - self._graded_at >= (_GRADER_WAITS_IN_ANIMATION if animated else _GRADER_WAITS):
            self._update_analyses()
        super().update(seconds)

    def _update_analyses(self) -> None:
        seconds, self._graded_at = self.time - self._graded_at, self.time
        self.navigation.update_analyses(seconds, self.rate == FRAME_RATE)

    def idle(self) -> None:
        gc.set_threshold(_YOUNG_OBJECTS)
        super().idle()
        self._update_analyses()
        seconds, self._idled_at = self.time - self._idled_at, self.time
        for notice in self._settings_file.update(seconds):
            self.stack.notify(notice)
        next(self._preloading, None)
        self.appearance.expect(self.navigation.likely_host(), self.canvas)
        gc.set_threshold(_YOUNG_OBJECTS_IN_A_FRAME)

    def run(self) -> None:
        clock = pygame.time.Clock()
        # SDL would make it a click on the close button, which may ask a question that nobody answers.
        signal.signal(signal.SIGTERM, lambda *_: self._quit_regardless())
        try:
            self._guarded_tick(0)
            self.start_background_work()
            while self.stack.running:
                self._guarded_tick(min(clock.tick(self.rate) / 1000, _LONGEST_STEP), self.frame_due)
        finally:
            self.close()

    def start_background_work(self) -> None:
        """What a real run puts off until its first frame is shown."""
        self.matches.writes.in_background = self.matches.analyses.automatic = True
        self.audio.start()
        # A full collection would otherwise walk every module, and drop two frames.
        gc.freeze()

    def close(self) -> None:
        self.audio.close()
        self._settings_file.save()
        self.household.keep_settings()
        self._close_players_files()
        choose_player(FIRST_PLAYER)

    def _close_players_files(self) -> None:
        while self.stack.scenes:
            self.stack.pop()
        self.matches.close()

    def _guarded_tick(self, seconds: float, draw: bool = True) -> None:
        try:
            self.tick(seconds, draw)
            if not self.stack.running:
                self._ask_about_unsaved()
        except Exception as error:
            self._report(error)

    def _ask_about_unsaved(self) -> None:
        """On quitting. The tables close first, since a network match is stored only then."""
        self.stack.pop_to()
        self.matches.retry()
        if not self._may_lose_matches and self.matches.unsaved():
            from .scenes.unsaved import UnsavedMatches

            self.stack.running = True
            self.stack.push(UnsavedMatches(self.stack, self.matches, self._quit_regardless))

    def _quit_regardless(self) -> None:
        self._may_lose_matches = True
        self.stack.quit()

    def _report(self, error: Exception) -> None:
        """Saves, logs, goes back to the first scene and says what happened. Exits if even that fails."""
        from ..store.error_log import error_line, write_log

        stack, (saved, match) = self.stack, self.matches.save_after_error()
        scenes = " > ".join(type(scene).__name__ for scene in stack.scenes)
        log = write_log(error, f"pygame {pygame.version.ver}\nscenes: {scenes}\n{match}\n")
        print(error_line(error, log) + "; your match is saved" * saved, file=sys.stderr)
        hopeless = not stack.scenes or any(isinstance(scene, ErrorScreen) for scene in stack.scenes)
        while len(stack.scenes) > 1:
            with suppress(Exception):
                stack.pop()
        try:
            # A frame that was left half drawn may have left its clip or its fading on.
            self.renew_canvas()
            stack.push(ErrorScreen(stack, log, saved))
            self.tick(0)
        except Exception:
            hopeless = True
        if hopeless:
            raise SystemExit(1)
