"""Clicks, drags, types and resizes at random on every screen: python -m tools.monkey"""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from game.engine import Card
from game.locale import LANGUAGES
from game.play.port import LocalPort
from game.ui.app import App
from game.ui.geometry import Point
from game.ui.scenes.file_picker import FilePicker
from game.ui.scenes.table import Table
from game.ui.scenes.tutorial import Tutorial

from .driver import Driver
from .headless import headless_game

_KEYS = (
    *(
        pygame.K_TAB,
        pygame.K_RETURN,
        pygame.K_SPACE,
        pygame.K_h,
        pygame.K_i,
        pygame.K_BACKSPACE,
        pygame.K_PAGEDOWN,
    ),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END),
)
_TEXTS = ("a", "7", "-", " ", "こい", "화투", "{name}", "%s", "<b>", "\u200b", "🎴", "x" * 80)
_SIZES = ((640, 360), (640, 480), (700, 900), (960, 540), (1001, 333))
_STEPS = 12
"""Motion events in one movement of the mouse."""
_SETTINGS: dict[str, tuple[object, ...]] = {
    "speed": ("instant", "instant", "instant", "fast", "normal"),
    "language": tuple(LANGUAGES),
    "hand_order": ("month", "type", "dealt"),
    "reduced_motion": (True, False),
    "confirm_discard": (True, False, False),
}


def check_agreement(app: App) -> None:
    """Once a local table has shown everything, its cards are the engine's, each in its place."""
    table = app.scene
    if not isinstance(table, Table) or not isinstance(table.port, LocalPort):
        return
    stage, view = table.stage, table.port.view
    if view is None or table.port.events is not stage.events or not stage.caught_up:
        return
    # A lesson may stop in the middle of a move that the engine has already finished.
    if isinstance(table, Tutorial) and not table.allowed:
        return
    board = stage.board
    if board.to_move is not None:
        # Two people at one screen see no hand while the curtain is up.
        assert tuple(card for card in board.hands[view.seat] if card) == view.hand
        assert {key for key in stage.sprites.all if isinstance(key, Card)}.isdisjoint(view.unseen)
    assert tuple(board.field) == view.field
    assert (tuple(map(tuple, board.captured)), tuple(board.calls)) == (view.captured, view.koikoi)
    assert board.scores == table.port.session.match.result.scores
    assert len(stage.sprites.all) == 48 - view.stock_size
    for key, sprite in stage.sprites.all.items():
        assert sprite.target == stage.resting(key) or key in view.hand, f"{key} is out of place"


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self._driver, self._app, self._rng = driver, driver.app, random.Random(seed)
        self.events = 0
        self._last_click: Point = (0, 0)
        self.scenes: Counter[str] = Counter()
        self._deeds: dict[Callable[[], int], float] = {
            self._click_control: 24,
            self._move_on: 24,
            self._click_anywhere: 10,
            self._wander: 14,
            self._drag: 6,
            self._press_keys: 12,
            self._type: 3,
            self._escape: 3,
            self._scroll: 3,
            self._resize: 0.05,
            self._change_setting: 0.5,
        }

    def run(self, events: int) -> None:
        while self.events < events:
            (deed,) = self._rng.choices(list(self._deeds), list(self._deeds.values()))
            self.events += deed()
            self._app.running = True
            self._app.tick(self._rng.choice((0.01, 0.1, 0.5)))
            self.scenes[type(self._app.scene).__name__] += 1
            check_agreement(self._app)
            if not self._app.controls.all:
                self._driver.until(lambda: self._app.controls.all, seconds=10)

    def _point(self) -> Point:
        controls = self._app.controls.all
        box = (
            self._rng.choice(controls).box
            if controls and self._rng.random() < 0.5
            else self._app.canvas.bounds
        )
        return box.x + self._rng.random() * box.w, box.y + self._rng.random() * box.h

    def _click(self, point: Point) -> int:
        """As a real mouse would, it crosses whatever lies on the way there."""
        start = pygame.Vector2(self._last_click)
        for step in range(1, _STEPS + 1):
            x, y = start.lerp(point, step / _STEPS)
            self._driver.mouse(pygame.MOUSEMOTION, (x, y))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._driver.mouse(kind, point)
        self._last_click = point
        return _STEPS + 2

    def _click_control(self) -> int:
        controls = self._app.controls.all
        return self._click(self._rng.choice(controls).box.centre) if controls else 0

    def _move_on(self) -> int:
        """Without a bias towards real moves, no match would reach its end."""
        moves = sorted(self._driver.moves())
        return self._click(self._driver.control(self._rng.choice(moves)).box.centre) if moves else 0

    def _click_anywhere(self) -> int:
        point = self._point()
        return sum(self._click(point) for _ in range(self._rng.choice((1, 1, 2))))

    def _wander(self) -> int:
        for _ in range(_STEPS):
            self._driver.mouse(pygame.MOUSEMOTION, self._point())
        return _STEPS

    def _drag(self) -> int:
        self._driver.mouse(pygame.MOUSEBUTTONDOWN, self._point())
        moved = self._wander()
        # Sometimes the button stays down through whatever comes next.
        released = self._rng.random() < 0.7
        if released:
            self._driver.mouse(pygame.MOUSEBUTTONUP, self._point())
        return 1 + moved + released

    def _escape(self) -> int:
        return self._press_keys(pygame.K_ESCAPE)

    def _press_keys(self, key: int | None = None) -> int:
        key, mod = key or self._rng.choice(_KEYS), self._rng.choice((0, 0, pygame.KMOD_SHIFT))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._driver.post(kind, key=key, mod=mod, unicode="")
        return 2

    def _type(self) -> int:
        kind = self._rng.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        self._driver.post(kind, text=self._rng.choice(_TEXTS), start=0, length=0)
        return 1

    def _scroll(self) -> int:
        self._driver.post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-9, 9))
        return 1

    def _resize(self) -> int:
        self._driver.resize(*self._rng.choice(_SIZES))
        return 1

    def _change_setting(self) -> int:
        name = self._rng.choice(list(_SETTINGS))
        self._app.change_settings(**{name: self._rng.choice(_SETTINGS[name])})
        return 1


@contextmanager
def _caged() -> Iterator[None]:
    """The file picker, through which records are exported, opens nothing outside a scratch folder."""
    enter = FilePicker._enter
    with tempfile.TemporaryDirectory() as cage:

        def enter_if_inside(picker: FilePicker, folder: Path) -> bool:
            return Path(os.path.normpath(folder)).is_relative_to(cage) and enter(picker, folder)

        (Path(cage) / "inner").mkdir()
        with (
            patch.object(Path, "home", lambda: Path(cage)),
            patch.object(FilePicker, "_enter", enter_if_inside),
        ):
            yield


def unleash(events: int, seed: int) -> Monkey:
    with _caged(), headless_game(_SIZES[0], seed=seed, step=0.1) as driver:
        driver.app.change_settings(speed="instant")
        monkey = Monkey(driver, seed)
        monkey.run(events)
    return monkey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    monkey = unleash(arguments.events, arguments.seed)
    by_scene = dict(monkey.scenes.most_common())
    print(f"{monkey.events} events in {monkey.scenes.total()} gestures, by scene: {by_scene}")


if __name__ == "__main__":
    main()
