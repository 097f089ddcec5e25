"""One line of typed or pasted text, input methods included."""

from collections.abc import Callable

import pygame

from .. import clipboard, theme
from ..controls import Control
from ..draw.canvas import Canvas
from ..geometry import Box
from .surfaces import field_ground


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

    def _halves(self) -> tuple[str, str]:
        caret = max(len(self.text) - self._from_end, 0)
        return self.text[:caret], self.text[caret:]

    def _set(self, before: str, after: str) -> None:
        self.text, self._from_end = before + after, len(after)
        if self._changed:
            self._changed(self.text)

    def _insert(self, typed: str) -> None:
        before, after = self._halves()
        printable = "".join(letter for letter in typed[:4096] if letter.isprintable() or letter == "\u3000")
        self._composing = ""
        self._set(before + printable[: max(self._limit - len(self.text), 0)], after)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif not self._composing:
            return self._edit(event.key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)))
        elif event.key == pygame.K_ESCAPE:
            # An input method may never report that it has finished, and would keep every key.
            self._composing = ""
        return True

    def _edit(self, key: int, command: bool) -> bool:
        before, after = self._halves()
        caret_moves = {
            pygame.K_LEFT: len(after) + bool(before),
            pygame.K_RIGHT: len(after) - bool(after),
            pygame.K_HOME: len(self.text),
            pygame.K_END: 0,
        }
        if key in caret_moves:
            self._from_end = caret_moves[key]
        elif key == pygame.K_BACKSPACE:
            self._set("" if command else before[:-1], after)
        elif key == pygame.K_DELETE:
            self._set(before, after[1:])
        elif key == pygame.K_v and command:
            self._insert(clipboard.paste())
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self._submit:
            self._submit()
        return key not in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_F11)

    def draw(self, canvas: Canvas, box: Box, placeholder: str = "") -> None:
        look = canvas.control(Control(self.key, box, keys=self.handle, takes_text=True))
        field_ground(canvas, box, look)
        inner = box.inset(theme.M, 0)
        self._composing = self._composing if look.focused else ""
        before, after = self._halves()
        before += self._composing
        if not before + after:
            canvas.text(placeholder, inner, colour=theme.FAINT)
        while before and canvas.text_width(before) > inner.w:
            before = before[1:]
        while after and canvas.text_width(before + after) > inner.w:
            after = after[:-1]
        canvas.text(before + after, inner)
        if look.focused:
            caret, underlined = inner.x + canvas.text_width(before), canvas.text_width(self._composing)
            canvas.fill(Box(caret, box.cy - 10, 1.5, 20), theme.ACCENT)
            if underlined:
                canvas.fill(Box(caret - underlined, box.cy + 10, underlined, 1), theme.ACCENT)
