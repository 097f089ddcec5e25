"""The operating system's window."""

import os

import pygame

from ..assets import ART
from ..engine import InvalidInput
from ..store.settings import Settings

_UNSEEN_DRIVERS = ("offscreen", "dummy")
SMALLEST = (640, 360)


class Window:
    def __init__(self, settings: Settings) -> None:
        try:
            pygame.display.init()
        except pygame.error as error:
            raise InvalidInput(f"cannot open a window: {error}") from None
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise InvalidInput(
                "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY lead to none)"
            )
        pygame.font.init()
        pygame.display.set_caption("Koi-Koi")
        pygame.display.set_icon(pygame.image.load(ART / "icon.png"))
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()
        self._settings = settings
        self._mode: tuple[bool, tuple[int, int]] | None = None
        self._typing: pygame.Rect | None = None
        self.follow_settings()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def follow_settings(self) -> None:
        full, size = self._settings.full_screen, (self._settings.window_width, self._settings.window_height)
        if (full, size) != self._mode:
            self._mode = full, size
            if full:
                pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
            else:
                pygame.display.set_mode(size, pygame.RESIZABLE)

    def note_resize(self) -> None:
        """The player has resized the window, which is then the size to remember."""
        if not self._settings.full_screen:
            w, h = self.surface.get_size()
            size = max(w, SMALLEST[0]), max(h, SMALLEST[1])
            self._settings.window_width, self._settings.window_height = size
            self._mode = False, size

    def accept_text(self, field: pygame.Rect | None) -> None:
        """An input method is on only while a text field has the focus; it would swallow other keys."""
        if field and field != self._typing:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        elif self._typing and not field:
            pygame.key.stop_text_input()
        self._typing = field
