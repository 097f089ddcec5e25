"""One line of typed or pasted text, input methods included."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame

from .. import clipboard, theme
from ..controls import Control
from ..draw.canvas import Canvas
from ..geometry import Box
from ..keys import ENTER_KEYS, is_command, is_paste
from .surfaces import field_ground

_BREAKS = re.compile(r"[^\S \u3000]+")
"""Line ends, tabs and unusual spaces, which part words as a space does."""


class TextField:
    """Kept by a scene. `changed` hears every edit, and `submit` hears Enter."""

    def __init__(
        self,
        key: str,
        text: str = "",
        limit: int = 64,
        changed: Callable[[str], object] | None = None,
        submit: Callable[[], object] | None = None,
    ) -> None:
        self.key = key
        self.text = text
        self._limit = limit
        self._changed = changed
        self._submit = submit
        self._from_end = 0
        """The caret, counted from the end so that it survives an assignment to `text`."""
        self._composing = ""
        self._selected: str | None = None
        """The whole text as Ctrl+A found it, so that an assignment to `text` ends the selection."""

    @property
    def _all_selected(self) -> bool:
        return self._selected == self.text

    def _deselect(self) -> None:
        self._selected = None

    def _halves(self) -> tuple[str, str]:
        """What an edit keeps, before and after the caret."""
        if self._all_selected:
            return "", ""
        caret = max(len(self.text) - self._from_end, 0)
        return self.text[:caret], self.text[caret:]

    def _set(self, before: str, after: str) -> None:
        self.text, self._from_end, self._selected = before + after, len(after), None
        if self._changed:
            self._changed(self.text)

    def _insert(self, typed: str) -> None:
        before, after = self._halves()
        typed = _BREAKS.sub(" ", unicodedata.normalize("NFC", typed[:4096]))
        printable = "".join(letter for letter in typed if letter.isprintable() or letter == "\u3000")
        self._composing = ""
        if printable:
            self._set(before + printable[: max(self._limit - len(before + after), 0)], after)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif not self._composing:
            return self._edit(event)
        elif event.key == pygame.K_ESCAPE:
            # An input method may never report that it has finished, and would keep every key.
            self._composing = ""
        return True

    def _edit(self, event: pygame.event.Event) -> bool:
        key, command = event.key, is_command(event)
        before, after = self._halves()
        caret_moves = {
            pygame.K_LEFT: len(after) + 1 if before else len(self.text),
            pygame.K_RIGHT: len(after) - bool(after),
            pygame.K_HOME: len(self.text),
            pygame.K_END: 0,
        }
        if key in caret_moves:
            self._from_end, self._selected = caret_moves[key], None
        elif key == pygame.K_BACKSPACE:
            self._set("" if command else before[:-1], after)
        elif key == pygame.K_DELETE:
            self._set(before, after[1:])
        elif is_paste(event):
            self._insert(clipboard.paste())
        elif key == pygame.K_a and command:
            self._selected, self._from_end = self.text, 0
        elif key in (pygame.K_c, pygame.K_x) and command and self._all_selected:
            with suppress(pygame.error):
                clipboard.copy(self.text)
                if key == pygame.K_x:
                    self._set("", "")
        elif key in ENTER_KEYS and self._submit:
            self._submit()
        return key not in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_F11)

    def draw(self, canvas: Canvas, box: Box, placeholder: str = "") -> None:
        look = canvas.control(
            Control(self.key, box, self._deselect, keys=self.handle, takes_text=True, silent=True)
        )
        field_ground(canvas, box, look)
        inner = box.inset(theme.M, 0)
        if not look.focused:
            self._composing, self._selected = "", None
        selected = self._all_selected and not self._composing
        before, after = (self.text, "") if selected else self._halves()
        before += self._composing
        if not before + after:
            canvas.text(placeholder, inner, colour=theme.FAINT)
        while before and canvas.text_width(before) > inner.w:
            before = before[1:]
        while after and canvas.text_width(before + after) > inner.w:
            after = after[:-1]
        if selected and before:
            letters = Box(inner.x, box.cy - 12, canvas.text_width(before), 24)
            canvas.rounded(letters.inset(-2, 0), theme.faded(theme.ACCENT, 80), radius=3)
        canvas.text(before + after, inner)
        if look.focused:
            caret, underlined = inner.x + canvas.text_width(before), canvas.text_width(self._composing)
            canvas.fill(Box(caret, box.cy - 10, 1.5, 20), theme.ACCENT)
            if underlined:
                canvas.fill(Box(caret - underlined, box.cy + 10, underlined, 1), theme.ACCENT)
