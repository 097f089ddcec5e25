"""A rule's number, stepped with the arrows or typed."""

from collections.abc import Callable
from functools import partial

import pygame

from ....engine.rules import HOUSE_RULES
from ....store.rule_spelling import plain, value_of
from ...core import theme
from ...core.controls import Control
from ...core.draw import icons
from ...core.draw.canvas import Canvas
from ...core.geometry import Box
from ...core.widgets.buttons import icon_button
from ...core.widgets.surfaces import field_ground
from ...text import rule_words

_LONGEST = 5


class NumberField:
    """Typing replaces the number. While what is typed is no value of the rule, the old number stands."""

    def __init__(self, rule: str, get: Callable[[], int], put: Callable[[int], object]) -> None:
        self.rule = rule
        self.span = HOUSE_RULES[rule].span or range(1)
        self._get, self._put = get, put
        self._typed: str | None = None
        self._before = 0

    def _understood(self) -> int | None:
        number = value_of(self.rule, plain(self._typed or "").strip())
        return int(number) if number is not None and HOUSE_RULES[self.rule].allows(number) else None

    @property
    def refused(self) -> bool:
        return self._typed is not None and self._understood() is None

    def settle(self) -> None:
        self._typed = None

    def _step(self, by: int) -> None:
        self.settle()
        if self._get() + by in self.span:
            self._put(self._get() + by)

    def _retype(self, text: str) -> None:
        if self._typed is None:
            self._before = self._get()
        self._typed = text[:_LONGEST]
        number = self._understood()
        self._put(self._before if number is None else number)

    def _handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.TEXTINPUT and event.text.strip():
            self._retype((self._typed or "") + event.text)
        elif event.type != pygame.KEYDOWN:
            return False
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._retype((str(self._get()) if self._typed is None else self._typed)[:-1])
        elif event.key == pygame.K_ESCAPE and self._typed is not None:
            self._put(self._before)
            self.settle()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, key: str, box: Box) -> None:
        """The buttons are `key:previous` and `key:next`."""
        less, rest = box.cut_left(box.h, theme.XS)
        more, well = rest.cut_right(box.h, theme.XS)
        look = canvas.control(Control(key, box, self.settle, self._step, keys=self._handle, takes_text=True))
        if not look.focused:
            self.settle()
        for name, place, icon, by in (("previous", less, icons.MINUS, -1), ("next", more, icons.PLUS, 1)):
            press = partial(self._step, by) if self._get() + by in self.span else None
            icon_button(canvas, f"{key}:{name}", place, icon, press, focusable=False)
        if not canvas.shows(box):
            return
        field_ground(canvas, well, look, self.refused)
        text = rule_words.value(self.rule, self._get()) if self._typed is None else self._typed
        letters = Box.around(well.centre, min(canvas.text_width(text), well.w - theme.M), theme.BODY.line - 2)
        if look.focused and self._typed is None:
            canvas.rounded(letters.inset(-3, 0), theme.faded(theme.ACCENT, 80), radius=3)
        elif look.focused:
            canvas.fill(Box(letters.right + 1, letters.y, 1.5, letters.h), theme.ACCENT)
        canvas.text(text, well.inset(6, 0), colour=theme.BAD if self.refused else theme.TEXT, align="centre")
