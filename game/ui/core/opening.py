"""How a screen or a sheet comes into sight smoothly, however long it takes to draw."""

from typing import NamedTuple

import pygame

from .door_transition import DoorTransition
from .draw.canvas import Canvas
from .draw.compositor import Blit
from .geometry import Box
from .scene import Scene, SceneStack
from .sheet_animation import SheetAnimation

_LONGEST_HOLD = 0.2
"""Seconds for which it waits for pictures that a thread is reading."""


class _Kept(NamedTuple):
    state: object
    frame: list[Blit]
    sheet: tuple[Box, int] | None

    @staticmethod
    def of(canvas: Canvas, state: object) -> "_Kept":
        return _Kept(state, list(canvas.frame), canvas.sheet)

    def repeat(self, canvas: Canvas) -> None:
        canvas.keep_memos()
        canvas.frame, canvas.sheet = list(self.frame), self.sheet


class Opening:
    """The scene is drawn before anything moves. That picture is kept until it is in view, or any input."""

    def __init__(self, stack: SceneStack, doors: DoorTransition, sheet: SheetAnimation) -> None:
        self._stack, self._doors, self._sheet = stack, doors, sheet
        self.held = False
        """The movement has yet to begin, and the window is to stay as it is."""
        self._scene: object = None
        self._age = 0.0
        self._kept: _Kept | None = None
        self._beneath: _Kept | None = None

    @property
    def under_way(self) -> bool:
        """No time passes for the scene, so that nothing of it is missed."""
        return self._doors.under_way or self._sheet.opening

    def forget(self) -> None:
        self._kept = self._beneath = None

    def update(self, seconds: float) -> None:
        self._age += seconds
        if not self.held:
            self._doors.update(seconds)
            self._sheet.update(seconds)

    def draw(self, canvas: Canvas, window: pygame.Surface) -> None:
        self._doors.notice(self._stack.base, window)
        scene = self._stack.top
        state = scene, canvas.generation, canvas.controls.looks
        if new := scene is not self._scene:
            self._scene, self._age, self.held = scene, 0, True
        if self._kept and self._kept.state == state:
            self._kept.repeat(canvas)
            self.held = False
        else:
            loading = scene.loading
            self._draw_scenes(canvas)
            loading |= scene.loading
            # A first drawing lacks what an idle tick adds, and a list has yet to settle where it starts.
            keeps = self.under_way and not (loading or new)
            self._kept = _Kept.of(canvas, state) if keeps else None
            self.held &= (self.under_way or loading) and self._age < _LONGEST_HOLD
        self._sheet.draw(canvas)
        self._doors.draw(canvas)
        if not self.under_way:
            self._kept = None

    def _draw_scenes(self, canvas: Canvas) -> None:
        scenes, top = self._stack.scenes, self._stack.top
        state, kept = (top, canvas.generation), self._beneath if top.pauses_beneath else None
        if top.covers_all:
            if top.is_sheet:
                canvas.keep_memos()
        elif kept and kept.state == state:
            kept.repeat(canvas)
        else:
            for scene in scenes[scenes.index(self._stack.base) : -1]:
                _draw_scene(canvas, scene, live=False)
            kept = _Kept.of(canvas, state) if top.pauses_beneath else None
        self._beneath = kept
        _draw_scene(canvas, top, live=True)


def _draw_scene(canvas: Canvas, scene: Scene, live: bool) -> None:
    canvas.controls.all, canvas.controls.live = [], live
    scene.draw(canvas)
