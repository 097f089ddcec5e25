"""
How soon a move shows on the other table: two game processes on loopback, each at 60 frames a second.
A move takes as many frames as the other table begins after the click, up to the one that shows it.
"""

import multiprocessing
import random
import statistics
import time
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import pygame

from game.engine import Rules
from game.net.address import Address
from game.ui.app import FRAME_RATE
from game.ui.scenes.friend.remote_table import RemoteTable

from ..driver import Driver
from ..friends import call, open_lobby
from ..headless import headless_game

_RULES = Rules(rounds=6)
_THOUGHT = (4, 9)
"""Frames before each click, so that clicks fall at any point of the other's frame."""
_PATIENCE = 120


class Log(NamedTuple):
    """Times are the system's, and moves are known by the number of their first event."""

    clicked: dict[int, float]
    frames: list[float]
    """When each began."""
    shown: list[tuple[int, float]]
    """For each frame, how many events had been shown when it was painted, and when that was."""


def _play(driver: Driver, seed: int) -> Log:
    log, rng, clock = Log({}, [], []), random.Random(seed), pygame.time.Clock()
    driver.app.change_settings(speed="instant")
    thought, deadline = 0, time.monotonic() + _PATIENCE
    while not driver.keys("new_game") and time.monotonic() < deadline:
        clock.tick(FRAME_RATE)
        table = next((scene for scene in driver.app.scenes if isinstance(scene, RemoteTable)), None)
        log.frames.append(time.monotonic())
        moves = driver.moves()
        thought = thought - 1 if moves else rng.randint(*_THOUGHT)
        if table and thought <= 0:
            if table.allowed:
                log.clicked[len(table.port.events)] = log.frames[-1]
            driver.click(rng.choice(sorted(moves)))
            thought = rng.randint(*_THOUGHT)
        else:
            driver.tick()
        log.shown.append((table.stage.shown if table else 0, time.monotonic()))
    return log


def _guest(address: Address, code: str) -> Log:
    with headless_game() as driver:
        call(driver, address, code)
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
        door = open_lobby(driver, _RULES).door
        playing = elsewhere.submit(_guest, door.address, door.code)
        host = _play(driver, 0)
        guest = playing.result()
    return _delays("to_guest", host, guest) | _delays("to_host", guest, host)
