"""Runs the game unseen, and away from the player's own files."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from game.ui.launch import open_app

from .driver import FRAME_SECONDS, Driver


@contextmanager
def headless_game(
    size: tuple[int, int] = (1280, 720), language: str = "en", seed: int = 1, step: float = FRAME_SECONDS
) -> Iterator[Driver]:
    """A first start, at the title screen."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, KOIKOI_HOME=home, KOIKOI_LOOPBACK="1"):
        app = open_app(seed, language)
        app.settings.change(window_width=size[0], window_height=size[1])
        try:
            yield Driver(app, step)
        finally:
            app.close()
            if hosting := sys.modules.get("game.net.hosting"):
                hosting.finish_stopping()  # Windows cannot delete the files of a table that is still open.
