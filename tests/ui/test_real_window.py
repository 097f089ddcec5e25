import os
import random
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pygame
import pytest

from game.engine import Rules
from tests.driver.real_window import Window, virtual_display
from tests.support import ROOT


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_a_whole_match_by_mouse_in_a_real_window(tmp_path):
    with ExitStack() as stack:
        window = Window(stack, virtual_display(stack), 0, tmp_path, "--seed", "1", "--rounds", "1")
        rng = random.Random(1)
        while window.play_on(rng):
            pass
        record = window.finished_record()
    assert record.rules == Rules(rounds=1) and record.rounds[0].moves


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so(tmp_path):
    environment = {"KOIKOI_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "PATH": os.environ["PATH"]}
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.count("\n") == 1 and "no display" in done.stderr


def test_without_a_sound_device_it_plays_silently(quick_driver, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    quick_driver.app.audio.start()
    quick_driver.click("play")
    quick_driver.play_match(random.Random(1))
    assert pygame.mixer.get_init() is None and quick_driver.table.stage.board.result
