"""Scenes, and the stack of those that are open."""

from collections.abc import Callable
from pathlib import Path

import pygame

from .controls import Controls
from .draw.canvas import Canvas
from .sheet_animation import SheetAnimation


class Scene:
    """One screen, or a sheet laid over another."""

    is_sheet = False
    """The scenes under it stay in sight."""
    opens_at_once = False
    """It replaces the last screen at once, with no doors that would still show that one."""
    full_rate = False
    """It is polled at the full frame rate even while nothing moves."""

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack

    @property
    def busy(self) -> bool:
        """It is about to move, though its picture may have been still for a while."""
        return False

    @property
    def loading(self) -> bool:
        """It has been drawn without some picture that a thread is still reading."""
        return False

    @property
    def covers_all(self) -> bool:
        """Nothing of the scenes under it shows at present, so they need not be drawn."""
        return not self.is_sheet

    @property
    def pauses_beneath(self) -> bool:
        """A sheet's short animation is playing, for which the scenes under it keep their picture."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draws the scene and registers its controls. It reads no file and changes no setting."""

    def enter(self) -> None:
        """It has become the top scene, for the first time or again."""

    def update(self, seconds: float) -> None:
        """Every tick, while this is the top scene."""

    def poll(self) -> None:
        """Every tick, even under another scene: for a connection or a background process."""

    def idle(self, canvas: Canvas) -> None:
        """Each tick that paints nothing, even under another scene: for work that would delay a frame."""

    def key(self, event: pygame.event.Event) -> None:
        """A key press that no control wanted."""

    def click(self) -> None:
        """A click, Enter or Space that met no control."""

    def back(self) -> None:
        """Escape."""
        self.stack.pop()

    def drop_file(self, path: Path) -> bool:
        """True if this scene took a file that was dropped on the window."""
        return False

    def open_guide(self) -> bool:
        """F1, asked of each scene from the top down. True if this one answered."""
        return False

    def ask_before_quitting(self) -> bool:
        """The window's close button, asked of each scene from the top down. True if this one took it."""
        return False

    def close(self) -> None:
        """It has left the stack for good."""


class SceneStack:
    """What every scene may ask of the loop: another scene, the focus, or a notice."""

    def __init__(self, controls: Controls, animation: SheetAnimation, notify: Callable[[str], None]) -> None:
        self.scenes: list[Scene] = []
        self.controls = controls
        self.notify = notify
        self.running = True
        self._animation = animation
        self._focus_beneath: list[str | None] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The topmost scene that is not a sheet."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_sheet)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._focus_beneath.append(self.controls.focus)
        self.controls.reset()
        if scene.is_sheet:
            self._animation.begin()
        scene.enter()

    def pop(self, enter: bool = True) -> None:
        scene = self.scenes.pop()
        scene.close()
        self._animation.end(roll_up=scene.is_sheet)
        self.controls.reset(self._focus_beneath.pop())
        if self.scenes and enter:
            self.top.enter()

    def pop_to(self, scene: Scene | None = None, enter: bool = True) -> None:
        """Back to that scene, or to the first. Without `enter` none is woken, as another is about to open."""
        while self.top is not (scene or self.scenes[0]):
            self.pop(enter)

    def quit(self) -> None:
        self.running = False
