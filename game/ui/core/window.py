"""The operating system's window."""

import os

import pygame
from pygame._sdl2 import video

from ...assets import ART
from ...store.settings import SMALLEST_WINDOW, Settings
from .draw.shapes import Size

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3200, 1800))
_ROOM_FOR_BARS = 0.95
"""The share of the desktop's height that the title bar and a task bar leave to a window."""
_handles: list[video.Window] = []
"""Never dropped: pygame puts a pointer to one into every later event, and does not keep it alive."""


class NoDisplay(Exception):
    """No window can be opened."""


class Window:
    def __init__(self, settings: Settings) -> None:
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(f"cannot open a window: {error}") from None
        self._unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
        if self._unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(
                "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY lead to none)"
            )
        # Or a window made larger would keep its corner, and reach off the desktop.
        os.environ.setdefault("SDL_VIDEO_CENTERED", "1")
        pygame.display.set_allow_screensaver(True)
        pygame.font.init()
        pygame.display.set_caption("Koi-Koi")
        pygame.display.set_icon(pygame.image.load(ART / "icon.png"))
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()
        self._settings = settings
        self._mode: tuple[object, ...] = ()
        self.size = self.fitting_size()
        """When it does not fill the screen."""
        self._typing: pygame.Rect | None = None
        self._filling = False
        self.follow_settings()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def desktop(self) -> Size:
        """The size of the monitor that the window is on."""
        return pygame.display.get_desktop_sizes()[self._monitor()]

    def _monitor(self) -> int:
        chosen = self._settings.monitor
        return chosen if 0 <= chosen < len(pygame.display.get_desktop_sizes()) else 0

    def _room(self) -> Size:
        return self.desktop[0], round(self.desktop[1] * _ROOM_FOR_BARS)

    def sizes(self) -> list[Size]:
        """The usual sizes that the desktop has room for, smallest first."""
        w, h = self._room()
        return [size for size in _SIZES if size[0] <= w and size[1] <= h] or [SMALLEST_WINDOW]

    def fitting_size(self) -> Size:
        """What the settings ask for, as far as the desktop has room."""
        w, h = self._settings.window_width, self._settings.window_height
        if self._unseen:
            return w or 1280, h or 720
        usual, room = self.sizes()[-1], self._room()
        return min(w or usual[0], room[0]), min(h or usual[1], room[1])

    def _wanted(self) -> tuple[object, ...]:
        return self._settings.full_screen, self._settings.window_width, self._settings.window_height

    def follow_settings(self) -> None:
        if self._wanted() != self._mode:
            self._mode, self.size = self._wanted(), self.fitting_size()
            if self._filling:
                _handles[-1].set_windowed()
            pygame.display.set_mode(self.size, pygame.RESIZABLE, display=self._monitor())
            self._filling = self._settings.full_screen
            if self._filling:
                # `pygame.FULLSCREEN` would take the monitor over and change its mode.
                _handles.append(video.Window.from_display_module())
                _handles[-1].set_fullscreen(desktop=True)

    def note_resize(self) -> None:
        """The player may have resized the window, which is then the size to remember."""
        w, h = self.surface.get_size()
        if not self._settings.full_screen and (w, h) != self.size:
            self.size = max(w, SMALLEST_WINDOW[0]), max(h, SMALLEST_WINDOW[1])
            self._settings.window_width, self._settings.window_height = self.size
            self._mode = self._wanted()

    def accept_text(self, field: pygame.Rect | None) -> None:
        """An input method is on only while a text field has the focus; it would swallow other keys."""
        if field and field != self._typing:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        elif self._typing and not field:
            pygame.key.stop_text_input()
        self._typing = field
