"""The scene loop: input, then time, then a frame if anything has changed."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from ... import locale
from ...store.settings import Settings
from .controls import Controls
from .draw.canvas import Canvas, CardPictures
from .draw.compositor import Compositor
from .keys import Keyboard
from .notices import Notices
from .scene import SceneStack
from .sheet_animation import SheetAnimation
from .window import Window

FRAME_RATE = 60
_IDLE_RATE, _IDLE_AFTER = 20, 2.0
_KEY_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_WINDOW_LEFT = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


class SceneLoop:
    """A subclass supplies the `deck`, and extends `follow_settings`, `update` and `idle`."""

    def __init__(self, settings: Settings, on_press: Callable[[], None]) -> None:
        self.settings, self._followed = settings, replace(settings)
        locale.set_language(settings.language)
        self.window = Window(settings)
        self.notices = Notices()
        self.sheet_animation = SheetAnimation(settings)
        self.controls = Controls(on_press)
        self.stack = SceneStack(self.controls, self.sheet_animation, self.notices.add)
        self.time = self._drawn_at = 0.0
        self._compositor = Compositor()
        self._keyboard = Keyboard()

    @property
    def deck(self) -> CardPictures:
        raise NotImplementedError

    @property
    def rate(self) -> int:
        """Ticks a second: fewer once nothing has been drawn for a while."""
        busy = self.time - self._drawn_at < _IDLE_AFTER or any(scene.full_rate for scene in self.stack.scenes)
        return FRAME_RATE if busy else _IDLE_RATE

    def renew_canvas(self) -> None:
        self.canvas = Canvas(self.window.surface.get_size(), self.deck, self.controls)
        self._compositor.forget()

    def follow_settings(self) -> None:
        """Called whenever a setting has changed."""
        self._followed = replace(self.settings)
        locale.set_language(self.settings.language)
        self.window.follow_settings()
        self.stack.refresh()

    def _check_settings(self) -> None:
        if self.settings != self._followed:
            self.follow_settings()

    def tick(self, seconds: float) -> None:
        stack = self.stack
        self.time += seconds
        self._check_settings()
        for event in filter(None, map(self._keyboard.translate, pygame.event.get())):
            # A press must meet the controls as they are now, not as they were before the last event.
            if stack.controls_stale and event.type != pygame.MOUSEMOTION:
                self._compose()
            self._handle(event)
            self._check_settings()
        self.update(seconds)
        if stack.frame_wanted:
            stack.frame_wanted, self._drawn_at = False, self.time
            self._compose()
            pygame.display.update(self._compositor.paint(self.window.surface, self.canvas.frame))
        else:
            self.idle()

    def update(self, seconds: float) -> None:
        stack = self.stack
        for scene in list(stack.scenes):
            if scene in stack.scenes:
                scene.poll()
        stack.top.update(seconds)
        if self.notices.update(seconds) | self.sheet_animation.update(seconds):
            stack.redraw()

    def idle(self) -> None:
        """Called in each tick that draws nothing."""

    def _handle(self, event: pygame.event.Event) -> None:
        controls = self.controls
        left_button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEMOTION:
            if not getattr(event, "buttons", [True])[0]:
                controls.cancel_press()
            controls.move(self.canvas.point(event.pos))
            controls.settle()
            self.stack.redraw()
        elif event.type == pygame.MOUSEBUTTONDOWN and left_button:
            self.stack.redraw()
            if not controls.button_down(self.canvas.point(event.pos), self.time):
                self.stack.top.click()
                self.stack.refresh()
        elif event.type == pygame.MOUSEBUTTONUP and left_button:
            self.stack.redraw()
            self.stack.controls_stale = True
            if controls.button_up(self.canvas.point(event.pos)):
                self.stack.refresh()
        elif event.type == pygame.KEYUP:
            controls.key_up(event.key)
            # On release: a held key repeats, and would switch to and fro.
            if event.key == pygame.K_F11:
                self.settings.full_screen = not self.settings.full_screen
        elif self._act_on(event):
            self.stack.refresh()

    def _act_on(self, event: pygame.event.Event) -> bool:
        """False for a kind of event that the game ignores."""
        if event.type == pygame.QUIT:
            self.stack.top.quit()
        elif event.type == pygame.MOUSEWHEEL:
            self.controls.scroll(-event.y)
        elif event.type in _KEY_EVENTS:
            if not self.controls.key(event, self.time) and event.type == pygame.KEYDOWN:
                self._key(event)
        elif event.type in _WINDOW_LEFT:
            self.controls.cancel_press()
        elif event.type == pygame.DROPFILE:
            any(scene.drop_file(Path(event.file)) for scene in self.stack.scenes[::-1])
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.window.note_resize()
            self._compositor.forget()
        else:
            return False
        return True

    def _key(self, event: pygame.event.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.stack.top.back()
        elif event.key == pygame.K_F1:
            any(scene.open_guide() for scene in self.stack.scenes[::-1])
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            self.stack.top.click()
        else:
            self.stack.top.key(event)

    def _compose(self) -> None:
        if self.window.surface.get_size() != self.canvas.size or self.deck is not self.canvas.deck:
            self.renew_canvas()
        stack, canvas, controls = self.stack, self.canvas, self.controls
        canvas.begin_frame(afresh=stack.groups_stale)
        stack.controls_stale = stack.groups_stale = False
        lowest = max(index for index, scene in enumerate(stack.scenes) if not scene.is_sheet)
        for scene in stack.scenes[lowest:]:
            controls.all, controls.live = [], scene is stack.top
            scene.draw(canvas)
        self.sheet_animation.draw(canvas)
        self.notices.draw(canvas)
        stack.frame_wanted |= controls.settle()
        typing = controls.find(controls.focus)
        box = typing.box if typing and typing.takes_text else None
        self.window.accept_text(box and pygame.Rect(canvas.pixel(box[:2]), canvas.extent(box)))
