"""The scene loop."""

import gc
from itertools import chain
from pathlib import Path

import pygame

from .. import locale
from ..store.keeper import Keeper
from ..store.settings_file import SettingsFile
from .audio import Audio
from .controls import Controls
from .draw.canvas import Canvas
from .draw.compositor import Compositor
from .entrance import Entrance
from .furnishings import Furnishings
from .notices import Notices
from .scene import Scene
from .window import Window

FRAME_RATE = 60
_DOZING_RATE, _DOZE_AFTER = 20, 2.0
_LONGEST_STEP = 0.1
_KEY_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class App:
    def __init__(self, settings_file: SettingsFile, seed: int | None = None) -> None:
        self.settings = settings = settings_file.settings
        self._settings_file = settings_file
        locale.set_language(settings.language)
        self.window = Window(settings)
        self.audio = Audio(settings)
        self.notices = Notices()
        self.entrance = Entrance(settings)
        self.keeper = Keeper(self.notify)
        self.furnishings = Furnishings(settings, self.notify)
        self.controls = Controls(on_press=lambda: self.audio.play("click"))
        self.scenes: list[Scene] = []
        self.time = 0.0
        self.running = True
        self._seed = seed
        self._focus_beneath: list[str | None] = []
        self._compositor = Compositor()
        self._stale = True
        self._drawn_at = 0.0
        self._controls_stale = True
        self.renew_canvas()

    def renew_canvas(self) -> None:
        self.canvas = Canvas(self.window.surface.get_size(), self.furnishings.deck, self.controls)
        self._compositor.forget()
        self._chores = chain(self.furnishings.prepare(self.canvas), self.audio.prepare())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._focus_beneath.append(self.controls.focus)
        self.controls.reset()
        if scene.overlay:
            self.entrance.begin()
        else:
            self.canvas.forget_groups()
        self._controls_stale = self._stale = True

    def pop(self) -> None:
        self.scenes.pop().close()
        self.entrance.end()
        self.controls.reset(self._focus_beneath.pop())
        self.refresh()

    def unwind(self, scene: Scene | None = None) -> None:
        """Pops back to that scene, or to the first."""
        while self.scene is not (scene or self.scenes[0]):
            self.pop()

    def next_seed(self) -> int | None:
        """With --seed, each match of a run has its own seed, counted up from that one."""
        seed, self._seed = self._seed, None if self._seed is None else self._seed + 1
        return seed

    def notify(self, message: str) -> None:
        self.notices.add(message)

    def redraw(self) -> None:
        """Asks for a frame. Whatever moves calls this in every update."""
        self._stale = True

    def refresh(self) -> None:
        """Asks for a frame in which nothing is reused from the last."""
        self.canvas.forget_groups()
        self._controls_stale = True
        self.redraw()

    def change_settings(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.settings, name, value)
        locale.set_language(self.settings.language)
        self.window.follow_settings()
        self.audio.follow_settings()
        self.furnishings.follow_settings()
        self.refresh()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            self._guarded_tick(0)
            self.settle_in()
            while self.running:
                self._guarded_tick(min(clock.tick(self._rate()) / 1000, _LONGEST_STEP))
        finally:
            self.close()

    def settle_in(self) -> None:
        """What a real run does once its first frame is shown."""
        self.keeper.errands.in_background = True
        self.audio.start()
        # A full collection would otherwise walk every module, and drop two frames.
        gc.freeze()

    def _rate(self) -> int:
        """Once nothing has been drawn for a while, the loop turns less often."""
        awake = self.time - self._drawn_at < _DOZE_AFTER or any(scene.wakeful for scene in self.scenes)
        return FRAME_RATE if awake else _DOZING_RATE

    def _guarded_tick(self, seconds: float) -> None:
        try:
            self.tick(seconds)
        except Exception as error:
            from .scenes.mishap import survive

            survive(self, error)

    def close(self) -> None:
        self._settings_file.save()
        while self.scenes:
            self.pop()
        self.keeper.close()

    def tick(self, seconds: float) -> None:
        """One turn of the loop: input, then time, then a frame if anything has changed."""
        self.time += seconds
        self.keeper.errands.collect()
        for event in pygame.event.get():
            # A press must meet the controls as they are now, not as they were before the last event.
            if self._controls_stale and event.type != pygame.MOUSEMOTION:
                self._compose()
            self._handle(event)
        for scene in list(self.scenes):
            if scene in self.scenes:
                scene.tend()
        self.scene.update(seconds)
        self._stale |= self.furnishings.tend()
        for notice in self._settings_file.tend(seconds):
            self.notify(notice)
        self._stale |= self.notices.update(seconds) | self.entrance.update(seconds)
        if self._stale:
            self._stale, self._drawn_at = False, self.time
            self._compose()
            pygame.display.update(self._compositor.paint(self.window.surface, self.canvas.frame))
        else:
            next(self._chores, None)

    def _handle(self, event: pygame.event.Event) -> None:
        controls = self.controls
        left_button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEMOTION:
            controls.move(self.canvas.point(event.pos))
            controls.settle()
            self.redraw()
        elif event.type == pygame.MOUSEBUTTONDOWN and left_button:
            self.redraw()
            if not controls.button_down(self.canvas.point(event.pos), self.time):
                self.scene.click()
                self.refresh()
        elif event.type == pygame.MOUSEBUTTONUP and left_button:
            self.redraw()
            self._controls_stale = True
            if controls.button_up(self.canvas.point(event.pos)):
                self.refresh()
        elif event.type == pygame.KEYUP:
            controls.key_up(event.key)
            # On release: a held key repeats, and would switch to and fro.
            if event.key == pygame.K_F11:
                self.change_settings(full_screen=not self.settings.full_screen)
        elif self._act_on(event):
            self.refresh()

    def _act_on(self, event: pygame.event.Event) -> bool:
        """False for a kind of event that the game ignores."""
        if event.type == pygame.QUIT:
            self.scene.quit()
        elif event.type == pygame.MOUSEWHEEL:
            self.controls.scroll(-event.y)
        elif event.type in _KEY_EVENTS:
            if not self.controls.key(event, self.time) and event.type == pygame.KEYDOWN:
                self._key(event)
        elif event.type == pygame.DROPFILE:
            any(scene.drop_file(Path(event.file)) for scene in self.scenes[::-1])
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.window.note_resize()
            self._compositor.forget()
        else:
            return False
        return True

    def _key(self, event: pygame.event.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.scene.back()
        elif event.key == pygame.K_F1:
            any(scene.open_guide() for scene in self.scenes[::-1])
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            self.scene.click()
        else:
            self.scene.key(event)

    def _compose(self) -> None:
        if (
            self.window.surface.get_size() != self.canvas.size
            or self.furnishings.deck is not self.canvas.deck
        ):
            self.renew_canvas()
        canvas, controls = self.canvas, self.controls
        canvas.begin_frame()
        self._controls_stale = False
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[lowest:]:
            controls.all, controls.live = [], scene is self.scene
            scene.draw(canvas)
        self.entrance.draw(canvas)
        self.notices.draw(canvas)
        self._stale |= controls.settle()
        typing = controls.find(controls.focus)
        box = typing.box if typing and typing.takes_text else None
        self.window.accept_text(box and pygame.Rect(canvas.pixel(box[:2]), canvas.extent(box)))
