"""The system's clipboard, as text."""

import sys

import pygame

_TEXT = "text/plain;charset=utf-8"
# Despite that name, pygame passes Windows's own UTF-16 through.
_ENCODING, _END = ("utf-16-le", "\0") if sys.platform == "win32" else ("utf-8", "")


def paste() -> str:
    pygame.scrap.init()
    data = pygame.scrap.get(_TEXT) or b""
    return data.decode(_ENCODING, errors="replace").partition("\0")[0].strip()


def copy(text: str) -> None:
    """May raise `pygame.error`."""
    pygame.scrap.init()
    pygame.scrap.put(_TEXT, (text + _END).encode(_ENCODING))
