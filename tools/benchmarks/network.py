"""
How soon a move shows on the other table: two game processes on loopback, each at 60 frames a second.
A move takes as many frames as the other table begins after the click, up to the one that shows it.
"""

import multiprocessing
import random
import statistics
import time
from bisect import bisect
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from typing import NamedTuple

import pygame

from game.engine import Rules
from game.net.address import Address
from game.net.protocol import Terms
from game.play.flow import Choosing, Over
from game.ui.core.controls import DOUBLE_CLICK_SECONDS
from game.ui.core.loop import FRAME_RATE
from game.ui.table.overlays.network import NetworkOverlay
from game.ui.table.scene import Table
from tests.driver.driver import Driver
from tests.driver.friends import open_lobby
from tests.driver.headless import headless_game
from tests.driver.servers import until

_RULES = Rules(rounds=6)
_THOUGHT = (4, 9)
"""Frames before each click, so that clicks fall at any point of the other's frame."""
_PATIENCE = 120


class Log(NamedTuple):
    """Times are the system's, and a move is known by how far the table had got before it."""

    clicked: dict[tuple[int, int], float]
    frames: list[float]
    """When each began."""
    shown: list[tuple[tuple[int, int], float]]
    """For each frame, how far the table had got when it was painted, and when that was."""


def _hand_on_mouse(driver: Driver, rng: random.Random) -> Iterator[None]:
    """Yields once a frame. As with a real mouse, pointing, pressing and releasing take one each."""
    while True:
        yield from repeat(None, rng.randint(*_THOUGHT))
        if moves := driver.moves():
            point = driver.control(rng.choice(sorted(moves))).box.centre
            driver.app.time += DOUBLE_CLICK_SECONDS
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                driver.mouse(kind, point)
                yield


def _progress(table: Table) -> tuple[int, int]:
    return table.stage.board.round, len(table.stage.board.log)


def _play(driver: Driver, seed: int) -> Log:
    log, clock, deadline = Log({}, [], []), pygame.time.Clock(), time.monotonic() + _PATIENCE
    driver.app.settings.change(speed="instant")
    until(lambda: driver.has(NetworkOverlay), driver, seconds=60)
    table, hand = driver.table, _hand_on_mouse(driver, random.Random(seed))
    while not isinstance(table.flow.state, Over):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the match did not end: {table.flow.state}, {driver.keys()}")
        clock.tick(FRAME_RATE)
        next(hand)
        state, before = table.flow.state, _progress(table)
        log.frames.append(time.monotonic())
        driver.tick()
        log.shown.append((_progress(table), time.monotonic()))
        if isinstance(state, Choosing) and table.flow.state is not state:
            log.clicked[before] = log.frames[-1]
    return log


def _guest(address: Address, code: str) -> Log:
    with headless_game() as driver:
        driver.click("friend", "join")
        driver.type(f"{address} {code}")
        driver.click("call")
        until(lambda: driver.keys("accept"), driver)
        driver.click("accept")
        return _play(driver, 1)


def _delays(name: str, mover: Log, watcher: Log) -> dict[str, float]:
    frames, seconds = [], []
    for event, clicked in mover.clicked.items():
        frame = next(index for index, (count, _when) in enumerate(watcher.shown) if count > event)
        frames.append(max(frame + 1 - bisect(watcher.frames, clicked), 1))
        seconds.append(watcher.shown[frame][1] - clicked)
    return {
        f"network_frames_{name}_median": statistics.median(frames),
        f"network_frames_{name}_worst": max(frames),
        f"network_ms_{name}_median": 1000 * statistics.median(seconds),
        f"network_moves_{name}": len(frames),
    }


def measure() -> dict[str, float]:
    spawn = multiprocessing.get_context("spawn")
    with headless_game() as driver, ProcessPoolExecutor(1, spawn) as elsewhere:
        hosting = open_lobby(driver, Terms(_RULES)).hosting
        assert hosting
        playing = elsewhere.submit(_guest, hosting.address, hosting.code)
        host = _play(driver, 0)
        guest = playing.result()
    return _delays("to_guest", host, guest) | _delays("to_host", guest, host)
