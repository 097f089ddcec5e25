import subprocess
import sys

import pytest

from tests.driver.monkey import run_monkey
from tests.support import ROOT


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(seed):
    assert len(run_monkey(400, seed).scenes) >= 4


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGTERM to catch")
def test_the_tool_ends_on_sigterm():
    # The signal is sent from within, once the window is open and the monkey at work.
    script = """if True:
        import os, signal, tools.monkey
        from tests.driver.monkey import Monkey
        Monkey._wander = lambda self: os.kill(os.getpid(), signal.SIGTERM)
        tools.monkey.main()"""
    run = subprocess.run([sys.executable, "-c", script, "--events", "2000"], cwd=ROOT, capture_output=True)
    assert (run.returncode, run.stderr) == (143, b"")
