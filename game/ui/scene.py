"""One screen, or a sheet laid over another."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from .draw.canvas import Canvas

if TYPE_CHECKING:
    from .app import App


class Scene:
    overlay = False
    """The scenes under it stay in sight."""
    wakeful = False
    """It is tended at the full frame rate even while nothing moves."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        """Draws everything and registers its controls. Called only after input or `app.redraw()`."""

    def update(self, seconds: float) -> None:
        """Every tick, while this is the top scene."""

    def tend(self) -> None:
        """Every tick, even under another scene: for a connection or a thinker."""

    def key(self, event: pygame.event.Event) -> None:
        """A key press that no control wanted."""

    def click(self) -> None:
        """A click, Enter or Space that met no control."""

    def back(self) -> None:
        """Escape."""
        self.app.pop()

    def drop_file(self, path: Path) -> bool:
        """True if this scene took a file that was dropped on the window."""
        return False

    def open_guide(self) -> bool:
        """F1, asked of each scene from the top down. True if this one answered."""
        return False

    def quit(self) -> None:
        """The window's close button."""
        self.app.quit()

    def close(self) -> None:
        """It has left the stack for good."""
