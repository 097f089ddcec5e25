"""The scene loop: input, then time, then a frame if anything has changed."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from ... import locale
from ...store.settings import Settings
from . import theme
from .controls import Controls
from .door_transition import DoorTransition
from .draw.canvas import Canvas, CardPictures
from .draw.compositor import Compositor
from .draw.runs import encode_ahead
from .keys import PRESS_KEYS, Keyboard
from .notices import Notices
from .opening import Opening
from .scene import SceneStack
from .sheet_animation import SheetAnimation
from .window import Window

FRAME_RATE = 60
_IDLE_RATE, _IDLE_AFTER = 10, 2.0
_MOVING_FOR = 0.5
"""Seconds after a change or any input for which every tick draws."""
_IDLE_SHARE = 0.004
"""Of a core, spent on checking a still picture."""
_KEY_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_WINDOW_LEFT = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


class SceneLoop:
    """A subclass supplies the `deck`, and extends `follow_settings`, `update` and `idle`."""

    def __init__(self, settings: Settings, on_press: Callable[[], None]) -> None:
        self.settings, self._followed = settings, replace(settings)
        locale.set_language(settings.language)
        theme.set_text_scale(settings.text_size / 100)
        self.window = Window(settings)
        self.notices = Notices()
        self.sheet_animation = SheetAnimation(settings)
        self.controls = Controls(on_press)
        self.stack = SceneStack(self.controls, self.sheet_animation, self.notices.add)
        self.doors = DoorTransition(settings)
        self.time = self._changed_at = self._next_check = 0.0
        self.opening = Opening(self.stack, self.doors, self.sheet_animation)
        self._controls_stale = True
        self._compositor = Compositor()
        self._keyboard = Keyboard()

    @property
    def deck(self) -> CardPictures:
        raise NotImplementedError

    @property
    def rate(self) -> int:
        """Ticks a second: fewer once the picture and the player have been still for a while."""
        awake = self._moving(_IDLE_AFTER) or any(scene.full_rate for scene in self.stack.scenes)
        return FRAME_RATE if awake else _IDLE_RATE

    def renew_canvas(self) -> None:
        self.canvas = Canvas(self.window.surface.get_size(), self.deck, self.controls)
        self._compositor.forget()

    def follow_deck(self) -> None:
        self.canvas.change_deck(self.deck)

    def follow_settings(self) -> None:
        """Called whenever a setting has changed."""
        before, self._followed = self._followed, replace(self.settings)
        locale.set_language(self.settings.language)
        theme.set_text_scale(self.settings.text_size / 100)
        self.window.follow_settings()
        self.opening.forget()
        if (before.language, before.text_size) != (self.settings.language, self.settings.text_size):
            self.canvas.forget_memos()

    def _check_settings(self) -> None:
        if vars(self.settings) != vars(self._followed):
            self.follow_settings()

    @property
    def frame_due(self) -> bool:
        """A still picture is only checked now and then, so that idling costs next to nothing."""
        return self._moving(_MOVING_FOR) or self.time >= self._next_check

    def _moving(self, within: float) -> bool:
        return self.time - self._changed_at < within or self.stack.top.busy or self.stack.top.loading

    def tick(self, seconds: float, draw: bool = True) -> None:
        """
        No scene has to ask for a frame: each one is drawn from the scenes' state, and only what differs from
        the last is painted. Without `draw`, that is done only if there was input.
        """
        self.time += seconds
        self._check_settings()
        for event in filter(None, map(self._keyboard.translate, pygame.event.get())):
            draw, self._changed_at = True, self.time
            # A press must meet the controls as they are now, not as they were before the last event.
            if event.type != pygame.MOUSEMOTION:
                if self._controls_stale:
                    self.opening.forget()
                    self._compose()
                self._controls_stale = True
                self.opening.forget()
            self._handle(event)
            self._check_settings()
        self.update(seconds)
        self._controls_stale = True
        if not (draw and self._draw()):
            self.idle()

    def _draw(self) -> bool:
        """True if the picture has changed."""
        started = time.thread_time()
        looks_changed = self._compose()
        damage = [] if self.opening.held else self._compositor.paint(self.window.surface, self.canvas.frame)
        if damage:
            pygame.display.update(damage)
        if damage or looks_changed or self.opening.held or self.opening.under_way:
            self._changed_at = self.time
        self._next_check = self.time + min((time.thread_time() - started) / _IDLE_SHARE, 1)
        return bool(damage)

    def update(self, seconds: float) -> None:
        stack = self.stack
        for scene in list(stack.scenes):
            if scene in stack.scenes:
                scene.poll()
        stack.top.update(0 if self.opening.under_way else seconds)
        self.notices.update(seconds)
        self.opening.update(seconds)

    def idle(self) -> None:
        """Called in each tick that paints nothing."""
        for scene in self.stack.scenes:
            scene.idle(self.canvas)
        self.canvas.trim_caches()
        encode_ahead(self.window.surface)

    def _handle(self, event: pygame.event.Event) -> None:
        controls = self.controls
        left_button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEMOTION:
            if not getattr(event, "buttons", [True])[0]:
                controls.cancel_press()
            controls.move(self.canvas.point(event.pos))
            controls.settle()
        elif event.type == pygame.MOUSEBUTTONDOWN and left_button:
            if not controls.button_down(self.canvas.point(event.pos), self.time):
                self.stack.top.click()
        elif event.type == pygame.MOUSEBUTTONUP and left_button:
            controls.button_up(self.canvas.point(event.pos))
        elif event.type == pygame.KEYUP:
            controls.key_up(event.key)
            # On release: a held key repeats, and would switch to and fro.
            if event.key == pygame.K_F11:
                self.settings.full_screen = not self.settings.full_screen
        elif event.type == pygame.QUIT:
            if not any(scene.ask_before_quitting() for scene in self.stack.scenes[::-1]):
                self.stack.quit()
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
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.settings.monitor = event.display_index

    def _key(self, event: pygame.event.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.stack.top.back()
        elif event.key == pygame.K_F1:
            any(scene.open_guide() for scene in self.stack.scenes[::-1])
        elif event.key in PRESS_KEYS:
            self.stack.top.click()
        else:
            self.stack.top.key(event)

    def _compose(self) -> bool:
        """Collects a frame and its controls. True if the pointer or the focus has another target now."""
        if self.window.surface.get_size() != self.canvas.size:
            self.canvas.release()
            self.renew_canvas()
        elif self.deck is not self.canvas.deck:
            self.follow_deck()
        canvas, controls = self.canvas, self.controls
        canvas.begin_frame()
        self._controls_stale = False
        self.opening.draw(canvas, self.window.surface)
        self.notices.draw(canvas)
        looks_changed = controls.settle()
        typing = controls.find(controls.focus)
        box = typing.box if typing and typing.takes_text else None
        self.window.accept_text(box and canvas.area(box))
        return looks_changed
