"""Takes the mouse and the keyboard to the controls of the latest frame."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from .geometry import Box, Point
from .keys import ENTER_KEYS, PRESS_KEYS, is_chord, is_paste

DOUBLE_CLICK_SECONDS = 0.4
_SAME_PLACE = 12
_DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_UNREPEATED = (pygame.K_ESCAPE, pygame.K_F1)
"""Held down, these would open and close a sheet over and over."""
_PAGES = {pygame.K_PAGEUP: -6, pygame.K_PAGEDOWN: 6}


@dataclass(slots=True)
class Control:
    key: str
    """The same from frame to frame, and unique in a scene."""
    box: Box
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """The left and right keys, as −1 and 1."""
    slide: Callable[[Point], object] | None = None
    """The pointer, for as long as the button is down."""
    drag: Callable[[Point], object] | None = None
    """The pointer, once it has moved away with the button down; then `drop` comes instead of `press`."""
    drop: Callable[[Point], object] | None = None
    wheel: Callable[[float], object] | None = None
    """Steps downwards. Such a control lies under the others and is no target for clicks."""
    keys: Callable[[pygame.event.Event], bool] | None = None
    """First pick of key and text events while it has the focus."""
    takes_text: bool = False
    default: bool = False
    """Takes the focus when nothing else has it."""
    primary: bool = False
    """Enter presses it even while the mouse is in use, and no focus is shown. Never for a move."""
    focusable: bool = True
    silent: bool = False
    clip: Box | None = None

    def holds(self, point: Point) -> bool:
        return self.box.holds(point) and (self.clip is None or self.clip.holds(point))


class Look(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


_PLAIN = Look()


class Controls:
    def __init__(self, on_press: Callable[[], None]) -> None:
        self.all: list[Control] = []
        self.live = True
        """False while a scene under the top one is drawn."""
        self.pointer: Point = (-1e6, -1e6)
        self.hovered: str | None = None
        self.focus: str | None = None
        self.by_keyboard = False
        self.advised: str | None = None
        """The next click of a move that is shown. Enter makes it, unless the keyboard has gone elsewhere."""
        self._hidden_focus: str | None = None
        """Where the keyboard was when the mouse took over."""
        self._on_press = on_press
        self._pressed: str | None = None
        self._pressed_at: Point = (0, 0)
        self._dragging = False
        self._held_keys: set[int] = set()
        self._last_press: tuple[float, Point, str | None] = (-math.inf, (0, 0), None)

    @property
    def looks(self) -> tuple[object, ...]:
        """All that a control's look can depend on."""
        return self.live, self.hovered, self._pressed, self.focus, self.by_keyboard

    @property
    def target(self) -> str | None:
        """The control that the player is pointing at, by either means."""
        return None if not self.live else self.focus if self.by_keyboard else self.hovered

    def add(self, control: Control) -> Look:
        self.all.append(control)
        return self.look(control)

    def look(self, control: Control) -> Look:
        if not self.live or control.key not in (self.hovered, self.focus):
            return _PLAIN
        hovered = control.key == self.hovered and not self.by_keyboard
        focused = control.key == self.focus and (self.by_keyboard or control.takes_text)
        return Look(hovered, hovered and control.key == self._pressed, focused)

    def find(self, key: str | None) -> Control | None:
        return next((control for control in self.all if control.key == key), None)

    def suggest(self, key: str) -> None:
        """Where the keyboard starts, in a scene that is not best begun at its primary button."""
        if self.live and self.focus is None:
            self.focus = key

    def reset(self, focus: str | None = None) -> None:
        """For another scene."""
        self.all, self.focus = [], focus
        self.hovered = self._hidden_focus = self.advised = None
        self.cancel_press()

    def cancel_press(self) -> None:
        """For when the button's release may never be heard of. Nothing is pressed or dropped."""
        self._pressed, self._dragging = None, False

    def settle(self) -> bool:
        """Finds the pointer's target and the focus among the controls just drawn. True if either changed."""
        before = self.looks
        under = self._under_pointer()
        self.hovered = under.key if under else None
        if self.by_keyboard and not self.find(self.focus):
            self.focus = next((control.key for control in self.all if control.default), None)
        return self.looks != before

    def _under_pointer(self) -> Control | None:
        return next((c for c in reversed(self.all) if not c.wheel and c.holds(self.pointer)), None)

    def move(self, point: Point) -> None:
        if self.by_keyboard:
            self._hidden_focus = self.focus
        self.pointer, self.by_keyboard = point, False
        if control := self.find(self._pressed):
            if control.slide:
                control.slide(point)
            self._dragging |= bool(control.drag) and math.dist(point, self._pressed_at) > _SAME_PLACE
            if self._dragging and control.drag:
                control.drag(point)

    def button_down(self, point: Point, now: float) -> bool:
        """False if it meets no control."""
        self.pointer, self.by_keyboard, self._hidden_focus = point, False, None
        self.cancel_press()
        control = self._under_pointer()
        key = control.key if control else None
        if self._is_stray(key, point, now) or not control:
            self.focus = None
            return control is not None
        self._pressed, self._pressed_at = key, point
        self.focus = key if control.focusable else self.focus
        if control.slide:
            control.slide(point)
        return True

    def button_up(self, point: Point) -> None:
        control, dragged = self.find(self._pressed), self._dragging
        self.cancel_press()
        if control and dragged and control.drop:
            control.drop(point)
        elif control and control.holds(point):
            self._press(control)

    @property
    def dragged(self) -> str | None:
        return self._pressed if self._dragging else None

    def _is_stray(self, key: str | None, point: Point, now: float) -> bool:
        """In a quick run of presses on one spot, only the control that the first one met may answer."""
        time, place, meant = self._last_press
        same_run = now - time < DOUBLE_CLICK_SECONDS and math.dist(point, place) < _SAME_PLACE
        self._last_press = (now, point, meant if same_run else key)
        return same_run and key != meant

    def _press(self, control: Control) -> None:
        if control.press:
            if not control.silent:
                self._on_press()
            control.press()

    def scroll(self, steps: float) -> None:
        areas = [control for control in self.all if control.wheel]
        area = next((area for area in areas if area.holds(self.pointer)), areas[0] if areas else None)
        if area and area.wheel:
            area.wheel(steps)

    def key_up(self, key: int) -> None:
        self._held_keys.discard(key)

    def key(self, event: pygame.event.Event, now: float) -> bool:
        """False if no control wants the event."""
        if event.type == pygame.KEYDOWN and event.key in _UNREPEATED and self._repeats(event.key):
            return True
        focused = self.find(self.focus)
        if focused and focused.keys and focused.keys(event):
            return True
        if event.type != pygame.KEYDOWN:
            return False
        if is_chord(event) and not is_paste(event):
            return True
        if event.key in _PAGES:
            self.scroll(_PAGES[event.key])
            return True
        if event.key not in (*PRESS_KEYS, *_DIRECTIONS, pygame.K_TAB):
            # A scene's shortcut acts once: held down, it would take back move after move.
            return event.key not in _UNREPEATED and self._repeats(event.key)
        # The first key only shows where the focus is, unless the player is typing there.
        shown = focused if focused and (self.by_keyboard or focused.takes_text) else None
        if not shown and event.key in ENTER_KEYS and not self._pressed:
            advised = self.find(self.advised)
            if advised and (advised is focused or not self._hidden_focus):
                shown, self.focus = advised, advised.key
            elif primary := self._primary():
                # No focus appears, or one Enter too many would play the next deal's first card.
                return self._press_key(event.key, primary, now)
        self.by_keyboard = True
        if event.key in PRESS_KEYS:
            return self._press_key(event.key, shown, now)
        self._last_press = (-math.inf, (0, 0), None)
        if not shown:
            first = focused or min(self._focusable(), key=lambda control: not control.default, default=None)
            self.focus = first.key if first else None
        elif event.key == pygame.K_TAB:
            self._tab(shown, -1 if event.mod & pygame.KMOD_SHIFT else 1)
        else:
            self._arrow(shown, *_DIRECTIONS[event.key])
        return True

    def _primary(self) -> Control | None:
        """A nudge of the mouse must not turn Enter on Cancel into Enter on the primary button."""
        if left := self.find(self._hidden_focus):
            return left if left.primary else None
        return next((control for control in self.all if control.primary), None)

    def _repeats(self, key: int) -> bool:
        """Notes that the key is down. True if it was already."""
        repeated = key in self._held_keys
        self._held_keys.add(key)
        return repeated

    def _press_key(self, key: int, control: Control | None, now: float) -> bool:
        repeated = self._repeats(key)
        if not self._is_stray(control.key if control else None, (0, 0), now) and control and not repeated:
            self._press(control)
        return control is not None

    def _focusable(self) -> list[Control]:
        return [control for control in self.all if control.focusable]

    def _tab(self, current: Control, step: int) -> None:
        keys = [control.key for control in self._focusable()]
        self.focus = keys[(keys.index(current.key) + step) % len(keys)]

    def _arrow(self, current: Control, dx: int, dy: int) -> None:
        if dx and current.adjust:
            current.adjust(dx)
            return

        def ahead(other: Control) -> float:
            return (other.box.cx - current.box.cx) * dx + (other.box.cy - current.box.cy) * dy

        def distance(other: Control) -> float:
            a, b = current.box, other.box
            aside = max(a.y - b.bottom, b.y - a.bottom) if dx else max(a.x - b.right, b.x - a.right)
            # A list is walked to its end before the focus leaves it.
            return ahead(other) + 5 * max(aside + 1, 0) + 1000 * (other.clip != current.clip)

        if onward := [control for control in self._focusable() if ahead(control) > 4]:
            self.focus = min(onward, key=distance).key
