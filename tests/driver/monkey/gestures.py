"""What a hand can do with a mouse and a keyboard."""

import random
from collections import Counter
from collections.abc import Callable

import pygame

from game.locale import LANGUAGES
from game.ui.core.controls import Control
from game.ui.core.geometry import Point
from game.ui.table.scene import Table

from ..driver import Driver
from .checks import check_agreement, check_memos

SIZES = ((640, 360), (640, 480), (700, 900), (960, 540), (1001, 333))
_KEY_NAMES = (
    "TAB TAB RETURN RETURN SPACE BACKSPACE DELETE PAGEUP PAGEDOWN LEFT RIGHT UP DOWN HOME END h i m v"
)
_KEYS = [getattr(pygame, f"K_{name}") for name in _KEY_NAMES.split()]
_MODS = (0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)
_TEXTS = ("a", "7", "-", " ", "こい", "화투", "{name}", "%s", "<b>", "\u200b", "🎴", "x" * 80)
_SETTINGS: dict[str, tuple[object, ...]] = {
    "speed": ("instant", "instant", "instant", "fast", "normal"),
    "language": tuple(LANGUAGES),
    "hand_order": ("month", "type", "dealt"),
    "reduced_motion": (True, False),
    "confirm_discard": (True, False, False),
    "practice": (True, False),
}


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self._driver, self._app, self._rng = driver, driver.app, random.Random(seed)
        self.posted: Counter[str] = Counter()
        """Events, by kind."""
        self.scenes: Counter[str] = Counter()
        """Gestures, by the scene that each led to, and by that scene's overlays."""
        self._clicked: Counter[tuple[type, str]] = Counter()
        self._gestures: dict[Callable[[], object], float] = {
            self._click_control: 26,
            self._move_on: 30,
            self._click_anywhere: 6,
            self._wander: 4,
            self._drag: 6,
            self._press_keys: 14,
            self._type: 3,
            self._escape: 3,
            lambda: self._press_keys(pygame.K_F1): 0.1,
            self._scroll: 3,
            self._resize: 0.05,
            self._change_setting: 0.5,
        }

    def run(self, events: int) -> None:
        while self.posted.total() < events:
            (gesture,) = self._rng.choices(list(self._gestures), list(self._gestures.values()))
            before = self.posted.total()
            gesture()
            if self.posted.total() == before:
                continue
            self._pass_time()
            top = self._app.stack.top
            self.scenes.update(type(each).__name__ for each in (top, *getattr(top, "overlays", ())))
            check_agreement(self._app)
            if isinstance(top, Table):
                check_memos(self._app)
            self._driver.until(lambda: self._app.controls.all, seconds=10)

    def _pass_time(self) -> None:
        self._app.stack.running = True
        self._app.matches.writes.flush()
        self._app.tick(self._rng.choice((0.01, 0.1, 0.5)))

    def _post(self, kind: int, **attributes: object) -> None:
        self.posted[pygame.event.event_name(kind)] += 1
        self._driver.post(kind, **attributes)

    def _mouse(self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self._post(kind, pos=self._app.canvas.pixel(point), button=button)

    def _point(self) -> Point:
        controls, box = self._app.controls.all, self._app.canvas.bounds
        if controls and self._rng.random() < 0.5:
            box = self._rng.choice(controls).box
        return box.x + self._rng.random() * box.w, box.y + self._rng.random() * box.h

    def _click(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(kind, point, button)

    def _click_control(self) -> None:
        """The less often one has been tried, the likelier it is."""

        def name(control: Control) -> tuple[type, str]:
            return type(self._app.stack.top), control.key

        if controls := self._app.controls.all:
            (control,) = self._rng.choices(controls, [1 / (3 + self._clicked[name(c)]) for c in controls])
            self._clicked[name(control)] += 1
            self._click(control.box.centre)

    def _move_on(self) -> None:
        """Without a bias towards real moves, no match would reach its end."""
        if moves := sorted(self._driver.moves() or self._driver.keys("lift", "accept")):
            self._click(self._driver.control(self._rng.choice(moves)).box.centre)

    def _click_anywhere(self) -> None:
        point, button = self._point(), self._rng.choice((pygame.BUTTON_LEFT,) * 4 + (pygame.BUTTON_RIGHT,))
        for _ in range(self._rng.choice((1, 1, 2))):
            self._click(point, button)

    def _wander(self) -> None:
        self._mouse(pygame.MOUSEMOTION, self._point())

    def _drag(self) -> None:
        handles = [control.box.centre for control in self._app.controls.all if control.drag or control.slide]
        end = self._point()
        self._mouse(pygame.MOUSEBUTTONDOWN, self._rng.choice([*handles, self._point()]))
        self._mouse(pygame.MOUSEMOTION, end)
        self._pass_time()
        # Sometimes the button stays down through whatever comes next.
        if self._rng.random() < 0.7:
            self._mouse(pygame.MOUSEBUTTONUP, end)

    def _escape(self) -> None:
        self._press_keys(pygame.K_ESCAPE)

    def _press_keys(self, key: int | None = None) -> None:
        """Now and then it is held, and repeats."""
        key, mod = key or self._rng.choice(_KEYS), self._rng.choice(_MODS)
        for kind in (*[pygame.KEYDOWN] * self._rng.choice((1, 1, 1, 3)), pygame.KEYUP):
            self._post(kind, key=key, mod=mod, unicode=chr(key) if key < 128 else "")

    def _type(self) -> None:
        kind = self._rng.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        self._post(kind, text=self._rng.choice(_TEXTS), start=0, length=0)

    def _scroll(self) -> None:
        self._post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-9, 9))

    def _resize(self) -> None:
        self.posted["Resize"] += 1
        self._driver.resize(*self._rng.choice(SIZES))

    def _change_setting(self) -> None:
        self.posted["Setting"] += 1
        name = self._rng.choice(list(_SETTINGS))
        self._app.settings.change(**{name: self._rng.choice(_SETTINGS[name])})
