"""Makes a key mean the same on every keyboard layout, and on the keypad."""

import sys

import pygame

ENTER_KEYS = pygame.K_RETURN, pygame.K_KP_ENTER
PRESS_KEYS = *ENTER_KEYS, pygame.K_SPACE

_KEYPAD = {
    pygame.K_KP0: pygame.K_INSERT,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_LETTER_PLACES = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
_NOT_LATIN = range(0x370, sys.maxunicode)


def is_command(event: pygame.event.Event) -> bool:
    """With Ctrl or Cmd. Windows reports AltGr, which types letters, as Ctrl and Alt."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not event.mod & pygame.KMOD_ALT


def is_chord(event: pygame.event.Event) -> bool:
    """With Ctrl, Alt or Cmd, and so meant for a text field or for the system."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META))


def _asks_for_full_screen(event: pygame.event.Event) -> bool:
    """Alt+Enter, or a Mac's Ctrl+Cmd+F."""
    if event.key == pygame.K_f:
        return bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_META)
    return event.key in ENTER_KEYS and bool(event.mod & pygame.KMOD_ALT)


def is_paste(event: pygame.event.Event) -> bool:
    if event.key == pygame.K_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    return event.key == pygame.K_v and is_command(event)


def _usual_key(event: pygame.event.Event) -> int:
    key: int = event.key
    # A Mac has no NumLock, and its keypad always types digits.
    if key in _KEYPAD and not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":
        return _KEYPAD[key]
    if (key in _NOT_LATIN or key == pygame.K_UNKNOWN) and event.scancode in _LETTER_PLACES:
        return pygame.K_a + _LETTER_PLACES.index(event.scancode)
    return key


class Keyboard:
    def __init__(self) -> None:
        self._after_command = False
        self._as_f11: int | None = None
        """Until it is released, even if its modifier is released first."""

    def translate(self, event: pygame.event.Event) -> pygame.event.Event | None:
        """Takes every event. None for the letter that X11 types along with Ctrl and a key such as м."""
        after_command, self._after_command = self._after_command, False
        if event.type == pygame.KEYDOWN and _asks_for_full_screen(event):
            self._as_f11 = event.key
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == self._as_f11:
            self._as_f11 = None if event.type == pygame.KEYUP else event.key
            return pygame.event.Event(event.type, event.dict | {"key": pygame.K_F11})
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and (key := _usual_key(event)) != event.key:
            self._after_command = event.type == pygame.KEYDOWN and is_command(event)
            return pygame.event.Event(event.type, event.dict | {"key": key})
        return None if after_command and event.type == pygame.TEXTINPUT else event
